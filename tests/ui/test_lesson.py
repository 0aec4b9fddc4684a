"""The shipped lesson, played by keyboard as its signs and scenes say."""

import pytest

from integer_spell.rules.engine.counters import counterable_integer
from integer_spell.rules.engine.focus import focus_of
from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.events.battle import ChantBegun, Countered, NatureWoke
from integer_spell.rules.state.events.theorems import InkChanged
from integer_spell.storage.session import Session
from integer_spell.ui.screens.explore.screen import ExploreScreen
from tests.support.phases import start_battle
from tests.support.pupil import Pupil

# The lesson is the first thing between a new player and the game, so it may not grow.
MOST_KEYS, MOST_PASSAGES, MOST_WORDS, MOST_JAPANESE_CHARACTERS = 141, 36, 500, 1135


@pytest.mark.parametrize(("language", "seed"), [("en", 1), ("ja", 2)])
def test_a_player_who_follows_the_lesson_counters_a_spell(ui, language, seed):
    pupil = Pupil(ui, language, seed)
    master = pupil.run.party.master
    pupil.walk("up", 4)
    pupil.walk("right", 7)
    dummy = pupil.meet("right")
    pupil.cast(3)
    assert dummy.down
    pupil.win()
    assert ui.top.hud.side.nearby.description is None

    pupil.walk("right", 9)
    hurt = master.hp
    pupil.press("c")
    pupil.type("4\n")
    pupil.press("enter")
    assert master.hp > hurt + 1
    pupil.walk("right", 3)
    pupil.walk("up", 3)
    pupil.press("enter")
    pupil.type("4\n")
    pupil.walk("up", 3)
    pupil.press("b", "enter")
    assert not ui.sees(ui.window.tr("book.editor.strength"))
    pupil.type("Bonk\n3\n")
    pupil.press("m")
    pupil.type("ok\n")  # In Japanese, Enter ends the kana being typed.
    pupil.press("escape", "escape")
    assert pupil.run.book.slots[0].integer == 3

    pupil.walk("up", 2)
    pupil.walk("left", 4)
    pupil.meet("left")
    pupil.press("1")
    chant = ui.window.tr("idea.chant.title").lower().removesuffix("s")
    assert not ui.sees(chant)
    pupil.press("enter")
    ui.step(2)
    assert pupil.run.battle.proposal and ui.sees(pupil.read[-1])
    pupil.win()

    pupil.walk("left", 7)
    pupil.press("r")
    imp = pupil.meet("left")
    intended, answer = imp.intent.integer, pupil.counter_on_the_board()
    assert not ui.sees(chant)
    pupil.cast(answer)
    assert [event for event in pupil.events if isinstance(event, Countered)] == [
        Countered(imp.id, answer, intended, chanted=False)
    ]
    assert imp.held("countered")
    ui.step(2)
    assert not ui.sees(pupil.read[-1].splitlines()[-1])
    pupil.win()

    pupil.walk("left", 7)
    pupil.walk("up", 3)
    warded = pupil.meet("up")
    assert warded.ward
    pupil.read.append(ui.window.tr("battle.ward_hint"))
    assert ui.sees(pupil.read[-1]) and ui.audit(draw=False) == []
    pupil.cast(401)
    ui.step(2)
    assert not ui.sees(pupil.read[-1])
    assert warded.down
    pupil.win()
    pupil.walk("up", 6)
    pupil.press("enter")

    assert pupil.run.depth == 1
    assert not any(isinstance(event, InkChanged | NatureWoke) for event in pupil.events)
    assert pupil.keys <= MOST_KEYS
    assert len(pupil.read) <= MOST_PASSAGES
    words = " ".join(pupil.read).split()
    assert len(words) <= MOST_WORDS if language == "en" else len("".join(words)) <= MOST_JAPANESE_CHARACTERS


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_lesson_shows_only_what_it_has_introduced_and_the_rest_is_under_more(ui, language):
    pupil = Pupil(ui, language, 1)
    ui.configure(larger_text=True)
    tr = ui.window.tr

    def keys():
        return {chip.action for chip, _ in ui.window.key_bar.placed}

    ui.step()
    assert keys() == {"skip_lesson", "commands"}
    assert ui.sees("↑") and not ui.top.hud.party.candle.shown and not ui.top.hud.party.bond.shown
    ui.click(tr("ui.more"))
    ui.click(tr("action.spellbook"))
    assert ui.sees(tr("book.tab.notebook")) and not ui.sees(tr("book.tab.chains"))
    ui.press("y")
    assert ui.sees(tr("book.tab.chains"))
    ui.press("escape")

    pupil.walk("up", 4)
    pupil.walk("right", 7)
    instruction = pupil.read[-1].splitlines()[-1]
    pupil.meet("right")
    pupil.press("c")
    assert ui.sees(tr("cast.first_prompt")) and not ui.sees(tr("cast.empty"))
    pupil.type("3\n")
    assert ui.sees(instruction) and ui.sees(tr("battle.look.ad_lib"))
    assert not ui.sees(tr("battle.nature.unknown")) and not ui.sees(tr("battle.rank.1"))
    assert keys() == {"confirm", "back", "commands"}
    assert ui.audit(draw=False) == ui.cut_texts() == []
    pupil.press("enter")
    pupil.win()
    assert "cast" in keys()

    ui.press("n")
    ui.click(tr("ui.yes"))
    while not isinstance(ui.top, ExploreScreen):
        ui.press("escape")
    assert {"explore", "rest"} <= keys() and ui.top.hud.party.candle.shown


@pytest.mark.parametrize("dungeon", ["tower", "underground", "labyrinth"])
@pytest.mark.parametrize("seed", range(8))
def test_the_imp_outlasts_default_casts_and_can_still_be_countered(dungeon, seed):
    session = Session.in_memory()
    session.start(seed, dungeon, lesson=True)
    run = session.run
    run.party.mood = 100
    imp = next(monster for monster in run.floor.monsters if monster.tag == "chalk_imp")
    start_battle(session.game, imp, "party")
    assert imp.intent.integer in (3, 7)
    for hero in run.party.heroes:
        events = session.send(Cast(focus_of(session.game, hero), imp.id, entry="9"))
    assert any(isinstance(event, ChantBegun) for event in events)
    assert run.battle.round == 2
    assert not imp.down
    assert counterable_integer(session.game, imp) in (3, 7)


def test_the_lessons_board_keeps_quiet_about_a_nature_that_has_woken(ui):
    pupil = Pupil(ui, "en", 1)
    pupil.walk("up", 4)
    pupil.walk("right", 7)
    dummy = pupil.meet("right")
    dummy.hp = dummy.max_hp = 500
    pupil.cast(17)
    ui.step(2)
    assert any(isinstance(event, NatureWoke) for event in pupil.events)
    assert pupil.run.battle and not ui.sees("two digits")
