"""Score comes from what is new: depths, wards, nemeses, the summit, and first uses in a real battle."""

from collections.abc import Iterable

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.events.party import Scored
from integer_spell.rules.state.units import Monster
from integer_spell.rules.vocabulary import Effect


def _add(context: Context, scored: Scored) -> None:
    context.run.score += scored.points
    by_source = context.run.annals.score
    by_source[scored.source] = by_source.get(scored.source, 0) + scored.points
    context.emit(scored)


def _counts(context: Context) -> bool:
    """Casting at the air, or at wanderers, earns nothing."""
    return context.run.battle is not None and context.run.battle.rewarding


def score_depth(context: Context) -> None:
    _add(context, Scored(context.tuning.depth_score, "depth"))


def score_nemesis(context: Context) -> None:
    _add(context, Scored(context.tuning.nemesis_score, "nemesis"))


def score_summit(context: Context) -> None:
    """Each step of rigour adds as much again."""
    _add(context, Scored(context.tuning.summit_score * (1 + context.run.rigour), "summit"))


def score_ward(context: Context, monster: Monster) -> None:
    ward = (monster.id, monster.phase)
    if not monster.wanderer and ward not in context.battle.scored_wards:
        context.battle.scored_wards.append(ward)
        _add(context, Scored(context.tuning.ward_score, "ward"))


def score_effects(context: Context, effects: Iterable[Effect]) -> None:
    new = [effect for effect in effects if effect not in context.run.scored_effects]
    if new and _counts(context):
        context.run.scored_effects += new
        _add(context, Scored(context.tuning.effect_score * len(new), "effect"))


def score_chain(context: Context, chain: str) -> None:
    if chain not in context.run.scored_chains and _counts(context):
        context.run.scored_chains.append(chain)
        _add(context, Scored(context.tuning.chain_score, "chain"))
