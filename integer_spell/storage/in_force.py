"""The tables, floors and story in force for a save folder: the shipped ones, with the player's own."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from integer_spell.content.digests import digest_of
from integer_spell.content.editions import CURRENT, Edition
from integer_spell.content.floor_pool import FloorPool
from integer_spell.content.library import load_library
from integer_spell.content.story import Story, load_story
from integer_spell.content.tables.cell_text import TableCells, as_cells
from integer_spell.content.tables.problems import errors_in
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.tables.content import Content
from integer_spell.storage.envelope import Format
from integer_spell.storage.notices import Notice, NoticeKind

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
        self.folder = folder
        self.notices: list[Notice] = []
        # Whether none of the player's tables, nor of the floors once they are read, has been passed over.
        self.clean = True
        if content is None:
            library = load_library(folder, edition)
            content = library.content
            self._report("table_ignored", errors_in(library.problems))
            self.clean = not library.passed_over
        self.content = content
        self.pool = FloorPool(folder / "floors" if folder else None, content, edition)
        self._plans = plans

    def plans(self) -> Sequence[FloorPlan]:
        if self._plans is None:
            self._plans = self.pool.plans()
            self._report("floor_ignored", self.pool.problems)
            self.clean &= not self.pool.problems
        return self._plans

    @cached_property
    def story(self) -> Story:
        story = load_story(self.folder, self.content)
        self._report("scene_ignored", story.problems)
        return story

    @cached_property
    def table_set(self) -> bytes:
        """The tables as the archive keeps them."""
        return TABLES.encode(as_cells(self.content))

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
