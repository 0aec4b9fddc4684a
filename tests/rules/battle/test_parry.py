"""A guard exposes the monster whose blow meets it."""

import pytest
from msgspec.structs import replace

from integer_spell.rules.state.commands import Guard, Struggle
from tests.support.skirmish import Skirmish, foe, move, tables_with


def parrying(*moves, gives="exposed"):
    tables = tables_with(foe(*moves))
    return Skirmish(tables=tables, powers=[replace(tables.powers["guard"], gives=gives)])


@pytest.mark.parametrize(("gives", "damage"), [("exposed", 30), ("", 20)])
def test_the_spell_after_a_guarded_blow_is_larger(gives, damage):
    fight = parrying(gives=gives)
    fight.send(Guard())
    fight.send(Guard())
    fight.cast(9)
    assert fight.foe.max_hp - fight.foe.hp == damage


def test_a_blow_at_the_one_who_does_not_guard_exposes_nobody():
    fight = parrying()
    fight.foe.intent = replace(fight.foe.intent, target=fight.apprentice.id)
    fight.send(Guard())
    fight.next_round()
    assert fight.apprentice.hp < fight.apprentice.max_hp
    assert not fight.foe.held("exposed")


def test_a_guarded_spell_exposes_nobody():
    fight = parrying()
    fight.intend(9)
    fight.send(Guard())
    fight.next_round()
    assert fight.master.hp < fight.master.max_hp
    assert not fight.foe.held("exposed")


def test_a_monsters_guard_does_not_expose_the_pair():
    fight = parrying(move("guard"))
    fight.next_round()
    assert fight.foe.held("guard")
    fight.send(Struggle(fight.foe.id))
    assert not fight.master.held("exposed")
