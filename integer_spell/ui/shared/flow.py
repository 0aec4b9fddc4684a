"""Shows the right screen for the run's phase, and plays the story between screens."""

from collections.abc import Sequence
from itertools import pairwise

from integer_spell.rules.state.commands import SetLanguage
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.battle import BattleStarted
from integer_spell.rules.state.events.dungeon import CampReached, FloorEntered, SceneReached
from integer_spell.rules.state.events.party import CandidatesCame, HeroDied, Succeeded
from integer_spell.rules.state.events.theorems import OfferMade
from integer_spell.rules.theorems.offers import lectern_here
from integer_spell.ui.base import routes
from integer_spell.ui.kit.host import Host
from integer_spell.ui.kit.screen import Screen
from integer_spell.ui.shared.story import next_scene

_OCCASIONS_TO_CHOOSE = CandidatesCame | CampReached | FloorEntered


def enter(host: Host[Screen], events: Sequence[Event] = ()) -> None:
    """Close every screen and show the run afresh: a new one, or one that is being continued."""
    host.leave_all()
    match_language(host)
    carry_on(host, events)
    if not events:
        _present_candidates(host)


def match_language(host: Host[Screen]) -> None:
    """The rules write names and memos, so they must know the language of the interface."""
    session = host.session
    if session.can_continue and session.run.language != host.tr.language:
        session.send(SetLanguage(host.tr.language))


def carry_on(host: Host[Screen], events: Sequence[Event] = ()) -> None:
    """Hand the events that have not been shown yet to the screen that should show them."""
    battle_start = next(
        (place for place, event in enumerate(events) if isinstance(event, BattleStarted)), None
    )
    # A battle is shown even if it ended before the player's first turn. It hands on what follows it.
    host.go(routes.Play(host.session.run.phase if battle_start is None else "battle", tuple(events)))
    is_offered = battle_start is None and any(isinstance(event, OfferMade) for event in events)
    if is_offered and host.session.run.phase == "explore" and lectern_here(host.session.game):
        host.go(routes.Lectern())
    if battle_start is None and any(isinstance(event, _OCCASIONS_TO_CHOOSE) for event in events):
        _present_candidates(host)
    tell_story(host, events[:battle_start])


def _present_candidates(host: Host[Screen]) -> None:
    run = host.session.run
    if run.party.candidates and run.phase in ("explore", "camp"):
        host.go(routes.Candidates())


def tell_story(host: Host[Screen], events: Sequence[Event], *, asked: bool = False) -> None:
    """Open the scenes that these events call for, over the current screen."""
    # The last one opened is seen first.
    for event in reversed(_in_order_of_telling(events)):
        if isinstance(event, Succeeded):
            host.go(routes.Succession(event))
        elif isinstance(event, HeroDied):
            host.go(routes.CandleOut(event.hero))
        elif scene := next_scene(host.session, event, host.tr, asked=asked):
            host.go(routes.Story(scene))
        host.effects.fade_in()


def _in_order_of_telling(events: Sequence[Event]) -> list[SceneReached | HeroDied | Succeeded]:
    """As they happened, but that a succession's own scene comes before its screen."""
    told: list[SceneReached | HeroDied | Succeeded] = []
    for before, event in pairwise([None, *events]):
        if isinstance(event, SceneReached) and isinstance(before, Succeeded):
            told.insert(-1, event)
        elif isinstance(event, SceneReached | Succeeded) or (
            isinstance(event, HeroDied) and event.cause != "battle"
        ):
            told.append(event)
    return told
