"""The proof of a floor, against a search of all that real commands can do on it."""

from random import Random

import pytest

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.rules.dungeon.circuits import inputs_of, opens
from integer_spell.rules.dungeon.reach import ALL_MAGIC, is_passable, reach_of, surely_reachable
from integer_spell.rules.state.cells import cells_in
from integer_spell.rules.state.plan import Brazier, Gate, Key, Lever, Plate, RuneDoor, RuneStone, Secret
from tests.support.awkward_floors import awkward_plan, every_run, least_spells, plan_of, search

PRIME, THREE = parse_requirement("prime"), parse_requirement("exactly 3")


def keys(*xs, y=0, **fields):
    return [Key(cell=(x, y), **fields) for x in xs]


def wired(kind, x, gate, **fields):
    return kind(cell=(x, 0), gates=((gate, 0),), **fields)


def ways_to_be_stuck(plan, most_states):
    """None if the search is too large. On the way, it holds the proof to its word on every cell."""
    results = [search(game, most_states, least_spells(plan)) for game in every_run(plan)]
    if None in results:
        return None
    possibly = set(cells_in(reach_of(plan, ALL_MAGIC, lucky=True).cells))
    for cells, _ in results:
        assert surely_reachable(plan, spells=True) <= cells <= possibly
    return [way for _, way in results if way is not None]


AWKWARD = {
    "a key on the start, and no step to take": (False, "@=>", *keys(0)),
    "a key on the start, and a step to take": (True, ".@=>", *keys(1)),
    "the only step is on to ice": (True, "i@=>", *keys(1)),
    "a key can be wasted": (False, "=@.=>", *keys(2)),
    "both keys can be wasted on one side": (False, "==@.=>", *keys(3, 3)),
    "the wrong lock gives its key back": (True, ".=@.=>", *keys(0, 3)),
    "an optional key only helps": (True, "=@.=>", *keys(2, 2), *keys(2, chance=50)),
    "a secret way holds no key": (False, "#@=>", Secret(cell=(0, 0), item="key")),
    "a brazier on the start": (True, ".@>", Brazier(cell=(1, 0))),
    "ice before paper": (True, "@ip>"),
    "ice before a secret way": (True, "@i#>", Secret(cell=(2, 0))),
    "a gate in a secret way": (False, "@#>", Secret(cell=(1, 0)), Gate(cell=(1, 0))),
    "a lever for it": (True, "@#>", Secret(cell=(1, 0)), Gate(cell=(1, 0)), wired(Lever, 0, 1)),
    "a rune door and a gate on a lock": (
        False, "@=>", RuneDoor(cell=(1, 0), condition=PRIME), Gate(cell=(1, 0)), wired(Lever, 0, 1),
    ),
    "two gates' levers on one cell": (
        True, "@..>", Gate(cell=(1, 0)), Gate(cell=(2, 0)), wired(Lever, 0, 1), wired(Lever, 0, 2),
    ),
    "no room to keep off a plate": (
        False, "@..>", Gate(cell=(2, 0), condition=THREE),
        wired(Lever, 1, 2, value=3), wired(Plate, 0, 2, value=2),
    ),
    "a stone across a pit": (True, "._@.>", Gate(cell=(3, 0), condition=THREE), wired(RuneStone, 0, 3)),
}  # fmt: skip


@pytest.mark.parametrize("name", AWKWARD)
def test_the_proof_and_play_agree_on_an_awkward_layout(name):
    expected, *layout = AWKWARD[name]
    plan = plan_of(*layout)
    assert is_passable(plan) == expected
    assert (ways_to_be_stuck(plan, 2000) == []) == expected


def has_stacked_inputs(plan):
    """The proof counts on no such gate, though play may get through."""
    wirings = (inputs_of(each.cell, plan.things) for each in plan.things if isinstance(each, Gate))
    return any(len({each.cell for each in inputs}) < len(inputs) for inputs in wirings)


@pytest.mark.parametrize("batch", range(3))
def test_a_floor_is_called_passable_just_when_no_order_of_moves_gets_the_pair_stuck(batch):
    verdicts = []
    for seed in range(30 * batch, 30 * batch + 30):
        plan = awkward_plan(Random(seed))
        if (stuck := ways_to_be_stuck(plan, most_states=60)) is None:
            continue
        verdicts.append(is_passable(plan))
        if verdicts[-1]:
            assert not stuck, seed
        else:
            assert stuck or has_stacked_inputs(plan), seed
    assert min(verdicts.count(True), verdicts.count(False)) >= 4


def test_a_gate_is_not_counted_on_if_another_gate_shuffles_its_values():
    shared = Lever(cell=(1, 0), gates=((3, 0), (5, 0)), value=3)
    things = Gate(cell=(3, 0), condition=THREE), shared, wired(Lever, 2, 5, value=4)
    verdicts = [
        is_passable(plan_of("@...>.", *things, Gate(cell=(5, 0), shuffle=on))) for on in (False, True)
    ]
    assert verdicts == [True, False]


def test_a_hall_of_many_locks_is_proved_or_refused_without_trying_every_order():
    hall = "@" + "." * 29 + "=> " + "=#" * 15
    assert is_passable(plan_of(hall, *keys(*range(1, 17))))
    assert not is_passable(plan_of(hall, *keys(*range(1, 16))))


def test_a_product_too_large_to_cast_meets_no_condition():
    gate = Gate(cell=(0, 0), condition=parse_requirement("not cube"), reads="product")
    assert not opens(gate, {RuneStone(cell=(x, 1)): 2**62 + 1 for x in range(20)})
