"""Files that the game really wrote. If one fails, its format needs a new version and a migration."""

import shutil
from pathlib import Path

import pytest
from backports import zstd

from integer_spell.content.tables.cell_text import from_cells
from integer_spell.storage.archive import KEPT, Archive
from integer_spell.storage.chronicle import GENERATION
from integer_spell.storage.codices import CODEX
from integer_spell.storage.corpse_pages import PAGES
from integer_spell.storage.disk import JOURNAL
from integer_spell.storage.exchange import SHARED_RECORD
from integer_spell.storage.folder_store import FolderStore
from integer_spell.storage.graves import GRAVE
from integer_spell.storage.in_force import FLOORS, TABLES, InForce
from integer_spell.storage.messages import MESSAGES
from integer_spell.storage.profile import PROFILE
from integer_spell.storage.released_notebook import NOTEBOOK
from integer_spell.storage.replays.lines import REPLAY
from integer_spell.storage.replays.playback import Playback
from integer_spell.storage.replays.reading import read_replay
from integer_spell.storage.saved_run import RUN, without_corpse_pages
from integer_spell.storage.session import Session
from integer_spell.storage.settings import SETTINGS
from integer_spell.storage.store import Store
from tests.support.saves import MEMO, fall, kinds, open_session

SAMPLES = Path(__file__).with_name("samples")
FACTS = [
    (RUN, lambda saved: (saved.run.generation, saved.run.phase) == (2, "battle")),
    (NOTEBOOK, lambda notebook: [pages[9].memo for pages in notebook.corpse_pages.values()] == [MEMO] * 2),
    (PROFILE, lambda profile: profile.generation == 2 and profile.bestiary["ink_slime"].met),
    (CODEX, lambda codex: 9 in codex.integers["damage"]),
    (GENERATION, lambda entry: entry.last_words == "Try an even number."),
    (GRAVE, lambda grave: grave.record.corpses[0].name == "エイダ"),
    (SHARED_RECORD, lambda shared: shared.record.corpses[0].last_words == "Try an even number."),
    (MESSAGES, lambda messages: messages.lines[0][0] == "Found a key."),
    (KEPT, lambda data: zstd.decompress(data).startswith(b'{"format":"pages"')),
    (PAGES, lambda pages: pages[9].memo == MEMO),
    (TABLES, lambda tables: from_cells(tables).monsters["ink_slime"].hp == 15),
    (FLOORS, lambda plans: plans[0].id == "corridor"),
    (SETTINGS, lambda settings: settings.language == "ja"),
    (JOURNAL, lambda journal: journal["run.json"] is None),
    (REPLAY, lambda setup: setup.generation == 2),
]


@pytest.mark.parametrize(("form", "fact"), FACTS, ids=[form.name for form, _ in FACTS])
def test_every_version_of_every_format_is_still_read(form, fact):
    for version in range(1, form.version + 1):
        (path,) = SAMPLES.glob(f"{form.name}-{version}.*")
        content = path.read_bytes()
        assert fact(form.decode(content.splitlines()[0] if form is REPLAY else content))


def test_the_first_versions_run_plays_on_to_its_end(tmp_path):
    for name in ("run", "notebook", "profile"):
        shutil.copy(SAMPLES / f"{name}-1.json", tmp_path / f"{name}.json")
    with open_session(tmp_path) as session:
        fall(session)
        assert session.graveyard.record_at("tower", 1).corpses[0].book.pages[9].memo == MEMO


def test_the_second_versions_run_plays_on_by_its_own_content_and_its_replay_is_shown(tmp_path):
    shutil.copy(SAMPLES / "run-2.json", tmp_path / "run.json")
    store = FolderStore(tmp_path)
    for name in ("tables", "floors", "pages"):
        Archive(store).put((SAMPLES / f"{name}-1.json").read_bytes())
    store.close()
    playback = Playback(read_replay(SAMPLES / "replay-2.jsonl"), Store(), InForce(None))
    while not playback.finished:
        playback.step()
    with Session.open(tmp_path) as session:
        assert (kinds(session), without_corpse_pages(session.run)) == (["replay_gap"], playback.game.run)
        assert session.run.floor.corpses[0].book.pages[9].memo == MEMO
        fall(session)


def test_a_profile_knows_natures_from_its_second_version():
    first, second = (PROFILE.decode((SAMPLES / f"profile-{n}.json").read_bytes()) for n in (1, 2))
    assert (first.bestiary["ink_slime"].nature, second.bestiary["ink_slime"].nature) == ("", "blot")
