"""The summit, the closed book, and what the save folder keeps of a win."""

import json
import shutil

import pytest

from integer_spell.cli.main import main
from integer_spell.rules.state.commands import CloseBook, MoveOn, SayLastWords
from integer_spell.rules.state.phases import ReachSummit
from integer_spell.storage.in_force import InForce
from integer_spell.storage.inspection import inspect_folder
from integer_spell.storage.replays.reading import read_replay
from integer_spell.storage.store import Store
from integer_spell.storage.viewing import Viewing
from integer_spell.ui.base import routes
from integer_spell.ui.modes.replay.screen import ReplayScreen
from integer_spell.ui.screens.camp.screen import CampScreen
from integer_spell.ui.screens.game_over.closed_book import ClosedBookScreen
from integer_spell.ui.screens.story.screen import StoryScreen
from integer_spell.ui.screens.summit.screen import SummitScreen
from integer_spell.ui.shared import flow
from integer_spell.ui.shared.portraits import figure_key
from integer_spell.ui.shared.standing import Standing
from tests.support.endings import corridor_session, succeed
from tests.support.generations import session_at_the_summit
from tests.support.saves import fall, feats_this_run, open_session


@pytest.fixture(scope="module")
def quit_at_the_summit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("summit")
    session_at_the_summit(folder).close()
    return folder


@pytest.fixture
def session(ui, quit_at_the_summit, tmp_path):
    with open_session(shutil.copytree(quit_at_the_summit, tmp_path / "saves")) as session:
        ui.window.session = session
        yield session


def test_the_summit_follows_the_ending_and_shows_the_whole_line(ui):
    session = ui.window.session = corridor_session()
    session.start(1, "underground", master_name="Edda", apprentice_name="Pia", lesson=False)
    succeed(session)
    session.game.events = []
    session.game.change_phase(ReachSummit())
    flow.enter(ui.window, session.game.events)
    assert isinstance(ui.top, StoryScreen)
    ui.press("escape")
    assert isinstance(ui.top, SummitScreen) and ui.window.sound.heard.count(("music", "ending"))
    assert all(map(ui.sees, ["Edda Fell", "Pia Living", "Descend without end", "Close the book"]))


def test_continue_returns_to_the_summit_and_enter_climbs_on(ui, session):
    ui.window.go(routes.Title())
    ui.click("Continue")
    assert isinstance(ui.top, SummitScreen) and ui.sees("Climb on without end")
    ui.press("enter")
    assert isinstance(ui.window.stack[0], CampScreen) and session.can_continue and session.run.won


@pytest.mark.parametrize(
    ("how", "inputs"), [("press", ["right", "enter"]), ("click", ["Close the book"]), ("pad", ["right", "a"])]
)
def test_closing_the_book_shows_its_page_and_leaves_no_corpses(ui, session, how, inputs):
    flow.enter(ui.window)
    getattr(ui, how)(*inputs)
    assert isinstance(ui.top, ClosedBookScreen) and not session.can_continue
    assert ui.sees("Edda and Pia closed the book") and ui.sees("Rigour 1 is open")
    assert session.graveyard.records() == []


def test_the_closed_book_takes_words_saves_a_picture_and_leads_to_a_new_run(ui, session):
    session.send(CloseBook())
    flow.enter(ui.window)
    ui.type("Done.\n")
    ui.press("f6")
    assert ui.sees("“Done.” — Edda") and (session.folder / "pictures/generation-000001.png").exists()
    ui.press("enter", "enter")
    assert session.run.generation == 2


def test_the_entry_of_a_closed_book_keeps_the_run(session):
    run, feats = session.run, feats_this_run(session)
    session.send(CloseBook())
    entry = session.chronicle.entry(1)
    assert (entry.outcome, entry.won, entry.school, entry.killer) == ("won", True, "digits", "")
    assert [(one.name, one.cause, one.depth) for one in entry.line] == [("Edda", None, 5), ("Pia", None, 5)]
    assert (entry.theorems, entry.greatest) == (run.party.theorems, run.annals.greatest) and entry.greatest
    assert sum(entry.score_by_source.values()) == entry.score and entry.score_by_source["summit"]
    assert list(entry.feats) == feats and "qed" in feats


@pytest.mark.parametrize(
    ("end", "outcome"), [(fall, "fell"), (lambda session: session.abandon(), "abandoned")]
)
def test_a_win_is_kept_by_a_pair_who_go_on(session, end, outcome):
    session.send(MoveOn())
    session.send(MoveOn())
    end(session)
    entry = session.chronicle.entry(1)
    assert (entry.outcome, entry.won, entry.depth) == (outcome, True, 6)
    assert {one.cause for one in entry.line} == {"battle" if outcome == "fell" else None}


def test_a_closed_run_is_checked_and_watched_to_its_end(ui, session, capsys):
    session.send(CloseBook())
    session.send(SayLastWords("Done."))
    session.close()
    folder = session.folder
    path = folder / "replays/000001.jsonl"
    assert inspect_folder(folder) == (None, 1, 0, [])
    assert main(["replay", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["outcome"] == "won"
    ui.window.session = viewing = Viewing(read_replay(path), Store(), InForce(folder))
    viewer, shown = ui.open(ReplayScreen(viewing.playback)), []
    while not viewer.playback.finished:
        ui.press("right")
        shown.append(type(ui.window.stack[0]))
    assert SummitScreen in shown and shown[-1] is ClosedBookScreen and ui.sees("“Done.” — Edda")


def test_the_living_stand_on_the_summit(ui, session):
    flow.enter(ui.window)
    standing = [each.picture for each in ui.top.root.walk() if isinstance(each, Standing)]
    assert standing == [figure_key(hero.look, hero.age) for hero in session.run.party.heroes]


def test_closing_words_are_not_last_words(session):
    session.send(CloseBook())
    session.send(SayLastWords("And so it is proved."))
    assert session.run.last_words and "famous_last_words" not in session.profile.feats
