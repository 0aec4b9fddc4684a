import pytest

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.rules.state.plan import Brazier, Gate, MonsterSpot, RuneDoor, RuneStone, Secret
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.rules.state.spellbook import Page
from integer_spell.rules.state.theorems import Theorem
from tests.support.explore import enter, slot_with
from tests.support.schools import forget_school


@pytest.mark.parametrize("device", ["keyboard", "mouse", "gamepad"])
def test_cold_starts_on_the_far_bank_at_just_the_strength_of_the_bridge(ui, device):
    screen = enter(ui, "@.~~~.>")
    slot_with(screen, "cold")
    mp = screen.run.party.master.mp
    if device == "gamepad":
        ui.pad("y", "a")
    elif device == "mouse":
        ui.click((screen.hud.slots.box.x + 20, screen.hud.slots.box.y + 20))
    else:
        ui.press("1")
    assert ui.sees("bridge of 3 cells")
    ui.wait(0.3)
    {
        "keyboard": lambda: ui.press("enter"),
        "mouse": lambda: ui.click(screen.box_of((5, 1)).centre),
        "gamepad": lambda: ui.pad("a"),
    }[device]()
    assert [screen.run.floor.tile((x, 1)) for x in (3, 4, 5)] == ["ice"] * 3
    assert screen.run.party.master.mp == mp - 3 and ui.sees("3 cells of water freeze")


def test_a_strength_that_was_set_stays_as_the_cursor_moves(ui):
    slot_with(enter(ui, "@.~~~.>"), "cold")
    ui.press("1", "pagedown", "right")
    assert ui.sees("bridge of 2 cells")
    ui.press("j")
    assert ui.sees("bridge of 3 cells")


def test_the_preview_shows_neither_an_undiscovered_effect_nor_a_secret(ui):
    screen = enter(ui, "@.~~.>", things=[Secret(cell=(5, 2))])
    forget_school(screen.game)
    del screen.run.book.pages[slot_with(screen, "cold")]
    ui.press("1")
    assert ui.top.aim.target is None
    ui.press("right", "right")
    assert ui.sees("is undiscovered") and not ui.sees("noise") and not ui.sees("hidden")
    assert not ui.sees("Freezes") and not any(outcome.cells for outcome in ui.top.marks.outcomes)


def test_an_attack_starts_the_fight_with_no_initiative_and_lands_first(ui):
    screen = enter(ui, "@....>", things=[MonsterSpot(cell=(4, 1), id="ink_slime", movement="still")])
    slot_with(screen, "damage")
    monster = screen.run.floor.monsters[0]
    monster.hp = monster.max_hp = 500
    ui.press("1")
    assert ui.sees("Then the quickest acts first") and ui.sees("HP 500 / 500")
    ui.press("enter")
    ui.wait(3)
    assert screen.run.battle.initiative is None and monster.hp < 500
    assert ui.top is not screen and ui.audit() == []


def test_a_riddle_is_shown_in_place_of_the_condition_and_gets_no_verdict(ui):
    door = RuneDoor(cell=(2, 1), condition=parse_requirement("exactly 366"), riddle="Days of a leap year?")
    enter(ui, "@..>", things=[door])
    ui.press("c")
    shown = ui.texts()
    ui.type("365\n")
    assert ui.sees("Offers 365")
    shown += ui.texts()
    ui.press("enter")
    assert ui.sees("365 is not the answer. Days of a leap year?")
    assert not any("366" in text for text in shown + ui.texts())


def before_two_stones(ui):
    gate = Gate(cell=(4, 1), condition=parse_requirement("exactly 65"), reads="product")
    stones = [RuneStone(cell=(x, 2), gates=((4, 1),)) for x in (1, 3)]
    return enter(ui, "@....>", "...", things=[gate, *stones])


def test_a_stone_is_answered_with_no_aiming(ui):
    screen = before_two_stones(ui)
    ui.press("enter")
    ui.type("5\n")
    assert ui.top is screen
    ui.click(screen.box_of((3, 2)).centre)
    assert ui.sees("5 × ? = 65")
    ui.type("13\n")
    assert screen.run.floor.tile((4, 1)) == "floor"


def test_aiming_at_a_stone_shows_what_its_gate_would_read(ui):
    screen = before_two_stones(ui)
    ui.press("enter")
    ui.type("5\n")
    ui.press("c")
    ui.type("13\n")
    ui.hover(screen.box_of((3, 2)).centre)
    assert ui.sees("5 × 13 = 65") and ui.sees("The gate opens")


def test_q_and_e_step_by_ten_as_in_battle_and_the_page_keys_by_one(ui):
    screen = enter(ui, "@....>")
    slot_with(screen, "damage")
    screen.run.party.master.mp = screen.run.party.master.max_mp = 25
    ui.press("1")
    strengths = []
    for key in ("e", "pageup", "e", "e", "q", "pagedown"):
        ui.press(key)
        strengths.append(ui.top.cast.strength)
    assert strengths == [11, 12, 22, 25, 15, 14]


def test_an_opening_spell_that_ends_the_fight_is_still_shown_in_battle(ui):
    screen = enter(ui, "@....>", things=[MonsterSpot(cell=(4, 1), id="ink_slime", movement="still")])
    slot_with(screen, "damage")
    screen.run.floor.monsters[0].hp = 1
    ui.press("1", "enter")
    shown = []
    for _ in range(20):
        ui.wait(0.15)
        shown += ui.texts()
    assert screen.run.battle is None
    assert any("Your spell rouses" in text for text in shown)


def test_a_charm_states_its_chance_and_a_noise_marks_who_would_come(ui):
    screen = enter(ui, "@.....>", things=[MonsterSpot(cell=(5, 1), id="ink_slime", movement="wander")])
    screen.run.party.master.mp = screen.run.party.master.max_mp = 500
    slot_with(screen, "sleep")
    ui.press("1")
    assert ui.sees("Chance of sleep: 100%")
    ui.press("left")
    assert ui.sees("The marked monster would go to look")
    ui.press("tab", "enter")
    assert screen.run.floor.monsters[0].charm == "sleep" and ui.sees("falls asleep")


def braziers(ui):
    gate = Gate(cell=(7, 1), condition=parse_requirement("exactly 15"), reads="product")
    fires = [Brazier(cell=(x, 2), value=x, gates=((7, 1),)) for x in (3, 5)]
    screen = enter(ui, "@.......>", ".....", things=[gate, *fires])
    forget_school(screen.game)
    return screen


def test_a_hint_chooses_the_target_and_is_previewed_as_a_supposition(ui):
    screen = braziers(ui)
    integer = slot_with(screen, "heat")
    screen.run.book.pages[integer] = Page(hints=("heat",))
    ui.press("1")
    assert ui.top.aim.cell == (3, 2) and ui.sees("Brazier (3)") and ui.sees("Brazier (5)")
    assert ui.sees("If it has heat") and ui.sees("Lights the brazier") and not ui.sees("noise")
    assert not screen.run.book.known(integer) and not any(each.on for each in screen.run.floor.fixtures)


def test_the_mark_on_a_brazier_leaves_its_number_in_view(ui):
    screen = braziers(ui)
    slot_with(screen, "heat")
    ui.press("1")
    ui.wait(1)
    assert ui.sees("Lights the brazier")
    x, y = screen.box_of((3, 2)).centre
    number = tuple(map(round, (x - 8, y + 6, x + 8, y + 18)))
    marked = ui.screenshot().crop(number)
    ui.top.marks.outcomes = ()
    assert marked == ui.screenshot().crop(number)


def test_an_element_that_only_a_theorem_adds_is_explained_where_it_would_matter(ui):
    screen = braziers(ui)
    screen.run.party.theorems = [Theorem("kindling", slot_with(screen, "damage") % 5)]
    ui.press("1", "right")
    assert not ui.sees("only in battle")
    ui.hover(screen.box_of((3, 2)).centre)
    assert ui.sees("Theorems act only in battle")


def test_the_puzzle_stays_in_view_while_its_answer_is_typed(ui):
    gate = Gate(cell=(7, 1), condition=parse_requirement("exactly 65"), reads="product")
    screen = enter(ui, "@.......>", ".....", things=[gate, RuneStone(cell=(5, 2), gates=((7, 1),))])
    ui.press("c")
    assert screen.hud.side.pointed.shown and "? = 65" in [
        fact.text for fact in screen.hud.side.pointed.description.facts
    ]
    ui.press("escape")
    assert screen.hud.side.floor.shown and not screen.hud.side.pointed.shown


def test_light_is_spoken_of_only_near_a_tell_and_says_when_it_finds_nothing(ui):
    screen = enter(ui, "@.......>", things=[Secret(cell=(6, 2))])
    slot_with(screen, "light")
    ui.press("1", "right")
    assert not ui.sees("hidden") and not ui.sees("Light reaches")
    ui.press("enter")
    assert ui.sees("nothing hidden there")
    ui.press("right", "right", "right")
    assert screen.hud.party.remark.key.endswith(".secret")
    ui.press("1")
    assert ui.sees("A crack") and ui.sees("shows what is hidden") and not ui.sees("Only makes a noise")
    ui.press("enter")
    assert ui.sees("a hidden way") and screen.hud.party.remark is None


def test_the_map_stays_where_it_is_when_aiming_starts_at_an_edge(ui):
    screen = enter(ui, "@....>")
    slot_with(screen, "damage")
    before = screen.box_of((3, 1))
    ui.press("1")
    ui.wait(0.5)
    assert screen.box_of((3, 1)) == before


@pytest.mark.parametrize("is_lesson", [True, False])
def test_the_lesson_aims_without_the_keys_that_it_has_not_taught(ui, is_lesson):
    run = enter(ui, "@....>").run
    run.depth = LESSON_DEPTH if is_lesson else 1
    ui.press("c")
    ui.type("2\n")
    assert ui.sees("Strength")
    assert [ui.sees(hint) for hint in ("Just enough", "any cell")] == [not is_lesson] * 2
