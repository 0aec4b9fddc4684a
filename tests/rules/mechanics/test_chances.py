"""The fixed chances, counted over seeded trials with the real dice."""

from math import sqrt

import pytest

from integer_spell.rules.battle.rounds import begin_turn
from integer_spell.rules.engine.force import apply_force
from integer_spell.rules.engine.hits import Force
from integer_spell.rules.state.events.battle import TurnLost
from tests.support.arena import Duel
from tests.support.powers import statuses_on

TRIALS = 4000


def assert_rate(trial, expected, status=None):
    """Within 3.5 standard deviations, which tells 22% from 19% or 25%, and 11% from 9% or 13%."""
    duel = Duel()
    duel.roll_fairly()
    hits = 0
    for _ in range(TRIALS):
        duel.b.hp, duel.b.powers, duel.game.events = 100, (), []
        if status:
            duel.give(duel.b, status)
        hits += trial(duel)
    assert hits / TRIALS == pytest.approx(expected, abs=3.5 * sqrt(expected * (1 - expected) / TRIALS))


@pytest.mark.parametrize(
    ("element", "status"),
    [("heat", "burning"), ("cold", "frostbite"), ("light", "blind"), ("dark", "terrified")],
)
def test_an_attack_leaves_its_elements_status_22_times_in_100(element, status):
    def trial(duel):
        apply_force(duel.game, duel.a, duel.b, Force("spell", (element,), ("damage",), 4))
        return status in statuses_on(duel.b)

    assert_rate(trial, 0.22)


def test_the_drowsy_fall_asleep_11_times_in_100():
    assert_rate(
        lambda duel: not begin_turn(duel.game, duel.b) and "asleep" in statuses_on(duel.b), 0.11, "drowsy"
    )


def test_the_drowsy_who_stay_awake_lose_22_actions_in_100():
    def trial(duel):
        begin_turn(duel.game, duel.b)
        return TurnLost(duel.b.id, "drowsy") in duel.game.events

    assert_rate(trial, 0.22 * 0.89, "drowsy")


def test_sleepers_wake_11_times_in_100():
    assert_rate(lambda duel: begin_turn(duel.game, duel.b), 0.11, "asleep")
