"""Leaving a floor."""

from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.dungeon.enrolling import enrol
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.itinerary import is_boss_depth
from integer_spell.rules.engine.recruits import call_candidates
from integer_spell.rules.engine.summit import at_last_depth
from integer_spell.rules.state.phases import NextFloor, PitchCamp, ReachSummit
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import LESSON_DEPTH


def take_stairs(context: Context) -> None:
    floor = context.run.floor
    if floor.tile(floor.cell) != "stairs":
        raise Refused("no_stairs")
    if floor.sealed:
        raise Refused("stairs_sealed")
    if at_last_depth(context):
        context.next_phase = ReachSummit()
    else:
        context.next_phase = PitchCamp() if is_boss_depth(context.dungeon, context.run.depth) else NextFloor()


def skip_lesson(context: Context) -> None:
    if context.run.depth != LESSON_DEPTH:
        raise Refused("not_now")
    context.next_phase = NextFloor()


def enter_next_depth(context: Context) -> None:
    if context.run.depth == LESSON_DEPTH:
        enrol(context)
        # Trying things out in the lesson costs nothing.
        for hero in context.run.party.heroes:
            hero.hp, hero.mp = hero.max_hp, hero.max_mp
    enter_depth(context, context.run.depth + 1)
    if context.tuning.candidates_on_floors:
        call_candidates(context)
