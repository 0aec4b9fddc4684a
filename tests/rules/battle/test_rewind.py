from copy import deepcopy

import pytest

from integer_spell.rules.state.commands import Adopt, Cast, UseItem
from integer_spell.rules.state.events.battle import Chained, Rewound, WardBroken
from integer_spell.rules.state.events.party import Scored
from tests.support.arena import Duel, of


@pytest.mark.parametrize(("strength", "round_", "hp"), [(1, 1, 100), (2, 2, 90), (3, 3, 80), (40, 3, 80)])
def test_6_returns_to_the_round_of_its_strength_and_then_heals(duel, strength, round_, hp):
    for _ in range(3):
        duel.cast(9, 10)
    assert of(Rewound, duel.cast(6, strength, by=duel.ally))[0].round == round_
    assert (duel.run.battle.round, duel.game.actor, duel.b.hp) == (round_, duel.a, min(100, hp + strength))


def test_everything_returns_but_what_the_pair_spent_learned_and_felt():
    duel = Duel(ward="prime")
    duel.party.items["potion"] = 1
    before = deepcopy(duel.game.units)
    duel.act(duel.ally, Adopt())
    duel.cast(13, 80)
    duel.cast(15, 80, by=duel.b_ally, at=duel.a)
    duel.act(duel.ally, UseItem("potion", duel.a.id))
    feelings = duel.party.mood, deepcopy(duel.party.habits)
    duel.cast(6, 1, at=duel.a)
    before[0].mp -= 88 + 2
    assert duel.game.units == before
    assert (duel.party.mood, duel.party.habits) == feelings != (60, {})
    assert "potion" not in duel.party.items
    assert duel.run.book.known(13)


def test_a_monsters_rewind_returns_its_mp_but_for_the_rewind_itself():
    duel = Duel("monsters")
    duel.cast(9, 50)
    duel.cast(9, 10, by=duel.b, at=duel.a)
    duel.cast(6, 1, at=duel.a)
    assert (duel.a.mp, duel.b.mp, duel.a.hp, duel.b.hp) == (199, 189, 100, 100)


def test_each_side_rewinds_once_and_after_that_6_only_heals(duel):
    assert of(Rewound, duel.cast(6, 1))
    duel.cast(9, 30)
    assert not of(Rewound, duel.cast(6, 1))
    assert duel.b.hp == 71
    assert of(Rewound, duel.cast(6, 1, by=duel.b))
    assert duel.b.hp == 100


def test_mp_spent_is_not_charged_twice_by_two_rewinds():
    duel = Duel()
    duel.cast(9, 10)
    duel.cast(6, 2)
    duel.cast(6, 1, by=duel.b)
    assert duel.a.mp == 200 - 11 - 3


def test_the_dice_do_not_return():
    duel = Duel()
    duel.roll_fairly()
    start = duel.dice.state
    duel.until(duel.b)
    state = duel.dice.state
    duel.send(Cast(1, duel.b.id, entry="6"))
    assert start != duel.run.dice.state == state


def test_a_ward_scores_once_though_a_rewind_raises_it_again():
    duel = Duel(ward="prime")
    events = duel.cast(13, 2) + duel.cast(6, 1) + duel.cast(13, 2)
    assert len(of(WardBroken, events)) == 2
    assert [event.points for event in of(Scored, events) if event.source == "ward"] == [40]


def test_the_action_that_a_chain_could_follow_returns_with_its_round():
    duel = Duel()
    duel.cast(57, 20, by=duel.ally)
    # In round 2 the master breaks the chain, and then takes that back.
    duel.act(duel.a, UseItem("pebble", duel.a.id))
    duel.cast(6, 2, by=duel.ally, at=duel.ally)
    assert [event.chain for event in of(Chained, duel.cast(7, 10))] == ["shatter"]
