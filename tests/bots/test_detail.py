"""What `simulate --detail` counts."""

from integer_spell.bots.detail import Observer
from integer_spell.rules.state.commands import Guard
from tests.support.skirmish import Skirmish, foe, move, nature


def watched(fight):
    observer, send = Observer(fight.run), fight.send
    observer.note(fight.start, in_battle=False)
    fight.send = lambda command: observer.note(send(command), in_battle=True)
    return observer.detail


def test_a_move_counts_once_whether_it_is_made_chanted_or_countered():
    fight = Skirmish()
    (counted,), turns = watched(fight).fights, []
    # A blow; a counter; a chant begun and landed; a chant begun and countered.
    for size, integer in ((0, 9), (10, 63), (30, 9), (0, 9), (30, 9), (0, 63)):
        if size:
            fight.intend(37, size)
        fight.foe.hp = fight.master.hp = fight.master.max_hp = 1000
        fight.cast(integer)
        fight.send(Guard())
        turns.append(counted.monster_turns)
    assert turns == [1, 2, 3, 3, 4, 4]
    assert (counted.foes, counted.boss, counted.from_behind, counted.decisions) == (1, False, False, 12)


def test_in_a_boss_fight_only_the_bosss_turns_count():
    fight = Skirmish(foe(kind="boss"), foe())
    (counted,) = watched(fight).fights
    fight.send(Guard())
    fight.send(Guard())
    assert (counted.boss, counted.foes, counted.monster_turns) == (True, 2, 1)


def test_a_cast_is_the_integer_that_was_typed():
    fight = Skirmish(foe(nature=nature("garble", how="drop_digit")))
    detail = watched(fight)
    fight.cast(175)
    fight.cast(9)
    assert [cast.integer for cast in detail.casts] == [175, 9]


def test_an_answer_is_the_pairs_own_counter_or_guard_and_not_a_monsters():
    fight = Skirmish(foe(move("guard")))
    (counted,), answers = watched(fight).fights, []
    fight.intend(37)
    for command in (fight.spell(63), Guard(), fight.spell(9, 1), fight.spell(9, 1)):
        fight.send(command)
        answers.append(counted.answers)
    assert answers == [1, 2, 2, 2]
