"""A monster that joins the battle is seen, named and can be aimed at, and a rewind takes it away."""

import pytest
from msgspec.structs import replace

from integer_spell.rules.engine.context import World
from tests.support.battles import afflict, cast, meet, set_out, watch
from tests.support.powers import power_row


@pytest.fixture
def hatching(ui):
    game = set_out(ui).game
    egg = power_row("egg", "hatch", monster="straw_dummy")
    game.enter_world(
        World(replace(game.content, powers=game.content.powers | {"egg": egg}), game.world.plans)
    )
    meet(ui, "straw_dummy", hp=500, max_hp=500)
    screen = afflict(ui, game.run.party.master, "egg", 1)
    ui.press("g")
    watch(ui)
    return screen


def test_it_enters_with_a_letter_and_takes_its_turn_next_round(ui, hatching):
    first, newcomer = hatching.run.battle.monsters
    assert ui.sees("Straw Dummy B joins the battle.")
    assert hatching.scene.stage.plates[newcomer.id].visible
    figures = hatching.scene.stage.figures
    assert figures[newcomer.id].body.right <= figures[first.id].body.x
    assert (ui.audit(), ui.overlaps()) == ([], [])
    cast(ui, "9", 3)
    ui.click(hatching.scene.stage.centre(newcomer.id))
    watch(ui)
    assert newcomer.hp == newcomer.max_hp - 3
    assert newcomer.id in hatching.scene.roster.order


def test_a_rewind_takes_it_off_the_stage(ui, hatching):
    newcomer = hatching.run.battle.monsters[1]
    cast(ui, "6", 1)
    ui.click(hatching.scene.stage.centre(newcomer.id))
    watch(ui)
    assert set(hatching.scene.stage.figures) == {unit.id for unit in hatching.game.units}
    assert len(hatching.scene.stage.figures) == 3
