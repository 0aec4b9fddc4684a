"""The living run on disk, split so that a save costs the same however long the notebook is.

notebook.json holds the pair's pages and those of the corpses on their floor, and is rarely written.
run.json holds everything else, with the few pages that have changed since.
"""

from msgspec import Struct
from msgspec.structs import replace

from integer_spell.rules.state.graves import Corpse
from integer_spell.rules.state.run import Run
from integer_spell.rules.state.spellbook import Page
from integer_spell.storage.chronicle import Farewell
from integer_spell.storage.disk import Changes
from integer_spell.storage.envelope import Format
from integer_spell.storage.migrations import run_with_powers
from integer_spell.storage.notices import Notice
from integer_spell.storage.store import Store

RUN_NAME, NOTEBOOK_NAME = "run.json", "notebook.json"
MOST_LOOSE_PAGES = 32


class SavedRun(Struct):
    run: Run
    farewells: list[Farewell] = []
    # How much of the replay file leads up to this state.
    replay_bytes: int = 0


class Notebook(Struct):
    run_id: str
    pages: dict[int, Page] = {}
    # By corpse id.
    corpse_pages: dict[str, dict[int, Page]] = {}


RUN = Format("run", SavedRun, 2, {1: run_with_powers})
NOTEBOOK = Format("notebook", Notebook)


class RunFiles:
    """Knows what notebook.json holds for one run, and so what run.json must add."""

    def __init__(self) -> None:
        # In the order of their writing. A dict, because a set would reorder the notebook.
        self.loose_pages: dict[int, None] = {}
        self._bound_corpses: set[str] | None = None

    def load(self, store: Store) -> SavedRun | None:
        saved = store.read(RUN_NAME, RUN)
        if saved is None:
            store.read(NOTEBOOK_NAME, NOTEBOOK)  # One from a newer version must still refuse the folder.
            return None
        run, told = saved.run, len(store.notices)
        notebook = store.read(
            NOTEBOOK_NAME,
            NOTEBOOK.belonging(lambda found: None if found.run_id == run.id else "it is of another run"),
        )
        if notebook is None and len(store.notices) == told:
            store.notices.append(Notice("file_missing", NOTEBOOK_NAME))
        self.loose_pages = dict.fromkeys(run.book.pages)
        if notebook:
            self._bound_corpses = set(notebook.corpse_pages)
            run.book.pages = notebook.pages | run.book.pages
            for corpse in _corpses(run):
                corpse.book.pages = notebook.corpse_pages.get(corpse.id, {})
        return saved

    def saving(self, saved: SavedRun) -> Changes:
        run, changes = saved.run, Changes()
        if (
            self._bound_corpses is None
            or len(self.loose_pages) > MOST_LOOSE_PAGES
            or any(corpse.id not in self._bound_corpses for corpse in _corpses(run))
        ):
            corpse_pages = {corpse.id: corpse.book.pages for corpse in _corpses(run)}
            changes[NOTEBOOK_NAME] = NOTEBOOK.encode(Notebook(run.id, run.book.pages, corpse_pages))
            self.loose_pages, self._bound_corpses = {}, set(corpse_pages)
        book = replace(run.book, pages={integer: run.book.pages[integer] for integer in self.loose_pages})
        floor = replace(run.floor, corpses=_pageless(run.floor.corpses), bodies=_pageless(run.floor.bodies))
        changes[RUN_NAME] = RUN.encode(replace(saved, run=replace(run, book=book, floor=floor)))
        return changes

    @staticmethod
    def removing() -> Changes:
        return {RUN_NAME: None, NOTEBOOK_NAME: None}


def _corpses(run: Run) -> list[Corpse]:
    return run.floor.corpses + run.floor.bodies


def _pageless(corpses: list[Corpse]) -> list[Corpse]:
    return [replace(corpse, book=replace(corpse.book, pages={})) for corpse in corpses]
