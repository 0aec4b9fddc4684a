import pytest

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.bots.explorer import Explorer
from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.riddles import roll_door
from integer_spell.rules.state import commands as c
from integer_spell.rules.state.events import floor_magic as e
from integer_spell.rules.state.plan import (
    Alternative,
    BossSpot,
    Brazier,
    Chest,
    Lever,
    MonsterSpot,
    Plate,
    RuneDoor,
    RuneStone,
    VariantSet,
)
from integer_spell.rules.state.variants import every_form, form_of
from tests.support.arena import of
from tests.support.magic_floor import BOTH, COLD, GATE, HEAT, MagicFloor, gate
from tests.support.phases import start_battle
from tests.support.scenario_tables import room

WIRED = {"gates": (GATE,)}


def levers(*values):
    return [Lever(cell=(4 + at % 3, 6 - at // 3), value=value, **WIRED) for at, value in enumerate(values)]


def stones(count, condition=""):
    wanted = parse_requirement(condition) if condition else ()
    return [RuneStone(cell=(8, 3 + 2 * at), condition=wanted, **WIRED) for at in range(count)]


def plates(*values):
    return [Plate(cell=(5 + 3 * at, 7), value=value, **WIRED) for at, value in enumerate(values)]


def test_a_gate_with_no_condition_opens_when_all_are_on_and_stays_open():
    floor = MagicFloor(gate(), *levers(0, 0), Brazier(cell=(8, 5), **WIRED))
    floor.send(c.Pull((4, 6))), floor.send(c.Pull((5, 6)))
    assert floor.refusal(c.Pull((8, 5))) == "no_lever"
    assert not of(e.Switched, floor.aim(COLD, (8, 5))) and not floor.gate_is_open
    assert of(e.GateOpened, floor.aim(HEAT, (8, 5)))
    assert of(e.Switched, floor.aim(BOTH, (8, 5))) == [e.Switched((8, 5), False)] and floor.gate_is_open


def test_a_row_of_levers_is_a_binary_number():
    floor = MagicFloor(gate("exactly 5"), *levers(4, 2, 1))
    opened = [bool(of(e.GateOpened, floor.send(c.Pull((x, 6))))) for x in (4, 5, 6, 5)]
    assert opened == [False, False, False, True]


@pytest.mark.parametrize(("reads", "target"), [("sum", 18), ("product", 65), ("xor", 8)])
def test_a_gate_reads_its_stones_which_take_only_what_meets_their_condition(reads, target):
    floor = MagicFloor(gate(f"exactly {target}", reads=reads), *stones(2, "prime"))
    floor.aim(5, (8, 3))
    assert of(e.StoneStruck, floor.aim(9, (8, 3))) == [e.StoneStruck((8, 3), 9, held=False)]
    floor.aim(3, (8, 5))
    assert not floor.gate_is_open
    floor.aim(13, (8, 5))
    assert floor.gate_is_open


def test_two_plates_need_the_apprentice_to_wait_who_then_comes_back():
    floor = MagicFloor(gate(), *plates(0, 0))
    assert floor.refusal(c.AskToWait()) == "no_plate"
    floor.walk("down", "down", "right", "right", "right")
    assert not floor.gate_is_open
    floor.send(c.AskToWait())
    assert of(e.ApprenticeReturned, floor.walk("left", "left", "left")) and floor.gate_is_open


def test_a_waiting_apprentice_runs_to_a_battle():
    floor = MagicFloor(gate(), *plates(0, 0))
    floor.walk("down", "down"), floor.send(c.AskToWait())
    start_battle(floor.game, floor.add("foe0"), "party")
    assert floor.floor.waiting_at is None


PUZZLES = {
    "binary": (gate(roll="exactly"), *levers(16, 8, 4, 2, 1)),
    "dealt": (gate(roll="remainder", shuffle=True), *levers(3, 5, 9, 14, 20)),
    "negative": (gate(roll="exactly"), *levers(1, -2, 4, -8, 16)),
    "factors": (
        gate(roll="exactly", reads="product"),
        *(Brazier(cell=(8, 2 + n), value=p, **WIRED) for n, p in enumerate((2, 3, 5, 7))),
    ),
    "goldbach": (gate(roll="exactly"), *stones(2, "prime")),
    "squares": (gate(roll="exactly"), *stones(3, "square")),
    "xor": (gate(roll="exactly", reads="xor"), *stones(2, "triangular")),
    "weights": (gate(roll="exactly"), *plates(3, 5, 9, 11)),
}


@pytest.mark.parametrize("name", PUZZLES)
def test_a_rolled_puzzle_differs_by_run_and_a_bot_can_solve_it(name):
    conditions = set()
    for seed in range(8):
        floor, explorer = MagicFloor(*PUZZLES[name], seed=seed, linger_steps=9999), Explorer()
        floor.floor.seen = (1 << 1024) - 1
        conditions.add(floor.floor.fixtures[0].thing.condition)
        floor.wait()
        assert not floor.gate_is_open
        for _ in range(60):
            if not floor.gate_is_open:
                floor.send(explorer.choose(floor.game))
        assert floor.gate_is_open, seed
    assert len(conditions) >= 3 and () not in conditions


def test_a_rolled_door_is_never_one_whose_answer_can_be_read_off_it():
    game = MagicFloor().game
    doors = [roll_door(game, Dice.seeded(seed), RuneDoor(cell=GATE)) for seed in range(200)]
    plain = {"between", "ends_with", "digit_count", "multiple_of"}
    assert all({condition.kind for condition in door} - plain for door in doors)
    assert {
        roll_door(game, Dice.seeded(n), RuneDoor(cell=GATE, wards="square"))[0].kind for n in range(9)
    } == {"square"}


def test_a_designer_can_choose_the_boss_and_its_ward():
    ward = parse_requirement("exactly 31")
    floor = MagicFloor(BossSpot(cell=(9, 9), id="wolf", ward=ward))
    for _ in range(4):
        floor.walk("up"), floor.send(c.TakeStairs())
    assert [(each.tag, each.boss, each.ward) for each in floor.floor.monsters] == [("wolf", True, ward)]


def varied():
    east = VariantSet(
        "east", (Alternative("a", ((9, 9, "~"),)), Alternative("b", things=(Chest(cell=(9, 9)),)))
    )
    west = VariantSet("west", (Alternative("c"), Alternative("d", ((2, 2, "p"),))))
    return room(
        MonsterSpot(cell=(20, 3), facing="left", patrol=((20, 3), (22, 3))),
        *levers(1),
        variants=(east, west),
        mirror=True,
    )


def test_the_seed_picks_one_of_each_set_and_may_mirror():
    names = {MagicFloor(plan=varied(), seed=seed).floor.plan.full_name for seed in range(60)}
    assert names == {f"room/{a},{b}{m}" for a in "ab" for b in "cd" for m in ("", "/mirrored")}
    assert [(form.tile((9, 9)), len(form.things)) for form in every_form(varied())][1:3] == [
        ("water", 2),
        ("floor", 3),
    ]


def test_a_mirror_turns_cells_facings_beats_and_wiring():
    plan = varied()
    form = form_of(plan, [each.alternatives[0] for each in plan.variants], mirrored=True)
    monster, lever = form.things
    assert (form.cells_of("start"), form.cells_of("water")) == ([(26, 5)], [(22, 9)])
    assert (monster.facing, monster.patrol, lever.gates) == ("right", ((11, 3), (9, 3)), ((22, 9),))


def test_a_rolled_number_is_never_one_lever_or_all_of_them():
    gates = (
        MagicFloor(gate(roll="exactly"), *levers(1, 2, 4, 8), seed=seed).floor.fixtures[0]
        for seed in range(80)
    )
    assert {each.thing.condition[0].numbers[0] for each in gates} == set(range(1, 16)) - {1, 2, 4, 8, 15}
