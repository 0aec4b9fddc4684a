"""57 is heat, 399 cold, 9 light and -9 dark. The sizes are those of tests/support/scenario_tables.py."""

import pytest

from integer_spell.rules.state.commands import Guard
from integer_spell.rules.state.events.battle import Chained
from integer_spell.rules.state.events.party import Scored
from integer_spell.rules.state.run import LESSON_DEPTH
from tests.support.arena import Duel, hp_changes, of
from tests.support.powers import statuses_on


def chains(events):
    return [event.chain for event in of(Chained, events)]


@pytest.fixture
def pair():
    return Duel()


def test_heat_then_cold_shatters_for_its_share_of_both_sizes(pair):
    pair.cast(57, 10)
    events = pair.cast(399, 20, by=pair.ally)
    assert (chains(events), hp_changes(events)) == (["shatter"], [-20, -15])


def test_light_then_dark_ignores_resistance():
    duel = Duel(foe="furnace")
    duel.cast(9, 10)
    assert hp_changes(duel.cast(-9, 10, by=duel.ally), "chain") == [-8]


def test_a_struggle_carries_the_spells_element():
    duel = Duel(foe="furnace")
    duel.cast(57, 40)
    # (10 + 14) × 0.5 × (1 − 0.75 heat)
    assert hp_changes(duel.struggle(14, 0, by=duel.ally), "chain") == [-3]


def test_two_heals_cure_one_debuff(pair):
    pair.a.hp = 50
    for status in ("sleepless", "blind", "drowsy"):
        pair.give(pair.a, status)
    pair.cast(4, 8, at=pair.a)
    pair.cast(4, 8, by=pair.ally, at=pair.a)
    assert (pair.a.hp, set(statuses_on(pair.a))) == (70, {"sleepless", "drowsy"})


def test_a_chain_may_leave_a_dot(pair):
    pair.cast(399, 10)
    assert hp_changes(pair.cast(57, 10, by=pair.ally) + pair.until_round(6), "dot") == [-4, -4, -4]


def test_a_chain_may_return_mp(pair):
    pair.cast(-9, 10)
    pair.cast(9, 10, by=pair.ally)
    assert pair.ally.mp == 200 - 11 + 5


def test_a_chain_may_stun_against_will(pair):
    pair.struggle(15, 0)
    pair.cast(9, 10, by=pair.ally)
    assert pair.game.actor == pair.b_ally


def test_the_first_row_that_matches_wins(pair):
    pair.cast(57, 10)
    assert chains(pair.cast(-399, 10, by=pair.ally)) == ["shatter"]


def test_monsters_turns_do_not_break_a_chain_and_an_action_is_in_one_at_most(pair):
    pair.cast(57, 4, by=pair.ally)
    assert chains(pair.cast(399, 4)) == ["shatter"]
    assert chains(pair.cast(57, 4, by=pair.ally)) == []
    assert chains(pair.cast(399, 4)) == ["shatter"]


def test_another_target_another_action_or_a_miss_breaks_it(pair):
    pair.cast(57, 4, at=pair.b_ally)
    assert chains(pair.cast(399, 4, by=pair.ally)) == []
    pair.act(pair.a, Guard())
    assert chains(pair.cast(57, 4, by=pair.ally)) == []
    pair.give(pair.a, "blind")
    assert chains(pair.cast(399, 4)) == []


def test_a_chain_must_close_within_two_rounds(pair):
    pair.cast(57, 4, by=pair.ally)
    for hero in pair.party.heroes:
        pair.give(hero, "asleep", 1)
    assert chains(pair.cast(399, 4)) == []
    assert pair.run.battle.round == 3


def test_monsters_make_no_chains():
    duel = Duel("monsters")
    assert chains(duel.cast(57, 4) + duel.cast(399, 4, by=duel.ally)) == []


def test_only_the_first_use_of_each_effect_and_chain_scores(pair):
    events = []
    for _ in range(2):
        events += pair.cast(57, 4) + pair.cast(399, 4, by=pair.ally)
    assert of(Scored, events) == [Scored(60, "effect"), Scored(20, "effect"), Scored(30, "chain")]
    assert pair.run.score == 100 + 110


def test_a_blade_that_carries_heat_does_nothing_to_the_frozen(pair):
    pair.give(pair.b, "frozen")
    pair.cast(57, 20)
    assert hp_changes(pair.struggle(6, 0, by=pair.ally)) == [-6, 0]


@pytest.mark.parametrize(("plain", "made"), [(True, []), (False, ["shatter"])])
def test_a_plain_lesson_has_no_chains(plain, made):
    duel = Duel(plain_lessons=plain)
    duel.run.depth = LESSON_DEPTH
    duel.cast(57, 10)
    assert chains(duel.cast(399, 20, by=duel.ally)) == made
