"""The ideas that the lesson leaves out. A newcomer sees nothing of each until a card has introduced it."""

from typing import Literal

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.battle import NatureWoke
from integer_spell.rules.state.events.party import BondChanged
from integer_spell.rules.state.events.theorems import InkChanged, InkSpilt
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.rules.theorems.table import reward_of
from integer_spell.storage.session import Session

Idea = Literal[
    "theorem", "ranks", "nature", "elements", "focus", "mood", "candle", "stake", "ink", "wanderers", "bond",
    "last_theorem", "chant", "status", "chain", "familiar", "swift", "ward",
]  # fmt: skip
# About one to a fight. Any other may come on the first.
_LEAST_DEPTHS: dict[Idea, int] = {
    "candle": 2, "ink": 2, "focus": 2, "elements": 2,
    "stake": 3, "chant": 3, "swift": 3,
    "status": 4, "ranks": 4, "chain": 4,
    "wanderers": 5, "mood": 5,
    "bond": 6,
}  # fmt: skip
_FOR_A_RANK_THEOREM: dict[Idea, int] = {"ranks": 1}
_LAST_GUIDED_DEPTH = max(_LEAST_DEPTHS.values())
# These have their card however deep their first occasion comes.
_NEVER_TOO_LATE: tuple[Idea, ...] = ("last_theorem", "swift")
_COUNTERED = "counter"
_NEWS_OF: dict[type[Event], Idea] = {InkChanged: "ink", BondChanged: "bond"}


def has_met(session: Session, idea: Idea) -> bool:
    """Past the floors that bring cards, an idea whose card never came is shown without one."""
    if session.run.depth == LESSON_DEPTH:
        return False
    is_past = idea not in _NEVER_TOO_LATE and _is_past_guidance(session)
    return not session.profile.guided or is_past or idea in session.profile.ideas_met


def _is_past_guidance(session: Session) -> bool:
    return max([session.run.depth, *session.profile.best_depths.values()]) > _LAST_GUIDED_DEPTH


def holds_rank_theorem(context: Context) -> bool:
    return any(reward_of(context, held).keeps_to_rank for held in context.run.party.theorems)


def first_due(session: Session, occasions: dict[Idea, object]) -> Idea | None:
    """The first of these ideas that has its occasion now, and whose time has come."""
    least_depths = _LEAST_DEPTHS | _FOR_A_RANK_THEOREM if holds_rank_theorem(session.game) else _LEAST_DEPTHS
    due = (
        idea
        for idea, matters in occasions.items()
        if matters and session.run.depth >= least_depths.get(idea, 1) and not has_met(session, idea)
    )
    return next(due, None)


def has_countered(session: Session) -> bool:
    return _COUNTERED in session.profile.ideas_met or _is_past_guidance(session)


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
