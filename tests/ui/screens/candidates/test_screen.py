import pytest

from integer_spell.rules.state.phases import NextFloor
from integer_spell.ui.screens.candidates.screen import CandidatesScreen
from integer_spell.ui.screens.explore.screen import ExploreScreen
from integer_spell.ui.shared import flow
from tests.support.endings import succeed
from tests.support.heirs import pass_scenes


@pytest.fixture
def party(ui, session):
    """An heir has just come to a new floor."""
    session.start(1, lesson=False, master_name="Ada")
    succeed(session)
    session.game.events = []
    session.game.change_phase(NextFloor())
    flow.enter(ui.window, session.game.events)
    pass_scenes(ui)
    return session.run.party


def test_each_candidate_is_shown_with_their_gift_and_stats(ui, session, party):
    assert isinstance(ui.top, CandidatesScreen) and len(party.candidates) == 3
    for hero in party.candidates:
        gift = session.content.gifts[hero.gift]
        plea = ui.window.tr(f"candidates.plea.{hero.temperament}")
        assert all(map(ui.sees, (hero.name, gift.description_en, plea, f"HP {hero.max_hp}")))


def test_a_candidate_can_be_renamed_but_not_after_one_of_the_line(ui, party):
    chosen = party.candidates[2]
    ui.click(chosen.name)
    ui.type("Ada\n")
    assert party.apprentice is None and ui.sees("in this line already")
    ui.press("ctrl+a")
    ui.type("Hypatia\n")
    pass_scenes(ui)
    assert party.apprentice is chosen and ui.sees("Hypatia is your apprentice now.")


def test_a_gamepad_alone_can_choose(ui, party):
    chosen = party.candidates[1]
    ui.pad("right", "a", "down", "a")
    assert party.apprentice is chosen


def test_a_choice_that_is_put_off_waits_on_the_floor_and_opens_again_on_continue(ui, party):
    ui.press("escape", "z")
    assert isinstance(ui.top, ExploreScreen) and ui.sees("Take an apprentice")
    ui.press("enter")
    assert isinstance(ui.top, CandidatesScreen)
    flow.enter(ui.window)
    assert isinstance(ui.top, CandidatesScreen)
