"""The ideas that the lesson leaves out. A newcomer sees nothing of each until a card has introduced it."""

from typing import Literal

from integer_spell.rules.engine.itinerary import REGION_FLOORS
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.battle import NatureWoke
from integer_spell.rules.state.events.party import BondChanged
from integer_spell.rules.state.events.theorems import InkChanged, InkSpilt
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.storage.session import Session

Idea = Literal[
    "theorem", "ranks", "nature", "elements", "focus", "mood", "candle", "stake", "ink", "wanderers", "bond",
    "last_theorem", "chant", "status", "chain", "familiar", "swift", "ward",
]  # fmt: skip
# Any other may come on the first floor.
_LEAST_DEPTHS: dict[Idea, int] = {
    "elements": 2,
    "focus": 2,
    "candle": 2,
    "ink": 2,
    "chain": 2,
    "wanderers": 3,
    "bond": 3,
}
_COUNTERED = "counter"
_NEWS_OF: dict[type[Event], Idea] = {InkChanged: "ink", BondChanged: "bond"}


def has_met(session: Session, idea: Idea) -> bool:
    """Past the first region, nothing is held back but the last theorem, which only comes later."""
    profile, depth = session.profile, session.run.depth
    if depth == LESSON_DEPTH:
        return False
    is_past = idea != "last_theorem" and max([depth, *profile.best_depths.values()]) > REGION_FLOORS
    return not profile.guided or is_past or idea in profile.ideas_met


def first_due(session: Session, occasions: dict[Idea, object]) -> Idea | None:
    """The first of these ideas that has its occasion now, and whose time has come."""
    due = (
        idea
        for idea, matters in occasions.items()
        if matters and session.run.depth >= _LEAST_DEPTHS.get(idea, 1) and not has_met(session, idea)
    )
    return next(due, None)


def has_countered(session: Session) -> bool:
    return _COUNTERED in session.profile.ideas_met


def note_counter(session: Session) -> None:
    """The plain counter has no card, but the one that takes no turn waits until it has been seen."""
    if session.profile.guided and not has_countered(session):
        session.note_guidance(_COUNTERED)


def note_ward_broken(session: Session) -> None:
    """Whoever has broken one, as in the lesson, needs no card on wards."""
    if session.profile.guided and "ward" not in session.profile.ideas_met:
        session.note_guidance("ward")


def is_untold(session: Session, event: Event) -> bool:
    """Whether it is news of an idea that has yet to come. After the lesson, a nature explains itself."""
    if isinstance(event, NatureWoke):
        return session.run.depth == LESSON_DEPTH
    if isinstance(event, InkSpilt) or (isinstance(event, InkChanged) and event.why == "stake"):
        return not has_met(session, "stake")
    return type(event) in _NEWS_OF and not has_met(session, _NEWS_OF[type(event)])
