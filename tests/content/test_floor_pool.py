from integer_spell.content.floor_pool import FloorPool, shipped_maps
from tests.support.floors import unpack, write_map


def test_the_players_floors_join_and_a_broken_one_is_reported(tmp_path):
    write_map(tmp_path / "floors" / "lesson.tmj")
    write_map(tmp_path / "floors" / "walled.tmj", "@#>")
    (tmp_path / "floors" / "notes.txt").write_text("not a floor")
    pool = FloorPool(tmp_path / "floors")
    assert [plan.id for plan in pool.plans()] == [*(path.stem for path in shipped_maps()), "own:lesson"]
    (problem,) = pool.problems
    assert "walled.tmj: error" in str(problem)
    assert "unreachable" in str(problem)


def test_artwork_is_given_only_while_the_file_fits_the_plan(tmp_path):
    path, _ = unpack("reference.tmx", tmp_path)
    pool = FloorPool(tmp_path)
    plan = pool.plans()[-1]
    assert pool.artwork(plan).pictures

    types = tmp_path / "tiletype.tsx"
    sound = types.read_text()
    types.write_text(sound.replace('"water"', '"pit"'))
    assert pool.artwork(plan) is None
    types.write_text(sound)
    assert pool.artwork(plan)
    (tmp_path / "visual.png").unlink()
    assert pool.artwork(plan) is None
    path.unlink()
    assert pool.artwork(plan) is None


def test_a_floor_with_only_tile_types_is_left_to_the_plain_tiles(tmp_path):
    write_map(tmp_path / "sketch.tmj")
    pool = FloorPool(tmp_path)
    assert pool.artwork(pool.plans()[-1]) is None


def test_floors_read_ahead_are_not_read_again_and_keep_their_problems(tmp_path):
    write_map(tmp_path / "sketch.tmj")
    write_map(tmp_path / "walled.tmj", "@#>")
    pool = FloorPool(tmp_path)
    assert len(list(pool.read_ahead())) == len(shipped_maps()) + 2
    (tmp_path / "sketch.tmj").write_text("spoilt since")
    assert pool.plans()[-1].id == "own:sketch"
    (problem,) = pool.problems
    assert "walled.tmj" in str(problem)
