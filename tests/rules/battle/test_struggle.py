"""Struggles, inscriptions, guards and ranks."""

import pytest

from integer_spell.rules.state.commands import Equip, Guard, Move, SetFormation, Struggle
from integer_spell.rules.state.events.battle import Guarded, Rewound
from integer_spell.rules.state.events.magic import HpChanged
from tests.support.arena import Duel, hp_changes, of
from tests.support.powers import statuses_on


@pytest.mark.parametrize(("own", "other", "damage"), [(20, 0, 20), (12, 5, 7), (4, 4, 1), (0, 10, 1)])
def test_a_struggle_is_one_roll_less_the_other_and_at_least_1(duel, own, other, damage):
    assert hp_changes(duel.struggle(own, other)) == [-damage]


def test_each_roll_runs_from_0_to_that_units_ability():
    duel = Duel(alone_chance=0)
    duel.roll_fairly()
    rolls = []
    for _ in range(150):
        duel.until(duel.a)
        duel.b.hp, duel.party.items["pebble"] = 100, 99
        rolls.append(of(HpChanged, duel.send(Struggle(duel.b.id)))[0].formula.rolls)
    assert [set(side) for side in zip(*rolls, strict=True)] == [set(range(21)), set(range(11))]


def test_an_inscription_follows_the_blow_at_the_armaments_power():
    duel = Duel(foe="furnace")
    duel.wear(duel.a, right_hand="blade")
    assert hp_changes(duel.struggle(9, 2)) == [-7, -2]
    assert duel.a.mp == 200


def test_inscriptions_heal_purify_and_shield_the_wearer_and_do_the_rest_to_the_target():
    duel = Duel()
    duel.a.hp = 50
    duel.wear(duel.a, right_hand="fang", accessory="charm")
    duel.give(duel.a, "poisoned")
    duel.give(duel.a, "sleepless")
    duel.give(duel.b, "heat_resistance")
    duel.struggle(9, 2)
    assert (duel.a.hp, set(statuses_on(duel.a))) == (50 + 6 + 25, {"sleepless", "cold_resistance"})
    assert (duel.b.hp, set(statuses_on(duel.b))) == (100 - 7 - 6, {"confused"})


def test_an_inscription_never_rewinds():
    duel = Duel()
    duel.a.hp = 50
    duel.wear(duel.a, accessory="hourglass")
    assert not of(Rewound, duel.struggle(0, 0))
    assert (duel.a.hp, duel.run.battle.rewound) == (54, [])


def guard(duel):
    return duel.act(duel.b, Guard(), rolls=[60, 0, 30, 10, 55])


def test_a_guard_is_rolled_for_each_element_and_lessens_struggles_as_void(duel):
    assert Guarded(duel.b.id, {"heat": 80, "cold": 20, "light": 50, "dark": 30, "void": 75}) in guard(duel)
    assert hp_changes(duel.struggle(12, 0)) == [-3]
    assert hp_changes(duel.cast(57, 40, by=duel.ally), "spell") == [-4]


def test_a_guard_waits_for_an_attack_and_ends_with_that_round(duel):
    guard(duel)
    duel.until_round(4)
    duel.b.hp = 50
    assert hp_changes(duel.cast(4, 20)) == [20]
    duel.cast(9, 1)
    duel.until(duel.b_ally)
    assert "guard" in statuses_on(duel.b)
    duel.idle()
    assert "guard" not in statuses_on(duel.b)


def test_an_attack_that_misses_still_uses_up_a_guard(duel):
    guard(duel)
    duel.give(duel.a, "blind")
    duel.struggle(0, 0)
    duel.until_round(3)
    assert (duel.b.hp, statuses_on(duel.b)) == (100, {})


def test_guarding_again_rolls_anew(duel):
    guard(duel)
    duel.act(duel.b, Guard())
    assert hp_changes(duel.cast(9, 10)) == [-8]


@pytest.mark.parametrize(
    ("own_rank", "reach", "their_rank", "damage"),
    [(1, 1, 1, 9), (2, 1, 1, 5), (3, 3, 1, 9), (1, 1, 2, None), (1, 2, 2, 9), (2, 2, 2, None), (3, 5, 3, 9)],
)
def test_reach_must_cover_the_distance_except_to_the_front_rank(duel, own_rank, reach, their_rank, damage):
    duel.a.rank, duel.a.reach, duel.b.rank = own_rank, reach, their_rank
    if damage is None:
        assert duel.refusal(Struggle(duel.b.id)) == "out_of_reach"
        assert hp_changes(duel.cast(9, 9)) == [-9]
    else:
        assert hp_changes(duel.struggle(9, 0)) == [-damage]


def test_a_side_moves_up_as_soon_as_its_front_rank_is_down(duel):
    duel.b_ally.rank = 3
    duel.cast(9, 100)
    assert duel.b_ally.rank == 1


def test_monsters_take_the_rank_of_their_row_and_a_rank_holds_three(arena):
    cells = [(6, 5), (7, 4), (7, 5), (7, 6), (6, 4), (6, 6)]
    for cell, tag in zip(cells, ["dummy"] * 4 + ["archer", "squire"], strict=True):
        arena.add(tag, cell)
    arena.send(Move("right"))
    assert [monster.rank for monster in arena.run.battle.monsters] == [1, 1, 1, 2, 3, 2]


def test_a_weapon_gives_reach_and_gear_and_formation_are_fixed_in_battle(arena):
    arena.party.armaments["spear"] = 1
    arena.send(Equip("master", "spear"))
    arena.add()
    squire = arena.add("squire", (7, 5))
    arena.send(Move("right"))
    assert arena.refusal(SetFormation("master", 2)) == arena.refusal(Equip("master", "spear")) == "in_battle"
    arena.send(Struggle(squire.id))
    assert squire.hp == 99


@pytest.mark.parametrize(("role", "mood"), [("master", 56), ("apprentice", 60)])
def test_hiding_behind_the_apprentice_costs_mood(arena, role, mood):
    arena.send(SetFormation(role, 3))
    arena.add()
    arena.send(Move("right"))
    assert (arena.party.hero(role).rank, arena.party.mood) == (3, mood)
