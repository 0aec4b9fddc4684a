"""The run's generator. Its whole state is one integer, so a save or a copy carries it."""

from collections.abc import Sequence
from fractions import Fraction
from hashlib import sha256
from typing import Self, TypeVar

from msgspec import Struct

T = TypeVar("T")
_MASK = (1 << 64) - 1


class Dice(Struct):
    """SplitMix64."""

    state: int

    @classmethod
    def seeded(cls, *parts: int | str) -> Self:
        """Dice of their own for one purpose, such as (seed, "floor", depth)."""
        return cls(int.from_bytes(sha256(repr(parts).encode()).digest()[:8], "big"))

    def roll(self, highest: int) -> int:
        """A uniform integer from 0 to `highest`."""
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        return (mixed ^ mixed >> 31) * (highest + 1) >> 64

    def between(self, lowest: int, highest: int) -> int:
        return lowest + self.roll(highest - lowest)

    def chance(self, probability: Fraction | int) -> bool:
        return self.roll(probability.denominator - 1) < probability.numerator

    def pick(self, options: Sequence[T]) -> T:
        return options[self.roll(len(options) - 1)]

    def weighted(self, options: Sequence[T], weights: Sequence[int]) -> T:
        left = self.roll(sum(weights) - 1)
        for option, weight in zip(options, weights, strict=True):
            left -= weight
            if left < 0:
                return option
        return options[0]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        deck = list(options)
        for last in range(len(deck) - 1, 0, -1):
            other = self.roll(last)
            deck[last], deck[other] = deck[other], deck[last]
        return deck
