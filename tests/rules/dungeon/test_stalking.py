from fractions import Fraction
from itertools import cycle, islice

import pytest

from integer_spell.rules.dice import Dice
from integer_spell.rules.dungeon.passing_time import steps_until_wanderer
from integer_spell.rules.dungeon.sight import visible_monsters
from integer_spell.rules.state import commands as c
from integer_spell.rules.state.events.dungeon import MonsterNoticed, WandererCame
from integer_spell.rules.state.events.floor_magic import Stalked
from tests.support.arena import of
from tests.support.magic_floor import MagicFloor


def stalked():
    floor = MagicFloor()
    floor.floor.facing = "right"
    flanker, events = floor.add("foe0", (5, 9), movement="flank", alert=9), []
    while not of(Stalked, events):
        assert floor.floor.steps < 9 and flanker not in visible_monsters(floor.game)
        events += floor.walk("right")
    assert not of(MonsterNoticed, events) and flanker in visible_monsters(floor.game)
    assert (floor.run.phase, flanker.cell) == ("explore", floor.floor.follower_cell)
    return floor


@pytest.mark.parametrize(
    ("answer", "initiative"),
    [
        (c.Move("right"), "monsters"),
        (c.Move("down"), "monsters"),
        (c.Wait(), "monsters"),
        (c.Wait("left"), "party"),
        (c.Move("left"), "party"),
    ],
)
def test_a_flanker_comes_from_behind_after_one_steps_warning(answer, initiative):
    floor = stalked()
    floor.send(answer)
    assert floor.run.battle.initiative == initiative


@pytest.mark.parametrize("movement", ["chase", "flank"])
@pytest.mark.parametrize("pace", [Fraction(1, 2), Fraction(11, 20), Fraction(1)])
def test_stepping_to_and_fro_holds_off_nobody(movement, pace):
    for seed in range(40):
        dice = Dice.seeded(seed)
        pillars = {(dice.between(2, 9), dice.between(2, 9)) for _ in range(7)} - {
            (5, 5),
            (6, 5),
            (5, 6),
            (5, 4),
        }
        floor = MagicFloor(tiles={"#": pillars}, pace=pace)
        floor.add("foe0", (10, dice.between(2, 9)), movement=movement, wanderer=True, alert=1)
        for direction in islice(cycle(dice.pick([("right", "left"), ("down", "up")])), 50):
            if floor.run.phase == "explore":
                floor.walk(direction)
        assert floor.run.phase == "battle", seed


def test_the_clock_counts_down_to_each_wanderer_and_a_large_floor_gives_longer():
    floor = MagicFloor(linger_steps=10, wanderer_steps=4, linger_cells=450, pace=Fraction(0))
    assert steps_until_wanderer(floor.game) == 20
    for _ in range(2):
        assert not of(WandererCame, floor.wait(steps_until_wanderer(floor.game) - 1))
        assert of(WandererCame, floor.wait()) and steps_until_wanderer(floor.game) == 4


def test_a_wall_at_the_masters_back_keeps_it_in_front():
    floor = MagicFloor(tiles={"#": [(4, 5)]})
    floor.floor.facing = "right"
    floor.add("foe0", (9, 5), movement="flank", facing="right")
    assert not of(Stalked, floor.wait(5)) and floor.run.battle.initiative == "party"
