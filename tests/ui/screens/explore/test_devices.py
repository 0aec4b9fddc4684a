import pytest

from integer_spell.arithmetic.conditions import Condition, parse_requirement
from integer_spell.rules.dungeon.passing_time import steps_until_wanderer
from integer_spell.rules.engine.monsters import add_monster
from integer_spell.rules.state.cells import EVERYWHERE, bit
from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.plan import Chest, Gate, Lever, MonsterSpot, Plate, RuneStone, Sign
from tests.support.books import EVERY_SETTING
from tests.support.explore import enter, finish_trip
from tests.support.schools import forget_school

WIRED = ((5, 1),)


def test_levers_are_pulled_by_key_click_and_pad_and_the_card_shows_the_working(ui):
    gate = Gate(cell=(5, 1), condition=parse_requirement("exactly 7"), reads="xor")
    levers = [Lever(cell=(x, 2), value=n, gates=WIRED) for x, n in ((1, 5), (2, 3), (3, 1))]
    screen = enter(ui, "@.....>", "...", things=[gate, *levers])
    ui.press("enter")
    ui.click(screen.box_of((2, 2)).centre)
    ui.press("right", "right")
    assert ui.sees("5 XOR 3 = 6, needs 7") and ui.sees("101 XOR 011 = 110, needs 111")
    ui.pad("a")
    assert ui.sees("A gate grinds open")


def test_exploring_leaves_a_plate_to_the_player_and_the_apprentice_can_hold_it(ui):
    plates = [Plate(cell=(x, 1), gates=WIRED) for x in (2, 4)]
    floor = enter(ui, "@" + "." * 20 + ">", things=[Gate(cell=(5, 1)), Chest(cell=(3, 1)), *plates]).run.floor
    ui.press("x")
    assert floor.cell == (1, 1) and ui.sees("crosses a plate")
    ui.press("right", "enter", "right")
    assert floor.waiting_at == (2, 1)
    ui.click("Call Bo back")
    assert floor.waiting_at is None
    ui.press("left", "o", "right", "right")
    assert floor.tile((5, 1)) == "floor"


def test_thorns_are_explained_once_and_named_when_nothing_else_is_left(ui):
    screen = enter(ui, "@>.t.", things=[Chest(cell=(5, 1))])
    forget_school(screen.game)
    ui.press("right", "right", "right")
    said = [line.text for line in screen.journal.latest(screen.tr) if line.text.startswith("Bo:")]
    assert len(said) == 2 and all("heat" in line for line in said)
    assert ui.sees("Thorns bar the way")
    ui.press("x")
    assert ui.sees("lies beyond thorns")
    ui.press("x")
    finish_trip(ui)
    assert ui.sees("You are at the stairs")


def test_a_trip_that_starts_beside_spikes_says_so_before_crossing(ui):
    floor = enter(ui, "@^.>").run.floor
    ui.press("t")
    assert floor.cell == (1, 1) and ui.sees("only way you know crosses spikes")
    ui.press("t")
    assert floor.cell == (2, 1) and ui.sees("You stop, hurt")


def test_a_chase_goes_on_to_where_the_monster_was_last_seen(ui):
    screen = enter(ui, "@......>", things=[MonsterSpot(cell=(6, 1), id="ink_slime", movement="still")])
    ui.click(screen.box_of((6, 1)).centre)
    screen.run.floor.monsters.clear()
    finish_trip(ui)
    assert screen.run.floor.cell == (6, 1) and ui.sees("where you last saw it")


def test_one_key_heals_everyone_just_enough(ui):
    screen = enter(ui, "@..>")
    forget_school(screen.game)
    heroes = screen.run.party.heroes
    for hero in heroes:
        hero.hp -= 6
    ui.press("e")
    assert ui.sees("no harmless heal")
    screen.session.send(Cast(1, entry="4"))
    mp = sum(hero.mp for hero in heroes)
    ui.press("e")
    assert all(hero.hp == hero.max_hp for hero in heroes)
    assert mp - sum(hero.mp for hero in heroes) <= 14


def test_a_stalker_is_unseen_until_its_warning_which_stops_a_held_key(ui):
    screen = enter(ui, "..." * 8, "....@" + "." * 18 + ">", things=[MonsterSpot(cell=(1, 2), id="ink_slime")])
    floor = screen.run.floor
    stalker = floor.monsters[0]
    stalker.movement, stalker.alert, floor.facing = "flank", 6, "right"
    screen.refresh()
    assert stalker.id not in screen.scene.figures.by_unit and not screen.hud.side.floor.minimap.monsters
    ui.hold("right")
    ui.step(60)
    ui.release("right")
    assert ui.sees("right behind you") and ui.sees("Turn and face it")
    ui.press("enter")
    assert screen.run.battle.initiative == "party"


def test_the_wanderers_clock_counts_steps(ui):
    screen = enter(ui, "@..>")
    steps = steps_until_wanderer(screen.game)
    ui.press("q")
    assert ui.sees(f"Wanderers: {steps - 1} steps")


def test_a_flanker_in_front_is_seen_to_leap_over_the_pair(ui):
    screen = enter(ui, "....@" + "." * 8 + ">", things=[MonsterSpot(cell=(7, 1), id="ink_slime")])
    floor = screen.run.floor
    flanker = floor.monsters[0]
    flanker.movement, flanker.alert, floor.facing = "flank", 6, "right"
    screen.refresh()
    ui.press("right")
    ui.wait(0.3)
    figure = screen.scene.figures.by_unit[flanker.id]
    assert flanker.cell[0] < floor.cell[0] and figure.body.center_y > figure.shadow.center_y + 48
    ui.wait(0.5)
    assert figure.cell == flanker.cell and ui.sees("leaps, and lands right behind you")


def test_exploring_waits_for_a_fire_to_open_the_way(ui):
    screen = enter(ui, "@>tttt..", things=[Chest(cell=(8, 1))])
    floor = screen.run.floor
    ui.press("right")
    floor.flames = bit((3, 1))
    ui.press("x")
    finish_trip(ui)
    assert floor.cell[0] > 6


def test_a_gate_that_has_been_walked_round_is_not_what_is_left(ui):
    things = [Gate(cell=(5, 1)), Lever(cell=(1, 2), gates=WIRED)]
    floor = enter(ui, "@......", "......>", things=things).run.floor
    floor.seen = EVERYWHERE
    ui.press("x")
    finish_trip(ui)
    assert not ui.sees("beyond a gate") and floor.cell == (7, 2)


def test_exploring_names_a_living_guardian_and_its_sealed_stairs(ui):
    screen = enter(ui, "@>..." + "." * 20, "#" * 24 + ".", things=[Gate(cell=(25, 1)), Chest(cell=(25, 2))])
    floor = screen.run.floor
    floor.seen, floor.sealed = EVERYWHERE, True
    floor.monsters.clear()
    add_monster(screen.game, screen.content.monsters["archivist"], (22, 1), 1)
    ui.press("x")
    finish_trip(ui)
    assert ui.sees("guardian is still waiting") and not ui.sees("All that is left")
    ui.press("t")
    finish_trip(ui)
    ui.press("t")  # The first stopped as it came into view.
    finish_trip(ui)
    assert (
        floor.cell == (21, 1) and screen.run.phase == "explore" and ui.sees("Step into it when you are ready")
    )
    ui.press("f")
    assert ui.sees("A guardian is yours to walk up to")


def test_the_aim_passes_over_a_filled_stone_while_another_is_blank(ui):
    gate = Gate(cell=(5, 1), condition=parse_requirement("exactly 65"), reads="product")
    stones = [RuneStone(cell=(x, 2), gates=WIRED) for x in (1, 4)]
    screen = enter(ui, "@.....>", "....", things=[gate, *stones])
    next(each for each in screen.run.floor.fixtures if each.thing.cell == (1, 2)).integer = 5
    ui.press("c")
    ui.type("13\n")
    assert ui.top.aim.cell == (4, 2)


def test_a_sign_underfoot_comes_before_its_gates_card_until_a_lever_beside_it_is_pulled(ui):
    gate = Gate(cell=(5, 1), condition=parse_requirement("exactly 7"), reads="xor")
    levers = [Lever(cell=(x, 2), value=n, gates=WIRED) for x, n in ((2, 5), (3, 3), (4, 1))]
    sign = Sign(cell=(2, 1), text="Pull the levers until the gate is content. " * 6)
    enter(ui, "@.....>", "....", things=[gate, sign, *levers])
    ui.press("right")
    side = ui.top.hud.side
    assert side.nearby.visible and side.nearby.box.y > side.puzzle.box.y
    ui.press("enter")
    assert side.puzzle.visible and ui.sees("needs 7")


def test_the_stairs_are_a_way_out_from_a_stalker(ui):
    screen = enter(ui, "..@>.")
    run = screen.run
    run.floor.monsters.clear()
    ui.press("right")
    add_monster(screen.game, screen.content.monsters["ink_slime"], (2, 1), 1)
    run.floor.monsters[0].poised, run.floor.monsters[0].alert = True, 6
    screen.refresh()
    ui.press("t", "enter")
    assert run.depth == 2


@pytest.mark.parametrize("settings", EVERY_SETTING, ids=str)
def test_a_puzzles_sign_and_its_gate_are_shown_together(ui, settings):
    ui.configure(**settings)
    sign = Sign(cell=(2, 1), text="Pull the levers. " * 6, text_ja="レバーを引くこと。" * 6)
    gate = Gate(cell=(5, 1), condition=(Condition("exactly", (12,)),))
    side = enter(ui, "@.....>", "....###", things=[sign, gate, Lever(cell=(2, 2), gates=WIRED)]).hud.side
    ui.press("right")
    assert side.nearby.visible and side.puzzle.visible
    assert ui.audit(draw=False) == ui.cut_texts() == ui.overlaps() == []


def test_a_gates_card_has_the_rule_of_every_stone(ui):
    gate = Gate(cell=(5, 1), condition=parse_requirement("exactly 38"))
    rules = {1: parse_requirement("prime"), 3: parse_requirement("square"), 4: ()}
    stones = [RuneStone(cell=(x, 2), gates=WIRED, condition=rule) for x, rule in rules.items()]
    enter(ui, "@.....>", "....", things=[gate, *stones])
    assert ui.sees("Stone 1 (this one): A number that is prime")
    assert ui.sees("Stone 2: A number that is a square") and ui.sees("Stone 3: any integer")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_confirm_takes_the_stone_walked_into_and_else_a_blank_one(ui, language):
    ui.configure(language=language)
    gate = Gate(cell=(5, 1), condition=parse_requirement("exactly 999"))
    stones = [RuneStone(cell=(x, 2), gates=WIRED) for x in (1, 3)]
    floor = enter(ui, ".@....>", "...", things=[gate, *stones]).run.floor
    left, right = (floor.fixtures_at(stone.cell)[0] for stone in stones)
    ui.press("down")
    for keys, integer in (((), 81), ((), 25), (("right",), 9), (("left",), 49)):
        ui.press(*keys, "enter")
        ui.type(f"{integer}\n")
        assert integer != 25 or (left.integer, right.integer) == (81, 25)
    assert floor.cell == (2, 2) and (left.integer, right.integer) == (49, 9)


def test_confirm_takes_a_stone_walked_into_before_a_lever(ui):
    gate = Gate(cell=(5, 1), condition=parse_requirement("exactly 999"))
    things = [gate, Lever(cell=(1, 2), value=3, gates=WIRED), RuneStone(cell=(3, 2), gates=WIRED)]
    enter(ui, ".@....>", "...", things=things)
    ui.press("down", "right")
    assert ui.sees("Cast a number at the stone")
