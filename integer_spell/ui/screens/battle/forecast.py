"""How much a discovered spell would do to a target, going only by what the pair know."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from integer_spell.arithmetic.conditions import meets
from integer_spell.rules.battle.appraisal import known_resistances
from integer_spell.rules.commands import Cast
from integer_spell.rules.context import Context
from integer_spell.rules.formula import round_half_up
from integer_spell.rules.magic.force import Force, size_of
from integer_spell.rules.units import Monster, Unit
from integer_spell.rules.vocabulary import ELEMENTS
from integer_spell.ui.shared.words import integer_of_cast


class Forecast(NamedTuple):
    healing: bool
    amount: int
    # The least strength that fells the target, or heals it in full. None if no strength would.
    enough: int | None
    # False if an element was left out, because the target's resistance to it has never been tried.
    sure: bool


def forecast(context: Context, actor: Unit, cast: Cast, target: Unit) -> Forecast | None:
    integer = integer_of_cast(context.run, cast)
    known = context.run.book.known(integer)
    healing = "heal" in known
    if healing == ("damage" in known) or "random_elements" in known or (target.down and not healing):
        return None
    elements = tuple(element for element in ELEMENTS if element in known)
    tried = known_resistances(context, target.tag) if isinstance(target, Monster) else ELEMENTS
    counted = tuple(element for element in elements if element in tried)
    share = size_of(context, actor, target, Force("spell", counted, ("heal",) if healing else (), 1)).exact
    if target.ward and not healing:
        share *= context.tuning.ward_break if meets(target.ward, integer) else context.tuning.ward_damage
    if "heat" in elements and "frozen" in target.statuses and not healing:
        share = Fraction(0)
    wanted = target.max_hp - target.hp if healing else target.hp
    enough = ceil((wanted - Fraction(1, 2)) / share) if share and wanted else None
    return Forecast(healing, round_half_up(cast.strength * share), enough, sure=counted == elements)
