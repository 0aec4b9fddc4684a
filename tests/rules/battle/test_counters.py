"""A spell cancels another if their integers add up to a round number."""

from fractions import Fraction as F

import pytest
from msgspec.structs import replace

from integer_spell.rules.battle.forecast import forecast
from integer_spell.rules.engine.aftereffects import will_of
from integer_spell.rules.state.events.battle import ChantBroken, Countered, MoveMade, TurnLost
from integer_spell.rules.state.events.magic import StatusResisted
from tests.support.arena import UNLIKELY, hp_changes, of
from tests.support.powers import give
from tests.support.skirmish import FOCUS, HALF_FOCUS, Skirmish, foe, move, nature, tables_with


def facing(integer, size=10, **columns):
    fight = Skirmish(foe(**columns))
    fight.intend(integer, size)
    return fight


@pytest.mark.parametrize(
    ("against", "integer", "works"),
    [
        (37, 63, True), (37, 1263, True), (37, -137, True), (37, -37, False), (37, 3, False), (37, 53, False),
        (-37, 137, True), (-37, -63, True), (-37, 37, False), (-37, 63, False),
        (7, 3, True), (7, 23, True), (7, -17, True), (7, -7, False), (7, 9, False), (-9, 19, True),
        (10, 10, False), (10, 90, True), (0, 0, False), (137, 63, True),
    ],
)  # fmt: skip
def test_the_sum_must_be_round_and_not_zero(against, integer, works):
    fight = facing(against)
    assert of(Countered, fight.cast(integer)) == [Countered(fight.foe.id, integer, against, False)] * works
    assert bool(of(MoveMade, fight.idle())) != works


@pytest.mark.parametrize(("strength", "works"), [(HALF_FOCUS, True), (HALF_FOCUS - 1, False)])
def test_it_takes_half_focus_and_the_spell_has_its_usual_effect(strength, works):
    events = facing(37).cast(63, strength)
    assert (bool(of(Countered, events)), hp_changes(events)) == (works, [-strength])


def test_it_lays_the_monster_open_to_the_spells_that_follow_where_its_row_says_so():
    tables = tables_with(foe())
    fight = Skirmish(tables=tables, powers=[replace(tables.powers["countered"], gives="exposed")])
    fight.intend(37)
    assert hp_changes(fight.cast(63) + fight.cast(9)) == [-HALF_FOCUS, -HALF_FOCUS * 3 // 2]


def test_it_must_land_on_the_caster():
    fight = Skirmish(foe(), foe())
    fight.intend(37)
    assert not of(Countered, fight.cast(63, at=fight.foes[1]))
    give(fight.apprentice, "blind")
    assert not of(Countered, fight.cast(63))


def test_a_chant_is_countered_and_half_its_mp_comes_back():
    fight = facing(37, size=30)
    fight.next_round()
    events = fight.cast(63)
    assert (of(Countered, events)[0].chanted, len(of(ChantBroken, events)), fight.foe.mp) == (True, 1, 185)
    assert of(TurnLost, fight.idle()) == [TurnLost(fight.foe.id, "countered")]


def test_a_monster_counters_a_heros_chant_by_the_same_rule():
    fight = facing(63, size=5)
    fight.cast(37, 50)
    events = fight.idle()
    assert of(Countered, events) == [Countered(fight.master.id, 63, 37, True)]
    assert (fight.foe.hp, fight.master.mp, fight.game.actor) == (100, 172, fight.apprentice)


def test_a_blow_cannot_be_countered():
    fight = Skirmish()
    assert fight.threat().answer is None
    assert not of(Countered, fight.cast(90))


@pytest.mark.parametrize(("against", "answer"), [(37, 63), (7, 3), (-37, 137), (4, 16), (100, 100)])
def test_the_plain_answer_is_shown_and_is_never_the_rewind(against, answer):
    fight = facing(against)
    assert fight.threat().answer == answer
    assert of(Countered, fight.cast(answer))
    assert (fight.threat().hindrance, fight.threat().harm, fight.threat().answer) == ("countered", 0, None)


def test_the_answer_allows_for_a_nature_once_it_is_known():
    fight = facing(37, nature=nature("garble", how="drop_digit"))
    assert fight.threat().answer == 63
    assert of(Countered, fight.cast(fight.study().threat().answer))


@pytest.mark.parametrize("first", [91, 3], ids=["counter", "stun"])
@pytest.mark.parametrize("second", [91, 3], ids=["counter", "stun"])
def test_no_monster_loses_two_turns_running(first, second):
    fight, lost = Skirmish(foe(will=1, hp=1000)), []
    for integer in (first, second, second):
        fight.intend(9)
        fight.cast(integer)
        lost.append(len(of(TurnLost, fight.idle())))
    assert lost == [1, 0, 1]


def test_nor_one_that_has_just_woken():
    fight = Skirmish(foe(will=1))
    give(fight.foe, "asleep", 1)
    fight.next_round()
    assert fight.foe.held("sleepless")
    fight.intend(7)
    events = fight.cast(13) + fight.idle()
    assert (of(Countered, events), of(StatusResisted, events)[0].why) == ([], "immune")
    assert of(MoveMade, events)


@pytest.mark.parametrize("freed_by", ["purify", "phase", "waking"])
def test_a_countered_spell_stays_cancelled_whatever_frees_its_caster(freed_by):
    fight = facing(-1, phases=2)
    assert of(Countered, fight.cast(21, FOCUS))
    if freed_by == "waking":
        # As if the same spell had put it to sleep.
        fight.foe.drop("countered")
        give(fight.foe, "asleep")
        fight.dice.lucky = [UNLIKELY]
    events = fight.cast(999 if freed_by == "purify" else 9, 10 if freed_by == "phase" else 1)
    assert (of(MoveMade, events), fight.master.hp, len(of(TurnLost, events))) == ([], 100, 1)


def test_and_is_shown_as_cancelled():
    fight = facing(-1, phases=2)
    fight.foe.hp = 60
    fight.cast(21)
    assert not fight.foe.held("countered")
    assert (fight.threat().hindrance, fight.threat().harm, fight.threat().answer) == ("countered", 0, None)


def test_will_is_a_column_of_its_own_that_grows_in_a_line_with_depth():
    fight = Skirmish(foe(move(), will=80, hp=1000), foe(will=0, hp=1000), growth_squared=F(1, 10)).study(3)
    assert forecast(fight.game, fight.master, fight.spell(3, FOCUS), fight.foe).chances == {"stun": F(1, 2)}
    fight.foe.level = 6
    assert [will_of(fight.game, each) for each in fight.foes] == [120, 250]
