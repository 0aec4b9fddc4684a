"""Tempering. 17 has heat, cold and stun, and 17 OR 12 is 29, which has only stun."""

import pytest

from integer_spell.rules.state.commands import Cast, SetSlot, Temper
from integer_spell.rules.state.events.magic import SpellCast
from integer_spell.rules.state.spellbook import AT_FOCUS, Spell
from integer_spell.rules.theorems.proving import theorems_of
from integer_spell.rules.theorems.tempering import keepable
from tests.support.arena import hp_changes, of
from tests.support.theorems import Study, theorem


def forge(ink=10, **tuning):
    fight = Study(others=[theorem()], begin=False, **tuning)
    fight.learn(17, 12, 6, 1, 1395)
    fight.party.ink = ink
    return fight


def test_only_its_slot_keeps_the_effect_and_the_notebook_does_not_learn_it():
    fight = forge()
    fight.send(Temper(17, 12, "or", "heat", 2))
    assert (fight.run.book.slots[2], fight.party.ink, fight.run.book.known(29)) == (
        Spell("29", 29, AT_FOCUS, "heat"), 0, (),
    )  # fmt: skip
    fight.begin()
    casts = [of(SpellCast, fight.send(Cast(5, fight.foe.id, slot, "29")))[0] for slot in (2, None)]
    assert [set(cast.elements) for cast in casts] == [{"heat", "light"}, {"light"}]
    assert "heat" not in fight.run.book.known(29)


def test_the_tempering_row_enlarges_that_slot_alone_and_is_held_only_while_there_is_one():
    fight = Study(others=[theorem("tempered", "times", 2, id="tempering", family="bestowed")], begin=False)
    fight.learn(17, 12)
    fight.party.ink = 10
    assert theorems_of(fight.game, fight.master) == ()
    fight.send(Temper(17, 12, "or", "heat", 2))
    fight.begin()
    assert [hp_changes(fight.send(Cast(5, fight.foe.id, slot, "29")))[0] for slot in (2, None)] == [-10, -5]


def test_a_kept_trait_works_through_a_chant():
    fight = forge()
    fight.send(Temper(1395, 12, "or", "vampire", 0, "leech"))
    fight.begin()
    fight.master.hp = 10
    fight.send(Cast(50, fight.foe.id, 0))
    assert hp_changes(fight.idle(), "vampire") == [50]


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Temper(17, 12, "xor", "heat", 0), "xor_does_not_temper"),
        (Temper(17, 14, "or", "heat", 0), "parent_undiscovered"),
        (Temper(17, 1, "or", "heat", 0), "same_as_parent"),
        (Temper(17, 1, "and", "heat", 0), "same_as_parent"),
        (Temper(17, 12, "or", "vampire", 0), "nothing_to_keep"),
        (Temper(17, 12, "or", "heal", 0), "nothing_to_keep"),
        (Temper(17, 12, "and", "damage", 0), "nothing_to_keep"),
        (Temper(17, 6, "or", "rewind", 0), "nothing_to_keep"),
        (Temper(17, 12, "or", "heat", 8), "no_such_slot"),
        (Temper(17, 12, "or", "heat", 0, "x" * 99), "text_too_long"),
    ],
)
def test_a_refusal_costs_nothing(command, reason):
    fight = forge()
    before = repr(fight.run)
    assert (fight.refusal(command), repr(fight.run)) == (reason, before)


def test_it_needs_ink_and_peace():
    command, fighting = Temper(17, 12, "or", "heat", 0), forge()
    fighting.begin()
    reasons = [fight.refusal(command) for fight in (forge(9), forge(temper_ink=0), fighting)]
    assert reasons == ["not_enough_ink", "not_now", "in_battle"]


def test_what_can_be_kept_tells_nothing_of_an_undiscovered_result():
    fight = forge()
    assert "stun" in keepable(fight.game, 17, 12, 29)
    fight.learn(29)
    assert keepable(fight.game, 17, 12, 29) == ["heat", "cold"]


def test_a_kept_effect_is_not_passed_on_again():
    fight = forge(20)
    fight.send(Temper(17, 12, "or", "heat", 0))
    fight.learn(29)
    assert fight.refusal(Temper(29, 6, "or", "heat", 1)) == "nothing_to_keep"


def test_renaming_keeps_it_and_another_integer_loses_it():
    fight = forge()
    fight.send(Temper(17, 12, "or", "heat", 0))
    for entry, kept in (("29", "heat"), ("31", ""), ("29", "")):
        fight.send(SetSlot(0, "new", entry, 5))
        assert fight.run.book.slots[0].kept == kept
