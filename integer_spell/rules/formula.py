"""Exact arithmetic that remembers its working, so that the log can explain each number."""

from fractions import Fraction
from operator import truediv

from msgspec import Struct

from integer_spell.rules.vocabulary import Element

# "resistance", "guard", "ground", "familiar", "far", "ward", "ward_break", "chain", the id of a power,
# or THEOREM and the id of a theorem.
FactorKind = str
THEOREM = "theorem:"


def divide_half_up(top: int, bottom: int) -> int:
    return (2 * top + bottom) // (2 * bottom)


def round_half_up(value: Fraction | int) -> int:
    return divide_half_up(*value.as_integer_ratio())


def as_float(value: Fraction | int) -> float:
    """For a rough reckoning. It takes a third of the time of `float`."""
    return value.numerator / value.denominator


class Factor(Struct, frozen=True):
    """One multiplier. For a resistance or a guard, `value` is 1 less that resistance."""

    kind: FactorKind
    value: Fraction
    element: Element | None = None

    @property
    def is_theorem(self) -> bool:
        return self.kind.startswith(THEOREM)


class Formula(Struct, frozen=True):
    base: int
    factors: tuple[Factor, ...] = ()
    # In a struggle, the two rolls whose difference is the base.
    rolls: tuple[int, int] | None = None

    def times(self, kind: FactorKind, value: Fraction, element: Element | None = None) -> "Formula":
        if value == 1:
            return self
        return Formula(self.base, (*self.factors, Factor(kind, value, element)), self.rolls)

    def _ratio(self) -> tuple[int, int]:
        """Not in its lowest terms, which are slow to find."""
        top, bottom = self.base, 1
        for factor in self.factors:
            numerator, denominator = factor.value.as_integer_ratio()
            top, bottom = top * numerator, bottom * denominator
        return top, bottom

    @property
    def exact(self) -> Fraction:
        return Fraction(*self._ratio())

    @property
    def rough(self) -> float:
        return truediv(*self._ratio())

    @property
    def result(self) -> int:
        return divide_half_up(*self._ratio())
