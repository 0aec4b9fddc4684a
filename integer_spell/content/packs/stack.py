"""Lays packs over the shipped tables, one at a time and each whole or not at all."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from integer_spell.content.floor_files import OWN, floors_in
from integer_spell.content.packs.added_files import AddedFile, pictures_in, scenes_in
from integer_spell.content.packs.manifest import MANIFEST, Pack
from integer_spell.content.packs.merging import Authors, Merge
from integer_spell.content.tables.changes import read_changes
from integer_spell.content.tables.checks import check_across
from integer_spell.content.tables.file_checks import Added
from integer_spell.content.tables.overlay import without_orphans
from integer_spell.content.tables.problems import Problem, errors_in, quoted
from integer_spell.content.tables.reader import Table
from integer_spell.content.tables.sheets import sheets_in
from integer_spell.rules.engine.itinerary import floor_word, floors_called


@dataclass
class Stack:
    shipped: dict[str, Table]
    # Then a dungeon may list floors that have yet to be made.
    is_draft: bool = False
    tables: dict[str, Table] = field(init=False)
    # Those in force, from the lowest.
    packs: list[Pack] = field(default_factory=list)
    # By id, for every pack that was offered. One with an error is not in force.
    problems: dict[str, list[Problem]] = field(default_factory=dict)
    files: dict[str, AddedFile] = field(default_factory=dict)
    floor_ids: list[str] = field(default_factory=list)
    authors: Authors = field(default_factory=dict)
    # By id: the packs that it needs, and those that they need.
    _allies: dict[str, set[str]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.tables = self.shipped

    def all_problems(self) -> list[Problem]:
        return [problem for problems in self.problems.values() for problem in problems]

    def added(self, pictures: Iterable[str] = (), floor_ids: Iterable[str] = ()) -> Added:
        return Added({*self.files, *pictures}, None if self.is_draft else [*self.floor_ids, *floor_ids])

    def added_by(self, pack_id: str, table: str) -> list[str]:
        """The ids of that pack's new rows."""
        rows = (cell for cell, pack in self.authors.items() if pack == pack_id)
        return [str(key[0]) for name, key, column in rows if (name, column) == (table, None)]

    def take_own(self, folder: Path) -> list[Problem]:
        """The save folder's pictures and floors, which lie over every pack's."""
        problems: list[Problem] = []
        self.files |= pictures_in(folder / "images", problems)
        self.floor_ids += [floor_id for floor_id, _ in floors_in(folder / "floors", OWN)]
        return problems

    def take(self, packs: Sequence[Pack]) -> None:
        """In order of id, but each after those that it needs."""
        waiting = sorted(packs, key=lambda pack: pack.id)
        while waiting:
            ids = {pack.id for pack in waiting}
            pack = next((each for each in waiting if ids.isdisjoint(each.manifest.needs)), waiting[0])
            waiting.remove(pack)
            self._lay(pack)

    def note_own_rows(self, tables: Iterable[Table]) -> None:
        """Warns each pack of its new rows whose ids the save folder's own tables also have."""
        for table in tables:
            for number, row in table.rows.items():
                if pack := self.authors.get((table.schema.name, table.schema.key_of(row), None)):
                    cause = f"this row takes the place of one that the pack {pack} adds; rename one of them"
                    self.problems[pack].append(Problem(table.file, cause, number, severity="warning"))

    def _lay(self, pack: Pack) -> None:
        problems = self.problems[pack.id] = list(pack.warnings)
        if lacking := [name for name in pack.manifest.needs if name not in self._allies]:
            cause = f"it needs the pack {' and '.join(lacking)}; install that first, and switch it on"
            problems.append(Problem(str(pack.folder / MANIFEST), cause))
            return
        allies = {each for name in pack.manifest.needs for each in (name, *self._allies[name])}
        files, authors = self._files_of(pack, allies, problems), dict(self.authors)
        floor_ids = [floor_id for floor_id, _ in pack.floors()]
        merged = {
            name: Merge(changes, self.tables[name], self.shipped[name], pack.id, allies, authors).table
            for name, changes in _changes_in(pack, floor_ids, problems).items()
        }
        problems += [problem for table in merged.values() for problem in table.problems]
        if errors_in(problems):
            return
        tables = without_orphans(self.tables | merged, merged)
        problems += _clashes(tables, merged, self.added(files, floor_ids))
        if not errors_in(problems):
            # Whatever was to be said of the sheets is now among the pack's problems.
            tables |= {
                name: Table(table.schema, table.file, tables[name].rows) for name, table in merged.items()
            }
            self.tables, self.authors, self._allies[pack.id] = tables, authors, allies
            self.packs.append(pack)
            self.files |= files
            self.floor_ids += floor_ids

    def _files_of(self, pack: Pack, allies: set[str], problems: list[Problem]) -> dict[str, AddedFile]:
        files = pictures_in(pack.part("images"), problems)
        for name in files.keys() & self.files.keys():
            rival = next(each.id for each in self.packs if each.holds(self.files[name].path))
            if rival not in allies and files[name].content != self.files[name].content:
                cause = f"the pack {rival} also has this picture; this one wins"
                problems.append(Problem(str(files[name].path), cause, severity="warning"))
        scenes = scenes_in(pack.part("story"), problems)
        return files | {f"story/{pack.id}:{scene.path.stem.lower()}": scene for scene in scenes}


def _changes_in(pack: Pack, floor_ids: list[str], problems: list[Problem]) -> dict[str, Table]:
    sheets, strays = sheets_in(pack.part("tables"))
    problems += strays
    tables: dict[str, Table] = {}
    for table in map(read_changes, sheets):
        name = table.schema.name
        if table.ok and table.rows and (first := tables.setdefault(name, table)) is not table:
            table.report(f"the table {name} is already given by {first.file}")
        if tables.get(name) is not table:
            problems += table.problems
    if dungeons := tables.get("dungeons"):
        _name_floors_in_full(dungeons, floor_ids)
    return tables


def _name_floors_in_full(dungeons: Table, floor_ids: list[str]) -> None:
    """Or another pack's floor of the same name could take its place."""
    for number, change in dungeons.rows.items():
        found = {name: floors_called(name, floor_ids) for name in change.cells.get("floors", ())}
        for name, ids in found.items():
            if len(ids) > 1:
                cause = f"{len(ids)} maps are called {quoted(name)}; give its folder too, as in cellar/{name}"
                dungeons.report(cause, number, "floors")
        if found:
            names = change.cells["floors"]
            change.cells["floors"] = tuple(floor_word(next(iter(found[name]), name)) for name in names)


def _clashes(tables: dict[str, Table], merged: dict[str, Table], added: Added) -> Iterator[Problem]:
    for clash in check_across(tables, added):
        if clash.table in merged:
            yield clash.problem
        elif clash.problem.severity == "error":
            blamed = merged.get(clash.other or "") or next(iter(merged.values()))
            yield Problem(blamed.file, f"it does not fit {clash.problem}")
