"""Arriving at a camp, sleeping there, and taking a new apprentice."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.death import welcome
from integer_spell.rules.engine.heroes import draw_name, new_hero, recruit_level
from integer_spell.rules.engine.notebook import checked_text
from integer_spell.rules.engine.resting import serve_meal, sleep_at_camp
from integer_spell.rules.state.commands import TakeApprentice
from integer_spell.rules.state.events.dungeon import CampReached, SceneReached
from integer_spell.rules.state.meal import Meal
from integer_spell.rules.state.phases import NextFloor
from integer_spell.rules.state.puzzle import Puzzle
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import Camp
from integer_spell.rules.state.units import LONGEST_HERO_NAME


def pitch_camp(context: Context, puzzle: Puzzle | None) -> None:
    run, party = context.run, context.run.party
    run.camp = Camp(puzzle=puzzle)
    serve_meal(context, Meal())
    if party.apprentice is None:
        name = draw_name(context.content, context.dice, run.language, taken=party.master.name)
        level = recruit_level(context)
        run.camp.newcomer = new_hero(
            context.content, context.dice, "apprentice", name, level, party.master.look
        )
    context.emit(CampReached())
    context.emit(SceneReached(f"camp {run.floor.region}"))


def sleep(context: Context) -> None:
    if context.camp.rested:
        raise Refused("already_rested")
    sleep_at_camp(context)


def take_apprentice(context: Context, command: TakeApprentice) -> None:
    newcomer = context.camp.newcomer
    if newcomer is None:
        raise Refused("has_apprentice")
    newcomer.name = checked_text(command.name, LONGEST_HERO_NAME) or newcomer.name
    context.camp.newcomer = None
    welcome(context, newcomer, risen=False)


def leave_camp(context: Context) -> None:
    sleep_at_camp(context)
    context.next_phase = NextFloor()
