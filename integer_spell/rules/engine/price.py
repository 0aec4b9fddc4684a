"""The one road to a spell's price."""

from bisect import bisect_right
from fractions import Fraction
from math import ceil

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.questions import answering
from integer_spell.rules.state.spellbook import STRONGEST_DEFAULT
from integer_spell.rules.state.units import Unit


def plain_price(strength: int, ad_lib: bool) -> int:
    """For a caster with no powers. Integer arithmetic on purpose: in floats, 50 * 1.1 rounds up to 56."""
    return (strength * 11 + 9) // 10 if ad_lib else strength


def price_of(context: Context, caster: Unit, strength: int, ad_lib: bool) -> int:
    # Monsters have their spells by heart.
    plain = plain_price(strength, ad_lib and caster.side == "party")
    powers = answering(context, caster, "price")
    if not powers:
        return plain
    price = Fraction(plain)
    for active in powers:
        price = active.mechanic.price(active, price)
    return max(1, ceil(price))


def strongest_affordable(context: Context, caster: Unit, ad_lib: bool, keeping: int = 0) -> int:
    """The greatest strength that the caster can pay for and still have `keeping` MP. 0 if there is none."""
    budget = caster.mp - keeping

    def price(strength: int) -> int:
        return price_of(context, caster, strength, ad_lib)

    beyond = max(1, budget + 1)
    while price(beyond) <= budget and beyond < STRONGEST_DEFAULT:
        beyond *= 2
    return bisect_right(range(1, beyond), budget, key=price)
