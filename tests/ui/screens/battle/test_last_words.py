"""What is said as a monster falls or a phase ends is true and complete."""

from integer_spell.rules.formula import Formula
from integer_spell.rules.state.events.battle import NatureWoke
from integer_spell.rules.state.events.magic import HpChanged
from integer_spell.rules.state.theorems import Theorem
from tests.support.battles import cast, face, resume, set_out_strong, watch


def test_dominoes_follow_the_winning_cast(ui):
    set_out_strong(ui).party.theorems = (Theorem("domino"),)
    face(ui, "straw_dummy", hp=1)
    scene = ui.top.scene
    cast(ui, 47, 10)
    ui.press("enter")
    watch(ui)
    assert ui.sees("Victory") and scene.theorems.reading.cards[0].text == "starts with 7, 2+ digits"


def test_the_nature_of_one_that_has_fallen_is_explained(ui):
    set_out_strong(ui)
    crane, _ = face(ui, "paper_crane", "straw_dummy")
    crane.hp = 0
    resume(ui).show_outcome([NatureWoke(crane.id, ui.window.session.game.row(crane).nature, False)])
    watch(ui)
    assert ui.sees("A square unfolds it")


def test_a_hit_that_a_phase_stops_does_not_read_as_no_damage(ui):
    set_out_strong(ui)
    (boss,) = face(ui, "horologist")
    hit = HpChanged(unit=boss.id, change=0, hp=boss.hp, healing=False, cause="spell", formula=Formula(656))
    ui.top.show_outcome([hit])
    watch(ui)
    assert ui.sees("which stops all 656 damage") and not ui.sees("0 damage")
