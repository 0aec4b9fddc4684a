"""The folder grows evenly, and whatever the game can write it can also hand to a friend."""

import pytest
from msgspec.structs import replace

from integer_spell.cli.main import main
from integer_spell.rules.state.codex import Codex
from integer_spell.rules.state.commands import ReadCorpse
from integer_spell.rules.state.events.magic import Discovered
from integer_spell.rules.state.spellbook import Page
from integer_spell.storage.exchange import export_record
from integer_spell.storage.graves import Grave
from integer_spell.storage.session import Session
from tests.support.saves import climb, die, has_fallen, open_session, play_as, snapshot


def fall_at_depth_4(session, number, pages):
    """With a notebook that is like no other generation's."""
    session.start(number, lesson=False)
    for integer in range(1, pages + 1):
        session.run.book.pages[integer] = Page(f"{number}: {integer * 7919 % 1000}", ("light", "damage"))
    for _ in range(3):
        climb(session)
    die(session)


def size_of_folder(folder):
    return sum(map(len, snapshot(folder).values()))


def test_each_generation_at_one_depth_adds_as_much_as_the_last(folder):
    sizes = {}
    with open_session(folder) as session:
        for number in range(1, 21):
            fall_at_depth_4(session, number, 500)
            session.flush()
            sizes[number] = size_of_folder(folder)
        assert len(session.graveyard.record_at("tower", 4).corpses) == 40
    assert sizes[20] < 2.1 * sizes[10]
    # Each replay, and its second copy, carries the tables that it was played by.
    tables = max(path.stat().st_size for path in folder.glob("kept/*.json"))
    assert tables < 75_000
    assert sizes[20] - 2 * 20 * tables < 900_000


def test_a_record_past_the_first_releases_limits_is_exported_and_imported(folder, tmp_path):
    with open_session(folder) as session:
        fall_at_depth_4(session, 1, 60_000)
        record = session.graveyard.record_at("tower", 4)
        crowd = [replace(record.corpses[0], id=str(number)) for number in range(2100)]
        grave = session.graveyard.stored(Grave(replace(record, corpses=crowd)))
        export_record(session.graveyard, grave, tmp_path / "out.json")
    assert (
        main(["records", "import", str(tmp_path / "out.json"), "--save-dir", str(tmp_path / "friend")]) == 0
    )
    with open_session(tmp_path / "friend") as session:
        corpses = session.graveyard.record_at("tower", 4).corpses
    assert (len(corpses), corpses[-1].book.pages.keys()) == (2100, record.corpses[0].book.pages.keys())
    # What the book said of 2 was untrue, and was put right on the way in.
    assert corpses[0].book.known(2) == ("light", "heal", "stun")


def test_reading_a_corpse_works_out_no_integer_and_searches_no_list(folder, monkeypatch):
    class Counted(int):
        compared = 0

        def __eq__(self, other):
            Counted.compared += 1
            return int(self) == int(other)

        __hash__ = int.__hash__

    with open_session(folder) as session:
        session.start(1, lesson=False)
        session.run.book.pages |= dict.fromkeys(range(1000, 3000), Page("x", ("light", "heal")))
        die(session)
        session.start(2, lesson=False)
        news = {
            n for n, page in session.run.floor.corpses[0].book.pages.items() if page.effects
        } - session.run.book.pages.keys()
        corpse = session.run.floor.corpses[0]
        session.run.floor.cell = corpse.cell
        monkeypatch.setattr(session.game.law, "magic", pytest.fail)
        assert session.send(ReadCorpse(corpse.id))[-1].discoveries == len(news) >= 2000
    codex = Codex()
    codex.note(Discovered(Counted(integer), ("light",)) for integer in range(2000))
    assert (len(codex.integers["light"]), Counted.compared) == (2000, 0)


def test_a_whole_runs_replay_is_under_a_megabyte(tmp_path):
    for seed in range(20):
        with Session.open(folder := tmp_path / str(seed)) as session:
            # Saved as in play, but without waiting for the disk each time.
            session._store.commit = lambda changes: None
            # With every theorem on offer.
            session.profile.feats = dict.fromkeys(session.content.feats, 1)
            session.start(seed, lesson=False)
            play_as(session, "skilled", has_fallen)
        if session.run.depth >= 20:
            break
    assert session.run.depth >= 20
    assert (folder / "replays/000001.jsonl").stat().st_size < 1_000_000
