"""The start of a round, and of a turn."""

from collections.abc import Sequence
from itertools import takewhile

from integer_spell.rules.battle.intents import announces
from integer_spell.rules.battle.rewind import remember_round
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.questions import ability_of, react, stopping_turn
from integer_spell.rules.state.events.battle import RoundStarted, TurnLost, TurnStarted
from integer_spell.rules.state.units import APPRENTICE, Unit


def turn_order(context: Context, round_: int, last_order: Sequence[int]) -> tuple[int, ...]:
    """The down keep a place, so that one who is raised in time still acts."""

    def speed(unit: Unit) -> int:
        # The lesson teaches the master's turn first, so a quick apprentice keeps to the master's pace.
        follows = unit.id == APPRENTICE and context.is_teaching
        return ability_of(context, context.run.party.master if follows else unit)

    def precedence(unit: Unit) -> tuple[bool, int, int]:
        # The pair have the lowest ids, which is how they win ties.
        return (round_ == 1 and unit.side != context.battle.initiative, -speed(unit), unit.id)

    order = sorted(context.units, key=precedence)
    heroes = [hero.id for hero in context.standing("party")]
    just_moved = set(takewhile(lambda unit: unit not in heroes, reversed(last_order)))
    first_hero = next((place for place, unit in enumerate(order) if unit.id in heroes), 0)
    # One that ended the last round waits for a hero, or the pair could never answer the move that it showed.
    waiting = [
        unit
        for unit in order[:first_hero]
        if unit.side == "monsters" and unit.id in just_moved and announces(context.row(unit))
    ]
    ids = [unit.id for unit in order if unit not in waiting]
    place = first_hero + 1 - len(waiting)
    return (*ids[:place], *(unit.id for unit in waiting), *ids[place:])


def next_round(context: Context) -> None:
    battle = context.battle
    for unit in context.units:
        react(context, unit, "on_round")
    battle.round += 1

    battle.order = turn_order(context, battle.round, battle.order)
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
