"""Adds a real file of each format to samples/: `python -m tests.storage.make_samples`.

Run it after raising a format's version. The samples of earlier versions stay, to test the migrations.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from integer_spell.rules.state.commands import SayLastWords
from integer_spell.storage.disk import JOURNAL
from integer_spell.storage.exchange import export_record
from tests.support.saves import fall, open_session, play_until, set_out

SAMPLES = Path(__file__).with_name("samples")


def main():
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with open_session(folder) as session:
            set_out(session)
            fall(session)
            session.send(SayLastWords("Try an even number."))
            set_out(session)
            play_until(session, lambda run: run.phase == "battle" and run.battle.round > 1)
            session.settings.language = "ja"
            session.save_settings()
            session.save_messages([("Found a key.", (255, 220, 110, 255))])
            export_record(session.graveyard.record_at("tower", 1), folder / "exported.json")
        profile = (folder / "profile.json").read_text(encoding="utf-8")
        (folder / "commit.json").write_bytes(JOURNAL.encode({"profile.json": profile, "run.json": None}))
        for path in [*folder.rglob("*.json"), folder / "replays/000002.jsonl"]:
            content = path.read_bytes()
            label = json.loads(content.splitlines()[0] if path.suffix == ".jsonl" else content)
            (SAMPLES / f"{label['format']}-{label['version']}{path.suffix}").write_bytes(content)


if __name__ == "__main__":
    main()
