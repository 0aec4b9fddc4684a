"""The five commands, by keyboard, mouse and gamepad."""

import pytest

from integer_spell.arithmetic.conditions import Condition
from integer_spell.rules.engine.aftereffects import will_of
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.state.commands import SetSlot
from integer_spell.ui.screens.battle.spoils import SpoilsScreen
from integer_spell.ui.shared import flow
from tests.support.battles import afflict, cast, face, meet, resume, set_out, set_out_strong, sturdy, watch

LEAVES_3 = (Condition("remainder", (3, 7)),)


@pytest.fixture
def run(ui):
    """A master alone, so that every turn is theirs."""
    run = set_out(ui).run
    run.party.apprentice = None
    return run


def test_an_ad_lib_shows_its_cost_before_it_is_paid(ui, run):
    dummy = sturdy(ui)
    run.party.master.mp = run.party.master.max_mp = 90
    cast(ui, 9, 11)
    assert ui.sees("Cast 9 on Straw Dummy · strength 11 (13 MP)")
    assert run.party.master.mp == run.party.master.max_mp
    ui.press("enter")
    assert run.party.master.mp == run.party.master.max_mp - 13
    assert dummy.hp < dummy.max_hp


def test_a_number_key_casts_from_its_slot(ui, run):
    ui.window.session.send(SetSlot(2, "Spark", "9", 7))
    sturdy(ui)
    ui.press("3", "enter")
    assert run.party.master.mp == run.party.master.max_mp - 7


def test_backing_out_step_by_step_costs_nothing(ui, run):
    sturdy(ui)
    screen = ui.top
    cast(ui, 9, 5)
    ui.press("escape", "escape")
    assert ui.top is screen and screen.orders.step == "command"
    assert (run.battle.round, run.party.master.mp) == (1, run.party.master.max_mp)


def test_one_key_recasts_on_the_same_target_even_during_an_animation(ui, run):
    screen = meet(ui, "straw_dummy", "straw_dummy", hp=500, max_hp=500)
    cast(ui, 9, 4)
    ui.press("down", "enter")
    assert screen.playback.busy
    ui.press("r")
    assert [line.text for line in screen.scene.log.lines].count(
        "Ada casts 9 on Straw Dummy B at strength 4."
    ) == 2
    assert run.party.master.mp == run.party.master.max_mp - 10


def test_recasting_stops_at_the_aim_if_it_would_heal_a_monster(ui, run):
    monster = sturdy(ui)
    monster.hp = 100
    run.party.apprentice = None
    discover(ui.window.session.game, 4)
    resume(ui)
    cast(ui, "4", 5)
    ui.press("up", "enter")
    watch(ui)
    healed = monster.hp
    ui.press("r")
    assert 100 < healed == monster.hp and ui.top.orders.step == "target"
    run.party.master.mp = 1
    ui.press("escape")
    assert not ui.top.orders.menu.rows[0].enabled


def test_recasting_asks_for_a_target_when_the_last_is_down(ui, run):
    screen = meet(ui, "straw_dummy", "straw_dummy", hp=1)
    cast(ui, 9, 10)
    ui.press("enter", "r")
    assert screen.orders.step == "target"
    ui.press("enter", "z")
    assert isinstance(ui.top, SpoilsScreen)


@pytest.mark.parametrize(
    ("key", "reason"),
    [("n", "no way out before round 2"), ("c", "no MP left"), ("8", "slot is empty"),
     ("i", "bag is empty"), ("r", "No spell has been cast"), ("f", "Too terrified")],
)  # fmt: skip
def test_a_refusal_says_why_and_takes_no_turn(ui, run, key, reason):
    run.party.master.mp, run.party.items, run.book.slots[7] = 0, {}, None
    sturdy(ui)
    afflict(ui, run.party.master, "terrified", 2)
    ui.press(key)
    assert ui.sees(reason)
    assert run.battle.round == 1


def test_a_struggle_shows_halving_and_what_is_out_of_reach(ui, run):
    run.party.master.reach = 1
    screen = meet(ui, "straw_dummy", "candle_imp", ability=1)
    watch(ui)
    ui.press("f", "down", "enter")
    assert ui.sees("too far") and ui.sees("That is out of reach.")
    run.party.master.rank = screen.scene.roster.units[0].rank = 2
    ui.press("f")
    assert ui.sees("Distance 2, beyond reach 1: damage ×0.5.")


def test_the_mouse_alone_uses_an_item_and_wins(ui, run):
    screen = meet(ui, "straw_dummy", hp=1)
    watch(ui)
    run.party.master.hp, run.party.items = 5, {"potion": 1}
    screen.refresh()
    ui.click("Items")
    ui.click(screen.orders.menu.row_box(0).centre)
    ui.click(screen.scene.stage.centre(0))
    watch(ui)
    assert run.party.master.hp > 5 and not run.party.items
    ui.click("Struggle")
    ui.click(screen.scene.stage.centre(run.battle.monsters[0].id))
    watch(ui)
    ui.click("Go on")
    assert type(ui.top).__name__ == "ExploreScreen"


def test_the_gamepad_alone_casts_from_a_slot_and_flees(ui, run):
    ui.window.session.send(SetSlot(0, "Spark", "9", 2))
    dummy = sturdy(ui)
    screen = ui.top
    ui.pad("a", "down", "a", "a")
    assert dummy.hp < dummy.max_hp
    watch(ui)
    ui.pad("up", "up", "up", "a")
    watch(ui)
    assert run.phase == "explore" and ui.top is not screen


def test_chances_are_shown_only_once_discovered(ui, run):
    dummy = sturdy(ui)
    will = will_of(ui.window.session.game, dummy)
    cast(ui, 7, 5)
    assert ui.sees("Undiscovered") and not ui.sees("stun")
    discover(ui.window.session.game, 7)
    ui.press("escape", "enter", "5")
    assert ui.sees(f"Chance: stun {round(100 * 5 / will)}%")


def test_undiscovered_integers_differ_only_by_parity_when_aimed(ui, run):
    """Damage, healing, rewind, poison and sleep: the same list, cursor and notes but for the digits."""
    screen = meet(ui, "straw_dummy", "straw_dummy")
    run.battle.monsters[1].hp, run.party.master.hp = -3, 4
    watch(ui)
    looks = set()
    for integer in (93, 94, 6, 35, 181):
        cast(ui, integer, 2)
        notes = tuple(
            (span.text.replace(f"Cast {integer} ", ""), span.colour)
            for span in screen.scene.log_panel.notes.text
        )
        looks.add((tuple(screen.orders.menu.rows), screen.orders.menu.value, notes))
    assert len(looks) == 2  # The even ones are warned of, which tells nothing that the lesson has not.
    assert all(row.enabled for row in screen.orders.menu.rows)


def test_a_known_heal_starts_on_the_pair_and_an_answer_on_its_ward(ui, run):
    discover(ui.window.session.game, 4)
    screen = meet(ui, "straw_dummy", "straw_dummy", wards=[(), LEAVES_3])
    cast(ui, 4, 1)
    assert screen.orders.menu.value == run.party.master.id
    cast(ui, 31, 1)
    assert screen.orders.menu.value == run.battle.monsters[1].id


def test_a_ward_is_a_sentence_and_a_miss_says_why(ui, run):
    meet(ui, "straw_dummy", wards=[LEAVES_3])
    assert ui.sees("A number that leaves 3 when divided by 7")
    cast(ui, 9, 1)
    ui.press("enter")
    watch(ui)
    ui.press("h")
    assert ui.sees("ward holds. 9 leaves 2 when divided by 7, not 3.")


def test_looking_tells_only_what_has_been_learned(ui, run):
    meet(ui, "ink_slime", hp=500, max_hp=500, mp=0)
    ui.press("l")
    assert ui.sees("dark ?") and ui.sees("Next: it will hit Ada for") and ui.sees("Nature: not seen yet.")
    cast(ui, -9, 1)
    ui.press("enter", "l")
    assert ui.sees("dark +50%") and ui.sees("heat ?")


def test_a_memo_is_edited_while_aiming_at_no_cost(ui, run):
    discover(ui.window.session.game, 9)
    sturdy(ui)
    screen = ui.top
    cast(ui, 9, 3)
    ui.press("m")
    ui.type(" zap")
    ui.press("ctrl+enter")
    assert "zap" in run.book.pages[9].memo
    assert ui.top is screen and screen.orders.step == "target" and run.battle.round == 1
    ui.press("b")
    assert type(ui.top).__name__ == "SpellbookScreen"


def test_the_key_that_explores_does_nothing_in_a_battle(ui):
    session = set_out(ui)
    sturdy(ui)
    mp = session.run.party.master.mp
    ui.press("x", "x")
    assert (session.run.phase, session.run.party.master.mp) == ("battle", mp)


def test_the_cursor_does_not_wait_on_a_command_that_cannot_be_given(ui):
    set_out(ui).run.party.master.mp = 0
    sturdy(ui)
    assert ui.top.orders.menu.value == "struggle"


def test_a_discovery_that_ends_the_battle_is_named_with_the_spoils(ui):
    set_out(ui)
    sturdy(ui, hp=1)
    cast(ui, "3", 5)
    ui.press("enter")
    watch(ui)
    assert any(
        drawn.text.startswith("Discovered 3") for each in ui.top.root.walk() for drawn in each.painting.texts
    )
    assert not ui.window.stack[0].scene.banner.visible


def test_a_continued_battle_recalls_its_last_blows(ui):
    set_out(ui)
    sturdy(ui)
    cast(ui, "3", 5)
    ui.press("enter")
    flow.enter(ui.window)
    assert ui.sees("Ada cast 3")


def test_an_attack_on_one_of_the_pair_is_asked_about_and_never_repeated_by_one_key(ui):
    run = set_out_strong(ui, alone=True)
    face(ui, "straw_dummy")
    master = run.party.master
    cast(ui, 21, 5)
    ui.press("enter")
    watch(ui)
    cast(ui, 21, 5)
    ui.press("down", "enter")
    assert ui.sees("would hurt Ada")
    ui.click("Do it anyway")
    watch(ui)
    mp = master.mp
    ui.press("r")
    assert master.mp == mp and ui.top.orders.menu.value == run.battle.monsters[0].id
