"""Variant sets and wiring, from the map to the plan and the picture."""

import numpy as np
import pytest
from PIL import Image

from integer_spell.cli.output import InputProblem
from integer_spell.content.floor_pool import FloorPool
from integer_spell.content.tiled.floor import read_floor, refitted
from integer_spell.content.tiled.kept_art import read_kept
from integer_spell.rules.state.plan import SYMBOLS, Chest, Lever
from integer_spell.rules.state.variants import every_form, form_of
from integer_spell.storage.floor_art import art_listing
from integer_spell.ui.map.floor_picture import floor_picture
from tests.support.floors import ART, group, messages, objects, run_floor, thing, tile_layer, write_map

WATER = list(SYMBOLS).index("water") + 1


def read(tmp_path, *layers, things=()):
    return read_floor(write_map(tmp_path / "floor.tmj", "@..> ....", things, layers))


@pytest.fixture
def hall(tmp_path):
    wet = [tile_layer("tiletype", {(1, 1): WATER}), tile_layer("visual", {(1, 1): ART + 32})]
    dry = [tile_layer("visual", {(2, 1): ART + 33}), objects(thing("chest", 2, 1))]
    variants = group("Variant hall", group("wet", *wet, visible=False), group("dry", *dry))
    return write_map(tmp_path / "floors/hall.tmj", "@..> ....", extra_layers=[variants])


def test_each_alternative_has_its_cells_and_things_hidden_or_not(hall):
    floor = read_floor(hall)
    forms = [(form.chosen, form.rows[1][:4], form.things) for form in every_form(floor.plan)]
    assert forms == [(("wet",), ".~..", ()), (("dry",), "....", (Chest(cell=(2, 1)),))]
    assert [found.within for found in floor.found] == [("hall", "dry")]
    assert not floor.report.problems


@pytest.mark.parametrize(
    ("layers", "severity", "expected"),
    [
        ([group("variant a")], "warning", "'variant a': the variant set has no alternatives"),
        ([group("variant a", group("x"))], "warning", "never varies"),
        ([group("variant", group("x"), group("y"))], "error", "need a name"),
        ([group("variant a", group("x"), group("x "))], "error", "alternatives are named 'x'"),
        ([group("variant a", group("x"), group("y"))] * 2, "error", "another variant set has this name"),
        ([group("variant a", group("x", group("variant b")), group("y"))], "error", "'variant b': a variant"),
        ([group("variant a", group("variant b"), group("y"))], "error", "cannot be inside another"),
        ([group("variant a", group("x"), group("y"), tile_layer("v"))], "error", "'v': it lies directly in"),
        ([group(f"variant {n}", group("x"), group("y")) for n in range(9)], "error", "limit of 256"),
    ],
)
def test_a_faulty_set(tmp_path, layers, severity, expected):
    (message,) = messages(read(tmp_path, *layers), severity)
    assert expected in message


def test_an_input_finds_its_gates_by_reference_or_by_name(tmp_path):
    gates = [thing("gate", 2, 0, id=7), thing("gate", 3, 1, id=8) | {"name": "vault"}]
    floor = read(tmp_path, things=[thing("lever", 1, 0, gate=7, Gate2="vault", gate3=0), *gates])
    assert floor.plan.things[0] == Lever(cell=(1, 0), gates=((2, 0), (3, 1)))
    assert not floor.report.problems


def test_a_wire_that_can_reach_no_gate_is_a_warning(tmp_path):
    lever, gate = thing("lever", 1, 0, gate=7, gate2=9), thing("gate", 2, 0, id=7)
    variants = group("variant a", group("x", objects(lever)), group("y", objects(gate)))
    floor = read(tmp_path, variants, things=[thing("chest", 1, 1, id=9)])
    apart, no_gate = messages(floor, "warning")
    assert "layer 'a/x/objects', object 1, cell (1, 0): its gate 7 is in another alternative" in apart
    assert "its gate2 9 is no gate" in no_gate


def test_render_draws_what_tiled_shows_or_the_form_asked_for(hall, tmp_path, ui):
    def rendered(*options):
        assert run_floor("render", *options, hall, tmp_path / "out.png") == 0
        return Image.open(tmp_path / "out.png").copy()

    assert rendered().getbbox() == (32, 16, 48, 32)
    wet = rendered("--variant", "wet")
    assert wet.getbbox() == (16, 16, 32, 32)
    assert (np.asarray(rendered("--variant", "wet", "--mirrored")) == np.asarray(wet)[:, ::-1]).all()
    with pytest.raises(InputProblem, match="hall: wet or dry"):
        rendered("--variant", "damp")


def test_kept_art_is_drawn_in_the_form_of_its_plan(hall, ui):
    pool = FloorPool(hall.parent)
    plan = pool.plan_called("own:hall")
    form = form_of(plan, plan.variants[0].alternatives[:1], mirrored=True)
    hall.unlink()
    floor = refitted(read_kept(art_listing(pool.art[form.art]), pool.art.get), form)
    assert floor_picture(floor.artwork_in_play(form)).getbbox() == (480, 16, 496, 32)
