"""The tables, floors and story in force for a save folder: the shipped ones, packs and the player's own."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from integer_spell.content.digests import digest_of
from integer_spell.content.editions import CURRENT, FIRST, Edition
from integer_spell.content.floor_pool import FloorPool
from integer_spell.content.library import Library, load_library
from integer_spell.content.packs.added_files import NO_FILES, AddedFiles, by_digest
from integer_spell.content.packs.installed import installed_in, packs_on
from integer_spell.content.packs.manifest import Pack
from integer_spell.content.packs.stack import Stack
from integer_spell.content.steps import Task
from integer_spell.content.story import Story, read_story
from integer_spell.content.tables.cell_text import TableCells, as_cells
from integer_spell.content.tables.problems import Problem, errors_in
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.rows import DungeonRow
from integer_spell.storage.envelope import Format
from integer_spell.storage.notices import Notice, NoticeKind

ADDED_FILES = "added_files"
TABLES: Format[TableCells] = Format("tables", TableCells)
FLOORS: Format[tuple[FloorPlan, ...]] = Format("floors", tuple[FloorPlan, ...])


class InForce:
    """Each of the player's files that is passed over adds one notice. Floors and story load when needed."""

    def __init__(
        self,
        folder: Path | None,
        content: Content | None = None,
        plans: Sequence[FloorPlan] | None = None,
        edition: Edition = CURRENT,
    ) -> None:
        self.folder, self._edition, self._plans = folder, edition, plans
        self.notices: list[Notice] = []
        # Whether none of the player's tables, nor of the floors once they are read, has been passed over.
        self.clean = True
        self.packs: list[Pack] = []
        # By id, for each pack that is on. One with an error is not in force.
        self.pack_problems: dict[str, list[Problem]] = {}
        self._stack: Stack | None = None
        if content is not None:
            self._take(content, NO_FILES)
            return
        installed = installed_in(folder) if edition is not FIRST else []
        self.pack_problems |= {each.id: list(each.errors) for each in installed if each.is_on}
        library = self._load(packs_on(installed))
        self._stack = library.stack
        self._report("table_ignored", (*library.strays, *errors_in(library.problems)))
        self._report("picture_ignored", library.picture_problems)
        for name, problems in self.pack_problems.items():
            self.notices += [Notice("pack_ignored", name, str(error)) for error in errors_in(problems)[:1]]
        self.clean = not library.passed_over and not any(map(errors_in, self.pack_problems.values()))

    def _load(self, packs: Sequence[Pack]) -> Library:
        """A pack's floors and scenes are read by its tables, so a fault in them means loading again."""
        while True:
            library = load_library(self.folder, self._edition, packs)
            self.packs = library.stack.packs
            self.pack_problems |= library.stack.problems
            self._take(library.content, by_digest(library.stack.files))
            for pack in self.packs:
                self.pack_problems[pack.id] += self._faults_of(pack)
            if not (broken := [pack for pack in self.packs if errors_in(self.pack_problems[pack.id])]):
                return library
            packs = [pack for pack in packs if pack not in broken]

    def _take(self, content: Content, files: AddedFiles) -> None:
        self.content, self.files = content, files
        self.story_reading = Task(read_story(self.folder, content, files))
        own_floors = self.folder / "floors" if self.folder else None
        self.pool = FloorPool(own_floors, content, self._edition, self.packs, self.story_reading.result)

    def _faults_of(self, pack: Pack) -> list[Problem]:
        of_scenes = [each for each in self.story_reading.result().problems if pack.holds(each.file)]
        return [*of_scenes, *(Problem(each.file, each.located()) for each in self.pool.problems_of(pack))]

    def dungeons_of(self, pack_id: str) -> list[DungeonRow]:
        """Those that it adds."""
        added = self._stack.added_by(pack_id, "dungeons") if self._stack else []
        return [row for row in self.content.dungeons.values() if row.id in added]

    def plans(self) -> Sequence[FloorPlan]:
        if self._plans is None:
            self._plans = self.pool.plans()
            self._report("floor_ignored", self.pool.problems)
            self.clean &= not self.pool.problems
        return self._plans

    @cached_property
    def story(self) -> Story:
        story = self.story_reading.result()
        own = (each for each in story.problems if not any(pack.holds(each.file) for pack in self.packs))
        self._report("scene_ignored", own)
        return story

    @cached_property
    def table_set(self) -> bytes:
        """The tables as the archive keeps them, with a list of any added pictures and scenes."""
        files = [{"name": name, "digest": digest} for name, digest in self.files.digests.items()]
        return TABLES.encode(as_cells(self.content) | ({ADDED_FILES: files} if files else {}))

    @property
    def floor_set(self) -> bytes:
        return FLOORS.encode(tuple(self.plans()))

    @cached_property
    def fingerprint(self) -> str:
        """While it stays the same, so does the content. It needs no floor to be read."""
        return digest_of(self.table_set + self.pool.fingerprint().encode())

    def _report(self, kind: NoticeKind, problems: Iterable[Any]) -> None:
        firsts: dict[str, Notice] = {}
        for problem in problems:
            firsts.setdefault(str(problem.file), Notice(kind, str(problem.file), str(problem)))
        self.notices += firsts.values()
