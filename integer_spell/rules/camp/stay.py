"""An evening at camp: sleep, teaching and study, and a master's last night."""

from integer_spell.rules.engine.age import is_last_night
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.death import die_in_bed, dismiss_guest
from integer_spell.rules.engine.feelings import change_bond
from integer_spell.rules.engine.heroes import experience_needed, gain_experience
from integer_spell.rules.engine.recruits import call_candidates
from integer_spell.rules.engine.resting import serve_meal, sleep_at_camp, spend_time_on
from integer_spell.rules.state.commands import Study
from integer_spell.rules.state.events.dungeon import CampReached, SceneReached
from integer_spell.rules.state.events.party import Taught
from integer_spell.rules.state.meal import Meal
from integer_spell.rules.state.phases import NextFloor
from integer_spell.rules.state.puzzle import Puzzle
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import Camp
from integer_spell.rules.theorems.study import chosen_for_study, study


def pitch_camp(context: Context, puzzle: Puzzle | None) -> None:
    run, party = context.run, context.run.party
    run.camp = Camp(puzzle=puzzle)
    see_guest_off(context)
    for hero in party.heroes:
        hero.slept = False
    serve_meal(context, Meal())
    context.emit(CampReached())
    context.emit(SceneReached(camp_trigger(context)))
    call_candidates(context)


def camp_trigger(context: Context) -> str:
    """For the scene by the fire."""
    return "last_camp" if is_last_night(context) else f"camp {context.run.floor.region}"


def see_guest_off(context: Context) -> None:
    if guest := context.run.party.guest:
        cast = tuple(hero.snapshot() for hero in context.run.party.heroes)
        context.emit(SceneReached("guest_leaves", fallen=guest.name, cast=cast))
        dismiss_guest(context)


def sleep(context: Context) -> None:
    if context.camp.rested:
        raise Refused("already_rested")
    spend_time_on(context, "sleep")


def teach(context: Context) -> None:
    """Bond, and a level."""
    apprentice = context.run.party.apprentice
    if not context.tuning.teaching_bond:
        raise Refused("not_now")
    if apprentice is None:
        raise Refused("no_apprentice")
    spend_time_on(context, "teach")
    context.emit(Taught())
    gain_experience(context, apprentice, experience_needed(context, apprentice))
    change_bond(context, context.tuning.teaching_bond, "teaching")


def study_by_the_fire(context: Context, command: Study) -> None:
    chosen = chosen_for_study(context, command)
    spend_time_on(context, "study")
    study(context, chosen)


def leave_camp(context: Context) -> None:
    """On the master's last night this only brings the morning, in which the heir chooses an apprentice."""
    party = context.run.party
    if is_last_night(context):
        if party.apprentice is None:
            raise Refused("needs_an_heir")
        die_in_bed(context, party.apprentice)
        context.camp.morning = True
        call_candidates(context)
        return
    if not context.tuning.pastimes:
        sleep_at_camp(context)
    if not context.tuning.candidates_on_floors:
        party.candidates = ()
    context.next_phase = NextFloor()
