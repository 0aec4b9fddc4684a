"""Asks a unit's powers, and lets them react.

The order is by stage, then source before target, then kind, then id: never the order of gaining.
"""

from collections.abc import Sequence
from fractions import Fraction

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.mechanic import Active, Conduct, Hook
from integer_spell.rules.formula import round_half_up
from integer_spell.rules.state.units import Held, Unit
from integer_spell.rules.tables.powers import PowerRow

# In one reaction and all that it sets off. Any further deeds are dropped.
MOST_DEEDS = 200
_CERTAIN = Fraction(1)


def answering(context: Context, unit: Unit, hook: Hook, among: Sequence[Held] | None = None) -> list[Active]:
    """The unit's powers that have the hook, in order. With `among`, those in place of the ones it holds."""
    candidates = unit.powers if among is None else among
    if not candidates:
        return []
    powers, found = context.powers, []
    order = powers.answering.get(hook, {})
    for held in candidates:
        if held.id in order:
            found.append(Active(context, unit, powers.by_id[held.id], held, powers.mechanic_of[held.id]))
    if len(found) > 1:
        found.sort(key=lambda active: order[active.held.id])
    return found


def monsters_answering(context: Context, hook: Hook) -> list[Active]:
    """The powers with the hook among all the monsters that stand in the battle, if there is one."""
    having, battle = context.powers.answering.get(hook, {}), context.run.battle
    found: list[Active] = []
    for monster in battle.monsters if battle else ():
        for held in monster.powers:
            if held.id in having and monster.hp > 0:
                found += answering(context, monster, hook)
                break
    return found


def react(
    context: Context, unit: Unit, hook: Hook, *facts: object, among: Sequence[Held] | None = None
) -> None:
    """Each power's deeds are all done before the next power reacts, or anyone checks for a victory."""
    for active in answering(context, unit, hook, among):
        cause = (unit.id, active.held.id)
        # An earlier reaction may have ended it. And a power never reacts to what it caused.
        if (among is None and not unit.held(active.held.id)) or cause in context.reacting:
            continue
        if not context.reacting:
            context.deeds_done = 0
        queue = list(getattr(active.mechanic, hook)(active, *facts))
        context.reacting.append(cause)
        for deed in queue:
            context.deeds_done += 1
            if context.deeds_done <= MOST_DEEDS:
                deed.do(context)
        context.reacting.pop()


def ability_of(context: Context, unit: Unit) -> int:
    powers = answering(context, unit, "ability")
    if not powers:
        return unit.ability
    ability = Fraction(unit.ability)
    for active in powers:
        ability = active.mechanic.ability(active, ability)
    return max(0, round_half_up(ability))


def hit_chance(context: Context, actor: Unit, target: Unit) -> Fraction:
    chance = _CERTAIN
    for active in answering(context, actor, "hit_chance") if target.side != actor.side else ():
        chance = active.mechanic.hit_chance(active, chance)
    return chance


def forbidding(context: Context, unit: Unit, conduct: Conduct) -> Active | None:
    return next(
        (each for each in answering(context, unit, "forbids") if each.mechanic.forbids(each, conduct)), None
    )


def is_shielded(context: Context, unit: Unit, source: Unit) -> bool:
    return any(active.mechanic.shields(active, source) for active in answering(context, unit, "shields"))


def stopping_turn(context: Context, unit: Unit) -> Active | None:
    return next(
        (each for each in answering(context, unit, "stops_turn") if each.mechanic.stops_turn(each)), None
    )


def hindering_aim(context: Context, unit: Unit) -> list[PowerRow]:
    """The powers that may send the unit's actions astray, or make them miss."""
    powers = (*answering(context, unit, "aim"), *answering(context, unit, "hit_chance"))
    return [active.power.row for active in powers]
