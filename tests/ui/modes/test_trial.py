from copy import copy

import pytest
from msgspec.structs import replace
from PIL import Image

from integer_spell.rules.state.commands import AtCell, Cast, Pull
from integer_spell.rules.state.events.dungeon import SceneReached
from integer_spell.storage.floor_watcher import FloorWatcher
from integer_spell.storage.trial import Trial
from integer_spell.ui.modes.trial.runner import TrialRunner
from integer_spell.ui.shared.story import next_scene
from tests.support.floors import group, objects, shipped_bench, thing, unpack, write_map


@pytest.fixture
def play(ui):
    def begin(path):
        bench = copy(shipped_bench())
        # A placed lectern would stand in the way on floors as small as these.
        bench.content = replace(bench.content, tuning=replace(bench.content.tuning, lectern_share=0))
        trial = Trial(FloorWatcher(path, bench), seed=1)
        ui.window.session = trial.session
        TrialRunner(ui.window, trial, lambda problems: None)
        ui.wait(1)
        return trial.session

    return begin


def test_a_save_is_taken_up_at_once_and_the_pair_keep_their_place(ui, play, tmp_path):
    path = write_map(tmp_path / "floor.tmj", "@.+.>")
    session = play(path)
    ui.press("right", "right")
    assert session.run.floor.cell == (2, 0)

    write_map(path, "@.+...>")
    ui.step()
    assert (session.run.floor.cell, session.run.floor.plan.cells_of("stairs")) == ((2, 0), [(6, 0)])
    write_map(path, "@> ..")
    ui.step()
    assert session.run.floor.cell == (0, 0)
    assert (session.folder, list(tmp_path.iterdir())) == (None, [path])


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_broken_save_shows_its_problem_and_play_goes_on(ui, play, tmp_path, language):
    ui.configure(language=language)
    path = write_map(tmp_path / "floor.tmj")
    session = play(path)
    path.write_bytes(path.read_bytes()[:300])
    ui.press("right")
    assert ui.sees("half written")
    assert ui.audit() == []
    assert session.run.floor.cell == (1, 0)

    write_map(path)
    ui.step()
    assert not ui.sees("half written")


def test_a_scene_plays_on_every_try(ui, play, tmp_path):
    session = play(write_map(tmp_path / "floor.tmj"))
    assert all(next_scene(session, SceneReached(scene="lesson_odd"), ui.window.tr) for _ in range(2))
    assert session.profile.scenes_seen == {}


def test_an_edited_image_shows_without_resetting_the_floor(ui, play, tmp_path):
    session = play(unpack("reference.tmx", tmp_path)[0])
    ui.press("z")
    before = ui.screenshot().resize((1, 1)).getpixel((0, 0))
    Image.new("RGB", (64, 32), "lime").save(tmp_path / "visual.png")
    ui.wait(1)
    red, green, _ = ui.screenshot().resize((1, 1)).getpixel((0, 0))
    assert green > before[1]
    assert red < before[0]
    assert session.run.floor.steps == 1


def test_the_overlay_names_objects_and_f5_starts_again(ui, play, tmp_path):
    chest = thing("chest", 9, 6, item="potion", chance=0.5)
    session = play(write_map(tmp_path / "floor.tmj", "# " * 6 + "#######@..>", [chest]))
    assert not ui.sees("chest potion 50%")
    ui.press("f2", "right")
    assert ui.sees("chest potion 50%")
    assert ui.audit() == []
    ui.press("f2", "f5")
    assert not ui.sees("chest potion 50%")
    assert session.run.floor.cell == (7, 6)


def test_a_save_during_a_battle_waits_for_its_end(ui, play, tmp_path):
    path = write_map(tmp_path / "floor.tmj", "@..>", [thing("monster", 1, 0, movement="still")])
    session = play(path)
    ui.press("right")
    ui.wait(2)
    write_map(path, "@...>")
    ui.step()
    assert (session.run.phase, session.run.floor.plan.cells_of("stairs")) == ("battle", [(3, 0)])
    assert ui.sees("back on the floor")


def test_a_boss_floor_starts_with_its_boss(play, tmp_path):
    run = play(
        write_map(tmp_path / "f.tmj", "@" + "." * 20 + ">", properties={"role": "boss", "region": "forge"})
    ).run
    assert (run.depth, run.dungeon, run.party.master.level) == (5, "underground", 5)
    assert [monster.tag for monster in run.floor.monsters if monster.boss] == ["doubling_drake"]


def varied(path, *first_sets, drawing="@....> ......"):
    nook = group("variant nook", group("bare"), group("rich", objects(thing("chest", 3, 1, item="potion"))))
    return write_map(path, drawing, extra_layers=[*first_sets, nook], properties={"mirror": True})


@pytest.mark.parametrize(("language", "larger"), [("en", False), ("ja", True), ("en", True)])
def test_keys_step_through_the_variants_and_the_mirror(ui, play, tmp_path, language, larger):
    ui.configure(language=language, larger_text=larger)
    run = play(varied(tmp_path / "floor.tmj")).run
    assert ui.sees("nook = bare") and not run.floor.fixtures
    ui.press("right", "f7")
    assert ui.sees("nook = rich") and (len(run.floor.fixtures), run.floor.cell) == (1, (1, 0))
    ui.press("f8")
    assert (run.floor.plan.full_name, run.floor.cell) == ("floor/rich/mirrored", (31, 0))
    assert ui.audit() == []
    ui.press("shift+f7", "f8")
    assert run.floor.plan.full_name == "floor/bare"


def test_a_save_and_a_fresh_start_keep_the_form(ui, play, tmp_path):
    session = play(varied(tmp_path / "floor.tmj"))
    ui.press("f7", "f8")
    varied(tmp_path / "floor.tmj", group("variant moss", group("dry"), group("rich")), drawing="@.> ....")
    ui.step()
    assert session.run.floor.plan.full_name == "floor/dry,rich/mirrored" and ui.sees("Form 2 of 4")
    ui.press("f5")
    assert session.run.floor.plan.full_name == "floor/dry,rich/mirrored"


def test_new_wiring_works_at_once_and_the_pair_are_never_left_in_a_gate(ui, play, tmp_path):
    def save(gate_at, **wire):
        things = [thing("gate", gate_at, 1, id=9), thing("lever", 1, 0, **wire)]
        return write_map(tmp_path / "floor.tmj", "@..> ....", things)

    session = play(save(3))
    assert ui.sees("wired to nothing")
    ui.press("down")
    save(0, gate=9)
    ui.step()
    assert not ui.sees("wired to nothing") and session.run.floor.cell == (0, 0)
    session.send(Pull((1, 0)))
    assert session.run.floor.tile((0, 1)) == "floor"


def test_the_pair_know_a_spell_of_each_element(ui, play, tmp_path):
    session = play(write_map(tmp_path / "floor.tmj", "@.> ~i"))
    book = session.run.book
    by_element = {each: spell for spell in book.slots if spell for each in book.known(spell.integer)}
    assert {"heat", "cold", "light", "dark"} <= by_element.keys()
    for element, cell in (("cold", (0, 1)), ("heat", (1, 1))):
        assert ui.sees(f"{element} {by_element[element].integer}")
        session.send(Cast(1, AtCell(cell), entry=str(by_element[element].integer)))
    assert session.run.floor.rows[1][:2] == "i~"
