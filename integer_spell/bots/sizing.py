"""What a bot expects of an action. It knows the law, but no untried resistance or unseen nature."""

from collections.abc import Sequence
from itertools import combinations
from math import inf
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from integer_spell.rules.battle.appraisal import mean_struggle
from integer_spell.rules.battle.chains import chain_hit
from integer_spell.rules.battle.forecast import Aimed, Forecast, forecast_on
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.links import chain_finished_by
from integer_spell.rules.engine.natures import game_of, likeness, typed_to_land, verdict_on
from integer_spell.rules.engine.powers import statuses_of
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.engine.questions import ability_of, answering
from integer_spell.rules.engine.sizing import size_of
from integer_spell.rules.formula import Formula
from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import Cast, Struggle, UseItem
from integer_spell.rules.state.magic import Magic
from integer_spell.rules.state.units import Hero, Unit
from integer_spell.rules.tables.rows import ItemRow
from integer_spell.rules.theorems.conditions import INSCRIPTION
from integer_spell.rules.theorems.proving import proofs_on
from integer_spell.rules.vocabulary import ELEMENTS

# An action is tried on a foe too sturdy to fall to it.
_STURDY = 10**9


class Yield(NamedTuple):
    """A spell at strength s does `rate` × s + `besides` to the foe, with any chain but before theorems."""

    rate: float
    besides: float


class Sizer:
    """For one turn. A whole preview is slow, so where only the damage rule matters, it asks just that."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.masked = Preview(game, learned=True)
        self._actor = self.masked.twin(game.actor)
        self._yields: dict[tuple[object, ...], Yield] = {}
        self._caps: dict[tuple[int, int], int] = {}

    def of_spell(self, foe: Unit, magic: Magic, strength: int) -> Yield:
        """For the magic as it lands on a masked foe.

        Of `strength`, it matters only on which side of focus it lies.
        """
        chain = chain_finished(self._game, foe, magic)
        strips = ("dispel" in magic.traits or "purify" in magic.traits) and statuses_of(
            self._game.content, foe
        )
        rolled, verdict = "random_elements" in magic.traits, verdict_on(self.masked, foe, magic.integer)
        key = (
            likeness(self.masked, foe, magic, verdict),
            rolled,
            chain,
            bool(strips) and magic.traits,
            strength,
        )
        if key not in self._yields:
            hit = Hit("spell", foe, Formula(strength), self._actor, magic.elements, magic.integer)
            found = Yield(self._damage(hit, rolled) / strength, 0)
            if not rolled and strips and not game_of(self.masked, foe):
                found = self._previewed(foe, magic.integer, strength, found)
            if not rolled and chain:
                found = self._chained(hit, chain, found)
            self._yields[key] = found
        return self._yields[key]

    def most_of_spell(self, foe: Unit, integer: int) -> int:
        """What it would take however strong it were, since a nature may cap a hit."""
        if not answering(self.masked, foe, "damage_taken"):
            return _STURDY
        if (key := (foe.id, integer)) not in self._caps:
            hit = Hit("spell", foe, Formula(_STURDY), self._actor, (), integer)
            self._caps[key] = size_of(self.masked, hit).final.result
        return self._caps[key]

    def of_item(self, foe: Unit, item: ItemRow) -> float:
        if "damage" not in item.traits:
            return 0
        if "dispel" in item.traits and foe.powers:
            return self._try(foe, UseItem(item.id, foe.id)).amount
        hit = Hit("item", self.masked.twin(foe), Formula(item.power), self._actor, item.elements)
        return self._damage(hit, "random_elements" in item.traits)

    def of_struggle(self, foe: Unit) -> float:
        """With the mean of the rolls."""
        lead = mean_struggle(ability_of(self._game, self._actor), ability_of(self._game, foe))
        outcome = self._try(foe, Struggle(foe.id), rolls=(round(lead), 0))
        return float(lead * outcome.rate) + outcome.besides

    def _damage(self, hit: Hit, rolled: bool) -> float:
        if not rolled:
            return size_of(self.masked, hit).final.rough
        return fmean(
            fmean(self._damage(replace(hit, elements=some), False) for some in combinations(ELEMENTS, count))
            for count in (1, 2, 3)
        )

    def _previewed(self, foe: Unit, landed: int, strength: int, plain: Yield) -> Yield:
        typed = typed_to_land(self.masked, self._actor, landed, foe)
        if typed is None:
            return plain
        outcome = self._try(foe, Cast(strength, foe.id, entry=str(typed)))
        if outcome.change is None:
            return plain
        factors = (each for each in outcome.change.formula.factors if not each.is_theorem)
        return Yield(Formula(1, tuple(factors)).rough, 0)

    def _chained(self, hit: Hit, chain: str, plain: Yield) -> Yield:
        """A chain is a share of both sizes, so part of it grows with the spell. A wound counts once."""
        row, first = self._game.content.chains[chain], self._game.battle.link
        assert first is not None
        share = Formula(1).times("chain", row.size)
        if fused := chain_hit(self._actor, hit.target, row, first, share):
            share = size_of(self.masked, fused).final
        elif row.effect != "dot":
            return plain
        size = size_of(self.masked, hit).size.rough / hit.base.base
        return Yield(plain.rate + share.rough * size, share.rough * first.size)

    def _try(self, foe: Unit, action: Aimed, rolls: Sequence[int] = ()) -> Forecast:
        preview = Preview(self._game, learned=True, rolls=rolls)
        preview.twin(foe).hp = _STURDY
        return forecast_on(preview, self._actor, action, foe)


def most_of_struggle(game: Game, actor: Hero, foe: Unit) -> float:
    """Roughly. A blade's spell, a theorem or a chain may make it as large as any spell."""
    is_linked = game.battle.link and game.battle.link.target == foe.id
    if game.tuning.blade_share or is_linked or proofs_on(game, actor, INSCRIPTION):
        return inf
    return actor.ability + sum(game.content.armaments[worn].power for worn in actor.gear.values())


def chain_finished(game: Game, foe: Unit, magic: Magic) -> str | None:
    """The id of the chain that the spell would finish."""
    first = game.battle.link
    if first is None or first.target != foe.id:
        return None
    row = chain_finished_by(game, foe, ("spell", *magic.effects))
    return row.id if row else None
