"""A boss's phases, and what is carried into and out of a battle."""

import pytest

from integer_spell.rules.state.commands import Flee
from integer_spell.rules.state.events.battle import PhaseBegan
from tests.support.arena import hp_changes, of
from tests.support.powers import give, statuses_on
from tests.support.skirmish import Skirmish, foe


def test_damage_stops_at_the_end_of_a_phase_and_the_pair_get_mp_back():
    fight = Skirmish(foe(phases=3))
    fight.master.mp, fight.apprentice.mp = 44, 190
    events = fight.cast(9, 40)
    assert (hp_changes(events), of(PhaseBegan, events)) == ([-34], [PhaseBegan(fight.foe.id, 2)])
    assert (fight.master.mp, fight.apprentice.mp) == (50, 200)
    assert [hp_changes(fight.cast(9, 40), "spell") for _ in range(2)] == [[-33], [-40]]
    assert fight.run.phase == "explore"


def test_nobody_flees_before_the_round_that_the_tables_name():
    fight = Skirmish(flee_round=2)
    assert fight.refusal(Flee()) == "too_soon_to_flee"
    while fight.game.battle.round == 1:
        fight.idle()
    fight.send(Flee())
    assert fight.run.phase == "explore"


def test_a_chain_or_a_drain_goes_no_further():
    fight = Skirmish(foe(phases=2))
    fight.cast(57, 40)
    assert hp_changes(fight.cast(7, 40))[:2] == [-10, 0]
    fight = Skirmish(foe(phases=2))
    fight.master.hp, fight.foe.hp = 1, 55
    assert hp_changes(fight.cast(1395, 40), "vampire") == [5]


def test_healing_a_boss_does_not_give_a_phase_twice():
    fight = Skirmish(foe(phases=3))
    fight.cast(9, 40)
    fight.cast(4, 30)
    assert (of(PhaseBegan, fight.cast(9, 40)), fight.foe.hp) == ([], 56)


def test_a_new_phase_ends_its_ailments():
    fight = Skirmish(foe(phases=3))
    give(fight.foe, "poisoned")
    give(fight.foe, "enraged")
    fight.cast(15, 40)
    assert list(statuses_on(fight.foe)) == ["enraged"]


@pytest.mark.parametrize(
    ("columns", "hp", "healed"),
    [
        ({}, 10, 100),
        ({"phases": 3}, 90, 100),
        ({"phases": 3}, 40, 66),
        ({"kind": "boss", "spells": (3,), "phase2_spells": (9,)}, 20, 50),
    ],
)
def test_one_with_no_game_that_is_fled_from_heals_to_the_start_of_its_phase(columns, hp, healed):
    fight = Skirmish(foe(**columns))
    fight.foe.hp, fight.foe.mp = hp, 0
    fight.idle()
    fight.send(Flee())
    assert (fight.foe.hp, fight.foe.mp, fight.foe.intent) == (healed, 200, None)


@pytest.mark.parametrize("enter", [False, True])
def test_statuses_from_the_floor_end_when_a_battle_starts(enter):
    fight = Skirmish(begin=False, statuses_enter_battle=enter)
    give(fight.master, "heat_resistance")
    fight.begin()
    assert bool(statuses_on(fight.master)) == enter
