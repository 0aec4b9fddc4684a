"""The rows of the theorems table: a condition and a reward."""

from fractions import Fraction
from typing import Annotated, Literal, get_args

from msgspec import Meta

from integer_spell.rules.tables.rows import Named
from integer_spell.rules.vocabulary import Chance, Count, Id, Multiplier, Positive

# These are never offered, and take no place. One that is bestowed comes from a school, a gift or a master.
Placeless = Literal["armament", "bestowed"]
Family = Literal["digits", "divisors", "bits", "moment", "commands", "rare", Placeless]
PLACELESS: tuple[Placeless, ...] = get_args(Placeless)
# The row that a master's legacy is made from. With none, masters leave no legacy.
LEGACY = "legacy"
# The row that the pair hold while any slot is tempered. With none, a tempered slot only keeps its effect.
TEMPERING = "tempering"


class TheoremRow(Named, frozen=True, kw_only=True):
    family: Family
    # A kind of condition on the integer, or one of the moment's.
    when: Id
    # Each offer rolls one of these as the condition's number. `divisor` is a remainder's second.
    rolls: tuple[Count, ...] = ()
    divisor: Count = 0
    # A condition on the integer is met only from this size, since small ones meet too many by accident.
    least: Count = 0
    # What the condition has_effect asks for.
    effect: str = ""
    # The reward says what the next three mean, and which of them it needs.
    reward: Id
    amount: Multiplier | None = None
    amount2: Multiplier | None = None
    gives: str = ""
    # Shares of the spell's strength that its caster pays besides.
    hp_price: Chance = Fraction(0)
    mp_price: Chance = Fraction(0)
    # Times that study counts for it. More makes up for a condition that is seldom met.
    study: Annotated[int, Meta(ge=1, le=5)] = 1
    min_depth: Positive = 1
    weight: Count = 10
    # The icon of another theorem, for a row that has none of its own.
    icon: str = ""
