"""The rows of the powers table: statuses, wards, inscriptions, natures and bosses' games."""

from fractions import Fraction
from typing import Annotated, Literal, get_args

from integer_spell.arithmetic.conditions import Requirement
from integer_spell.rules.tables.rows import Named
from integer_spell.rules.vocabulary import Element, Id, Positive, Within

StatusKind = Literal["debuff", "both", "buff"]
# Powers answer in this order, other things being equal. A mark is a status that is neither shown nor
# removed by magic, and that exists only in battle.
PowerKind = Literal[StatusKind, "mark", "ward", "inscription", "nature", "game"]
STATUS_KINDS: tuple[StatusKind, ...] = get_args(StatusKind)
POWER_KINDS: tuple[PowerKind, ...] = get_args(PowerKind)

# What can give a power, besides an element or a trait: a `dot` column or chain, a guard and a counter.
WOUND, GUARDING, COUNTERING = GIVERS = ("wound", "guarding", "countering")
# What a monster is born with.
INBORN_KINDS: tuple[PowerKind, ...] = ("nature", "game")
# The `turns` of a power that time does not end.
UNTIMED = "untimed"

# A number, or the name of a value in the tuning table.
Amount = Annotated[Fraction, Within(-100, 100)] | Id


class PowerRow(Named, frozen=True, kw_only=True):
    kind: PowerKind
    mechanic: Id
    turns: Positive | Id
    given_by: str = ""
    # If an element gives it: the chance after each attack, and the share of the attack that it remembers.
    odds: Amount = Fraction(1)
    share: Amount = Fraction(0)
    # If a trait gives it: how many times the target's will counts.
    will: Amount = Fraction(1)
    # The mechanic says what these seven mean, and which of them it needs.
    element: Element | None = None
    amount: Amount | None = None
    amount2: Amount | None = None
    gives: str = ""
    monster: str = ""
    condition: Requirement = ()
    how: str = ""
    # Powers that cannot be gained while it is held, that gaining it ends, and that it leaves when it ends.
    bars: tuple[str, ...] = ()
    ends: tuple[str, ...] = ()
    leaves: str = ""
    # The icon of another status, for a row that has none of its own.
    icon: str = ""

    @property
    def is_status(self) -> bool:
        return self.kind in STATUS_KINDS

    @property
    def picture(self) -> str:
        return f"status/{self.icon or self.id}"
