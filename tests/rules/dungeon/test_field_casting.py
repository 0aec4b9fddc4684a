"""Spells and items outside battle."""

import pytest

from integer_spell.rules.state.commands import Cast, UseItem, Wait
from integer_spell.rules.state.events.battle import Rewound
from tests.support.arena import Duel, of
from tests.support.powers import statuses_on


def test_either_of_the_pair_casts_on_either_and_6_only_heals(arena):
    master, apprentice = arena.party.heroes
    master.hp = 50
    assert not of(Rewound, arena.send(Cast(10, master.id, entry="6", caster="apprentice")))
    assert (master.hp, master.mp, apprentice.mp) == (60, 200, 189)


def test_nothing_takes_hp_below_1(arena):
    master = arena.party.master
    arena.send(Cast(150, master.id, entry="15"))
    assert (master.hp, set(statuses_on(master))) == (1, {"poisoned"})
    for _ in range(10):
        arena.send(Wait())
    assert master.hp == 1


def test_a_status_counts_a_turn_every_five_steps(arena):
    master = arena.party.master
    arena.send(Cast(1, master.id, entry="15"))
    hp = []
    for _ in range(30):
        arena.send(Wait())
        hp.append(master.hp)
    assert hp[3:5] == [99, 89]
    assert (hp[4::5], statuses_on(master)) == ([89, 79, 69, 59, 49, 49], {})


@pytest.mark.parametrize("cure", [[Cast(1, 0, entry="999")], [Wait()] * 5])
def test_a_stun_that_ends_outside_battle_leaves_no_immunity(arena, cure):
    for command in (Cast(1, 0, entry="13"), *cure):
        arena.send(command)
    assert arena.party.master.powers == ()


@pytest.mark.parametrize("command", [Cast(1, entry="399"), Cast(1, 1, entry="399"), UseItem("ice", 1)])
def test_any_cold_action_freezes_the_frostbitten(arena, command):
    arena.party.items["ice"] = 1
    Duel.give(arena.party.master, "frostbite")
    arena.send(command)
    assert "frozen" in statuses_on(arena.party.master)
