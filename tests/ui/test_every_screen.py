"""Draws every screen at its fullest. Each tour yields a name wherever there is something new to look at."""

from typing import get_args

import pytest

from integer_spell.rules.kitchen.hint import hint
from integer_spell.rules.state.commands import Cook
from integer_spell.rules.state.events.magic import Discovered
from integer_spell.ui.base import pictures
from integer_spell.ui.input.actions import DEFAULTS
from integer_spell.ui.kit import Tabs
from integer_spell.ui.shared.ideas import Idea
from tests.support import situations
from tests.support.battles import watch
from tests.support.every_screen import screens_left_out
from tests.support.heirs import hold_everything, pass_scenes
from tests.support.situations import INTEGERS


def choose(ui, key):
    ui.click(ui.window.tr(key))


def peek(ui, name, *keys):
    """Open a screen by these keys, turn through its tabs, and close it."""
    beneath = ui.top
    ui.press(*keys)
    opened = ui.top
    assert opened is not beneath, f"{keys} did not open {name}"
    tabs = next((widget for widget in opened.root.walk() if isinstance(widget, Tabs)), None)
    for page in range(len(tabs.titles) if tabs else 1):
        yield f"{name} {page + 1}"
        if tabs:
            ui.window.act("next_tab")
    ui.window.remove(opened)


def floor(ui):
    situations.lesson(ui)
    yield "opening scene"
    ui.press("escape")
    yield "lesson"
    situations.newcomer(ui)
    for idea in get_args(Idea):
        ui.top.idea = idea
        ui.top.rebuild()
        yield f"introducing {idea}"
    situations.floor_without_magic(ui)
    yield from peek(ui, "target", "1", "enter")
    situations.deep_floor(ui)
    yield "deep floor"
    for action in ("look", "history", "spellbook", "party", "pause", "help", "commands"):
        yield from peek(ui, action, DEFAULTS[action].keys[0])
    yield from peek(ui, "aim", "1")
    ui.press("1", "enter")
    yield "after a cast"
    ui.press("m")
    yield "memo"
    yield from peek(ui, "page picker", "tab")
    ui.press("escape", "p", "enter")
    yield "pack"
    ui.press("p", "b")
    yield from peek(ui, "clearing a slot", "delete")
    ui.press("enter")
    yield "slot editor"
    ui.pad("a")
    for page in range(4):
        yield f"pad {page + 1}"
        ui.pad("rightshoulder")


def reference(ui):
    """Every page of the codex, the chains and the bestiary. The pack has tests of its own."""
    situations.deep_floor(ui)
    session = ui.window.session
    for integer in (*INTEGERS, *range(-30, 1900)):
        session.codex().note([Discovered(integer, session.game.law.magic(integer).effects)])
    session.codex().chains = list(session.content.chains)
    ui.press("k")
    for _ in range(3):
        for row in ui.top.focused.rows:
            yield row.text
            ui.press("down")
        ui.press("e")
    ui.press("escape", "i")
    yield "an item"
    yield from peek(ui, "melting", "delete")
    ui.press("escape")


def theorems(ui):
    situations.lectern(ui, seed=1)
    yield "a rare lectern"
    ui.wait(0.6)
    ui.press("enter")
    yield "giving one up"
    ui.press("down", "enter")
    yield "taken"
    ui.press("escape")
    yield "held on the floor"
    yield from peek(ui, "request", "u")
    yield from peek(ui, "spellbook", "b")
    ui.press("b", "enter")
    yield "slot editor"


def corpses(ui):
    situations.among_corpses(ui)
    yield "among corpses"
    ui.press("enter")
    yield "corpse"
    yield from peek(ui, "their book", "enter")
    yield from peek(ui, "what they left", "down", "enter")
    ui.press("e")
    yield "the other corpse"


def battle(ui):
    situations.battle(ui, seed=1)
    watch(ui)
    yield "a boss and eight more"
    situations.battle(ui)
    watch(ui)
    yield "nine warded monsters"
    yield from peek(ui, "request", "u")
    for name, key in (("look", "l"), ("items", "i"), ("struggle", "f")):
        ui.press(key)
        yield name
        ui.press("escape")
    ui.press("c")
    ui.type(str(INTEGERS[0]))
    yield "ad lib"
    ui.press("enter")
    yield "aim"
    ui.press("enter")
    watch(ui)
    yield "after a turn"
    yield from peek(ui, "log", "h")
    situations.skirmish(ui)
    while ui.window.session.run.battle:
        ui.press("f", "enter")
    watch(ui)
    yield "spoils"
    situations.aftermath(ui)
    yield "aftermath"
    situations.last_theorem(ui)
    yield "the last theorem"
    ui.press("escape")
    yield "its switch"
    situations.succession(ui)
    yield "the scene of a succession"
    ui.press("escape")
    yield "succession"


def camp(ui):
    situations.camp(ui, seed=1)
    yield "candidates"
    yield from peek(ui, "naming one", "enter")
    ui.press("escape")
    yield "camp, alone"
    situations.last_night(ui)
    for name in ("the candle going out", "a legacy"):
        pass_scenes(ui)
        yield name
        ui.press("escape")
    pass_scenes(ui)
    ui.press("escape")
    yield "morning"
    situations.camp(ui)
    yield "camp"
    hold_everything(ui.window.session.game)
    ui.top.refresh()
    yield from peek(ui, "study", "4")
    yield from peek(ui, "leaving", "enter")
    choose(ui, "camp.pastime.cook")
    yield "kitchen"
    ui.press("1")
    yield "a spell in hand"
    ui.press("escape", "h")
    yield "a hint"
    session = ui.window.session
    while not (puzzle := session.run.camp.puzzle).over:
        ui.top.show_outcome(session.send(Cook(hint(session.content.kitchen, puzzle))))
    yield "dish"


def endings(ui):
    situations.summit(ui)
    yield "summit"
    choose(ui, "summit.close.name")
    yield "closed book"
    yield from peek(ui, "help", "f1")
    situations.game_over(ui)
    yield "game over"
    choose(ui, "chronicle.title")
    yield "chronicle"
    situations.deep_floor(ui)
    situations.title(ui)
    yield "title"
    choose(ui, "title.new")
    yield "new generation"
    yield from peek(ui, "replacing a run", "enter")
    ui.press("escape")
    ui.hover(ui.window.tr("feats.title"))
    yield from peek(ui, "feats", "enter")
    ui.hover(ui.window.tr("action.codex"))
    yield from peek(ui, "codex", "enter")
    yield from peek(ui, "scenes", "down", "enter")
    yield from peek(ui, "packs", "down", "enter")
    yield from peek(ui, "settings", "down", "enter")
    ui.press("enter", "e")
    yield from peek(ui, "rebinding", "enter")


def replay(ui):
    situations.replay(ui)
    ui.press("enter", "down")
    yield "replay"


def is_the_players(text):
    """Only the player's own longest names and memos may end in an ellipsis."""
    return "鬱鬱" in text or "WWW" in text


def tour(ui):
    ui.window.session = situations.new_session()
    for visit in (floor, reference, theorems, corpses, battle, camp, endings, replay):
        for name in visit(ui):
            ui.top.animations.finish()
            ui.step(2, seconds=0.15)
            yield f"{visit.__name__}: {name}"


@pytest.mark.parametrize("larger_text", [False, True], ids=["usual", "larger"])
@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_screen_fits_and_lacks_nothing(ui, language, larger_text):
    ui.configure(language=language, larger_text=larger_text)
    pictures.missing.clear()
    shown, faults = set(), []
    for name in tour(ui):
        # Every page is laid out and painted, but pixels are slow to draw and tell nothing more.
        faults += [f"{name}: {fault}" for fault in ui.audit(draw=type(ui.top) not in shown)]
        faults += [f"{name}: {text!r} is cut short" for text in ui.cut_texts() if not is_the_players(text)]
        shown.add(type(ui.top))
        faults += [f"{name}: {one!r} lies on {other!r}" for one, other in ui.overlaps()]
    assert not faults, "\n".join(faults)
    assert not pictures.missing
    assert screens_left_out(shown) == [], "add these to a tour"
