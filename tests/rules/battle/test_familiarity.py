"""A band learns each integer that hits it."""

from fractions import Fraction as F

import pytest

from integer_spell.rules.battle.forecast import forecast
from integer_spell.rules.battle.ideas import ideas
from integer_spell.rules.state.commands import AskApprentice, Cast, SetSlot, Wish
from integer_spell.rules.state.events.theorems import WorkedOut
from integer_spell.rules.state.run import LESSON_DEPTH
from tests.support.arena import hp_changes, of
from tests.support.theorems import Study, idler, theorem

LEARNING = {"familiar_factor": F(3, 5)}


def band(*rows, **options):
    return Study(*rows, foes=(idler(), idler()), **LEARNING | options)


@pytest.mark.parametrize(("second", "damage"), [(9, 12), (-9, 12), (21, 20)])
def test_the_whole_band_takes_less_from_it_with_either_sign_and_that_is_forecast(second, damage):
    fight = band().study(9, second)
    assert hp_changes(fight.cast(9)) == [-20]
    spell = fight.spell(second, at=fight.foes[1])
    assert forecast(fight.game, fight.apprentice, spell, fight.foes[1]).amount == damage
    assert hp_changes(fight.send(spell)) == [-damage]


def test_the_first_casts_echo_is_whole_and_the_seconds_is_not():
    fight = band(theorem(reward="echo", amount=F(1, 2)))
    assert hp_changes(fight.cast(9)) == [-20, -10]
    assert hp_changes(fight.cast(9, at=fight.foes[1])) == [-12, -6]


def test_a_heal_is_neither_learnt_nor_lessened():
    fight = band()
    fight.master.hp -= 50
    assert [hp_changes(fight.cast(14, at=fight.master))[0] for _ in range(2)] == [20, 20]


def test_nothing_is_learnt_beside_a_boss():
    fight = Study(foes=(idler(), idler(kind="boss")), **LEARNING)
    assert [hp_changes(fight.cast(9, at=foe)) for foe in fight.foes] == [[-20], [-20]]


@pytest.mark.parametrize(("foes", "again"), [(1, -20), (2, -12)])
def test_where_they_are_taught_only_a_band_learns(foes, again):
    fight = Study(foes=[idler() for _ in range(foes)], depth=LESSON_DEPTH, plain_lessons=True, **LEARNING)
    assert [hp_changes(fight.cast(9)) for _ in range(2)] == [[-20], [again]]


def asked(fight):
    (event,) = of(WorkedOut, fight.send(AskApprentice((Wish("theorem", fight.party.theorems[0].id),))))
    return event.integer


@pytest.mark.parametrize(("when", "answer"), [("square", 25), ("exactly 9", 9)])
def test_the_apprentice_works_out_another_if_there_is_one(when, answer):
    fight = band(theorem(when))
    fight.cast(9)
    assert asked(fight) == answer


@pytest.mark.parametrize(("factor", "answer"), [(F(3, 5), 25), (F(1), 9)])
def test_between_fights_they_work_out_one_that_is_in_no_slot(factor, answer):
    fight = band(theorem("square"), begin=False, familiar_factor=factor)
    fight.send(SetSlot(0, "9"))
    assert asked(fight) == answer


def test_they_propose_another():
    fight = band(theorem("square")).study(9)
    fight.cast(9)
    spells = [idea.action for idea in ideas(fight.game, fight.apprentice) if idea.tactic == "attack"]
    assert [spell.entry for spell in spells if isinstance(spell, Cast)] == ["25"]
