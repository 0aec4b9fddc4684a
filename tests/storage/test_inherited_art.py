"""An inherited floor looks as it did on the day, whatever has become of its files."""

import shutil
from pathlib import Path

import pytest

from integer_spell.cli.main import main
from integer_spell.content.assets import tiled_path
from integer_spell.content.digests import digest_of
from integer_spell.content.floor_files import shipped_maps
from integer_spell.content.tiled.floor import read_floor
from integer_spell.content.tiled.kept_art import Art, read_kept
from integer_spell.content.tiled.layers import cells_of
from integer_spell.rules.engine.monsters import add_monster
from integer_spell.storage.archive import unpacked
from integer_spell.storage.exchange import read_shared_record
from integer_spell.storage.session import Session
from tests.support.released import unpack_case
from tests.support.saves import die


def looks(artwork):
    """Each cell's pixels, layer by layer."""
    return [
        {cell: artwork.pictures[layer.name][gid].frames[0].tobytes() for cell, gid in cells_of(layer).items()}
        for layer in artwork.tiled_map.layers
        if layer.visible
    ]


def inherited(folder):
    with Session.open(folder) as session:
        session.start(2, "salt_mine", lesson=False)
        assert session.run.floor.inherited
        return looks(session.art.artwork(session.run.floor.plan))


@pytest.fixture
def case(tmp_path):
    """A designer's dungeon. One folder has a cell of its map edited, and one has its tileset rearranged."""
    unpack_case("salt-mine", tmp_path)
    edited, rearranged = (tmp_path / f"corpse-{name}/save" for name in ("cell-edited", "sheet-rearranged"))
    folder = tmp_path / "saves"
    for part in ("tables", "floors"):
        shutil.copytree(edited / part, folder / part)
    shutil.copy(rearranged / "floors/salt1.tmx", folder / "floors")
    return folder, edited, rearranged


@pytest.fixture
def on_the_day(case):
    with Session.open(case[0]) as session:
        session.start(1, "salt_mine", lesson=False)
        assert session.run.floor.plan.id == "own:salt1"
        drawn = looks(read_floor(case[0] / "floors/salt1.tmx").artwork_in_play())
        add_monster(session.game, session.content.monsters["ink_slime"], (0, 0), 1)
        die(session)
    return drawn


@pytest.mark.parametrize("change", ["cell", "sheet", "deleted"])
def test_after_its_files_have_changed(case, on_the_day, change):
    folder, edited, rearranged = case
    if change == "deleted":
        shutil.rmtree(folder / "floors")
    else:
        shutil.copytree(
            (edited if change == "cell" else rearranged) / "floors", folder / "floors", dirs_exist_ok=True
        )
        assert looks(read_floor(folder / "floors/salt1.tmx").artwork_in_play()) != on_the_day
    assert inherited(folder) == on_the_day


def test_a_friend_keeps_the_grave_until_they_have_its_dungeon_and_then_sees_its_art(
    case, on_the_day, tmp_path, capsys
):
    grave, friend = str(tmp_path / "grave.json"), tmp_path / "friend"
    assert main(["records", "export", "salt_mine-1", grave, "--save-dir", str(case[0])]) == 0
    assert main(["records", "import", grave, "--save-dir", str(friend)]) == 0
    assert "The record is kept until they do" in capsys.readouterr().out
    assert str(tmp_path) not in str(
        [unpacked(data, name) for name, data in read_shared_record(Path(grave)).kept.items()]
    )
    shutil.copytree(case[0] / "tables", friend / "tables")
    assert inherited(friend) == on_the_day


def test_the_living_runs_floor_keeps_its_looks_too(case):
    folder, _, rearranged = case
    with Session.open(folder) as session:
        session.start(1, "salt_mine", lesson=False)
        drawn = looks(session.art.artwork(session.run.floor.plan))
    shutil.copytree(rearranged / "floors", folder / "floors", dirs_exist_ok=True)
    with Session.open(folder) as session:
        assert (looks(session.art.artwork(session.run.floor.plan)), session.offers_other_content()) == (
            drawn,
            True,
        )


def test_a_record_of_the_first_release_is_repainted_where_its_map_was_edited_and_then_keeps_that(case):
    folder, edited, _ = case
    drawn = looks(read_floor(folder / "floors/salt1.tmx").artwork_in_play())
    assert inherited(edited) == drawn
    shutil.rmtree(edited / "floors")
    assert inherited(edited) == drawn


def test_a_grave_of_the_first_release_from_an_unknown_dungeon_is_kept(case, tmp_path, capsys):
    arguments = ["--save-dir", str(tmp_path / "fresh")]
    assert main(["records", "import", str(tmp_path / "corpse-sent-to-friend/grave.json"), *arguments]) == 0
    assert main(["records", "list", *arguments]) == 0
    assert "\nsalt_mine-1: " in capsys.readouterr().out


def test_kept_art_never_opens_a_path():
    text = shipped_maps()[0].read_bytes().replace(b"../tilesets", str(tiled_path("tilesets")).encode())
    floor = read_kept(Art((digest_of(text),), ()), lambda digest: text)
    assert floor.artwork_in_play() is None
