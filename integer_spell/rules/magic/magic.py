"""A magic: what one integer does under one law, and what it costs."""

from typing import cast

from msgspec import Struct

from integer_spell.rules.vocabulary import Effect, Element, Trait

AFFLICTIONS: tuple[Trait, ...] = ("confusion", "temptation", "drowsiness", "sleep", "stun", "poison")


class Magic(Struct, frozen=True):
    integer: int
    # Its own elements, main element first, before any random roll.
    elements: tuple[Element, ...]
    traits: tuple[Trait, ...]

    @property
    def main_element(self) -> Element:
        return self.elements[0]

    @property
    def effects(self) -> tuple[Effect, ...]:
        return cast(tuple[Effect, ...], self.elements + self.traits)


def cost_of(strength: int, ad_lib: bool) -> int:
    """Integer arithmetic on purpose: in floats, 50 * 1.1 rounds up to 56."""
    return (strength * 11 + 9) // 10 if ad_lib else strength


def strongest_affordable(mp: int, ad_lib: bool) -> int:
    return mp * 10 // 11 if ad_lib else mp
