"""What the battle shows comes with its reason, and hides nothing else."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.formula import Factor, Formula
from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.events.magic import StatusGained
from integer_spell.rules.state.units import APPRENTICE, MASTER, Held, Intent
from integer_spell.ui.screens.battle.narration import Narrator
from tests.support.battles import cast, face, resume, set_out_strong, watch
from tests.support.powers import give


def test_a_proposal_is_forecast_under_the_log(ui):
    run = set_out_strong(ui)
    (dummy,) = face(ui, "straw_dummy")
    cast(ui, 3, 5)
    ui.press("enter")
    watch(ui)
    run.battle.familiar = ()
    run.battle.proposal = replace(run.battle.proposal, action=Cast(30, dummy.id, entry="3"))
    resume(ui)
    assert ui.sees("(33 MP)") and ui.sees("It lands on Kurt's next turn") and ui.sees("Deals 30 damage")
    assert ui.top.scene.log_panel.log.visible


def test_the_last_spell_is_forecast_too(ui):
    set_out_strong(ui, alone=True)
    face(ui, "straw_dummy")
    cast(ui, 3, 5)
    ui.press("enter")
    watch(ui)
    ui.press("up", "up")
    assert ui.sees("Again, on") and ui.sees("Deals ")


def test_guard_is_advised_only_to_one_who_acts_before_the_blow(ui):
    run = set_out_strong(ui)
    (ogre,) = face(ui, "pendulum_ogre", intents=[Intent("blow", "", APPRENTICE, 40)])
    assert ui.sees("Guard against it.")
    run.battle.order = MASTER, ogre.id, APPRENTICE
    resume(ui)
    assert ui.sees("No time to guard.") and not ui.sees("Guard against it.")


def test_no_damage_and_no_counter_say_why(ui):
    set_out_strong(ui)
    (imp,) = face(ui, "candle_imp", intents=[Intent("spell", "", MASTER, 1, 37)])
    cast(ui, 3, 5)
    ui.press("enter")
    watch(ui)
    imp.hold(Held("guard", rolled=(100,) * 5))
    give(imp, "steady")
    resume(ui)
    cast(ui, 3, 5)
    assert ui.sees("No counter: it has just lost a turn.")
    assert ui.sees("Deals 0 damage") and ui.sees("It resists light by 100% just now (Guard")


def test_a_boss_shows_its_phases_and_what_has_been_used_and_the_fallen_leave_the_order(ui):
    set_out_strong(ui)
    boss, crane = face(ui, "archivist", "paper_crane")
    crane.hp = -3
    scene = resume(ui).scene
    assert scene.stage.plates[boss.id].bar.marks == (1 / 3, 2 / 3) and ui.sees("and work once each")
    assert crane.id not in [chip.unit for chip in scene.strip.chips]
    cast(ui, 3339, 15)
    ui.press("enter")
    watch(ui)
    assert ui.sees("Used: ±3339")
    gauges = [plate.bar for plate in scene.stage.plates.values() if plate.bar.visible]
    assert not any(scene.banner.box.overlaps(gauge.box) for gauge in gauges)


@pytest.mark.parametrize(("hp", "is_capped"), [(900, False), (602, True)])
def test_a_proposal_that_would_overshoot_a_phase_says_that_no_more_gets_through(ui, hp, is_capped):
    run = set_out_strong(ui)
    discover(ui.window.session.game, 9)
    (boss,) = face(ui, "archivist")
    ui.press("g")
    watch(ui)
    boss.hp = hp
    run.battle.proposal = replace(run.battle.proposal, action=Cast(20, boss.id, entry="9"))
    resume(ui)
    assert ui.sees(ui.window.tr("battle.forecast.ends_phase")) == is_capped


def test_the_log_says_what_a_status_does_the_first_time_in_a_battle(ui):
    set_out_strong(ui)
    first, second = face(ui, "straw_dummy", "straw_dummy")
    ui.top.show_outcome([StatusGained(each.id, "poisoned", 3) for each in (first, second)])
    watch(ui)
    assert ui.sees("Dummy A: Poisoned for 3 turns. Loses a tenth of maximum HP each turn.")
    assert ui.sees("Dummy B: Poisoned") and "".join(ui.texts()).count("tenth") == 1


def test_an_item_is_described_as_it_is_in_the_bag(ui):
    set_out_strong(ui)
    face(ui, "straw_dummy")
    ui.press("i")
    assert ui.sees("Heals 30 HP")


def test_a_long_working_names_what_took_the_most_away(ui):
    set_out_strong(ui)
    face(ui, "straw_dummy")
    factors = (
        Factor("resistance", Fraction(3, 2), "heat"), Factor("familiar", Fraction(3, 5)),
        Factor("resistance", Fraction(2), "light"),
    )  # fmt: skip
    working = Narrator(ui.top.scene.roster, ui.top.tr)._brief_working(Formula(10, factors))
    assert "0.6" in working and working.endswith("×3 all else")
