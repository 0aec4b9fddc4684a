"""Devices, changed ground and spells at cells, as the floor shows them."""

import math
from itertools import combinations
from typing import get_args

import numpy as np
import pytest

from integer_spell.rules.engine.casting import magic_of
from integer_spell.rules.state import commands as c
from integer_spell.rules.state.cells import EVERYWHERE, bit
from integer_spell.rules.state.events import floor_magic
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.plan import Brazier, Gate, Lever, MonsterSpot, Plate, RuneStone, Secret
from integer_spell.rules.state.units import APPRENTICE, MASTER, Charm
from integer_spell.ui.base import pictures, theme
from integer_spell.ui.effects.pinned import FlyingSigil
from integer_spell.ui.map.routes import route
from integer_spell.ui.map.wiring import Reading
from integer_spell.ui.map.world import CELL, cell_at, centre_of
from integer_spell.ui.shared.floor.sounds import magic_sound_of
from integer_spell.ui.sound.names import EFFECT_NAMES
from tests.support.explore import enter

HALL = ("@........>", "..........", "..........")
GATE = (5, 3)


def cast(screen, element, cell, strength=4):
    master = screen.run.party.master
    master.mp = master.max_mp = 999
    integers = (sign * size for size in range(3, 999) for sign in (1, -1))
    integer = next(
        each
        for each in integers
        if element in (elements := magic_of(screen.game, each, "").elements)
        and not {"heat", "cold"} - {element} & {*elements}
    )
    assert screen.do(c.Cast(strength, c.AtCell(cell), entry=str(integer)))
    return integer


def props_at(screen, cell):
    return [key.removeprefix("prop/") for place, key in screen.scene.props.shown if place == cell]


def heard(ui):
    return [call[1] for call in ui.window.sound.heard if call[0] == "play"]


def film(ui, look, seconds=1.5):
    """Each different thing that `look` gives as time passes."""
    seen = []
    for _ in range(round(seconds * 30)):
        ui.step(seconds=1 / 30)
        if seen[-1:] != [now := look()]:
            seen.append(now)
    return seen


def colour(ui, screen, cell):
    box = screen.box_of(cell).inset(9)
    return np.array(ui.screenshot().crop((box.x, box.y, box.right, box.bottom))).mean(axis=(0, 1))


def test_paper_catches_only_when_the_sigil_lands_and_burns_down_to_ash(ui):
    screen = enter(ui, "@...p", "....#", "...>#")
    integer = cast(screen, "heat", (5, 1))
    ui.step()
    [sigil] = screen.hud.effects.magic.visuals
    assert isinstance(sigil, FlyingSigil) and sigil.integer == integer
    assert (screen.scene.cover.shown, props_at(screen, (5, 1))) == ({(5, 1): "paper"}, [])
    assert "kindle" not in heard(ui)
    ui.wait(2)
    assert screen.scene.props.fires == [(5, 1)] and {"heat", "kindle"} <= set(heard(ui))
    screen.do(c.Wait()), screen.do(c.Wait())
    ui.wait(2)
    assert (screen.scene.cover.shown, screen.scene.props.fires) == ({(5, 1): "ash"}, [])
    assert not screen.hud.effects.magic.visuals and not screen.scene.glow.pulses


def test_frost_crosses_the_water_a_cell_at_a_time_and_stops_spikes(ui):
    screen = enter(ui, "@^~~~.", ".....>")
    water = colour(ui, screen, (4, 1))
    cast(screen, "cold", (5, 1))
    ice = [(3, 1), (4, 1), (5, 1)]
    assert film(ui, lambda: sorted(screen.scene.cover.shown)) == [ice[:count] for count in range(4)]
    assert props_at(screen, (2, 1)) == ["spikes_stopped"]
    assert colour(ui, screen, (4, 1)).sum() > 1.2 * water.sum()


def test_a_secret_tells_only_from_near_and_light_opens_it(ui):
    screen = enter(ui, *HALL, things=[Secret(cell=(6, 0)), Secret(cell=(6, 2))])

    def both():
        return props_at(screen, (6, 0)) + props_at(screen, (6, 2))

    assert both() == []
    ui.press("right", "right")
    assert both() == ["crack/0", "glint/0"]
    cast(screen, "light", (6, 1))
    assert film(ui, both) == [["crack/0", "glint/0"], ["chest"]]
    assert screen.scene.cover.shown == {(6, 0): "way"}


def test_a_lever_lights_its_number_and_wire_and_the_gate_rises(ui):
    screen = enter(ui, *HALL, things=[Gate(cell=GATE), Lever(cell=(2, 2), value=16, gates=(GATE,))])

    def lever():
        [wire], readings = screen.scene.cover.wires, {cell: each for cell, each, _ in screen.scene.tags.shown}
        assert (wire.cells[0], wire.cells[-1]) == ((2, 2), GATE)
        return props_at(screen, (2, 2)), readings[2, 2], wire.on

    assert lever() == (["lever"], Reading(False, 16), False)
    screen.do(c.Pull((2, 2)))
    stages = film(ui, lambda: props_at(screen, GATE)[0].removesuffix("_side"))
    assert stages == ["gate", "gate_rising_1", "gate_rising_2", "gate_rising_3", "gate_open"]
    assert lever() == (["lever_on"], Reading(True, 16), True)
    assert heard(ui)[-2:] == ["switch_on", "gate"]


def test_gates_with_the_same_inputs_share_a_colour_and_others_do_not(ui):
    gates = [Gate(cell=(x, 3)) for x in (5, 6, 8)]
    levers = [Lever(cell=(2, 2), gates=((5, 3), (6, 3))), Lever(cell=(3, 2), gates=((8, 3),))]
    wires = enter(ui, *HALL, things=[*gates, *levers]).scene.cover.wires
    assert len(wires) == len({wire.colour for wire in wires}) == len({wire.lane for wire in wires}) == 2


def test_a_lit_brazier_flickers_and_warms_the_floor_and_a_cold_floor_rests(ui):
    screen = enter(ui, *HALL, things=[Brazier(cell=(5, 2))])

    def redraws():
        return sum(screen.scene.update(0.05, 1) for _ in range(36))

    cold, resting = colour(ui, screen, (6, 2)), redraws()
    cast(screen, "heat", (5, 2))
    ui.wait(2)
    assert colour(ui, screen, (6, 2))[0] > 1.15 * cold[0]
    assert resting <= 6 < redraws()


def test_the_apprentice_waits_on_a_plate_and_runs_back_round_the_wall(ui):
    inputs = [Plate(cell=(2, 1), gates=((3, 4),)), Lever(cell=(2, 4), gates=((3, 4),))]
    screen = enter(ui, "@..", "##.", "...", ">..", things=[Gate(cell=(3, 4)), *inputs])
    ui.press("right")
    screen.do(c.AskToWait())
    ui.press("right", "down", "down", "left", "left")
    ui.wait(1)
    figure = screen.scene.figures.by_unit[APPRENTICE]
    assert figure.position == centre_of((2, 1)) and props_at(screen, (2, 1)) == ["plate_on"]
    screen.do(c.CallBack())
    assert film(ui, lambda: figure.cell)[:5] == [(2, 1), (3, 1), (3, 2), (3, 3), (2, 3)]


def test_the_hidden_pair_are_shadowed_until_it_wears_off(ui):
    screen = enter(ui, *HALL)
    cast(screen, "dark", (1, 1))
    assert screen.scene.figures.by_unit[MASTER].body.color != theme.UNTINTED
    while screen.run.floor.hidden:
        screen.do(c.Wait())
    assert screen.scene.figures.by_unit[MASTER].body.color == theme.UNTINTED
    assert screen.scene.glow.shadow is None and {"hide", "unhide"} <= set(heard(ui))


def test_each_charm_and_a_poised_flanker_have_a_mark_of_their_own(ui):
    screen = enter(ui, *HALL, things=[MonsterSpot(cell=(5, 1), id="ink_slime", movement="still")])
    monster, marks = screen.run.floor.monsters[0], set()
    for monster.charm, monster.poised in [*((charm, False) for charm in get_args(Charm)), (None, True)]:
        screen.refresh()
        marks.add(screen.scene.figures.by_unit[monster.id].marks[-1].texture)
    assert len(marks) == 5 and not [key for key in pictures.missing if key.startswith(("prop/", "effect/"))]


def test_a_floor_drawn_afresh_looks_like_one_that_was_played(ui):
    things = [Gate(cell=GATE), RuneStone(cell=(3, 3), gates=(GATE,)), Secret(cell=(2, 0))]
    screen = enter(ui, "@.~~.", "....t", ".....>", things=things)
    for element, cell in (("cold", (4, 1)), ("light", (3, 3)), ("light", (2, 1)), ("heat", (5, 2))):
        cast(screen, element, cell)
    ui.wait(3)

    def looks():
        scene = screen.scene
        return scene.cover.shown, scene.cover.wires, scene.props.shown, scene.tags.shown

    played, screen.memory.scene = looks(), None
    screen.refresh()
    assert looks() == played and {"ice", "way"} < set(played[0].values())


def test_paper_that_has_not_been_seen_leaves_no_shape_in_the_fog(ui):
    screen = enter(ui, "@.#....", ">.#....", "..#....")
    ui.wait(6)

    def beyond_the_wall():
        return ui.screenshot().getpixel(screen.box_of((6, 2)).centre)

    before = beyond_the_wall()
    screen.run.floor.change_ground(bit((6, 2)), "paper")
    screen.refresh()
    ui.wait(1)
    assert screen.scene.cover.shown == {(6, 2): "paper"} and beyond_the_wall() == before


def test_tall_paper_may_stand_on_the_top_row(ui):
    screen = enter(ui, *HALL)
    screen.run.floor.change_ground(bit((2, 0)), "paper")
    screen.refresh()
    assert screen.scene.cover.shown == {(2, 0): "paper"}


def test_a_route_is_shortest_turns_once_in_the_open_and_is_empty_if_there_is_none():
    assert route((1, 3), (3, 1), EVERYWHERE) == ((1, 3), (1, 2), (1, 1), (2, 1), (3, 1))
    assert route((1, 3), (3, 1), 0) == ()


@pytest.mark.parametrize(
    "kind", [kind for kind in Event.__subclasses__() if kind.__module__ == floor_magic.__name__]
)
def test_every_event_has_a_sound(kind):
    # A spell's own sounds are those of its elements, which the first test hears.
    choices = {"how": get_args(floor_magic.GroundChange), "charm": get_args(Charm)}
    events = [dict.fromkeys(kind.__struct_fields__)]
    for name in choices.keys() & kind.__struct_fields__:
        events = [events[0] | {name: choice} for choice in choices[name]]
    sounds = {magic_sound_of(kind(**fields)) for fields in events}
    assert sounds <= EFFECT_NAMES or kind is floor_magic.CellStruck


def test_an_ambush_has_one_warning_and_hides_nobody(ui):
    spots = [MonsterSpot(cell=(x, 3), id="ink_slime", movement="still") for x in (8, 9, 10)]
    screen = enter(ui, *HALL, things=spots)
    ui.press("right", "right", "right")
    floor, figures = screen.run.floor, screen.scene.figures
    for monster, x in zip(floor.monsters, (3, 2, 1), strict=True):
        monster.cell, monster.poised = (x, 1), True
    assert floor.follower_cell == (3, 1)
    screen.refresh()
    ui.wait(1)
    assert [len(figures.by_unit[monster.id].marks) for monster in floor.monsters] == [1, 0, 0]
    for one, other in combinations(figures.by_unit.values(), 2):
        assert math.dist(one.position, other.position) >= CELL * 0.6


def test_a_mark_lies_in_its_monsters_own_cell(ui):
    screen = enter(ui, *HALL, things=[MonsterSpot(cell=(4, 2), id="ink_slime", movement="sleep")])
    [mark] = screen.scene.figures.by_unit[screen.run.floor.monsters[0].id].marks
    assert cell_at(mark.position) == (4, 2)
