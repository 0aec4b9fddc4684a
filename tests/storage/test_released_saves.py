"""What the first release stored opens whole, also once the shipped content has changed."""

import json
import shutil

import msgspec
import pytest

from integer_spell.cli.main import main
from integer_spell.content.editions import FIRST
from integer_spell.content.floor_pool import FloorPool
from integer_spell.content.library import load_content
from integer_spell.content.released_digests import released_floors_digest, released_tables_digest
from integer_spell.storage.in_force import InForce
from integer_spell.storage.replays.lines import replay_name
from integer_spell.storage.replays.playback import Playback
from integer_spell.storage.replays.reading import read_replay
from integer_spell.storage.session import Session
from integer_spell.storage.store import Store
from tests.support.released import FOLDERS, unpack
from tests.support.saves import has_fallen, kinds, play_as, snapshot
from tests.support.sheets import changed_edition


@pytest.fixture(params=FOLDERS)
def released(request, tmp_path):
    return unpack(request.param, tmp_path)


def answer(capsys, *arguments):
    status = main(list(map(str, arguments)))
    out, err = capsys.readouterr()
    assert (status, err) == (0, "")
    return out.strip()


def test_every_replay_holds_and_plays(released, capsys):
    folder, expected = released
    assert sorted(path.name for path in (folder / "replays").iterdir()) == sorted(expected["replays"])
    for name, verdict in expected["replays"].items():
        assert answer(capsys, "replay", folder / "replays" / name) == verdict
    playback = Playback(read_replay(folder / "replays" / name), Store(), InForce(folder))
    while not playback.finished:
        playback.step()
    assert playback.game.run.score == expected["summary"]["run"]["score"]


def test_saves_check_agrees_and_neither_it_nor_opening_changes_anything(released, capsys):
    folder, expected = released
    before = snapshot(folder)
    report = json.loads(answer(capsys, "saves", "check", "--json", "--save-dir", folder))
    assert (
        report["run"].pop("items")
        == json.loads((folder / "run.json").read_bytes())["data"]["run"]["party"]["items"]
    )
    assert report == expected["summary"] | {"problems": []}
    listed = answer(capsys, "records", "list", "--json", "--save-dir", folder)
    assert [json.loads(line) for line in listed.splitlines()] == expected["records"]
    with Session.open(folder) as session:
        session.offers_other_content()
        assert session.art.artwork(session.run.floor.plan)
        assert kinds(session) == []
    assert snapshot(folder) == before


def test_the_run_goes_on_to_its_end_and_its_replay_with_it(released, capsys, tmp_path):
    folder, expected = released
    with Session.open(folder, edition=changed_edition(tmp_path / "later")) as session:
        assert session.content == load_content(folder, FIRST) != session.in_force.content
        assert session.codex().integers["damage"]
        pages, depth = dict(session.run.book.pages), session.run.depth
        play_as(session, "skilled", lambda run: run.depth > depth or has_fallen(run))
    with Session.open(folder) as session:
        assert pages.keys() <= session.run.book.pages.keys()
        play_as(session, "guard", has_fallen)
        run = session.run
    with Session.open(folder) as session:
        assert (session.can_continue, kinds(session)) == (False, [])
        assert len(session.chronicle.entries()) == expected["summary"]["generations"] + 1
        fallen = session.graveyard.record_at(run.dungeon, run.depth).corpses[-1]
        memos = expected["summary"]["run"]["memos"]
        assert {n: fallen.book.pages[int(n)].memo for n in memos} == memos
    verdict = answer(capsys, "replay", folder / replay_name(run.generation))
    assert verdict.endswith(f"wiped at depth {run.depth} with a score of {run.score}.")


def test_the_grave_imports_with_its_notebooks_and_its_art(released, capsys, tmp_path):
    grave = released[0].with_name("grave.json")
    sent = json.loads(grave.read_bytes())["data"]
    answer(capsys, "records", "import", grave, "--save-dir", tmp_path / "friend")
    with Session.open(tmp_path / "friend") as session:
        record = session.graveyard.record_at(sent["dungeon"], sent["depth"])
        assert [len(each.book.pages) for each in record.corpses] == [
            len(each["book"]["pages"]) for each in sent["corpses"]
        ]
        assert bool(record.plan.art) != record.plan.id.startswith("own:")


def test_the_players_tables_floor_and_scene_apply_under_new_content(tmp_path):
    folder, _ = unpack("own-content", tmp_path)
    first, theirs = load_content(edition=FIRST), load_content(folder, FIRST)
    with Session.open(folder, edition=changed_edition(tmp_path / "later")) as session:
        session.start(1, lesson=False)
        monsters, tuning = session.content.monsters, session.content.tuning
        # Their cell, the new cell of the same row, their row and the new row.
        assert (monsters["ink_slime"].name_en, monsters["ink_slime"].hp) == ("Blot", 77)
        assert (monsters["margin_mite"], monsters["newcomer"].hp) == (theirs.monsters["margin_mite"], 5)
        changed = [
            name
            for name in tuning.__struct_fields__
            if getattr(theirs.tuning, name) != getattr(first.tuning, name)
        ]
        assert changed and all(getattr(tuning, name) == getattr(theirs.tuning, name) for name in changed)
        assert tuning.depth_score == 123
        assert "own:mine" in [plan.id for plan in session.game.world.plans()]
        assert session.story.fitting("camp", "en")[0].name == "supper"
        assert kinds(session) == []


def test_old_replays_outlive_an_edit_of_the_players_tables(tmp_path, capsys):
    folder, expected = unpack("own-content", tmp_path)
    with Session.open(folder) as session:
        session.start(1, lesson=False)
    for name in ("tables/monsters.csv", "floors/mine.tmx"):
        (folder / name).unlink()
    assert answer(capsys, "replay", folder / "replays/000001.jsonl") == expected["replays"]["000001.jsonl"]


def test_an_old_run_waits_for_a_table_with_a_typo_and_loses_nothing(tmp_path):
    folder, _ = unpack("own-content", tmp_path)
    with Session.open(folder) as session:
        whole = session.run
    table = folder / "tables/monsters.csv"
    sound = table.read_bytes()
    table.write_bytes(sound.replace(b",42,15,", b",42,1o,"))
    before = snapshot(folder)
    with Session.open(folder) as session:
        assert (session.can_continue, kinds(session)) == (False, ["table_ignored", "run_waits"])
    assert snapshot(folder) == before
    table.write_bytes(sound)
    with Session.open(folder) as session:
        assert session.run == whole


def test_a_waiting_run_that_is_given_up_is_kept_and_told_of(tmp_path):
    folder, _ = unpack("own-content", tmp_path)
    (folder / "tables/monsters.csv").write_text("id\n")
    saved = (folder / "run.json").read_bytes()
    with Session.open(folder) as session:
        session.start(1)
        assert (session.run.generation, session.chronicle.entry(2).outcome) == (3, "abandoned")
        assert "run_set_aside" in kinds(session)
    assert (folder / "superseded/run.json.1").read_bytes() == saved


def test_the_first_edition_is_as_it_was_released():
    assert released_tables_digest(load_content(edition=FIRST)) == "a7fe9556276ff3cf"
    assert released_floors_digest(msgspec.to_builtins(FloorPool(edition=FIRST).plans())) == "85b9fcc0b1d37034"


def test_a_lost_or_strange_notebook_is_told_of_and_the_run_goes_on(tmp_path):
    (ours, _), (theirs, _) = unpack("exploring", tmp_path), unpack("camp", tmp_path)
    shutil.copy(theirs / "notebook.json", ours)
    with Session.open(ours) as session:
        assert kinds(session) == ["backup_used"]
    assert (ours / "damaged/notebook.json.1").read_bytes() == (theirs / "notebook.json").read_bytes()
    for path in ours.glob("notebook.json*"):
        path.unlink()
    with Session.open(ours) as session:
        assert (kinds(session), session.can_continue) == (["file_missing"], True)


@pytest.mark.parametrize("first", ["an import", "a typo"])
def test_the_players_content_is_kept_for_old_replays_whatever_comes_first(tmp_path, first):
    folder, _ = unpack("own-content", tmp_path)
    later, table = changed_edition(tmp_path / "later"), folder / "tables/monsters.csv"
    sound = table.read_bytes()
    if first == "an import":
        grave = unpack("exploring", tmp_path / "theirs")[0].parent / "grave.json"
        assert main(["records", "import", str(grave), "--save-dir", str(folder)]) == 0
    else:
        table.write_bytes(b"id,hp\nink_slime,1o\n")
    for _ in range(2):
        with Session.open(folder, edition=later) as session:
            session.start(1)
        table.write_bytes(sound)
    table.unlink()
    (folder / "floors/mine.tmx").unlink()
    assert main(["replay", str(folder / "replays/000002.jsonl")]) == 0
