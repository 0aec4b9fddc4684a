"""Monsters that choose for themselves."""

import pytest

from integer_spell.rules.state.commands import Guard, Move, UseItem
from integer_spell.rules.state.events.battle import Guarded, Rewound, Struggled
from integer_spell.rules.state.events.magic import SpellCast
from tests.support.arena import Arena, Duel, of


def first_round(arena):
    arena.send(Move("right"))
    return arena.send(Guard()) + arena.send(Guard())


def test_a_caster_pays_for_a_real_integer_until_its_mp_is_gone(arena):
    mage = arena.add("mage", mp=15)
    assert not arena.run.book.pages
    events = first_round(arena)
    for _ in range(4):
        events += arena.send(Guard())
    assert [(cast.integer, cast.strength) for cast in of(SpellCast, events)] == [(17, 12), (17, 3)]
    assert (mage.mp, len(of(Struggled, events))) == (0, 1)


def test_a_spell_named_by_its_effect_follows_the_dungeons_law():
    arena = Arena(dungeon="labyrinth", seed=4)
    arena.add("mage", hp=50)
    (cast,) = of(SpellCast, first_round(arena))
    assert "heat" in arena.game.law.magic(cast.integer).elements


def test_a_healer_tends_the_worst_off_of_its_side(arena):
    arena.add("priest")
    patient = arena.add(cell=(7, 5), hp=30)
    first_round(arena)
    assert patient.hp == 42


@pytest.mark.parametrize(("hp", "targets"), [((95, 94), [0]), ((94, 95), [1]), ((94, 94), [])])
def test_an_affliction_that_heals_is_kept_for_the_unhurt(arena, hp, targets):
    arena.add("jester")
    arena.party.master.hp, arena.party.apprentice.hp = hp
    assert [cast.target for cast in of(SpellCast, first_round(arena))] == targets


def test_dispel_is_kept_for_one_who_has_a_buff(arena):
    arena.add("clerk")
    arena.send(Move("right"))
    assert not of(SpellCast, arena.send(UseItem("pebble", 0)) + arena.send(UseItem("pebble", 1)))
    arena.party.master.hp = 100
    events = arena.send(UseItem("pebble", 0)) + arena.send(Guard())
    assert [cast.target for cast in of(SpellCast, events)] == [1]


def test_a_hunter_goes_for_the_weaker_of_the_pair(arena):
    wolf = arena.add("wolf")
    arena.party.apprentice.hp = 60
    assert Struggled(wolf.id, 1) in first_round(arena)


def test_guardians_and_the_terrified_guard(arena):
    arena.add("sentry")
    Duel.give(arena.add("mage", (7, 5)), "terrified")
    assert [event.unit for event in of(Guarded, first_round(arena))] == [0, 1, 2, 3]


def test_a_monster_that_knows_6_rewinds_when_it_is_losing(arena):
    arena.add("clock", hp=40)
    assert of(Rewound, first_round(arena))
