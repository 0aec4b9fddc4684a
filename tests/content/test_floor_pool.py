import shutil

from integer_spell.content.editions import CURRENT, FIRST
from integer_spell.content.floor_files import shipped_maps
from integer_spell.content.floor_pool import FloorPool
from integer_spell.content.tiled.kept_art import read_kept
from integer_spell.storage.floor_art import art_listing
from tests.support.floors import thing, unpack, write_map, write_project


def test_the_players_floors_join_and_a_broken_one_is_reported(tmp_path):
    write_map(tmp_path / "floors" / "lesson.tmj")
    write_map(tmp_path / "floors" / "walled.tmj", "@#>")
    (tmp_path / "floors" / "notes.txt").write_text("not a floor")
    pool = FloorPool(tmp_path / "floors")
    assert [plan.id for plan in pool.plans()] == [*(path.stem for path in shipped_maps()), "own:lesson"]
    (problem,) = pool.problems
    assert "walled.tmj: error" in str(problem)
    assert "unreachable" in str(problem)


def artwork_in(pool):
    art = art_listing(pool.art[pool.plans()[-1].art])
    return read_kept(art, pool.art.get).artwork_in_play()


def test_a_floor_brings_the_files_of_its_art_which_then_stand_alone(tmp_path):
    unpack("reference.tmx", tmp_path)
    pool = FloorPool(tmp_path)
    pool.plans()
    shutil.rmtree(tmp_path)
    assert not artwork_in(pool).is_blank


def test_a_floor_with_only_tile_types_is_left_to_the_plain_tiles(tmp_path):
    write_map(tmp_path / "sketch.tmj")
    assert artwork_in(FloorPool(tmp_path)) is None


def test_floors_read_ahead_are_not_read_again_and_keep_their_problems(tmp_path):
    write_map(tmp_path / "sketch.tmj")
    write_map(tmp_path / "walled.tmj", "@#>")
    pool = FloorPool(tmp_path)
    assert len(list(pool.read_ahead())) == len(shipped_maps()) + 2
    (tmp_path / "sketch.tmj").write_text("spoilt since")
    assert pool.plans()[-1].id == "own:sketch"
    (problem,) = pool.problems
    assert "walled.tmj" in str(problem)


def test_floors_are_found_in_folders_under_the_players_but_tilesets_are_not_taken_for_them(tmp_path):
    for name in ("one.tmj", "salt/one.tmj", "salt/deep/two.tmj", ".old/three.tmj"):
        write_map(tmp_path / name)
    (tmp_path / "salt/tilesets").mkdir()
    (tmp_path / "salt/tilesets/salt.json").write_text('{"type": "tileset"}')
    pool = FloorPool(tmp_path)
    own = [plan.id for plan in pool.plans()[len(shipped_maps()) :]]
    assert (own, pool.problems) == (["own:one", "own:salt/deep/two", "own:salt/one"], ())


def test_the_first_edition_keeps_to_the_floors_and_defaults_that_it_knew(tmp_path):
    write_map(tmp_path / "one.tmj", objects=[thing("chest", 1, 0)])
    write_map(tmp_path / "salt/two.tmj")
    write_project(tmp_path, chest={"rich": True})
    first, current = (FloorPool(tmp_path, edition=edition) for edition in (FIRST, CURRENT))
    assert [pool.plan_called("own:one").things[0].rich for pool in (first, current)] == [False, True]
    assert first.plan_called("own:salt/two") is None
