"""Shows the right screen for the run's phase, and plays the story between screens.

Views are imported when first shown, which keeps the launch quick and lets any of them import this module.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from integer_spell.rules.commands import SetLanguage
from integer_spell.rules.events.base import Event
from integer_spell.rules.events.battle import BattleStarted
from integer_spell.rules.events.dungeon import SceneReached
from integer_spell.rules.events.party import Succeeded
from integer_spell.rules.run import Phase

if TYPE_CHECKING:
    from integer_spell.ui.app.window import GameWindow
    from integer_spell.ui.shared.play_screen import PlayScreen


def enter(window: GameWindow, events: Sequence[Event] = ()) -> None:
    """Close every screen and show the run afresh: a new one, or one that is being continued."""
    window.leave_all()
    match_language(window)
    carry_on(window, events)


def leave(window: GameWindow) -> None:
    """Close every screen for good, keeping what the next launch will show again."""
    from integer_spell.ui.shared.floor.memory import save_messages

    window.leave_all()
    save_messages(window.session, window.tr)


def match_language(window: GameWindow) -> None:
    """The rules write names and memos, so they must know the language of the interface."""
    session = window.session
    if session.can_continue and session.run.language != window.tr.language:
        session.send(SetLanguage(window.tr.language))


def carry_on(window: GameWindow, events: Sequence[Event] = ()) -> None:
    """Hand the events that have not been shown yet to the screen that should show them."""
    ambush = next((place for place, event in enumerate(events) if isinstance(event, BattleStarted)), None)
    # A battle is shown even if it ended before the player's first turn. It hands on what follows it.
    screen_class = _screen_for(window.session.run.phase if ambush is None else "battle")
    if not isinstance(window.stack[0], screen_class):
        window.show(screen_class(events))
    tell_story(window, events[:ambush])


def tell_story(window: GameWindow, events: Sequence[Event]) -> None:
    """Open the scenes that these events call for, over the current screen."""
    beats = [event for event in events if isinstance(event, SceneReached | Succeeded)]
    if not beats:
        return
    from integer_spell.ui.screens.story.screen import StoryScreen
    from integer_spell.ui.screens.succession.screen import SuccessionScreen
    from integer_spell.ui.shared.story import scene_for

    # The last one opened is seen first, so a succession's scene comes before its ceremony.
    beats.sort(key=lambda beat: isinstance(beat, Succeeded))
    for beat in reversed(beats):
        if isinstance(beat, Succeeded):
            window.push(SuccessionScreen(beat))
        elif scene := scene_for(window.session, beat, window.tr):
            window.push(StoryScreen(scene))
        window.effects.fade_in()


def show_title(window: GameWindow) -> None:
    from integer_spell.ui.screens.title.screen import TitleScreen

    window.show(TitleScreen())


def _screen_for(phase: Phase) -> type[PlayScreen]:
    if phase == "explore":
        from integer_spell.ui.screens.explore.screen import ExploreScreen

        return ExploreScreen
    if phase == "camp":
        from integer_spell.ui.screens.camp.screen import CampScreen

        return CampScreen
    if phase == "fallen":
        from integer_spell.ui.screens.game_over.screen import GameOverScreen

        return GameOverScreen
    from integer_spell.ui.screens.battle.screen import BattleScreen

    return BattleScreen
