"""Story scenes, succession, game over and the chronicle."""

import pytest

from integer_spell.content.editions import FIRST
from integer_spell.content.scene import Paragraph, Scene
from integer_spell.content.telling import Actor
from integer_spell.rules.state.commands import SayLastWords
from integer_spell.rules.state.events.dungeon import SceneReached
from integer_spell.storage.session import Session
from integer_spell.ui.screens.explore.screen import ExploreScreen
from integer_spell.ui.screens.game_over.screen import GameOverScreen
from integer_spell.ui.screens.story.screen import StoryScreen
from integer_spell.ui.screens.succession.screen import SuccessionScreen
from integer_spell.ui.shared import flow
from integer_spell.ui.shared.story import next_scene
from tests.support.endings import WIDEST_INTEGER, WIDEST_NAME, corridor_session, fill_slots, succeed
from tests.support.heirs import pass_moment
from tests.support.saves import fall, has_fallen, play_as


@pytest.fixture
def session(ui):
    session = ui.window.session = corridor_session()
    session.start(1, master_name="Edda", apprentice_name="Pia", lesson=False)
    return session


def test_a_succession_is_told_then_shown_then_play_goes_on(ui, session):
    flow.enter(ui.window, succeed(session))
    assert isinstance(ui.top, StoryScreen) and ui.sees("Edda")
    ui.press("escape")
    assert isinstance(ui.top, SuccessionScreen) and ui.sees("All this passes to Pia")
    pass_moment(ui)
    assert isinstance(ui.top, ExploreScreen)


def test_a_long_paragraph_is_read_whole_over_several_pages(ui, session):
    text = " ".join(f"word{number}" for number in range(120))
    story = ui.open(StoryScreen(Scene("long", "camp", (Paragraph("master", text, Actor("Edda", "master")),))))
    read = []
    while ui.top is story:
        ui.wait(4)
        read.append(story.words.text)
        assert ui.cut_texts() == []
        ui.click((640, 200))
    assert "".join(read) == text and len(read) > 1


def test_a_master_alone_hears_no_apprentice(ui, session):
    def speakers():
        return {
            each.speaker
            for each in next_scene(
                session, SceneReached("opening tower"), ui.window.tr, asked=True
            ).paragraphs
        }

    assert "apprentice" in speakers()
    succeed(session)
    assert speakers() == {"narrator", "master"}


def test_a_scene_that_does_not_exist_is_passed_over(ui, session):
    flow.enter(ui.window, [SceneReached(scene="no_such_scene")])
    assert isinstance(ui.top, ExploreScreen)


def test_game_over_recaps_and_keeps_last_words(ui, session):
    fall(session)
    flow.enter(ui.window)
    assert isinstance(ui.top, GameOverScreen)
    assert ui.sees("fell to Ink Slime") and ui.sees(str(session.run.recap[-1].amount))
    assert ui.sees("Edda's last words") and ui.sees("with their bag")
    assert ui.sees("Ink Slime waits there as their nemesis")
    ui.type("Try {9} first\n")
    corpses = session.graveyard.record_at("tower", 1).corpses
    assert {corpse.name: corpse.last_words for corpse in corpses} == {"Edda": "Try {9} first", "Pia": ""}
    ui.click("Chronicle")
    assert ui.sees("Edda and Pia fell to Ink Slime") and ui.sees("Try {9} first")
    ui.press("escape")
    ui.click("Next generation")
    ui.press("enter")
    assert (session.run.generation, session.run.last_words) == (2, "")


def test_after_a_last_theorem_the_apprentice_has_the_last_words(ui, session):
    fall(session)
    session.run.party.master.spent = session.run.floor.bodies[0].lost = True
    session.send(SayLastWords(""))
    flow.enter(ui.window)
    ui.type("Alone")
    assert ui.sees("Pia's last words")
    ui.press("enter")
    assert ui.sees("“Alone” — Pia")
    assert [corpse.last_words for corpse in session.graveyard.record_at("tower", 1).corpses] == ["", "Alone"]


def test_the_first_editions_game_over_promises_no_pack_and_no_nemesis(ui, tmp_path):
    with Session.open(tmp_path, edition=FIRST) as session:
        ui.window.session = session
        session.start(1, lesson=False)
        play_as(session, "guard", has_fallen)
        flow.enter(ui.window)
        assert ui.sees("with their gear and spellbook") and not ui.sees("nemesis")


def test_last_words_are_kept_when_the_window_closes_on_them(ui, session):
    fall(session)
    flow.enter(ui.window)
    ui.type("Unfinis")
    ui.window.leave_all()
    assert session.chronicle.entry(1).last_words == "Unfinis"


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_longest_of_everything_fits(ui, session, language):
    ui.configure(language=language, larger_text=True)
    session.start(WIDEST_INTEGER, master_name=WIDEST_NAME, apprentice_name=WIDEST_NAME, lesson=False)
    fill_slots(session, "鬱" * 64, WIDEST_INTEGER)
    flow.enter(ui.window, succeed(session))
    problems = ui.audit() + ui.overlaps()
    ui.press("escape")
    problems += ui.audit() + ui.overlaps()
    fall(session)
    flow.enter(ui.window)
    ui.paste("鬱" * 200)
    problems += ui.audit() + ui.overlaps()
    ui.press("enter", "down", "enter")
    assert ui.sees("−9223372036854775808")
    assert problems + ui.audit() + ui.overlaps() == []
