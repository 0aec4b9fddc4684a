"""Being down at a battle's end, succession, game over and the record that it leaves."""

from integer_spell.rules.engine.death import death_record
from integer_spell.rules.state.commands import (
    AtCorpse,
    Cast,
    Flee,
    LayToRest,
    Move,
    MoveOn,
    SayLastWords,
    TakeArmament,
    UseItem,
    WriteMemo,
)
from integer_spell.rules.state.events.party import GameOver, Succeeded
from tests.support.arena import Duel, of
from tests.support.scenario_tables import room


def won_with_the_master_down():
    duel = Duel()
    duel.b_ally.hp = 0
    duel.cast(9, 120, at=duel.a)
    duel.cast(9, 100, by=duel.ally)
    return duel


def test_after_a_victory_the_one_standing_may_raise_the_other():
    duel = won_with_the_master_down()
    duel.party.items["potion"] = 1
    assert duel.refusal(Move("left")) == "not_now"
    assert duel.refusal(Cast(1, 0, entry="4")) == "caster_down"
    duel.send(Cast(20, 0, entry="4", caster="apprentice"))
    assert (duel.run.phase, duel.a.hp) == ("aftermath", 0)
    duel.send(UseItem("potion", 0))
    assert (duel.run.phase, duel.a.hp, duel.floor.bodies) == ("explore", 30, [])


def test_a_master_left_down_dies_and_the_apprentice_succeeds_with_the_spellbook():
    duel = won_with_the_master_down()
    master, heir = duel.party.heroes
    assert of(Succeeded, duel.send(MoveOn()))
    assert (duel.party.heroes, heir.tag, duel.run.successions) == ([heir], "master", 1)
    assert [(body.name, body.hp) for body in duel.floor.bodies] == [(master.name, -20)]
    assert duel.run.book.known(9)


def test_one_left_behind_by_fleeing_can_be_looted_and_buried_but_not_healed():
    duel = Duel()
    duel.ally.hp, duel.ally.gear = -1, {"right_hand": "spear"}
    duel.send(Flee())
    (body,) = duel.floor.bodies
    assert (duel.party.apprentice, body.role) == (None, "apprentice")
    assert duel.refusal(Cast(50, AtCorpse(body.id), entry="4")) == "beyond_healing"
    duel.send(TakeArmament(body.id, "right_hand"))
    duel.send(LayToRest(body.id))
    assert (duel.party.armaments, duel.floor.bodies) == ({"spear": 1}, [])


def wiped(**options):
    duel = Duel(**options)
    duel.learn(17)
    duel.send(WriteMemo(17, "stuns"))
    duel.a.gear["right_hand"] = "spear"
    duel.cast(9, 104, by=duel.b, at=duel.a)
    assert GameOver() in duel.cast(9, 109, by=duel.b_ally, at=duel.ally)
    return duel


def test_game_over_leaves_a_record_of_the_floor_and_the_fallen():
    duel = wiped()
    assert duel.refusal(Move("left")) == "not_now"
    duel.send(SayLastWords("Mind the dummies."))
    record = death_record(duel.run, None)
    master, apprentice = record.corpses
    assert (record.dungeon, record.depth, record.plan) == ("tower", 1, room())
    assert (master.cell, master.hp, apprentice.hp, master.gear) == ((5, 5), -4, -9, {"right_hand": "spear"})
    assert (master.killer, master.last_blow.integer, master.last_words) == ("dummy", 9, "Mind the dummies.")
    assert master.book.pages[17].memo == "stuns"


def test_another_wipe_adds_its_corpses_and_writing_twice_adds_none():
    first = death_record(wiped().run, None)
    run = wiped(seed=2, records={("tower", 1): first}).run
    second = death_record(run, death_record(run, first))
    assert (second.corpses[:2], len(second.corpses)) == (first.corpses, 4)


def test_nobody_falls_in_the_lesson():
    duel = Duel(plan=[room(role="lesson"), room(name="first")], lesson=True)
    duel.cast(9, 150, by=duel.b, at=duel.a)
    assert duel.a.hp == 1
    duel.act(duel.a, Flee())
    duel.send(MoveOn())
    assert (duel.run.depth, duel.floor.plan.id, duel.a.hp, duel.a.mp) == (1, "first", 100, 200)
