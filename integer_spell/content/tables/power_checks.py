"""What a row of the powers table needs in order to be played and shown."""

from collections.abc import Iterator
from typing import NamedTuple

from integer_spell.content.tables.problems import Severity, quoted, suggestion
from integer_spell.rules.engine.powers import AMOUNT_COLUMNS
from integer_spell.rules.mechanics.table import MECHANICS
from integer_spell.rules.tables.powers import INBORN_KINDS, STATUS_KINDS, UNTIMED, PowerRow
from integer_spell.rules.tuning import Tuning

# The causes of a change of HP that are not statuses.
_RESERVED = ("spell", "struggle", "item", "chain", "vampire", "spikes", "recovery", "echo", "price")


class Fault(NamedTuple):
    column: str
    cause: str
    severity: Severity = "error"


def faults_of_power(row: PowerRow, tuning: Tuning) -> Iterator[Fault]:
    if row.id in _RESERVED:
        yield Fault("id", f"{row.id!r} has a meaning of its own in the battle log")
    yield from _faults_of_mechanic(row)
    yield from _faults_of_numbers(row, tuning)
    if row.is_status:
        yield from _faults_of_words(row)
    elif row.kind in INBORN_KINDS and not row.description_en:
        yield Fault("description_en", "the player learns the rule from this sentence", "warning")


def _faults_of_mechanic(row: PowerRow) -> Iterator[Fault]:
    if row.mechanic not in MECHANICS:
        yield Fault(
            "mechanic", f"there is no mechanic {quoted(row.mechanic)}{suggestion(row.mechanic, MECHANICS)}"
        )
        return
    mechanic = MECHANICS[row.mechanic]
    for column in mechanic.needs:
        if getattr(row, column) in (None, "", ()):
            yield Fault(column, f"the mechanic {row.mechanic} needs this cell filled in")
    if row.how and row.how not in mechanic.ways:
        yield Fault(
            "how", f"the mechanic {row.mechanic} takes {' or '.join(mechanic.ways) or 'nothing'} here"
        )
    kind = None if row.kind in (*STATUS_KINDS, "mark") else row.kind
    if kind != mechanic.kind:
        wanted = f"the kind {mechanic.kind}" if mechanic.kind else "a status or a mark"
        yield Fault("mechanic", f"the mechanic {row.mechanic} is for {wanted}, not the kind {row.kind}")
    elif kind and (row.given_by or row.turns != UNTIMED):
        yield Fault("turns", f"a power of the kind {kind} is {UNTIMED}, and nothing is in its given_by")


def _faults_of_numbers(row: PowerRow, tuning: Tuning) -> Iterator[Fault]:
    names = tuning.__struct_fields__
    for column in ("turns", *AMOUNT_COLUMNS):
        value = cell = getattr(row, column)
        if cell is None or (column, cell) == ("turns", UNTIMED):
            continue
        if isinstance(cell, str):
            if cell not in names:
                yield Fault(
                    column, f"{quoted(cell)} is no number and no name in tuning{suggestion(cell, names)}"
                )
                continue
            value = getattr(tuning, cell)
        if column == "turns" and (value < 1 or value % 1):
            yield Fault(column, f"{cell} is not a whole number of turns, of at least 1")
        elif value < 0 and (column, row.mechanic) != ("amount", "resist"):
            yield Fault(column, f"{cell} is below 0")


def _faults_of_words(row: PowerRow) -> Iterator[Fault]:
    for column in ("name_ja", "description_en", "description_ja"):
        if not getattr(row, column):
            yield Fault(column, "a status is shown with a name and a description in each language", "warning")
