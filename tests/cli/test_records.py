import json
import random
import sys

import pytest

from integer_spell.cli.main import main
from integer_spell.content.digests import digest_of
from integer_spell.rules.state.commands import LayToRest, ReadCorpse, TakeArmament
from integer_spell.storage import exchange
from integer_spell.storage.archive import packed
from integer_spell.storage.exchange import MOST_BYTES, SHARED_RECORD, read_shared_record
from tests.support.faults import failing
from tests.support.saves import (
    MEMO,
    corridor,
    folder_with_a_grave,
    open_session,
    set_out,
    snapshot,
    walk_to_the_dead,
)


@pytest.fixture
def records(capsys):
    def records(folder, *arguments):
        status = main(["records", *map(str, arguments), "--save-dir", str(folder)])
        return status, *capsys.readouterr()

    return records


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = folder_with_a_grave(tmp_path_factory.mktemp("友達 の"))
    assert main(["records", "export", "tower-1", str(folder / "墓.json"), "--save-dir", str(folder)]) == 0
    return folder / "墓.json"


def test_an_imported_record_is_listed_and_played(records, exported, tmp_path):
    assert records(tmp_path, "import", exported)[0] == 0
    with open_session(tmp_path, corridor(row=5)) as session:
        set_out(session)
        corpse = walk_to_the_dead(session)
        assert corpse.book.pages[9].memo == MEMO
        # Listing needs no lock, so it works while the game is open.
        line = json.loads(records(tmp_path, "list", "--json")[1])
        assert "another copy of the game" in records(tmp_path, "import", exported)[2]
    assert (line["id"], line["dungeon"], line["depth"]) == ("tower-1", "tower", 1)
    assert line["corpses"][0] == {"name": "エイダ", "x": corpse.cell[0], "y": 1, "hp": corpse.hp}


def test_imported_corpses_move_onto_a_floor_that_is_already_recorded(records, exported, tmp_path):
    records(folder_with_a_grave(tmp_path, corridor(row=5)), "import", exported)
    assert [corpse["y"] for corpse in json.loads(records(tmp_path, "list", "--json")[1])["corpses"]] == [
        5
    ] * 4


def test_importing_again_neither_rearms_a_corpse_nor_brings_one_back(records, exported, tmp_path):
    for act in (lambda dead: TakeArmament(dead.id, next(iter(dead.gear))), lambda dead: LayToRest(dead.id)):
        records(tmp_path, "import", exported)
        with open_session(tmp_path) as session:
            set_out(session)
            session.send(act(walk_to_the_dead(session)))
        before = snapshot(tmp_path)
        assert records(tmp_path, "import", exported)[0] == 0
        assert snapshot(tmp_path) == before


def test_a_damaged_record_is_named_and_the_rest_are_listed(records, tmp_path):
    (folder_with_a_grave(tmp_path) / "records/tower-2.json").write_bytes(b"{")
    before = snapshot(tmp_path)
    status, out, err = records(tmp_path, "list")
    assert (status, out.split(":")[0]) == (0, "tower-1")
    assert "tower-2.json" in err
    assert snapshot(tmp_path) == before


def put(document, path, value):
    *parents, last = path
    for key in parents:
        document = document[key]
    document[last] = value


_LEVER = {"class": "lever", "cell": [1, 1], "gates": [[0, 0]]}


def _gate(text):
    return {"class": "gate", "cell": [0, 0], "condition": [[f"not {text}", []]]}


def test_a_pair_who_fell_on_ice_of_their_own_making_can_be_shared(records, exported, tmp_path):
    document = json.loads(exported.read_bytes())
    put(document, ["data", "record", "plan", "rows", 0], "~" * 32)
    put(document, ["data", "record", "corpses", 0, "cell"], [1, 0])
    (tmp_path / "iced.json").write_text(json.dumps(document))
    assert records(tmp_path / "saves", "import", tmp_path / "iced.json")[0] == 0


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["version"], 3, "newer version"),
        (["format"], "run", "its format is 'run'"),
        (["data", "record", "dungeon"], "../../tower", "is not an id"),
        (["data", "record", "depth"], 0, "depth"),
        (["data", "record", "corpses"], [], "no corpses"),
        (["data", "record", "corpses", 0, "hp"], 5, "hp"),
        (["data", "record", "corpses", 0, "cell"], [0, 0], "lies in a wall"),
        (["data", "record", "corpses", 0, "cell"], [32, 1], "cell"),
        (["data", "record", "corpses", 0, "name"], "a" * 17, "name"),
        (["data", "record", "corpses", 0, "book", "pages"], {"9": {"memo": "a" * 4001}}, "memo"),
        (["data", "kept"], {}, "lacks the pages"),
        (["data", "kept", "0" * 32], "AAAA", "cannot be unpacked"),
        (["data", "record", "plan", "art"], "../x", "art"),
        (["data", "record", "plan", "rows", 1], "#@..........#...>".ljust(32, "#"), "not passable"),
        (["data", "record", "plan", "things"], [{"class": "gate", "cell": [3, 1]}], "not passable"),
        (["data", "record", "plan", "things"], [{"class": "gate", "cell": [0, 0]}] * 33, "more gates"),
        (["data", "record", "plan", "things"], [_LEVER] * 33, "more inputs"),
        (["data", "record", "plan", "things"], [_gate(f"above {n}") for n in range(33)], "conditions"),
        (["data", "record", "plan", "things"], [_gate("((((odd or even))))")], "3 deep"),
        (
            ["data", "record", "plan", "variants"],
            [{"name": "a", "alternatives": [{"name": "b"}]}],
            "variants",
        ),
        (["data", "record", "extra"], json.loads("[" * 30 + "]" * 30), "nested deeper"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_record_is_refused_with_its_cause_and_leaves_no_trace(
    records, exported, tmp_path, path, value, cause
):
    document = json.loads(exported.read_bytes())
    put(document, path, value)
    (tmp_path / "bad.json").write_text(json.dumps(document))
    status, _, err = records(tmp_path / "saves", "import", tmp_path / "bad.json")
    assert status == 1
    assert "bad.json" in err
    assert cause in err
    assert not (tmp_path / "saves").exists()


def leaves(document, path=()):
    if not isinstance(document, dict | list) or not document:
        return [path]
    keys = document if isinstance(document, dict) else range(min(len(document), 2))
    return [leaf for key in keys for leaf in leaves(document[key], (*path, key))]


def test_a_mutated_record_is_refused_or_can_be_played(records, exported, tmp_path):
    dice, statuses = random.Random(4), []
    for number in range(80):
        document = json.loads(exported.read_bytes())
        value = dice.choice([None, "", "../x", "\x1b[2J", 0, 1, -1, 31, 10**6, 2**70, [], {}])
        put(document, dice.choice(leaves(document)), value)
        (tmp_path / "mutant.json").write_text(json.dumps(document))
        folder = tmp_path / str(number)
        statuses.append(records(folder, "import", tmp_path / "mutant.json")[0])
        assert "\x1b" not in records(folder, "list")[1]
        if statuses[-1] == 0:
            with open_session(folder, autosave=False) as session:
                set_out(session)
                for corpse in session.run.floor.corpses:
                    session.run.floor.cell = corpse.cell
                    assert session.send(ReadCorpse(corpse.id))
    assert set(statuses) == {0, 1}


def test_what_cannot_be_done_is_said_in_one_line(records, exported, tmp_path):
    home = exported.parent
    assert "has no record '../profile'" in records(home, "export", "../profile", tmp_path / "out")[2]
    assert "cannot export" in records(home, "export", "tower-1", tmp_path / "absent/out")[2]
    assert "cannot import" in records(tmp_path, "import", tmp_path / "absent")[2]
    with failing():
        status, _, err = records(tmp_path, "import", exported)
    assert status == 1
    assert "was not imported" in err


def test_a_record_copied_over_another_is_named_and_not_listed_twice(records, tmp_path):
    folder = folder_with_a_grave(tmp_path)
    (folder / "records/tower-2.json").write_bytes((folder / "records/tower-1.json").read_bytes())
    _, listed, complaints = records(folder, "list", "--json")
    assert [json.loads(line)["id"] for line in listed.splitlines()] == ["tower-1"]
    assert "tower-2.json (it holds the record tower-1)" in complaints
    with open_session(folder) as session:
        assert session.graveyard.record_at("tower", 2) is None


def test_an_export_replaces_an_earlier_one_but_no_save_file(records, tmp_path):
    folder = folder_with_a_grave(tmp_path)
    assert [records(folder, "export", "tower-1", folder / "mine.json")[0] for _ in range(2)] == [0, 0]
    before = snapshot(folder)
    assert records(folder, "export", "tower-1", folder / "records/tower-1.json")[0] == 1
    assert snapshot(folder) == before


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege there")
def test_an_export_goes_through_a_link(records, exported, tmp_path):
    (tmp_path / "link.json").symlink_to(tmp_path / "shared.json")
    assert records(exported.parent, "export", "tower-1", tmp_path / "link.json")[0] == 0
    assert (tmp_path / "shared.json").read_bytes() == exported.read_bytes()


def test_a_file_past_the_limit_is_refused_unread(records, tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    assert "larger than the limit" in records(tmp_path / "saves", "import", tmp_path / "huge.json")[2]


def test_a_file_that_unpacks_out_of_all_proportion_is_refused(records, exported, tmp_path, monkeypatch):
    monkeypatch.setattr(exchange, "LARGEST_PIECE", 10**6)
    shared = read_shared_record(exported)
    bombs = [bytes([number]) * 10**6 for number in range(5)]
    shared.kept |= {digest_of(bomb): packed(bomb) for bomb in bombs}
    (tmp_path / "bomb.json").write_bytes(SHARED_RECORD.encode(shared))
    assert "times its size" in records(tmp_path / "saves", "import", tmp_path / "bomb.json")[2]
