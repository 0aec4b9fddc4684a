"""The last depth of a dungeon, and the win."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.score import score_summit
from integer_spell.rules.state.events.party import Won
from integer_spell.rules.state.phases import EndInPeace, PitchCamp
from integer_spell.rules.state.refusal import Refused


def at_last_depth(context: Context) -> bool:
    return 0 < context.dungeon.last_depth == context.run.depth


def win_if_at_last_depth(context: Context) -> None:
    if at_last_depth(context) and not context.run.won:
        context.run.won = True
        context.emit(Won())
        score_summit(context)


def climb_on(context: Context) -> None:
    context.next_phase = PitchCamp()


def close_book(context: Context) -> None:
    if not context.run.won:
        raise Refused("not_now")
    context.next_phase = EndInPeace()
