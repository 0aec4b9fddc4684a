"""The feats screen, and how the player hears of a feat."""

import pytest

from integer_spell.rules.state.commands import Cast, Wait
from integer_spell.storage.session import Session
from integer_spell.ui.base import routes
from integer_spell.ui.screens.feats.screen import FeatsScreen
from integer_spell.ui.screens.title.screen import TitleScreen
from integer_spell.ui.shared import flow
from tests.support.feats import attach, earn, flaws, players_session
from tests.support.released import unpack
from tests.support.saves import open_session, play_until


@pytest.fixture
def session(ui):
    return players_session(ui)


def test_it_shows_what_is_left_how_near_it_is_and_what_it_opens(ui, session):
    earn(session, "base_case", "hammer_and_tongs")
    session.profile.marks["felled_by_negatives"] = 7
    ui.show(TitleScreen())
    ui.click("Feats")
    total = len(session.content.feats)
    assert {f"2 / {total}", "2 / 5", "49 / 71", "0 / 8", f"Left to earn: {total - 2}"} <= set(ui.texts())
    assert not ui.sees("The Base Case")
    ui.click("Less than Nothing")
    assert ui.sees("Best so far: 7 / 10") and ui.sees("The School of the Negative")
    ui.pad("rightshoulder", "down")
    assert ui.sees("Earned by generation 1") and ui.sees("The School of Bits") and ui.sees("Boole's Anvil")


def test_the_pause_menu_opens_it_and_is_returned_to(ui, session):
    session.start(1, lesson=False)
    flow.enter(ui.window)
    ui.press("escape")
    ui.click("Feats")
    assert isinstance(ui.top, FeatsScreen)
    ui.press("escape")
    assert ui.sees("The School of Digits")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_feat_fits_in_larger_text_earned_or_not(ui, session, language):
    ui.configure(language=language, larger_text=True)
    for _ in range(2):
        screen = ui.show(FeatsScreen())
        for feat in session.content.feats.values():
            assert (screen.page.feat, flaws(ui)) == (feat, [])
            ui.press("down")
        ui.press("e")
        assert (screen.page.feat, flaws(ui)) == (None, [])
        earn(session, *session.content.feats)


def earn_in_battle(session):
    session.start(1, lesson=False)
    play_until(session, lambda run: run.phase == "battle")
    foe = session.run.battle.monsters[0]
    foe.hp = foe.max_hp = 1000
    session.send(Cast(2, foe.id, entry="1013"))
    foe.hp = 1


def test_a_feat_waits_for_the_floor_and_comes_again_only_if_it_flashed_by(ui, session):
    earn_in_battle(session)
    flow.enter(ui.window)
    for _ in range(5):
        ui.wait(1)
        assert not ui.sees("Feat earned")
    play_until(session, lambda run: run.phase == "explore")
    flow.enter(ui.window)
    while not ui.sees("Feat earned") and ui.window.effects.cover:
        ui.step(seconds=0.1)
    ui.step(2)
    assert ui.sees("Feat earned: There Is No Last Prime") and ui.sees("The School of Primes")
    ui.press("b")
    ui.wait(12)
    assert not ui.sees("Feat earned")
    ui.press("escape")
    assert ui.sees("There Is No Last Prime")
    ui.wait(1)
    ui.press("b", "escape")
    assert not ui.sees("There Is No Last Prime")


def test_a_feat_that_was_held_outlasts_quitting_and_is_announced_once(ui, tmp_path):
    with open_session(tmp_path) as session:
        earn_in_battle(session)
    for is_new in (True, False):
        with attach(ui, Session.open(tmp_path)):
            ui.show(TitleScreen())
            ui.wait(1)
            assert ui.sees("There Is No Last Prime") == is_new
            ui.wait(12)


def test_several_at_once_are_announced_in_turn(ui, session):
    session.start(1, lesson=False)
    session.run.won, session.run.depth = True, 3
    session.send(Wait())
    ui.show(TitleScreen())
    texts, shown = ("Rigour 1 is open", "the theorem Zigzag", "Q.E.D."), []
    for _ in range(30):
        ui.wait(1)
        shown.append(tuple(filter(ui.sees, texts)))
    assert list(dict.fromkeys(filter(None, shown))) == [(text,) for text in texts]


def test_an_older_profile_is_told_what_it_has_earned_at_its_first_launch_only(ui, tmp_path):
    folder, _ = unpack("exploring", tmp_path)
    with attach(ui, Session.open(folder)):
        ui.window.go(routes.Title())
        ui.step()
        assert ui.sees("“A Stopped Clock”") and ui.sees("Congruence") and not ui.sees("Q.E.D.")
        ui.click("See the feats")
        assert isinstance(ui.top, FeatsScreen)
    with attach(ui, Session.open(folder)):
        ui.window.go(routes.Title())
        ui.step()
        assert isinstance(ui.top, TitleScreen)
