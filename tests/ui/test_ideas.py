"""A newcomer meets each idea once, by itself, and sees nothing of it before."""

import pytest

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.rules.battle.proposals import propose
from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.state.battle import Link
from integer_spell.rules.state.events.party import ActedAlone
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import MASTER, Intent
from integer_spell.ui.base import routes
from integer_spell.ui.kit import Panel
from integer_spell.ui.screens.battle.screen import BattleScreen
from integer_spell.ui.shared import flow
from integer_spell.ui.shared.ideas import has_met
from integer_spell.ui.shared.introduction import IntroductionScreen, Spotlight
from tests.support.battles import cast, know_natures, meet, resume, set_out, watch
from tests.support.heirs import pass_scenes
from tests.support.lecterns import before_lectern
from tests.support.powers import give


@pytest.fixture
def guided(ui):
    session = set_out(ui, schooled=True)
    session.note_guidance()
    return session


def cards_read(ui):
    ideas = []
    ui.step(2)
    while isinstance(ui.top, IntroductionScreen):
        ideas.append(ui.top.idea)
        ui.wait(0.6)
        ui.press("enter")
    return ideas


def arrive(ui, depth):
    game = ui.window.session.game
    game.events = []
    enter_depth(game, depth)
    game.run.floor.monsters.clear()
    flow.enter(ui.window, game.events)
    pass_scenes(ui)
    return cards_read(ui)


def fight(ui, *kinds):
    run = ui.window.session.run
    run.battle, run.phase = None, "explore"
    run.floor.monsters.clear()
    meet(ui, *kinds)
    watch(ui)
    return cards_read(ui)


@pytest.mark.parametrize("is_new", [True, False])
def test_only_a_player_who_has_never_set_out_is_guided(ui, session, is_new):
    session.profile.lesson_given = not is_new
    ui.window.go(routes.NewGeneration())
    ui.press("enter")
    assert session.has_run and session.profile.guided == is_new


def test_the_first_floor_opens_bare_and_the_next_ones_each_add_one_thing(ui, guided):
    assert arrive(ui, 1) == []
    hud = ui.top.hud
    assert not (hud.party.candle.shown or hud.party.bond.shown or hud.side.floor.ink.shown)
    assert not ui.sees("Ends in")
    assert arrive(ui, 2) == ["candle"]
    assert ui.top.hud.party.candle.shown and not ui.sees("Wanderers")
    assert arrive(ui, 3) == []
    assert arrive(ui, 5) == ["wanderers"]
    assert ui.sees("Wanderers")
    assert not has_met(guided, "bond")
    assert arrive(ui, 7) == []
    assert ui.top.hud.party.bond.shown


def test_a_battle_opens_with_one_card_at_most_and_none_comes_twice(ui, guided):
    assert fight(ui, "ink_slime", "candle_imp") == ["theorem"]
    assert ui.sees("ends in") and not ui.sees("Nature ?") and not ui.sees("Front")
    assert fight(ui, "ink_slime") == ["nature"]
    assert ui.sees("Nature ?")
    assert fight(ui, "ink_slime", "candle_imp") == []
    guided.note_guidance("stake", "chant")
    guided.run.depth = 4
    assert fight(ui, "ink_slime", "candle_imp") == ["ranks"]
    assert ui.sees("Front")


def test_a_theorem_that_hits_a_rank_brings_the_ranks_to_the_first_floor(ui, guided):
    guided.run.party.theorems = [Theorem("sieve", 7)]
    assert fight(ui, "ink_slime") == ["theorem"] and ui.sees("Front")
    assert fight(ui, "ink_slime") == ["ranks"]


@pytest.mark.parametrize(("foes", "integer", "is_told"), [(1, 21, True), (1, 23, False), (2, 21, False)])
def test_the_notes_tell_when_a_rank_theorem_has_nobody_else_to_hit(ui, guided, foes, integer, is_told):
    guided.run.party.theorems = [Theorem("sieve", 7)]
    fight(ui, *["ink_slime"] * foes)
    ui.press("c")
    ui.type(f"{integer}\n")
    assert ui.sees("Nobody else is in its rank") == is_told


def test_a_forecast_warns_of_resistance_before_the_card_on_elements(ui, guided):
    discover(guided.game, 7)
    fight(ui, "ink_slime")
    ui.press("c")
    ui.type("7\n")
    assert not has_met(guided, "elements") and ui.sees("unless resisted")


def test_a_key_that_was_meant_for_the_battle_does_not_put_the_card_away(ui, guided):
    meet(ui, "ink_slime")
    ui.press("enter", "enter", "enter")
    assert isinstance(ui.top, IntroductionScreen)
    ui.click("Got it")
    assert isinstance(ui.top, BattleScreen) and ui.top.orders.step == "command"


def test_an_apprentice_who_first_acts_alone_is_explained(ui, guided):
    guided.note_guidance("theorem", "nature", "stake", "focus", "elements")
    guided.run.depth = 5
    assert fight(ui, "straw_dummy") == []
    ui.top.show_outcome([ActedAlone(propose(guided.game, guided.run.party.apprentice))])
    watch(ui)
    assert cards_read(ui) == ["mood"]


@pytest.mark.parametrize(("depth", "met", "idea"), [(1, (), "theorem"), (2, ("theorem",), "ink")])
def test_the_first_lectern_leaves_ink_to_a_later_one(ui, depth, met, idea):
    before_lectern(ui).depth = depth
    ui.window.session.note_guidance(*met)
    ui.press("right")
    assert cards_read(ui) == [idea]
    assert ui.sees("Redraw") == ui.sees("Ink 0") == (idea == "ink")


def test_the_stake_is_hidden_until_its_card_on_the_third_floor(ui, guided):
    for idea in ("theorem", "nature", "ranks"):
        guided.note_guidance(idea)
    guided.run.depth = 3
    assert not has_met(guided, "stake")
    meet(ui, "straw_dummy", "straw_dummy")
    assert not ui.sees("Ink at stake")
    watch(ui)
    assert cards_read(ui) == ["stake"] and ui.sees("Ink at stake")


def test_a_chant_and_a_status_each_come_with_a_card_of_their_own_one_to_a_fight(ui, guided):
    guided.note_guidance("theorem", "nature", "stake", "focus", "elements")
    guided.run.depth = 4
    for hero in guided.run.party.heroes:
        hero.hp = hero.max_hp = 500
    assert fight(ui, "straw_dummy") == []
    (dummy,) = guided.run.battle.monsters
    dummy.intent = Intent("spell", "", MASTER, 60, 37)
    give(dummy, "armoured", 9)
    ui.top.show_outcome([])
    assert cards_read(ui) == ["chant"]
    ui.top.show_outcome([])
    assert cards_read(ui) == []
    assert fight(ui, "straw_dummy") == []
    (dummy,) = guided.run.battle.monsters
    give(dummy, "armoured", 9)
    ui.top.show_outcome([])
    ui.step(2)
    assert ui.top.idea == "status" and ui.sees("Armoured: Takes 40% less damage.")
    spotlight, card, *_ = (each for each in ui.top.root.walk() if isinstance(each, Spotlight | Panel))
    (icon,) = ui.window.stack[0].scene.stage.plates[dummy.id].statuses.places
    assert spotlight.box.contains(*icon.centre) and not card.box.overlaps(icon)
    cards_read(ui)
    ui.top.show_outcome([])
    assert cards_read(ui) == []


def test_the_limit_on_digits_is_told_wherever_theorems_are(ui):
    before_lectern(ui)
    ui.window.session.note_guidance()
    ui.press("right")
    ui.step(2)
    assert ui.sees("has at most 5 digits")
    cards_read(ui)
    assert ui.sees("up to 5 digits")
    ui.press("f1")
    assert ui.sees("has at most 5 digits")


def test_the_card_on_natures_comes_once_one_is_at_work_and_frames_its_line(ui, guided):
    assert fight(ui, "paper_crane", "paper_crane", "bookend") == ["theorem"]
    know_natures(guided)
    resume(ui).show_outcome([])
    ui.step(2)
    board = ui.window.stack[0].scene.board
    (spotlight,) = (each for each in ui.top.root.walk() if isinstance(each, Spotlight))
    assert ui.top.idea == "nature" and len(board.lines) > 3 and spotlight.box.bottom >= board.bottom


def test_chains_are_told_of_when_one_could_follow_and_no_other_card_is_due(ui, guided):
    guided.note_guidance("theorem", "nature", "stake", "focus", "elements", "last_theorem")
    guided.run.depth = 6
    assert fight(ui, "straw_dummy") == []
    (dummy,) = guided.run.battle.monsters
    guided.run.battle.link = Link(dummy.id, 1, ("struggle",), 3, None)
    give(dummy, "armoured", 9)
    for due in (["status"], ["chain"], []):
        resume(ui).show_outcome([])
        assert cards_read(ui) == due


@pytest.mark.parametrize("took_lesson", [False, True])
def test_a_first_ward_has_a_card_unless_one_was_broken_in_the_lesson(ui, guided, took_lesson):
    run, ward = guided.run, parse_requirement("multiple_of 7")
    if took_lesson:
        run.depth = LESSON_DEPTH
        meet(ui, "straw_dummy", wards=[ward], hp=900, max_hp=900)
        watch(ui)
        cast(ui, 7, 1)
        ui.press("enter")
        watch(ui)
        run.battle, run.phase = None, "explore"
        run.floor.monsters.clear()
    run.depth = 2
    meet(ui, "straw_dummy", wards=[ward])
    watch(ui)
    assert cards_read(ui) == ["theorem" if took_lesson else "ward"]


def test_the_card_on_focus_speaks_of_whoever_has_the_turn(ui, guided):
    guided.note_guidance("theorem", "nature")
    guided.run.depth = 2
    apprentice = guided.run.party.apprentice
    apprentice.ability, guided.run.party.mood = 99, 100
    meet(ui, "straw_dummy")
    watch(ui)
    ui.step(2)
    assert ui.top.idea == "focus" and ui.sees(f"{apprentice.name}'s focus")
