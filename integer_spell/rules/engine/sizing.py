"""The damage rule: how large a hit is, once resistances, the ground and powers have had their say."""

from fractions import Fraction

from msgspec import Struct

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.familiarity import is_familiar
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.mechanic import Stage
from integer_spell.rules.engine.questions import answering
from integer_spell.rules.formula import Formula
from integer_spell.rules.state.units import Unit
from integer_spell.rules.vocabulary import Element


class Sized(Struct, frozen=True):
    # What a chain is built on.
    size: Formula
    # What a burn is a share of.
    uncapped: Formula
    # What changes HP.
    final: Formula


def resistance(context: Context, unit: Unit, element: Element, healing: bool = False) -> Fraction:
    """The total from its kind, armaments and powers, from -1 to 1."""
    total = context.natural_resistance(unit, element)
    for active in answering(context, unit, "resistance"):
        total = active.mechanic.resistance(active, total, element, healing)
    # In integers, since it is asked for very often.
    return total if abs(total.numerator) <= total.denominator else Fraction(1 if total > 0 else -1)


def size_of(context: Context, hit: Hit) -> Sized:
    size, battle = hit.base, context.run.battle
    if hit.exact:
        return Sized(size, size, size)
    for element in () if hit.pierces else hit.elements:
        if resisted := resistance(context, hit.target, element, hit.healing):
            size = size.times("resistance", 1 - resisted, element)
    if hit.is_magic and battle and battle.ground in hit.elements:
        size = size.times("ground", context.tuning.ground_factor, battle.ground)
    if is_familiar(context, hit.integer) and hit.target.side == "monsters" and not hit.healing:
        size = size.times("familiar", context.tuning.familiar_factor)
    size = _between_powers(context, hit, size)
    uncapped = final = size
    for active in () if hit.healing else answering(context, hit.target, "damage_taken"):
        final = active.mechanic.damage_taken(active, final, hit)
        if active.mechanic.stages["damage_taken"] < Stage.CAP:
            uncapped = final
    return Sized(size, uncapped, final)


def _between_powers(context: Context, hit: Hit, size: Formula) -> Formula:
    dealing = answering(context, hit.source, "size_dealt") if hit.source else []
    receiving = answering(context, hit.target, "size_received")
    if not (dealing or receiving):
        return size
    asked = [(active, "size_dealt") for active in dealing]
    asked += [(active, "size_received") for active in receiving]
    # The sort is stable, which keeps the source before the target within a stage.
    for active, hook in sorted(asked, key=lambda pair: pair[0].mechanic.stages[pair[1]]):
        size = getattr(active.mechanic, hook)(active, size, hit)
    return size
