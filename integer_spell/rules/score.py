"""Score comes from what is new: depths, wards, and first uses in a battle that counts."""

from collections.abc import Iterable

from integer_spell.rules.context import Context
from integer_spell.rules.events.party import Scored
from integer_spell.rules.units import Monster
from integer_spell.rules.vocabulary import Effect


def _add(game: Context, scored: Scored) -> None:
    game.run.score += scored.points
    game.emit(scored)


def _counts(game: Context) -> bool:
    """Casting at the air, or at wanderers, earns nothing."""
    return game.run.battle is not None and game.run.battle.rewarding


def score_depth(game: Context) -> None:
    _add(game, Scored(game.tuning.depth_score, "depth"))


def score_ward(game: Context, monster: Monster) -> None:
    ward = (monster.id, monster.phase)
    if not monster.wanderer and ward not in game.battle.scored_wards:
        game.battle.scored_wards.append(ward)
        _add(game, Scored(game.tuning.ward_score, "ward"))


def score_effects(game: Context, effects: Iterable[Effect]) -> None:
    new = [effect for effect in effects if effect not in game.run.scored_effects]
    if new and _counts(game):
        game.run.scored_effects += new
        _add(game, Scored(game.tuning.effect_score * len(new), "effect"))


def score_chain(game: Context, chain: str) -> None:
    if chain not in game.run.scored_chains and _counts(game):
        game.run.scored_chains.append(chain)
        _add(game, Scored(game.tuning.chain_score, "chain"))
