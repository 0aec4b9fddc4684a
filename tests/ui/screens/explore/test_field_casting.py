from msgspec.structs import replace

from integer_spell.arithmetic.conditions import Condition
from integer_spell.rules.formula import Formula
from integer_spell.rules.state.cells import EVERYWHERE
from integer_spell.rules.state.commands import Cast, SetSlot
from integer_spell.rules.state.events.magic import HpChanged
from integer_spell.rules.state.plan import RuneDoor
from integer_spell.rules.state.units import APPRENTICE, MASTER
from integer_spell.ui.screens.explore.screen import ExploreScreen
from tests.support.explore import enter
from tests.support.schools import forget_school


def choose(ui, entry):
    ui.type(entry)
    ui.press("enter")


def test_casting_at_the_air_is_the_default_and_discovers_the_integer(ui):
    screen = enter(ui, "@..>")
    forget_school(ui.window.session.game)
    screen.run.party.master.hp = 1
    told_already = set(ui.texts())
    ui.press("c")
    choose(ui, "4")
    assert ui.top.aim.target is None
    assert not any("heal" in text for text in set(ui.texts()) - told_already)
    ui.press("enter")
    assert ui.sees("Discovered 4")
    assert screen.run.party.master.hp == 1
    assert ("chord", 4) in ui.window.sound.heard


def test_a_known_heal_starts_on_whoever_needs_it(ui):
    screen = enter(ui, "@..>")
    screen.session.send(Cast(1, entry="4"))
    screen.session.send(SetSlot(0, "Mend", "4", 5))
    screen.run.party.apprentice.hp = 1
    ui.press("1", "enter")
    assert screen.run.party.apprentice.hp > 1
    assert ui.sees("Bo recovers")


def test_backing_out_costs_nothing(ui):
    screen = enter(ui, "@..>")
    forget_school(ui.window.session.game)
    ui.press("c")
    choose(ui, "3")
    while ui.top is not screen:
        ui.press("escape")
    assert screen.run.party.master.mp == screen.run.party.master.max_mp
    assert not screen.run.book.known(3)


def test_without_floor_magic_the_targets_are_a_list_and_a_click_beside_it_casts_nothing(ui):
    screen = enter(ui, "@..>")
    forget_school(ui.window.session.game)
    screen.game.tuning = replace(screen.game.tuning, floor_magic=False)
    ui.press("c")
    choose(ui, "3")
    ui.press("enter")
    targets = ui.top
    assert [row.text for row in targets.menu.rows] == ["Ada", "Bo", "The empty air"]
    ui.click((60, 400))
    assert ui.top is not targets and not screen.run.book.known(3)


def test_a_click_on_a_rune_door_in_reach_asks_for_the_answer(ui):
    screen = enter(ui, "@..>", things=[RuneDoor(cell=(2, 1), condition=(Condition("remainder", (3, 7)),))])
    ui.click(screen.box_of((2, 1)).centre)
    ui.type("10\n")
    assert screen.run.floor.fixtures[0].used


def test_a_rune_door_states_its_riddle_explains_a_miss_and_opens(ui):
    screen = enter(ui, "@..>", things=[RuneDoor(cell=(2, 1), condition=(Condition("remainder", (3, 7)),))])
    assert ui.sees("A number that leaves 3 when divided by 7")
    ui.press("enter")
    ui.type("12\n")
    assert ui.sees("12 leaves 5 when divided by 7, not 3")
    ui.press("enter")
    ui.type("10\n")
    ui.press("right")
    assert screen.run.floor.cell == (2, 1)


def test_a_number_that_rises_over_the_top_row_stays_on_screen(ui):
    screen = enter(ui, "@.>")
    screen.run.floor.seen, screen.run.floor.cell = EVERYWHERE, (1, 0)
    screen = ui.show(ExploreScreen())
    screen.run.party.master.hp -= 9
    screen.do(Cast(5, MASTER, entry="4"))
    ui.wait(0.6)
    assert ui.sees("+5") and ui.audit(draw=False) == []


def test_no_number_rises_over_an_apprentice_who_waits_out_of_view(ui):
    screen = enter(ui, "@.>", *["..."] * 28)
    floor, healed = screen.run.floor, HpChanged(APPRENTICE, 123, 50, True, "spell", Formula(123))
    for waiting_at, is_shown in (((1, 2), True), ((1, 28), False)):
        floor.waiting_at = waiting_at
        screen.show_outcome([])
        ui.wait(8)
        screen.hud.effects.show(screen.scene, [healed])
        ui.step()
        assert ("+123" in ui.texts()) == is_shown
