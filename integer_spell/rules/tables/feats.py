"""The rows of the feats table: a measure, how far it must get, and what that opens."""

from integer_spell.rules.tables.rows import Named
from integer_spell.rules.vocabulary import Id, Positive


class FeatRow(Named, frozen=True, kw_only=True):
    measure: Id
    # Narrows some measures to one dungeon, school, monster or the like.
    of: str = ""
    goal: Positive = 1
    # What is locked until some feat that names it has been earned.
    school: str = ""
    theorems: tuple[str, ...] = ()
