"""Merges a pack's sheet into the table that the game and the packs before it have made."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct, structs

from integer_spell.content.tables.changes import NONE, REMOVE, Change
from integer_spell.content.tables.problems import suggestion
from integer_spell.content.tables.reader import MOST_PROBLEMS, Table
from integer_spell.content.tables.schema import Key, columns_of

# By table, key and column: the pack that last changed that cell. Under no column is the one that added
# the row, and under REMOVE the one that removed it.
Authors = dict[tuple[str, Key, str | None], str]
_OF_ANOTHER = "; if it is another pack's, name that pack in needs"


class Merge:
    """`table` is the result. As in an overlay, the sheet's rows keep their numbers and the rest are below 0.

    `allies` are the packs that this one needs, whose rows it may change without remark.
    """

    def __init__(
        self,
        changes: Table,
        below: Table,
        shipped: Table,
        pack: str,
        allies: Collection[str],
        authors: Authors,
    ) -> None:
        self._pack, self._allies, self._authors = pack, allies, authors
        schema = self._schema = changes.schema
        self._required = {name for name, column in columns_of(schema.row_type).items() if column.required}
        self._shipped = {schema.key_of(row): row for row in shipped.rows.values()}
        self._rows = {schema.key_of(row): (-place, row) for place, row in enumerate(below.rows.values(), 1)}
        self.table = Table(schema, changes.file, {}, changes.problems)
        for number, change in changes.rows.items():
            if len(self.table.problems) > MOST_PROBLEMS and not self.table.ok:
                break
            try:
                self._apply(number, change, change.key(schema.key))
            except ValueError as error:
                self.table.report(str(error), number)
        self.table.rows = dict(self._rows.values())
        if not self.table.rows:
            self.table.report("it leaves the table with no rows")

    def _apply(self, number: int, change: Change, key: Key) -> None:
        rival, is_whole = self._rival(key), self._required <= change.cells.keys()
        if change.removes:
            self._remove(number, key)
        elif key in self._rows and not (rival and is_whole):
            self._change(number, change, key)
        elif (remover := self._rival(key, REMOVE)) and (key in self._shipped or not is_whole):
            if self._differences(change, key):
                self._warn(f"the pack {remover} removes {_named(key)}, so this row does nothing", number)
        elif is_whole:
            self._add(number, change, key)
        else:
            missing = ", ".join(sorted(self._required - change.cells.keys()))
            near = suggestion(_named(key), map(_named, self._rows))
            raise ValueError(f"{_named(key)!r} is a new row, so it needs {missing}{near or _OF_ANOTHER}")

    def _add(self, number: int, change: Change, key: Key) -> None:
        row, rival = self._schema.row_type(**change.cells), self._rival(key)
        if rival and key in self._rows and self._rows[key][1] != row:
            cause = (
                f"the pack {rival} also adds {_named(key)}, and this row takes its place; rename one of them"
            )
            self._warn(cause, number)
        self._rows[key] = number, row
        self._authors[self._schema.name, key, None] = self._pack

    def _remove(self, number: int, key: Key) -> None:
        if key not in self._rows and not self._rival(key, REMOVE):
            near = suggestion(_named(key), map(_named, self._rows))
            self.table.report(f"there is no row {_named(key)!r} to remove{near}", number, REMOVE)
        if self._rows.pop(key, None):
            rivals = (self._rival(key, column) for column in (None, *columns_of(self._schema.row_type)))
            if rival := next(filter(None, rivals), None):
                self._warn(
                    f"this removes {_named(key)}, which the pack {rival} adds or changes", number, REMOVE
                )
        self._authors[self._schema.name, key, REMOVE] = self._pack

    def _change(self, number: int, change: Change, key: Key) -> None:
        row, cells = self._rows[key][1], self._differences(change, key)
        for column, value in cells.items():
            if (rival := self._rival(key, column)) and getattr(row, column) != value:
                cause = (
                    f"the pack {rival} also changes this cell{' of ' * bool(key)}{_named(key)}; this one wins"
                )
                self._warn(cause, number, column)
            self._authors[self._schema.name, key, column] = self._pack
        if key and self._required <= change.cells.keys():
            self._warn_of_blanks(number, change, row)
        self._rows[key] = number, type(row)(**structs.asdict(row) | cells)

    def _differences(self, change: Change, key: Key) -> dict[str, Any]:
        """A cell that is as shipped, like most in an exported sheet, undoes no other pack's change."""
        shipped = self._shipped.get(key)
        return {
            column: value
            for column, value in change.cells.items()
            if shipped is None
            or value != getattr(shipped, column)
            or self._authors.get((self._schema.name, key, column)) in self._allies
        }

    def _warn_of_blanks(self, number: int, change: Change, row: Struct) -> None:
        """In a row that was copied whole, an empty cell was probably meant to empty one."""
        bare = type(row)(**change.cells)
        for column in change.blank:
            if getattr(row, column) != getattr(bare, column):
                self._warn(f"an empty cell keeps what was there; to empty it, write {NONE}", number, column)

    def _rival(self, key: Key, column: str | None = None) -> str | None:
        author = self._authors.get((self._schema.name, key, column))
        return None if author == self._pack or author in self._allies else author

    def _warn(self, cause: str, number: int, column: str | None = None) -> None:
        self.table.report(cause, number, column, "warning")


def _named(key: Key) -> str:
    return " ".join(map(str, key))
