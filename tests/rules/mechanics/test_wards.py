from fractions import Fraction as F

import pytest

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.state.commands import UseItem
from integer_spell.rules.state.events.battle import WardBroken, WardHeld, WardRaised
from integer_spell.rules.state.events.magic import StatusResisted
from integer_spell.rules.state.plan import MonsterSpot
from integer_spell.rules.state.run import LESSON_DEPTH
from tests.support.arena import LIKELY, Arena, Duel, hp_changes, of
from tests.support.powers import set_ward, statuses_on
from tests.support.scenario_tables import room
from tests.support.skirmish import Skirmish


def test_a_ward_lets_a_quarter_of_all_damage_through():
    duel = Duel(ward="between 40 60")
    duel.party.items["bomb"] = 1
    duel.give(duel.b, "dot", 1, amount=8)
    events = (
        duel.cast(9, 20) + duel.struggle(12, 0, by=duel.ally) + duel.act(duel.a, UseItem("bomb", duel.b.id))
    )
    # The spell, the struggle, their chain of (20 + 12) × 0.5, the dot and the bomb.
    assert hp_changes(events) == [-5, -3, -4, -2, -5]


def test_a_ward_keeps_out_every_status_from_the_party_but_not_from_monsters():
    duel = Duel(ward="between 40 60")
    events = duel.cast(-13, 80, lucky=[LIKELY])
    assert {event.why for event in of(StatusResisted, events)} == {"ward"}
    assert not statuses_on(duel.b)
    duel.cast(-4, 1, by=duel.b_ally)
    assert set(statuses_on(duel.b)) == {"cold_resistance"}


@pytest.mark.parametrize("integer", [41, 47, -43])
def test_a_damaging_spell_that_meets_it_breaks_it_and_lands_half_as_hard_again(integer):
    duel = Duel(ward="between 41 47 and prime")
    events = duel.cast(integer, 25)
    assert (WardBroken(duel.b.id, integer) in events, hp_changes(events)) == (True, [-38])
    assert (duel.b.ward, "stunned" in statuses_on(duel.b)) == ((), True)


@pytest.mark.parametrize(("integer", "unmet"), [(39, "between 40 60"), (41, "multiple_of 3"), (42, "")])
def test_a_miss_says_what_was_unmet_and_a_heal_breaks_nothing(integer, unmet):
    duel = Duel(ward="between 40 60 and multiple_of 3")
    assert WardHeld(duel.b.id, integer, parse_requirement(unmet) if unmet else ()) in duel.cast(integer, 4)
    assert duel.b.ward


def test_an_inscription_is_no_spell_and_breaks_no_ward():
    duel = Duel(ward="exactly 57")
    duel.wear(duel.a, right_hand="blade")
    duel.struggle(0, 0)
    assert duel.b.ward


def test_a_boss_raises_a_new_ward_at_each_phase():
    duel = Duel(foe="boss")
    assert not of(WardRaised, duel.cast(9, 49))
    (raised,) = of(WardRaised, duel.cast(9, 1))
    assert (raised.phase, raised.ward) == (2, duel.b.ward)
    assert raised.ward


def test_a_third_of_monsters_are_warded_from_floor_2_and_deep_ones_doubly():
    arena = Arena(room(*(MonsterSpot(cell=(x, y)) for x in range(10, 30) for y in range(10, 30))))

    def ward_sizes(depth):
        enter_depth(arena.game, depth)
        return [len(monster.ward) for monster in arena.floor.monsters]

    assert set(ward_sizes(1)) == {0}
    assert ward_sizes(2).count(1) / 400 == pytest.approx(1 / 3, abs=0.07)
    assert set(ward_sizes(8)) == {0, 1, 2}


@pytest.mark.parametrize(("cracks", "answer"), [(True, 45), (False, None)])
def test_one_that_has_held_shows_its_least_odd_answer(cracks, answer):
    fight = Skirmish(wards_crack=cracks)
    set_ward(fight.foe, parse_requirement("between 40 60 and multiple_of 3"))
    assert fight.foe.ward_answer is None
    fight.cast(9)
    assert fight.foe.ward_answer == answer
    assert of(WardBroken, fight.cast(45))
    assert fight.foe.ward_answer is None


@pytest.mark.parametrize(("depth", "loss"), [(LESSON_DEPTH, 5), (1, 10), (4, 10), (5, 5)])
def test_those_of_the_first_floors_are_thin(depth, loss):
    fight = Skirmish(depth=depth, thin_ward_depth=4, thin_ward_factor=F(2))
    set_ward(fight.foe, parse_requirement("square"))
    assert hp_changes(fight.cast(15, 20)) == [-loss]
