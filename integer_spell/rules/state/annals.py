"""What a run remembers of itself, for its ending, its page in the chronicle and its feats."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from integer_spell.rules.formula import Factor, Formula
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Age
from integer_spell.rules.vocabulary import Element, Look, Role

Death = Literal["battle", "age", "last_theorem"]
ScoreSource = Literal["depth", "ward", "effect", "chain", "nemesis", "summit"]


class Forebear(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One of the line who has died, as they then were."""

    name: str
    look: Look
    age: Age
    role: Role
    depth: int
    cause: Death
    # The monster that is held to blame for a death in battle.
    killer: str = ""
    legacy: Theorem | None = None


class GreatCast(Struct, frozen=True, kw_only=True):
    caster: str
    integer: int
    strength: int
    # A monster's id.
    target: str
    depth: int
    # The working: each factor's kind, numerator, denominator and element.
    factors: tuple[tuple[str, int, int, Element | None], ...]
    theorems: tuple[Theorem, ...]

    @property
    def formula(self) -> Formula:
        return Formula(
            self.strength, tuple(Factor(kind, Fraction(n, d), e) for kind, n, d, e in self.factors)
        )


class Annals(Struct, kw_only=True):
    # In the order of their deaths. Those who fall at the run's end are among them.
    line: list[Forebear] = []
    score: dict[ScoreSource, int] = {}
    greatest: GreatCast | None = None
    # How often the present master has cast each integer at a foe.
    master_casts: dict[int, int] = {}
    # What feats measure, by `mark_name`.
    tallies: dict[str, int] = {}
