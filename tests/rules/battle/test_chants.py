"""Focus, and the spells above it."""

import pytest

from integer_spell.rules.engine.focus import focus_of, half_focus
from integer_spell.rules.state.commands import Cast, Flee, SetSlot
from integer_spell.rules.state.events.battle import ChantBegun, ChantBroken, Rewound
from integer_spell.rules.state.events.magic import SpellCast
from integer_spell.rules.state.spellbook import AT_FOCUS
from integer_spell.rules.state.units import Chant
from integer_spell.rules.theorems.proving import default_strength
from tests.support.arena import hp_changes, of
from tests.support.powers import give
from tests.support.skirmish import FOCUS, Skirmish, foe, move

IDLER = foe(move("bolster", gives="cold_resistance"), hp=1000)


@pytest.mark.parametrize(("max_mp", "focus", "half"), [(200, 40, 20), (44, 9, 5), (1, 1, 1)])
def test_focus_is_a_share_of_maximum_mp(max_mp, focus, half):
    fight = Skirmish()
    fight.master.max_mp, fight.master.mp = max_mp, 1
    assert (focus_of(fight.game, fight.master), half_focus(fight.game, fight.master)) == (focus, half)


def test_a_spell_at_focus_lands_at_once():
    fight = Skirmish()
    assert hp_changes(fight.cast(9, FOCUS)) == [-40]
    assert (fight.master.chant, fight.master.mp) == (None, 200 - 44)


def test_a_stronger_one_is_paid_for_now_and_takes_the_next_turn_too():
    fight = Skirmish(IDLER)
    events = fight.cast(9, FOCUS + 1)
    assert of(ChantBegun, events) == [ChantBegun(fight.master.id, Chant(9, 41, 46, fight.foe.id))]
    assert (hp_changes(events), fight.master.mp, fight.run.book.known(9)) == ([], 154, ())
    events = fight.idle()
    assert (hp_changes(events), of(SpellCast, events)[0].cost, fight.master.mp) == ([-41], 0, 154)
    assert (fight.run.battle.round, fight.game.actor, fight.master.chant) == (2, fight.apprentice, None)


@pytest.mark.parametrize(("slot", "strongest"), [(0, 200), (None, 181)])
def test_it_can_be_as_strong_as_mp_pays_for(slot, strongest):
    fight = Skirmish(IDLER, begin=False)
    fight.send(SetSlot(0, "nine", "9"))
    fight.begin()
    assert fight.refusal(Cast(strongest + 1, fight.foe.id, slot, "9")) == "not_enough_mp"
    fight.send(Cast(strongest, fight.foe.id, slot, "9"))
    assert (hp_changes(fight.idle()), fight.master.mp) == ([-strongest], 0)


@pytest.mark.parametrize(
    ("integer", "size", "then"), [(3, 25, "stunned"), (101, 80, "asleep"), (9, 100, None)]
)
def test_stun_sleep_and_going_down_break_it_and_refund_half(integer, size, then):
    fight = Skirmish(foe(strength=100))
    fight.intend(integer, size)
    fight.cast(9, 50)
    events = fight.idle()
    assert of(ChantBroken, events) == [ChantBroken(fight.master.id, 9)]
    assert then in [getattr(event, "status", None) for event in events]
    assert (fight.master.mp, fight.master.down, fight.foe.hp) == (200 - 55 + 27, then is None, 100)


def test_a_blow_or_terror_does_not():
    fight = Skirmish()
    fight.cast(9, 50)
    give(fight.master, "terrified")
    fight.idle()
    assert (fight.foe.hp, fight.master.hp + fight.apprentice.hp) == (50, 190)


def test_if_its_target_falls_it_passes_to_the_foremost():
    fight = Skirmish(foe(hp=5), foe(rank=3), foe(rank=2))
    fight.cast(9, 50)
    (passed,) = of(ChantBegun, fight.cast(9, 5))
    assert (passed.passed, [each.hp for each in fight.foes]) == (True, [0, 100, 50])


def test_a_heal_stays_with_a_partner_who_has_fallen():
    fight = Skirmish(foe(strength=110))
    fight.intend(9, 110, at=fight.apprentice)
    fight.cast(4, 50, at=fight.apprentice)
    fight.idle()
    assert fight.apprentice.hp == 40


@pytest.mark.parametrize("flees", [False, True])
def test_the_end_of_the_battle_breaks_it(flees):
    fight = Skirmish(foe(hp=5))
    fight.cast(9, 50)
    fight.send(Flee() if flees else fight.spell(9, 5))
    assert (fight.run.phase, fight.master.chant, fight.master.mp) == ("explore", None, 172)


def test_outside_battle_nothing_waits():
    fight = Skirmish(begin=False)
    fight.master.hp = 1
    assert (hp_changes(fight.cast(4, 90, at=fight.master)), fight.master.chant) == ([90], None)


def test_a_monster_chants_what_is_above_its_strength():
    fight = Skirmish()
    fight.intend(9, 11)
    assert fight.threat().chant == "coming"
    assert hp_changes(fight.next_round()) == []
    assert (fight.threat().chant, fight.threat().harm, fight.foe.mp) == ("begun", 11, 189)
    assert (hp_changes(fight.next_round()), fight.foe.mp) == ([-11], 189)


def test_a_rewind_to_before_it_undoes_it_and_one_to_its_middle_brings_it_back():
    for round_, hp in ((1, 1000), (2, 950)):
        fight = Skirmish(IDLER)
        fight.cast(9, 50)
        fight.idle()
        fight.cast(6, round_, at=fight.apprentice)
        assert (fight.foe.hp, fight.master.chant, fight.master.mp) == (hp, None, 145)


def test_a_chanted_rewind_lands_only_once():
    fight = Skirmish(IDLER)
    fight.master.hp = 1
    fight.cast(6, 41, at=fight.master)
    events = fight.idle()
    assert (len(of(Rewound, events)), hp_changes(events)) == (1, [41])
    assert (fight.game.actor, fight.master.chant, fight.master.mp) == (fight.master, None, 154)


def test_a_slot_with_no_strength_of_its_own_follows_its_casters_focus():
    fight = Skirmish(begin=False)
    fight.send(SetSlot(0, "nine", "9", AT_FOCUS))
    fight.send(SetSlot(1, "nine", "9", 7))
    fight.apprentice.max_mp = 100
    slots = fight.run.book.slots[:2]
    assert [default_strength(fight.game, hero, s) for hero in fight.party.heroes for s in slots] == [
        40,
        7,
        20,
        7,
    ]
