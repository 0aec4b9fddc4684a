"""The start of a round, and of a turn."""

from integer_spell.rules.battle.rewind import remember_round
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.questions import ability_of, react, stopping_turn
from integer_spell.rules.state.events.battle import RoundStarted, TurnLost, TurnStarted
from integer_spell.rules.state.units import Unit


def next_round(context: Context) -> None:
    battle = context.battle
    for unit in context.units:
        react(context, unit, "on_round")
    battle.round += 1

    def precedence(unit: Unit) -> tuple[bool, int, int]:
        # The pair have the lowest ids, which is how they win ties.
        return (battle.round == 1 and unit.side != battle.initiative, -ability_of(context, unit), unit.id)

    # The down keep a place, so that one who is raised in time still acts.
    battle.order = tuple(unit.id for unit in sorted(context.units, key=precedence))
    battle.turn = 0
    battle.helped_this_round = False
    remember_round(context)
    context.emit(RoundStarted(battle.round, battle.order))


def begin_turn(context: Context, unit: Unit) -> bool:
    """Powers do their damage and make their rolls. True if the unit can then act."""
    context.emit(TurnStarted(unit.id))
    react(context, unit, "on_tick")
    react(context, unit, "on_turn")
    if hindrance := stopping_turn(context, unit):
        context.emit(TurnLost(unit.id, hindrance.power.id))
        return False
    return not unit.down
