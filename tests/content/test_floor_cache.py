"""A floor is read again exactly when something that it depends on has changed."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace
from PIL import Image

from integer_spell.cli.main import main
from integer_spell.content import floor_pool
from integer_spell.content.floor_pool import CACHE_FILE, FloorPool
from integer_spell.content.library import load_content
from integer_spell.storage.in_force import FLOORS
from integer_spell.storage.session import Session
from tests.support.floors import thing, unpack, write_map, write_project


@pytest.fixture
def reads(monkeypatch):
    """The names of the maps that have been opened. One shipped floor stands for all."""
    names, read, shipped = [], Path.read_bytes, floor_pool.shipped_maps()[:1]

    def noted(path):
        if path.suffix in (".tmx", ".tmj"):
            names.append(path.name)
        return read(path)

    monkeypatch.setattr(floor_pool, "shipped_maps", lambda edition: shipped)
    monkeypatch.setattr(Path, "read_bytes", noted)
    return names


@pytest.fixture
def floors(tmp_path, reads):
    folder = tmp_path / "saves/floors"
    unpack("template.tmx", folder / "art")[0].rename(folder / "art/painted.tmx")
    (folder / "art/expected.json").unlink()
    write_map(
        folder / "sketch.tmj",
        objects=[thing("monster", 2, 0, facing="down"), thing("chest", 1, 0, item="potion")],
    )
    write_map(folder / "walled.tmj", "@#>")
    loaded(folder)
    reads.clear()
    return folder


def loaded(folder, content=None):
    pool = FloorPool(folder, content)
    pool.plans()
    pool.write_cache()
    return pool


def outcome(pool):
    return FLOORS.encode(pool.plans()), pool.problems


def test_the_second_time_no_map_is_opened_and_all_comes_out_the_same(floors, reads):
    cached = loaded(floors)
    assert reads == []
    (floors.parent / CACHE_FILE).unlink()
    fresh = loaded(floors)
    assert (outcome(cached), len(cached.problems)) == (outcome(fresh), 1)
    assert dict(cached.art) == dict(fresh.art)


@pytest.mark.parametrize("name", ["painted.tmx", "visual.tsx", "visual.png", "chest.tx"])
def test_only_the_floor_whose_file_changed_is_read_again(floors, reads, name):
    before = loaded(floors).plan_called("own:art/painted")
    with (floors / "art" / name).open("ab") as file:
        file.write(b" ")
    assert loaded(floors).plan_called("own:art/painted").art != before.art
    loaded(floors)
    assert reads == ["painted.tmx"]


def test_a_missing_file_is_noticed_when_it_arrives_under_another_spelling(floors):
    (floors / "art/visual.png").unlink()
    assert loaded(floors).plan_called("own:art/painted") is None
    Image.new("RGB", (64, 32)).save(floors / "art/Visual.PNG")
    assert loaded(floors).plan_called("own:art/painted")


def test_a_project_is_noticed_as_it_arrives_and_changes(floors):
    for chance in (0.5, 0.25):
        write_project(floors, chest={"chance": chance})
        assert loaded(floors).plan_called("own:sketch").things[1].chance == chance * 100


def test_floors_are_checked_again_against_other_ids(floors):
    content = load_content()
    fewer = replace(content, items={key: row for key, row in content.items.items() if key != "potion"})
    assert [loaded(floors, each).plan_called("own:sketch").things[1].item for each in (content, fewer)] == [
        "potion",
        "",
    ]


def test_a_copied_save_folder_reads_its_own_floors(floors, tmp_path):
    copy = shutil.copytree(floors.parent, tmp_path / "copy") / "floors"
    write_map(copy / "walled.tmj", "@.>")
    assert loaded(copy).problems == ()


@pytest.mark.parametrize(
    "spoil",
    [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"@..>", b"@.#>"), bytes.upper],
)
def test_a_damaged_cache_is_made_anew(floors, reads, spoil):
    sound, file = outcome(loaded(floors)), floors.parent / CACHE_FILE
    file.write_bytes(spoil(file.read_bytes()))
    assert outcome(loaded(floors)) == sound
    loaded(floors)
    assert reads.count("sketch.tmj") == 1


def test_a_cache_that_cannot_be_written_is_done_without(floors):
    (floors.parent / CACHE_FILE).unlink()
    (floors.parent / CACHE_FILE).mkdir()
    assert loaded(floors).plan_called("own:sketch")


def test_starting_a_run_writes_it_and_keeps_the_art_of_cached_floors(floors, reads):
    file = floors.parent / CACHE_FILE
    with Session.open(floors.parent) as session:
        session.start(1, lesson=False)
        plan = session.in_force.pool.plan_called("own:art/painted")
    file.unlink()
    main(["saves", "check", "--save-dir", str(floors.parent)])
    assert not file.exists()
    for _ in range(2):
        reads.clear()
        with Session.open(floors.parent) as session:
            session.start(2, lesson=False)
    assert reads == []
    shutil.rmtree(floors)
    with Session.open(floors.parent) as session:
        assert not session.art.artwork(plan).is_blank
