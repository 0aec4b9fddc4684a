"""Keyboard, mouse and gamepad each suffice alone, from the title to the second floor."""

import pytest

from integer_spell.rules.state.plan import Chest, Lectern, MonsterSpot
from integer_spell.rules.state.spellbook import Spell
from integer_spell.storage.session import Session
from integer_spell.ui.base import routes
from integer_spell.ui.screens.battle.spoils import SpoilsScreen
from integer_spell.ui.screens.explore.screen import ExploreScreen
from integer_spell.ui.screens.story.screen import StoryScreen
from tests.support.battles import watch
from tests.support.explore import finish_trip, plan_of
from tests.support.hands import Gamepad, Keyboard, Mouse

FLOOR = plan_of(
    "@......>",
    things=(
        Chest(cell=(2, 1), item="felt_hat"),
        Lectern(cell=(3, 1), chance=0),
        MonsterSpot(cell=(5, 1), id="straw_dummy", facing="right", movement="still"),
    ),
)


def start(ui, hands, tr):
    hands.choose(tr("title.new"))
    hands.choose(tr("newgame.start"))
    while isinstance(ui.top, StoryScreen):
        hands.act("confirm")
    assert isinstance(ui.top, ExploreScreen)


def walk_and_fight(ui, hands, tr, run):
    for _ in range(10):
        if run.battle:
            break
        hands.walk("right")
        ui.wait(0.3)
    assert run.floor.cell[0] > 3
    for _ in range(20):
        watch(ui)
        if not run.battle:
            break
        hands.choose(tr("battle.menu.spell"))
        hands.write(ui.top.field, "17")
        hands.act("confirm")
    assert run.book.known(17)
    assert isinstance(ui.top, SpoilsScreen)
    hands.choose(tr("battle.spoils.go_on"))


def make_a_spell(ui, hands, tr, run):
    hands.act("spellbook")
    hands.act("new_spell")
    editor = ui.top
    hands.write(editor.name_field, "Zap")
    hands.write(editor.entry_field, "-35")
    hands.turn_up(editor.dial)
    hands.choose(tr("book.editor.save"))
    assert Spell("Zap", -35, 1) in run.book.slots


def write_a_memo(ui, hands, run):
    hands.act("memo")
    hands.write(ui.top.focused, "Hot!")
    hands.act("back")
    assert "Hot!" in run.book.pages[-35].memo


def equip(ui, hands, tr, run):
    assert "head" not in run.party.master.gear
    hands.act("party")
    assert ui.top.tab.grid.cell.thing == "felt_hat"
    hands.act("confirm")
    hands.choose(tr("party.equip"))
    hands.act("back")
    assert run.party.master.gear["head"] == "felt_hat"


def take_the_stairs(ui, hands, run):
    hands.act("travel")
    finish_trip(ui)
    hands.take_offer()
    assert run.depth == 2


def change_a_setting(ui, hands, tr):
    volume = ui.window.settings.music_volume
    hands.act("pause")
    hands.choose(tr("settings.title"))
    hands.turn_up(ui.top.controls["music_volume"])
    hands.act("back")
    hands.choose(tr("pause.resume"))
    assert ui.window.settings.music_volume == volume + 1
    assert isinstance(ui.top, ExploreScreen)


@pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad])
def test_one_device_is_enough_to_play(ui, device):
    ui.window.session = session = Session.in_memory(plans=[FLOOR])
    session.profile.lesson_given, ui.window.suggested_seed = True, 1
    ui.window.go(routes.Title())
    hands, tr = device(ui), ui.window.tr
    start(ui, hands, tr)
    run = session.run
    walk_and_fight(ui, hands, tr, run)
    make_a_spell(ui, hands, tr, run)
    write_a_memo(ui, hands, run)
    equip(ui, hands, tr, run)
    take_the_stairs(ui, hands, run)
    change_a_setting(ui, hands, tr)
