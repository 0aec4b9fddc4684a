"""The kitchen's place in the run: its commands, what they cost, and the meal that comes of them."""

from integer_spell.rules.engine.casting import check_cast, field_caster, release
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.feelings import change_bond, change_mood
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.engine.resting import serve_meal, spend_time_on
from integer_spell.rules.kitchen.legality import objection
from integer_spell.rules.kitchen.play import play
from integer_spell.rules.state import puzzle as kitchen
from integer_spell.rules.state.commands import AtStation, Cast, Cook
from integer_spell.rules.state.party import adjust_count
from integer_spell.rules.state.refusal import Refused


def _open_puzzle(context: Context, move: kitchen.Move) -> kitchen.Puzzle:
    puzzle = context.camp.puzzle
    if puzzle is None or puzzle.over:
        raise Refused("nothing_cooking")
    if reason := objection(context.content.kitchen, puzzle, move):
        raise Refused(reason)
    return puzzle


def cook(context: Context, command: Cook) -> None:
    if isinstance(command.move, kitchen.Cast):
        raise Refused("not_now")
    puzzle = _open_puzzle(context, command.move)
    spend_time_on(context, "cook")
    _play(context, puzzle, command.move)


def cast_on_station(context: Context, command: Cast, aim: AtStation) -> None:
    caster = field_caster(context, command)
    casting = check_cast(context, caster, command)
    # Checked as a spell that changes nothing, since a refusal must not tell what the integer does.
    puzzle = _open_puzzle(context, kitchen.Cast(aim.station, 0))
    spend_time_on(context, "cook")
    elements = release(context, caster, casting, None).elements
    hot, cold = "heat" in elements, "cold" in elements
    discover(context, casting.integer)
    _play(context, puzzle, kitchen.Cast(aim.station, 0 if hot == cold else 1 if hot else -1))


def clear_away(context: Context) -> None:
    """Ingredients that are still on the fire when the pair leave are lost."""
    if (puzzle := context.camp.puzzle) and not puzzle.over:
        _use_up(context, puzzle)


def _play(context: Context, puzzle: kitchen.Puzzle, move: kitchen.Move) -> None:
    context.events += play(context.content.kitchen, puzzle, move)
    if puzzle.over:
        _use_up(context, puzzle)
        serve_meal(context, puzzle.buff)
        change_mood(context, context.tuning.meal_mood * puzzle.quality, "meal")
        change_bond(context, context.tuning.meal_bond * puzzle.quality, "meal")


def _use_up(context: Context, puzzle: kitchen.Puzzle) -> None:
    for ingredient, count in puzzle.used.items():
        adjust_count(context.run.party.pantry, ingredient, -count)
