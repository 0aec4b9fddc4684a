"""Exact arithmetic that remembers its working, so that the log can explain each number."""

from fractions import Fraction

from msgspec import Struct

from integer_spell.rules.vocabulary import Element

# "resistance", "guard", "ground", "far", "ward", "ward_break", "chain", the id of a power, or
# THEOREM and the id of a theorem.
FactorKind = str
THEOREM = "theorem:"


def round_half_up(value: Fraction | int) -> int:
    return (2 * value.numerator + value.denominator) // (2 * value.denominator)


class Factor(Struct, frozen=True):
    """One multiplier. For a resistance or a guard, `value` is 1 less that resistance."""

    kind: FactorKind
    value: Fraction
    element: Element | None = None


class Formula(Struct, frozen=True):
    base: int
    factors: tuple[Factor, ...] = ()
    # In a struggle, the two rolls whose difference is the base.
    rolls: tuple[int, int] | None = None

    def times(self, kind: FactorKind, value: Fraction, element: Element | None = None) -> "Formula":
        if value == 1:
            return self
        return Formula(self.base, (*self.factors, Factor(kind, value, element)), self.rolls)

    @property
    def exact(self) -> Fraction:
        numerator, denominator = self.base, 1
        for factor in self.factors:
            numerator *= factor.value.numerator
            denominator *= factor.value.denominator
        return Fraction(numerator, denominator)

    @property
    def result(self) -> int:
        return round_half_up(self.exact)
