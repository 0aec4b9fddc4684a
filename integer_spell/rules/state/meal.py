"""What a meal gives."""

from typing import Self

from msgspec import Struct


class Meal(Struct, frozen=True):
    """A buff until the next camp, in hundredths of each stat."""

    hp: int = 0
    mp: int = 0
    ability: int = 0
    focus: int = 0
    # A family of theorems, and the hundredths by which each of them makes a spell larger.
    family: str = ""
    family_boost: int = 0

    def times(self, stars: int) -> Self:
        return type(self)(
            hp=self.hp * stars,
            mp=self.mp * stars,
            ability=self.ability * stars,
            focus=self.focus * stars,
            family=self.family if stars else "",
            family_boost=self.family_boost * stars,
        )
