"""What a bot expects of an action, from previews. It knows the law, but no untried resistance."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, islice
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from integer_spell.arithmetic.conditions import Requirement, meets
from integer_spell.rules.battle.appraisal import mean_struggle
from integer_spell.rules.battle.chains import matching_chain
from integer_spell.rules.battle.forecast import Aimed, Forecast, forecast_on
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.engine.questions import ability_of
from integer_spell.rules.engine.sizing import size_of
from integer_spell.rules.formula import Formula
from integer_spell.rules.game import Game
from integer_spell.rules.state.battle import Link
from integer_spell.rules.state.commands import Cast, Struggle, UseItem
from integer_spell.rules.state.magic import Magic
from integer_spell.rules.state.units import Unit
from integer_spell.rules.tables.rows import ItemRow
from integer_spell.rules.vocabulary import ELEMENTS

# As many answers to a ward as a player might think through.
_ANSWERS_WEIGHED = 5
# Strong enough that rounding does not matter, and tried on a foe too sturdy to fall to it.
_TRIAL_STRENGTH = 1000
_STURDY = 10**9


class Yield(NamedTuple):
    """A spell at strength s does `rate` × s + `besides` to the foe, any chain included."""

    rate: float
    besides: float


@lru_cache(maxsize=4096)
def odd_answers(ward: Requirement) -> tuple[int, ...]:
    return tuple(islice((odd for odd in range(1, 1000, 2) if meets(ward, odd)), _ANSWERS_WEIGHED))


class Sizer:
    """For one turn. A whole preview is slow, so where only the damage rule matters, it asks just that."""

    def __init__(self, game: Game) -> None:
        self._game, self._actor = game, game.actor
        self._masked = Preview(game, learned=True)
        self._yields: dict[tuple[object, ...], Yield] = {}

    def of_spell(self, foe: Unit, magic: Magic) -> Yield:
        chain = _chain_finished(self._game, foe, magic)
        strips = "dispel" in magic.traits or "purify" in magic.traits
        rolled = "random_elements" in magic.traits
        # Spells that agree in all of this do the same damage.
        key = (
            foe.id,
            rolled or magic.elements,
            meets(foe.ward, magic.integer),
            chain,
            strips and magic.traits,
        )
        if key not in self._yields:
            if not rolled and (chain or (strips and foe.powers)):
                self._yields[key] = self._previewed(foe, magic.integer)
            else:
                hit = Hit("spell", foe, Formula(1), self._actor, magic.elements, magic.integer)
                self._yields[key] = Yield(self._damage(hit, rolled), 0)
        return self._yields[key]

    def of_item(self, foe: Unit, item: ItemRow) -> float:
        if "damage" not in item.traits:
            return 0
        if "dispel" in item.traits and foe.powers:
            return self._try(foe, UseItem(item.id, foe.id)).amount
        hit = Hit("item", foe, Formula(item.power), self._actor, item.elements)
        return self._damage(hit, "random_elements" in item.traits)

    def of_struggle(self, foe: Unit) -> float:
        """With the mean of the rolls."""
        lead = mean_struggle(ability_of(self._game, self._actor), ability_of(self._game, foe))
        outcome = self._try(foe, Struggle(foe.id), rolls=(round(lead), 0))
        return float(lead * outcome.rate) + outcome.besides

    def _damage(self, hit: Hit, rolled: bool) -> float:
        if not rolled:
            return float(size_of(self._masked, hit).final.exact)
        return fmean(
            fmean(self._damage(replace(hit, elements=some), False) for some in combinations(ELEMENTS, count))
            for count in (1, 2, 3)
        )

    def _previewed(self, foe: Unit, integer: int) -> Yield:
        once = self._try(foe, Cast(_TRIAL_STRENGTH, foe.id, entry=str(integer)))
        if not once.besides:
            return Yield(float(once.rate), 0)
        twice = self._try(foe, Cast(2 * _TRIAL_STRENGTH, foe.id, entry=str(integer)))
        chained = (twice.besides - once.besides) / _TRIAL_STRENGTH
        return Yield(float(once.rate) + chained, max(0, 2 * once.besides - twice.besides))

    def _try(self, foe: Unit, action: Aimed, rolls: Sequence[int] = ()) -> Forecast:
        preview = Preview(self._game, learned=True, rolls=rolls)
        preview.twin(foe).hp = _STURDY
        return forecast_on(preview, self._actor, action, foe)


def _chain_finished(game: Game, foe: Unit, magic: Magic) -> str | None:
    """The id of the chain that the spell would finish."""
    first = game.battle.link
    if first is None or first.target != foe.id:
        return None
    row = matching_chain(game, first, Link(foe.id, game.battle.round, ("spell", *magic.effects), 0, None))
    return row.id if row else None
