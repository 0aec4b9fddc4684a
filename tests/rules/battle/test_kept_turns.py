"""A counter that meets enough theorems takes no turn, and neither does a ward's answer under `swift`."""

from fractions import Fraction as F

import pytest

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.rules.battle.flow import open_with
from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.events.battle import Countered, TurnKept, TurnStarted
from integer_spell.rules.state.events.party import Proposed
from tests.support.arena import of
from tests.support.powers import give, set_ward
from tests.support.skirmish import FOCUS, HALF_FOCUS
from tests.support.theorems import Study, idler, theorem

TWO = (theorem("palindrome", amount=1), theorem("has_digit 3", amount=1))


def facing_37(*foes, needed=2):
    fight = Study(*TWO, foes=foes or (idler(), idler()), swift_counter_theorems=needed)
    fight.intend(37)
    return fight


@pytest.mark.parametrize(
    ("integer", "strength", "needed", "kept"),
    [
        (363, HALF_FOCUS, 2, True), (63, HALF_FOCUS, 2, False), (63, HALF_FOCUS, 1, True),
        (353, HALF_FOCUS, 2, False), (363, HALF_FOCUS - 1, 2, False), (363, HALF_FOCUS, 0, False),
    ],
)  # fmt: skip
def test_it_must_both_counter_and_meet_enough(integer, strength, needed, kept):
    fight = facing_37(needed=needed)
    assert of(TurnKept, fight.cast(integer, strength)) == [TurnKept(fight.master.id)] * kept
    assert (fight.game.actor is fight.master) == kept


@pytest.mark.parametrize(("second", "kept"), [("has_digit 3", False), ("has_digit 6", True)])
def test_theorems_that_ask_the_same_thing_count_as_one(second, kept):
    fight = Study(theorem("has_digit 3"), theorem(second, id="second"), swift_counter_theorems=2)
    fight.intend(37)
    assert bool(of(TurnKept, fight.cast(63))) == kept


def test_the_same_spell_cannot_be_countered_for_a_second_turn():
    fight = facing_37()
    fight.cast(363)
    assert not of(TurnKept, fight.cast(3663))
    assert fight.game.actor is fight.apprentice


def test_the_turn_neither_begins_again_nor_runs_down_a_status():
    fight = facing_37()
    give(fight.master, "poisoned")
    before = fight.master.hp, fight.master.powers
    assert not of(TurnStarted, fight.cast(363))
    assert (fight.master.hp, fight.master.powers) == before


def test_the_apprentice_proposes_again():
    fight = facing_37()
    fight.idle()
    assert len(of(Proposed, fight.cast(363))) == 1
    assert fight.game.actor is fight.apprentice


@pytest.mark.parametrize("others", [0, 1])
def test_one_that_fells_its_target_still_counters_and_keeps_the_turn_if_the_fight_goes_on(others):
    events = facing_37(idler(hp=1), *[idler()] * others).cast(363)
    assert (len(of(Countered, events)), len(of(TurnKept, events))) == (1, others)


def test_a_chant_that_lands_as_a_counter_gives_back_its_second_turn():
    fight = Study(*TWO, swift_counter_theorems=2)
    fight.cast(363, FOCUS + 1)
    fight.intend(37, 30)
    assert of(TurnKept, fight.idle()) == [TurnKept(fight.master.id)]
    assert (fight.game.actor, fight.master.chant) == (fight.master, None)


def test_a_spell_that_opens_the_fight_has_no_turn_to_keep():
    fight = facing_37()
    fight.run.battle.order, fight.game.events = (), []
    open_with(fight.game, Cast(HALF_FOCUS, fight.foe.id, entry="363"))
    assert (len(of(Countered, fight.game.events)), of(TurnKept, fight.game.events)) == (1, [])


@pytest.mark.parametrize(("integer", "kept"), [(9, True), (21, False), (16, False)])
def test_a_ward_must_really_break_for_its_theorem_to_keep_the_turn(integer, kept):
    fight = Study(theorem("ward", "swift", F(1)))
    set_ward(fight.foe, parse_requirement("square"))
    assert bool(of(TurnKept, fight.cast(integer))) == kept
