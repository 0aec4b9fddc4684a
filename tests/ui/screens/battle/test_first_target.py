"""Where the cursor starts when a spell is aimed."""

import pytest

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.state.commands import SetSlot
from integer_spell.rules.state.spellbook import AT_FOCUS
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import MASTER, Chant, Intent
from tests.support.battles import face, resume, set_out_strong

BLOW = Intent("blow", "", MASTER, 1)


@pytest.fixture
def run(ui):
    return set_out_strong(ui)


def casts(integer):
    return Intent("spell", "", MASTER, 1, integer)


def target_of(ui, integer):
    ui.press("c")
    ui.type(f"{integer}\n")
    return ui.top.orders.menu.value


def test_a_ward_that_it_breaks_comes_before_a_weakness_that_it_happens_to_meet(ui, run):
    # A straw dummy is weak to two digits.
    _, warded = face(
        ui, "straw_dummy", "candle_imp", intents=[BLOW, BLOW], wards=[(), parse_requirement("ends_with 7")]
    )
    assert target_of(ui, 37) == warded.id


def test_a_spell_that_it_counters_comes_before_a_weakness(ui, run):
    _, caster = face(ui, "straw_dummy", "candle_imp", intents=[BLOW, casts(37)])
    assert target_of(ui, 63) == caster.id


def test_an_even_integer_is_not_drawn_to_a_ward_that_it_would_only_mend(ui, run):
    plain, _ = face(
        ui, "candle_imp", "candle_imp", intents=[BLOW, BLOW], wards=[(), parse_requirement("even")]
    )
    assert target_of(ui, 14) == plain.id


def test_a_known_heal_goes_to_the_foe_that_it_counters_if_typed_and_to_the_pair_from_a_slot(ui, run):
    ui.window.session.send(SetSlot(0, "Mend", "8", AT_FOCUS))
    discover(ui.window.session.game, 8)
    run.party.master.hp = 100
    _, caster = face(ui, "candle_imp", "candle_imp", intents=[BLOW, casts(2)])
    ui.press("1")
    assert ui.top.orders.menu.value == MASTER
    ui.press("escape")
    assert target_of(ui, 8) == caster.id


@pytest.mark.parametrize(("integer", "is_at_worm"), [(8877, True), (8887, False)])
def test_a_foe_on_whom_it_would_land_even_is_passed_over(ui, run, integer, is_at_worm):
    worm, _ = face(ui, "bookworm", "candle_imp", intents=[BLOW, BLOW], wards=[(), parse_requirement("even")])
    assert (target_of(ui, integer) == worm.id) == is_at_worm


@pytest.mark.parametrize("proofs", [(), (Theorem("last_word", 7),)])
def test_a_foe_that_the_partners_chant_will_fell_by_its_theorems_is_passed_over(ui, run, proofs):
    run.party.master.ability += 1
    first, second = face(ui, "candle_imp", "candle_imp", intents=[BLOW, BLOW], hp=33)
    run.party.apprentice.chant = Chant(7, 30, 30, first.id, proofs)
    resume(ui)
    assert target_of(ui, 9) == (second if proofs else first).id


@pytest.mark.parametrize(
    ("lost", "strength", "is_at_boss"), [(5, AT_FOCUS, False), (0, 1, False), (0, AT_FOCUS, True)]
)
def test_a_slotted_heal_starts_on_a_boss_only_to_hurt_it(ui, run, lost, strength, is_at_boss):
    ui.window.session.send(SetSlot(0, "Mend", "8", strength))
    discover(ui.window.session.game, 8)
    (boss,) = face(ui, "archivist", intents=[BLOW])
    run.party.apprentice.hp -= lost
    resume(ui)
    ui.press("1")
    assert (ui.top.orders.menu.value == boss.id) == is_at_boss
    assert not lost or ui.top.orders.menu.value == run.party.apprentice.id


def test_a_typed_heal_that_solves_a_bosss_game_starts_on_the_boss(ui, run):
    discover(ui.window.session.game, 8)
    (boss,) = face(ui, "archivist", intents=[BLOW])
    run.party.apprentice.hp -= 50
    resume(ui)
    assert target_of(ui, 8) == boss.id
