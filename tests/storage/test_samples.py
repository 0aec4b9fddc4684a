"""Files that the game really wrote. If one fails, its format needs a new version and a migration."""

import shutil
from pathlib import Path

import pytest

from integer_spell.storage.chronicle import GENERATION
from integer_spell.storage.disk import JOURNAL
from integer_spell.storage.exchange import SHARED_RECORD
from integer_spell.storage.graveyard import GRAVE
from integer_spell.storage.profile import CODEX, PROFILE
from integer_spell.storage.recording import REPLAY
from integer_spell.storage.saved_run import NOTEBOOK, RUN
from integer_spell.storage.session import SETTINGS
from tests.support.saves import MEMO, fall, open_session

SAMPLES = Path(__file__).with_name("samples")
FACTS = [
    (RUN, lambda saved: (saved.run.generation, saved.run.phase) == (2, "battle")),
    (NOTEBOOK, lambda notebook: [pages[9].memo for pages in notebook.corpse_pages.values()] == [MEMO] * 2),
    (PROFILE, lambda profile: profile.bestiary["ink_slime"].met == 1),
    (CODEX, lambda codex: 9 in codex.integers["damage"]),
    (GENERATION, lambda entry: entry.last_words == "Try an even number."),
    (GRAVE, lambda grave: grave.record.corpses[0].name == "エイダ"),
    (SHARED_RECORD, lambda record: record.corpses[0].book.pages[9].memo == MEMO),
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
