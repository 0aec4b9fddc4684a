"""Adds a real file of each format to samples/: `python -m tests.storage.make_samples`.

Run it after raising a format's version. Samples that exist stay, to test the migrations. To renew
that of a version that has not been released, delete it first.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from integer_spell.rules.engine.bestiary import note_nature
from integer_spell.rules.state.commands import SayLastWords
from integer_spell.storage.archive import KEPT, unpacked
from integer_spell.storage.disk import JOURNAL
from integer_spell.storage.exchange import export_record
from tests.support.saves import fall, open_session, play_until, set_out

SAMPLES = Path(__file__).with_name("samples")


def main():
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with open_session(folder) as session:
            set_out(session)
            play_until(session, lambda run: run.phase == "battle")
            # So that the profile holds a nature that has been seen.
            note_nature(session.run, "ink_slime", session.game.content.monsters["ink_slime"].nature)
            fall(session)
            session.send(SayLastWords("Try an even number."))
            set_out(session)
            play_until(session, lambda run: run.phase == "battle" and run.battle.round > 1)
            session.settings.language = "ja"
            session.save_settings()
            session.save_messages([("Found a key.", (255, 220, 110, 255))])
            export_record(session.graveyard, session.graveyard.grave_at("tower", 1), folder / "exported.json")
        profile = (folder / "profile.json").read_text(encoding="utf-8")
        (folder / "commit.json").write_bytes(JOURNAL.encode({"profile.json": profile, "run.json": None}))
        paths = [*folder.rglob("*.json"), folder / "replays/000002.jsonl"]
        found = [(path.suffix, path.read_bytes()) for path in paths if path.parent.name != "kept"]
        for path in folder.glob("kept/*.json"):
            piece = unpacked(KEPT.decode(path.read_bytes()), path.stem)
            found += [(".json", piece), *([(".json", path.read_bytes())] if b'"pages"' in piece[:20] else [])]
        for suffix, content in found:
            label = json.loads(content.splitlines()[0] if suffix == ".jsonl" else content)
            sample = SAMPLES / f"{label['format']}-{label['version']}{suffix}"
            if not sample.exists():
                sample.write_bytes(content)


if __name__ == "__main__":
    main()
