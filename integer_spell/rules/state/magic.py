"""A magic: what one integer does under one law."""

from msgspec import Struct

from integer_spell.rules.vocabulary import Effect, Element, Trait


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
        return self.elements + self.traits
