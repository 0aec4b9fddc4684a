"""An ordinary fight has ink at stake, which the monsters' moves spill."""

import pytest

from integer_spell.rules.state.commands import Flee, Guard
from integer_spell.rules.state.events.theorems import InkChanged, InkSpilt, InkStaked
from tests.support.arena import of
from tests.support.skirmish import Skirmish, foe, move


def staked(first=None, **options):
    """The second of the band only looks on."""
    return Skirmish(
        first or foe(), foe(move("guard")), **{"stake_ink": 3, "stake_depth": 2, "depth": 2, **options}
    )


def win(fight):
    events = []
    for monster in list(fight.foes):
        monster.hp, monster.powers = 1, ()
    while fight.run.battle:
        events += fight.cast(9, at=fight.game.standing("monsters")[0])
    return events


@pytest.mark.parametrize(("rounds", "left"), [(0, 3), (1, 2), (3, 0), (5, 0)])
def test_each_blow_spills_one_and_a_victory_wins_the_rest(rounds, left):
    fight = staked()
    events = [event for _ in range(rounds) for event in fight.next_round()]
    assert of(InkStaked, fight.start) == [InkStaked(3)]
    assert of(InkSpilt, events) == [InkSpilt(n) for n in range(2, left - 1, -1)]
    assert of(InkChanged, win(fight)) == [InkChanged(left, left, "stake")] * bool(left)


def test_a_spell_spills_one_unless_it_is_countered():
    fight = staked()
    fight.intend(37)
    assert not of(InkSpilt, fight.cast(63) + fight.next_round())
    fight.intend(37)
    assert of(InkSpilt, fight.next_round()) == [InkSpilt(2)]


def test_a_guard_does_not_save_it_or_stalling_would_pay():
    fight = staked()
    assert of(InkSpilt, fight.send(Guard()) + fight.send(Guard())) == [InkSpilt(2)]


def test_nothing_but_a_monsters_harm_spills_any():
    fight = staked(foe(move("guard")))
    assert not of(InkSpilt, fight.cast(9, at=fight.apprentice) + fight.next_round())
    assert fight.apprentice.hp < fight.apprentice.max_hp


def test_fleeing_does_not_fill_it_again_and_a_victory_does():
    fight = staked()
    fight.next_round()
    fight.send(Flee())
    assert of(InkStaked, fight.begin()) == [InkStaked(2)]
    win(fight)
    fight.add("foe0")
    fight.add("foe1", (7, 5))
    assert of(InkStaked, fight.begin()) == [InkStaked(3)]


@pytest.mark.parametrize("why", ["shallow", "boss", "wanderer", "alone"])
def test_some_fights_have_none(why):
    fight = staked(depth=1 if why == "shallow" else 2, begin=False)
    fight.foe.boss, fight.foe.wanderer = why == "boss", why == "wanderer"
    if why == "alone":
        fight.floor.monsters.pop()
    events = fight.begin() + fight.next_round() + win(fight)
    assert not of(InkStaked, events) + of(InkSpilt, events) + of(InkChanged, events)
