"""What a run counts of itself, for its feats."""

from typing import get_args

import pytest

from integer_spell.rules.engine.tallying import tally
from integer_spell.rules.state.commands import Cast, Temper
from integer_spell.rules.state.events import dungeon, kitchen, party, theorems
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.rules.tables.feats import Counted, Peak
from tests.support.arena import Arena, Duel
from tests.support.theorems import Study, idler, theorem


def tallies(scene):
    found = scene.run.annals.tallies
    assert {name.split()[0] for name in found} <= {*get_args(Counted), *get_args(Peak)}
    return found


def test_the_integers_that_hurt_a_monster_keep_their_peaks():
    duel = Duel()
    for integer in (1009, -100_001, 3):
        duel.cast(integer, 2)
    assert (tallies(duel)["prime"], tallies(duel)["digits"]) == (1009, 6)


def test_a_heal_a_blow_at_the_apprentice_and_a_cast_at_the_air_set_no_peak():
    duel, walk = Duel(), Arena()
    duel.cast(123_456, 2)
    duel.cast(1009, 2, at=duel.ally)
    walk.send(Cast(1, entry="1009"))
    assert tallies(duel) == tallies(walk) == {}


def test_a_monsters_spells_and_blows_count_for_nothing():
    duel = Duel("monsters")
    duel.cast(1009, 2)
    duel.b_ally.hp = 1
    duel.struggle(20, 0)
    duel.cast(6, 1, at=duel.a)
    assert tallies(duel) == {}


def test_a_fall_is_put_down_to_the_spell_or_struggle_that_caused_it():
    duel = Duel()
    duel.b.hp = duel.b_ally.hp = 1
    duel.cast(-9, 5)
    assert (tallies(duel)["felled_by_negatives"], "felled_by_struggles" in tallies(duel)) == (1, False)
    duel.struggle(20, 0, at=duel.b_ally)
    assert (tallies(duel)["felled_by_negatives"], tallies(duel)["felled_by_struggles"]) == (1, 1)


def test_theorems_are_counted_spell_by_spell():
    fight = Study(theorem("prime", amount=3), theorem("ends_with 3", amount="3/2"), theorem("square"))
    for integer in ("13", "9"):
        fight.send(Cast(2, fight.foe.id, entry=integer))
    assert (tallies(fight)["theorems_at_once"], tallies(fight)["multiplier"]) == (2, 4)


def test_a_spell_that_spreads_fells_several_at_once():
    fight = Study(theorem(reward="spread", amount=1), foes=[idler(hp=1)] * 3)
    fight.send(Cast(5, fight.foe.id, entry="9"))
    assert tallies(fight)["felled_at_once"] == 3


def test_a_boss_counts_when_the_battle_is_won_and_its_escort_does_not():
    duel = Duel(foe="boss")
    duel.b.hp, duel.b.phase, duel.b_ally.hp = 1, 3, 1
    duel.cast(9, 50)
    assert duel.b.down and "bosses" not in tallies(duel)
    duel.cast(9, 5, at=duel.b_ally)
    assert {name: n for name, n in tallies(duel).items() if "bosses" in name} == {
        "bosses": 1,
        "bosses boss": 1,
    }


def test_a_broken_ward_and_a_rewind_count_and_the_rewind_takes_nothing_back():
    duel = Duel(ward="multiple_of 9")
    duel.cast(9, 2)
    duel.cast(6, 1, at=duel.a)
    assert (tallies(duel)["wards"], tallies(duel)["rewinds"]) == (1, 1)


def test_tempering_counts():
    forge = Study(others=[theorem()], begin=False)
    forge.learn(17, 12)
    forge.party.ink = 14
    forge.send(Temper(17, 12, "or", "heat", 2))
    assert tallies(forge) == {"temperings": 1, "ink": 4}


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ([dungeon.DoorOpened((1, 1), kind) for kind in ("door", "rune_door")], {"rune_doors": 1}),
        ([kitchen.CookingEnded("burnt", 0)], {}),
        ([kitchen.CookingEnded("served", stars) for stars in (3, 1)], {"meals": 2, "stars": 3}),
        ([party.Succeeded(None, None, cause) for cause in ("battle", "age")], {"deaths_in_bed": 1}),
        ([dungeon.CorpseChanged(None, how, True) for how in ("risen", "laid_to_rest")], {"burials": 1}),
        ([party.LastWordsSaid("")], {}),
        ([party.BondChanged(5, 40), party.BondChanged(-40, 0)], {"bond": 40}),
        ([theorems.InkChanged(9, 9, "boss"), theorems.InkChanged(-2, 7, "redraw")], {"ink": 9}),
    ],
)
def test_only_the_events_that_a_measure_means_count(events, expected):
    scene = Arena()
    tally(scene.run, events, {})
    assert tallies(scene) == expected


def test_the_lesson_counts_for_nothing():
    duel = Duel()
    duel.run.depth = LESSON_DEPTH
    duel.cast(1009, 2)
    assert tallies(duel) == {}
