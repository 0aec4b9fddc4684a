"""Opens the saved run with the content that it began with, or says why it cannot be continued."""

from typing import NamedTuple

from msgspec.structs import astuple, replace

from integer_spell.content.editions import FIRST
from integer_spell.rules.engine.refit import fit_to_tables, lost_under
from integer_spell.rules.state.run import Run
from integer_spell.rules.tables.content import Content
from integer_spell.storage.archive import kept_name
from integer_spell.storage.chronicle import Chronicle
from integer_spell.storage.graveyard import Graveyard
from integer_spell.storage.in_force import InForce
from integer_spell.storage.notices import Notice
from integer_spell.storage.released_notebook import NOTEBOOK, NOTEBOOK_NAME, bind_notebook
from integer_spell.storage.run_content import RunContent, content_from, kept_content
from integer_spell.storage.saved_run import RUN, RUN_NAME, SavedRun, corpses_of
from integer_spell.storage.store import Store


class Resumed(NamedTuple):
    saved: SavedRun
    # None if the run cannot be played for now. It is kept all the same.
    content: RunContent | None


def resume(store: Store, in_force: InForce, chronicle: Chronicle, graveyard: Graveyard) -> Resumed | None:
    """Raises StorageError. It writes nothing, beyond putting right a file that was damaged or put back."""
    saved = store.read(RUN_NAME, RUN)
    if saved and chronicle.has_closed(saved.run):
        store.tell(Notice("ended_run", store.retire(RUN_NAME), str(saved.run.generation)))
        saved = None
    # A notebook with no run is read all the same, since one from a newer version must refuse the folder.
    stray = store.read(NOTEBOOK_NAME, NOTEBOOK) if saved is None or saved.content else None
    if stray:
        store.tell(Notice("older_file", store.retire(NOTEBOOK_NAME)))
    if saved is None:
        return None
    if saved.content is None:
        return Resumed(saved, _first_edition(store, in_force, saved.run))
    graveyard.pages.restore(corpses_of(saved.run), saved.corpse_pages)
    if content := kept_content(saved.content, graveyard.archive.get, in_force):
        if lost_under(saved.run, content.tables):
            _fit(store, saved.run, content.tables)
        # Content that has left the archive but is still in force is kept again by the next save.
        still_kept = all(map(graveyard.archive.has, astuple(saved.content)))
        return Resumed(saved if still_kept else replace(saved, content=None), content)
    store.tell(Notice("content_missing", kept_name(saved.content.tables)))
    return Resumed(replace(saved, content=None), _if_it_fits(store, in_force, saved.run))


def _first_edition(store: Store, in_force: InForce, run: Run) -> RunContent | None:
    bind_notebook(store, run)
    return _if_it_fits(store, InForce(in_force.folder, edition=FIRST), run)


def _if_it_fits(store: Store, source: InForce, run: Run) -> RunContent | None:
    """For a run whose own content is not known. It waits for a table with a typo to be mended."""
    if not source.clean or run.dungeon not in source.content.dungeons:
        store.tell(Notice("run_waits", detail=run.dungeon))
        return None
    _fit(store, run, source.content)
    return content_from(source)


def _fit(store: Store, run: Run, tables: Content) -> None:
    if lost := lost_under(run, tables):
        store.tell(Notice("things_gone", detail=", ".join(lost)))
    fit_to_tables(run, tables)
