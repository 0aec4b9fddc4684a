"""Choosing a school and rigour, by each device."""

import pytest

from integer_spell.content.library import load_content
from integer_spell.storage.daily import daily_run, today
from integer_spell.storage.profile import Win
from integer_spell.ui.base import routes
from integer_spell.ui.screens.new_generation.screen import NewGenerationScreen
from integer_spell.ui.shared import flow
from tests.support.feats import earn, flaws, players_session
from tests.support.sheets import write_override


@pytest.fixture
def session(ui):
    return players_session(ui)


def veteran(session, rigour=1):
    earn(session, "no_last_prime")
    session.profile.wins.append(Win("tower", "digits", rigour))


def open_form(ui, generation=1):
    profile = ui.window.session.profile
    profile.generation = max(generation, profile.generation)
    ui.window.go(routes.Title())
    return ui.open(NewGenerationScreen())


def by_keys(ui):
    ui.press("right", "right", "right", "up", "right", "enter", "enter")


def by_pad(ui):
    ui.pad("rightshoulder", "right", "right", "right", "a", "a")


def by_mouse(ui):
    steps = ui.top.enrolment.steps.box
    ui.click("The School of Primes")
    ui.click(steps.columns(9)[2].centre)
    ui.click("Set out")


@pytest.mark.parametrize("choose", [by_keys, by_pad, by_mouse])
def test_a_school_and_rigour_are_chosen_and_offered_again(ui, session, choose):
    veteran(session)
    open_form(ui)
    choose(ui)
    assert (session.run.school, session.run.rigour) == ("primes", 2)
    session.abandon()
    open_form(ui)
    ui.press("enter")
    assert (session.run.generation, session.run.school, session.run.rigour) == (3, "primes", 2)


def test_a_first_generation_with_nothing_to_choose_is_shown_no_schools(ui, session):
    open_form(ui, generation=0)
    assert not any(map(ui.sees, ("school", "School", "Rigour", "Theorem")))
    ui.press("e", "enter")
    assert (session.run.generation, session.run.school) == (1, "digits")


def test_a_locked_school_shows_what_it_has_and_which_feat_opens_it(ui, session):
    open_form(ui)
    ui.press("e")
    for text in (
        "Euclid's Primes",
        "13, 14",
        "Copper Ring",
        "a fifth of its strength",
        "There Is No Last Prime",
    ):
        assert ui.sees(text)
    ui.press("enter")
    assert not session.has_run and ("play", "refuse") in ui.window.sound.heard


def test_a_locked_rigour_lists_its_hardships_and_is_refused_before_a_run_is_given_up(ui, session):
    session.start(1)
    form = open_form(ui)
    ui.press("right", "right", "right")
    hardships = [ui.sees(row.description_en) for row in session.content.rigours.values()]
    assert hardships == [True] * 2 + [False] * 6
    ui.press("enter", "enter")
    assert ui.top is form and ui.sees("Win at rigour 1")


def test_the_seed_of_the_day_overrules_the_form(ui, session):
    form = open_form(ui)
    ui.press("q", "right", "right", "down", "up")
    ui.type("not a seed")
    ui.click("The Tower")
    ui.press("right", "right")
    assert ui.sees(today().isoformat()) and not form.seed_field.shown
    ui.press("e")
    assert ui.sees("decides the school")
    ui.click("Set out")
    run = session.run
    assert ((run.seed, run.dungeon, run.school), run.rigour) == (daily_run(session.content, form.day), 0)


def test_a_sixth_school_can_be_reached(ui, tmp_path):
    write_override(tmp_path, "schools", [["id", "name_en"], ["mine", "My School"]])
    content = load_content(tmp_path)
    session = players_session(ui, content)
    open_form(ui)
    while ui.top.enrolment.school != "mine":
        ui.press("q")
    assert ui.texts().count("My School") == 2 and flaws(ui) == []
    ui.press("enter")
    assert session.run.school == "mine"


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_school_and_every_hardship_fits_in_larger_text(ui, session, language):
    ui.configure(language=language, larger_text=True)
    open_form(ui)
    ui.press("right", "left")
    for _ in session.content.schools:
        ui.press("e")
        assert flaws(ui) == []
    ui.click(ui.window.tr.name(session.content.dungeons["tower"]))
    ui.press("right", "right")
    assert flaws(ui) == []
    veteran(session, 7)
    session.start(1, lesson=False, school="primes", rigour=8)
    flow.enter(ui.window)
    ui.press("escape")
    tr, content = ui.window.tr, session.content
    assert all(ui.sees(tr.description(row)) for row in (content.schools["primes"], *content.rigours.values()))
    assert flaws(ui) == []
