"""The rows that make one line of masters differ from another: schools, rigours and apprentices' gifts."""

from fractions import Fraction
from typing import Annotated

from msgspec import Meta

from integer_spell.rules.tables.rows import Named
from integer_spell.rules.tuning import Scale
from integer_spell.rules.vocabulary import Integer, Look, Within

Hundredths = Annotated[int, Meta(ge=-90, le=1000)]


class Retuning(Named, frozen=True, kw_only=True):
    """For a whole run, a number of the tuning table has another value. Its description says so."""

    setting: str = ""
    value: Annotated[Fraction, Within(0, 1_000_000)] = Fraction(0)


class SchoolRow(Retuning, frozen=True, kw_only=True):
    # Of the master who founds the line.
    look: Look = "master"
    theorem: str = ""
    spells: Annotated[tuple[Integer, ...], Meta(max_length=8)] = ()
    # The master's, in place of the usual ones for those slots.
    armaments: tuple[str, ...] = ()
    # A theorem that takes no place.
    rule: str = ""


class GiftRow(Named, frozen=True, kw_only=True):
    """An apprentice keeps it for life."""

    hp: Hundredths = 0
    mp: Hundredths = 0
    ability: Hundredths = 0
    focus: Hundredths = 0
    # What they start with.
    bond: Scale = 0
    # It takes no place, and holds for them alone.
    theorem: str = ""
    # The icon of another gift, for a row that has none of its own.
    icon: str = ""
