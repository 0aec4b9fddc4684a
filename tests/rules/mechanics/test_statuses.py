"""Each status, borne by a hero and by a monster. 57 is heat, 399 cold, 9 light and -9 dark."""

import pytest

from integer_spell.rules.engine.questions import ability_of
from integer_spell.rules.state.commands import Cast, Flee, Guard, Struggle, UseItem
from integer_spell.rules.state.events.battle import Missed, TurnLost
from integer_spell.rules.state.events.magic import StatusGained, StatusResisted
from tests.support.arena import HALF, LIKELY, UNLIKELY, Duel, hp_changes, of
from tests.support.powers import statuses_on


def lost_turns(events):
    return [event.status for event in of(TurnLost, events)]


@pytest.mark.parametrize(
    ("integer", "status", "turns"),
    [(57, "burning", 3), (399, "frostbite", 3), (9, "blind", 3), (-9, "terrified", 2)],
)
def test_each_element_has_its_22_percent_status(duel, integer, status, turns):
    duel.cast(integer, 8)
    assert status not in statuses_on(duel.b)
    assert StatusGained(duel.b.id, status, turns) in duel.cast(integer, 8, lucky=[LIKELY])


def test_a_heal_is_no_attack(duel):
    duel.cast(32, 8, lucky=[LIKELY])
    assert not statuses_on(duel.b)


@pytest.mark.parametrize(("integer", "status"), [(57, "burning"), (399, "frostbite")])
def test_burns_repeat_a_quarter_of_the_attack_three_times(duel, integer, status):
    duel.cast(integer, 22, lucky=[LIKELY])
    assert hp_changes(duel.until_round(6), status) == [-6, -6, -6]


@pytest.mark.parametrize(("max_hp", "each"), [(100, 10), (85, 9), (4, 1)])
def test_poison_takes_a_tenth_for_five_turns(duel, max_hp, each):
    duel.b.max_hp = max_hp
    duel.give(duel.b, "poisoned", 5)
    assert hp_changes(duel.until_round(8)) == [-each] * 5


def test_an_item_and_a_monster_leave_their_stated_dot():
    duel = Duel(foe="viper")
    duel.party.items["acid"] = 1
    duel.act(duel.a, UseItem("acid", duel.b_ally.id))
    duel.struggle(0, 0, by=duel.b, at=duel.ally)
    duel.until_round(6)
    assert (duel.b_ally.hp, duel.ally.hp) == (100 - 3 * 6, 100 - 1 - 3 * 4)


def test_damage_at_the_start_of_a_turn_can_cost_that_turn(duel):
    duel.b.hp = 3
    duel.give(duel.b, "dot", amount=5)
    duel.give(duel.b, "poisoned")
    duel.until(duel.b_ally)
    assert (duel.b.hp, statuses_on(duel.b), duel.run.battle.round) == (-2, {}, 1)


def test_time_does_not_drop_in_the_turn_in_which_it_was_given(duel):
    duel.cast(20, 1, at=duel.a)
    assert statuses_on(duel.a)["confused"].turns == 1
    duel.until(duel.a)
    duel.idle()
    assert not statuses_on(duel.a)


def test_taking_a_status_again_renews_it_except_for_sleep(duel):
    duel.give(duel.b, "drowsy", 1)
    duel.give(duel.b, "asleep", 1)
    duel.cast(11, 75)
    assert (statuses_on(duel.b)["drowsy"].turns, statuses_on(duel.b)["asleep"].turns) == (3, 1)


def test_confusion_picks_among_the_legal_targets(duel):
    for pick, victim in enumerate(duel.game.units):
        duel.until(duel.a)
        duel.give(duel.a, "confused", 1)
        duel.cast(9, 7, rolls=[pick])
        assert victim.hp == 93


def test_temptation_turns_harm_on_its_own_side_and_help_on_the_tempter(duel):
    duel.cast(7007, 25)
    duel.a.hp = 50
    duel.cast(9, 10, by=duel.b, at=duel.a)
    duel.cast(4, 10, by=duel.b, at=duel.b)
    assert (duel.a.hp, duel.b.hp, duel.b_ally.hp, statuses_on(duel.b)) == (60, 75, 90, {})


def test_a_heal_that_also_afflicts_counts_as_harm_when_tempted(duel):
    duel.give(duel.a, "tempted", source=duel.b.id)
    assert StatusGained(duel.ally.id, "confused", 1) in duel.cast(20, 1)


def test_one_who_is_tempted_and_alone_strikes_itself(duel):
    duel.ally.hp = 0
    duel.give(duel.a, "tempted", source=duel.b.id)
    duel.act(duel.a, Struggle(duel.b.id), rolls=[0, 9, 2])
    assert (duel.a.hp, duel.b.hp) == (93, 100)


def test_burning_doubles_heat_and_each_use_makes_that_turns_burn_half_as_large_again(duel):
    duel.give(duel.b, "burning", amount=6)
    duel.cast(57, 10, by=duel.b, at=duel.a)
    assert (duel.a.hp, duel.b.hp) == (80, 91)
    duel.cast(9, 10, by=duel.b, at=duel.a)
    assert (duel.a.hp, duel.b.hp) == (70, 85)
    duel.cast(32, 10, by=duel.b, at=duel.a)
    assert (duel.a.hp, duel.b.hp) == (90, 76)


def test_using_cold_while_frostbitten_freezes_and_halves_ability(duel):
    duel.give(duel.a, "frostbite")
    duel.cast(9, 1)
    assert "frozen" not in statuses_on(duel.a)
    assert StatusGained(duel.a.id, "frozen", 3) in duel.cast(399, 1)
    duel.until_round(3)
    assert (ability_of(duel.game, duel.a), duel.game.actor) == (10, duel.ally)


def test_heat_does_nothing_to_the_frozen_but_may_thaw_them_with_a_full_burn(duel):
    duel.give(duel.b, "frozen")
    assert hp_changes(duel.cast(57, 20)) == [0]
    assert hp_changes(duel.cast(57, 20, lucky=[LIKELY])) == [0]
    assert "frozen" not in statuses_on(duel.b)
    assert hp_changes(duel.until(duel.b)) == [-5]


def test_the_terrified_act_only_on_themselves(duel):
    duel.give(duel.a, "terrified", 9)
    for action in (Struggle(duel.b.id), Cast(1, duel.ally.id, entry="4"), UseItem("pebble", duel.b.id)):
        assert duel.refusal(action) == "terrified"
    duel.cast(9, 4, at=duel.a)
    duel.act(duel.a, Guard())
    assert (duel.a.hp, set(statuses_on(duel.a))) == (96, {"terrified", "guard"})


def test_the_terrified_can_flee():
    duel = Duel()
    duel.give(duel.a, "terrified")
    duel.send(Flee())
    assert duel.run.phase == "explore"


def test_the_blind_hit_opponents_half_the_time_and_their_own_side_always(duel):
    duel.give(duel.a, "blind", 9)
    assert Missed(duel.a.id, duel.b.id) in duel.cast(9, 10)
    assert Missed(duel.a.id, duel.b.id) in duel.struggle(9, 0)
    duel.cast(9, 10, lucky=[HALF])
    duel.cast(9, 5, at=duel.ally)
    assert (duel.b.hp, duel.ally.hp) == (90, 95)


@pytest.mark.parametrize(
    ("lucky", "lost", "asleep"),
    [([], [], False), ([LIKELY], ["drowsy"], False), ([UNLIKELY], ["asleep"], True)],
)
def test_drowsiness_rolls_apart_to_lose_the_action_and_to_sleep(duel, lucky, lost, asleep):
    duel.give(duel.b, "drowsy")
    assert lost_turns(duel.act(duel.ally, Guard(), lucky=lucky)) == lost
    assert ("asleep" in statuses_on(duel.b)) == asleep


def test_sleep_costs_three_turns_and_leaves_one_sleepless(duel):
    duel.give(duel.b, "asleep")
    assert lost_turns(duel.until_round(4)) == ["asleep"] * 3
    assert StatusResisted(duel.b.id, "asleep", "immune") in duel.cast(11, 75)
    duel.until_round(5)
    assert "sleepless" not in statuses_on(duel.b)


def test_one_who_wakes_by_chance_acts_at_once(duel):
    duel.give(duel.b, "asleep")
    duel.act(duel.ally, Guard(), lucky=[UNLIKELY])
    assert (duel.game.actor, set(statuses_on(duel.b))) == (duel.b, {"sleepless"})


def test_a_stun_costs_one_action_and_cannot_come_again_before_the_next(duel):
    duel.cast(13, 25)
    assert lost_turns(duel.until_round(2)) == ["stunned"]
    assert StatusResisted(duel.b.id, "stunned", "immune") in duel.cast(13, 25)
    assert lost_turns(duel.until_round(3)) == []
    assert StatusGained(duel.b.id, "stunned", 1) in duel.cast(13, 25)


def test_statuses_end_with_the_battle():
    duel = Duel()
    monster = duel.b
    for unit in (duel.a, monster):
        duel.give(unit, "poisoned")
    duel.send(Flee())
    assert statuses_on(duel.party.master) == statuses_on(monster) == {}
