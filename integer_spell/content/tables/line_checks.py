"""What the rows of schools, rigours and dungeons need in order to make a run."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec import structs

from integer_spell.content.tables.power_checks import Fault
from integer_spell.content.tables.problems import quoted, suggestion
from integer_spell.content.tables.schema import columns_of
from integer_spell.rules.tables.line import Retuning
from integer_spell.rules.tables.rows import DungeonRow
from integer_spell.rules.tuning import Tuning

# The spellbook is made, and the pair are drawn, before a school or a rigour applies.
_FIXED = ("slots", "faces", "starting_mood")


def faults_of_retuning(row: Retuning) -> Iterator[Fault]:
    if not row.setting:
        return
    kinds = {field.name: getattr(field.type, "__origin__", None) for field in structs.fields(Tuning)}
    numbers = [name for name, kind in kinds.items() if kind in (int, Fraction) and name not in _FIXED]
    if row.setting not in numbers:
        cause = f"tuning has no number called {quoted(row.setting)} that a run can change"
        yield Fault("setting", cause + suggestion(row.setting, numbers))
        return
    try:
        columns_of(Tuning)[row.setting].read(str(row.value), None)
    except ValueError as error:
        yield Fault("value", f"for {row.setting}, {error}")


def faults_of_dungeon(row: DungeonRow) -> Iterator[Fault]:
    if row.summit and not row.last_depth:
        yield Fault("last_depth", "a summit needs the depth at which it ends")
