"""notebook.json, in which the first release kept most of a run's pages. It is read, and never written."""

from msgspec import Struct

from integer_spell.rules.state.run import Run
from integer_spell.rules.state.spellbook import Page
from integer_spell.storage.envelope import Format
from integer_spell.storage.notices import Notice
from integer_spell.storage.saved_run import corpses_of
from integer_spell.storage.store import Store

NOTEBOOK_NAME = "notebook.json"


class Notebook(Struct):
    run_id: str
    pages: dict[int, Page] = {}
    # By corpse id.
    corpse_pages: dict[str, dict[int, Page]] = {}


def _fuller(one: Notebook, other: Notebook) -> Notebook:
    """It has no count of its saves, but pages are only ever added."""
    return max(one, other, key=lambda notebook: (len(notebook.pages), len(notebook.corpse_pages)))


NOTEBOOK = Format("notebook", Notebook, merge=_fuller)


def bind_notebook(store: Store, run: Run) -> None:
    """Give a run of the first release the pages that were kept apart from it."""
    if not store.has(NOTEBOOK_NAME):
        store.tell(Notice("file_missing", NOTEBOOK_NAME))
    of_this_run = NOTEBOOK.belonging(lambda found: None if found.run_id == run.id else "it is of another run")
    if notebook := store.read(NOTEBOOK_NAME, of_this_run):
        run.book.pages = notebook.pages | run.book.pages
        for corpse in corpses_of(run):
            corpse.book.pages = notebook.corpse_pages.get(corpse.id, {})
