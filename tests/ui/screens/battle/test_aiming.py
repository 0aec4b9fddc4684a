"""The one step that sets target and strength, and the question before a cast that would fell one's own."""

import pytest
from msgspec.structs import replace

from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.state.commands import Cast, SetSlot
from integer_spell.rules.state.spellbook import AT_FOCUS
from integer_spell.rules.state.units import APPRENTICE, MASTER
from integer_spell.ui.base import routes
from integer_spell.ui.kit import Confirm
from tests.support.battles import cast, face, resume, set_out_strong, watch


@pytest.fixture(params=LANGUAGES)
def run(ui, request):
    run = set_out_strong(ui, request.param)
    ui.window.session.send(SetSlot(0, "Spark", "9", AT_FOCUS))
    discover(ui.window.session.game, 9)
    return run


def dial(ui):
    return ui.top.orders.menu.dial


def test_a_slot_takes_two_keys_and_lands_at_focus(ui, run):
    (dummy,) = face(ui, "straw_dummy")
    ui.press("1", "enter")
    assert (dummy.hp, run.party.master.mp) == (880, 100)


def test_an_ad_lib_takes_its_digits_and_three_keys(ui, run):
    (dummy,) = face(ui, "straw_dummy")
    ui.press("c", "9", "enter", "enter")
    assert (dummy.hp, run.party.master.mp) == (880, 98)


def test_the_menu_offers_ad_lib_and_asks_for_the_mana(ui, run):
    face(ui, "straw_dummy")
    ad_lib, mana = {"en": ("Ad lib", "Strength"), "ja": ("今考える", "強さ")}[ui.window.tr.language]
    ui.press("c", "up")
    assert ui.top.focused is not ui.top.field
    ui.click(ad_lib)
    ui.type("9\n")
    assert mana in ui.texts()


@pytest.mark.parametrize("opening", [("1",), ("c", "9", "enter"), ("c", "up", "enter")])
def test_each_key_means_the_same_however_the_spell_was_chosen(ui, run, opening):
    face(ui, "straw_dummy", hp=33)
    ui.press(*opening)
    strengths = []
    for key in ("e", "q", "q", "right", "left", "j", "z", "4", "5", "backspace"):
        ui.press(key)
        strengths.append(dial(ui).value)
    assert strengths == [30, 20, 10, 11, 10, 33, 20, 4, 45, 4]
    assert run.party.master.mp == 120


def test_the_strength_outlasts_a_change_of_target_and_stops_at_what_mp_pays_for(ui, run):
    _, second = face(ui, "straw_dummy", "straw_dummy")
    cast(ui, 9, 999)
    assert dial(ui).value == 109
    ui.press("left")
    ui.type("7")
    ui.press("down", "enter")
    assert second.hp == 893


def test_the_mouse_turns_the_dial_and_picks_the_target(ui, run):
    _, second = face(ui, "straw_dummy", "straw_dummy")
    screen, tr = ui.top, ui.window.tr
    ui.click(tr("battle.menu.spell"))
    ui.click("Spark")
    box, track = dial(ui).box, dial(ui).track
    ui.drag(track.centre, (track.right + 30, track.y))
    assert dial(ui).value == 120
    ui.click(tr("action.at_focus"))
    ui.click((box.x + 10, box.centre[1]))
    ui.scroll(box.centre, 2)
    ui.click(screen.scene.stage.centre(second.id))
    assert second.hp == 900 - 17


def test_the_gamepad_turns_the_dial_and_picks_the_target(ui, run):
    _, second = face(ui, "straw_dummy", "straw_dummy", hp=15)
    ui.pad("a", "a", "rightshoulder", "right")
    assert dial(ui).value == 31
    ui.pad("down", "look_right")
    assert dial(ui).value == 15
    ui.pad("leftshoulder", "left", "a")
    assert second.hp == 11


def asks_about(ui, name):
    return isinstance(ui.top, Confirm) and ui.sees(ui.window.tr("battle.warning.fells", name=name))


def test_a_cast_that_would_fell_one_of_the_pair_is_a_danger_and_asks_first(ui, run):
    kurt, tr = run.party.apprentice, ui.window.tr
    kurt.hp = 20
    face(ui, "straw_dummy")
    ui.press("1", "up", "left")
    assert not ui.sees(tr("battle.danger"))
    ui.press("right")
    assert [row.value for row in ui.top.orders.menu.rows if row.detail == tr("battle.danger")] == [APPRENTICE]
    assert ui.sees(tr("battle.look.danger", name="Kurt"))
    assert not ui.sees(tr("battle.forecast.damage.enough", strength=20))
    ui.press("enter")
    assert asks_about(ui, "Kurt") and not ui.sees(tr("battle.warning.ends_run"))
    ui.press("enter")
    assert kurt.hp == 20 and dial(ui).value == 20
    ui.press("enter", "left", "enter")
    assert kurt.down


def test_a_spell_that_a_boss_would_throw_back_is_a_danger_too(ui, run):
    run.party.master.hp = 1
    face(ui, "vampire_count")
    ui.press("1")
    assert ui.sees(ui.window.tr("battle.look.danger", name="Ada"))
    ui.press("enter")
    assert asks_about(ui, "Ada")


def test_adopting_asks_too(ui, run):
    run.party.master.hp = 1
    face(ui, "straw_dummy")
    ui.press("f", "enter")
    run.battle.proposal = replace(run.battle.proposal, action=Cast(20, MASTER, slot=0))
    resume(ui)
    ui.press("enter")
    assert asks_about(ui, "Ada") and not run.party.master.down
    ui.press("left", "enter")
    assert run.party.master.down


@pytest.mark.parametrize("culprit", ["Ada", "Kurt"])
def test_a_run_that_is_ended_by_ones_own_spell_blames_its_caster(ui, run, culprit):
    caster, other = run.party.heroes if culprit == "Ada" else reversed(run.party.heroes)
    caster.hp, other.hp, tr = 5, 0, ui.window.tr
    face(ui, "straw_dummy")
    ui.press("1")
    ui.click(ui.top.scene.stage.centre(caster.id))
    assert asks_about(ui, culprit) and ui.sees(tr("battle.warning.ends_run"))
    ui.press("left", "enter")
    watch(ui)
    blame, dummy = (
        tr("chronicle.own_spell", name=culprit),
        tr.name(ui.window.session.content.monsters["straw_dummy"]),
    )
    assert type(ui.top).__name__ == "GameOverScreen" and ui.sees(blame)
    ui.window.go(routes.Chronicle())
    assert ui.sees(blame) and not ui.sees(tr("page.fate.killed", killer=dummy))


def test_guard_says_what_it_does_in_words(ui, run):
    face(ui, "straw_dummy")
    screen, tr = ui.top, ui.window.tr
    ui.press("g")
    watch(ui)
    rolled = run.party.master.held("guard").rolled
    ui.hover(screen.scene.stage.plates[MASTER].statuses.tips()[0].about.centre)
    ui.wait(0.5)
    assert ui.sees(tr("battle.guard_text", blows=rolled[-1], least=min(rolled), most=max(rolled)))
    assert not any("0." in text for text in ui.texts())
