"""How much of an element a unit turns aside."""

from fractions import Fraction

from integer_spell.rules.context import Context
from integer_spell.rules.units import Hero, Unit
from integer_spell.rules.vocabulary import Element

_NONE, _WHOLE = Fraction(0), Fraction(1)


def guard_resistance(unit: Unit, element: Element) -> Fraction:
    guard = unit.statuses.get("guard")
    return Fraction(guard.guard.get(element, 0), 100) if guard else _NONE


def resistance(game: Context, unit: Unit, element: Element, healing: bool = False) -> Fraction:
    """The total from its kind, armaments and statuses, from -1 to 1. A guard does not lessen healing."""
    if isinstance(unit, Hero):
        parts = [getattr(game.content.armaments[worn], element) for worn in unit.gear.values()]
    else:
        parts = [getattr(game.row(unit), element)]
    if f"{element}_resistance" in unit.statuses:
        parts.append(game.tuning.resistance_gain)
    if not healing:
        parts.append(guard_resistance(unit, element))
    return max(-_WHOLE, min(_WHOLE, sum(filter(None, parts), _NONE)))
