"""Gaining, keeping and losing powers."""

from typing import Literal

from msgspec.structs import replace

from integer_spell.arithmetic.conditions import Requirement
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.powers import Power, statuses_of
from integer_spell.rules.engine.questions import is_shielded, react
from integer_spell.rules.state.events.magic import Ending, StatusEnded, StatusGained, StatusResisted
from integer_spell.rules.state.units import Held, Unit
from integer_spell.rules.tables.powers import GUARDING, STATUS_KINDS


def is_barred(context: Context, unit: Unit, power_id: str) -> bool:
    return any(power_id in context.powers[held.id].row.bars for held in unit.powers)


def left_by(context: Context, giver: str) -> list[Power]:
    """The statuses that a counter or a guard leaves on the monster that it has stopped."""
    return [context.powers[mark.row.gives] for mark in context.powers.given_by(giver) if mark.row.gives]


def is_guarding(context: Context, unit: Unit) -> bool:
    return any(unit.held(power.id) for power in context.powers.given_by(GUARDING))


def give_power(
    context: Context, source: Unit, unit: Unit, power: Power, amount: int = 0, rolled: tuple[int, ...] = ()
) -> bool:
    """True if it took hold. Taking a power again renews it."""
    row, battle = power.row, context.run.battle
    if unit.down or (row.kind == "mark" and battle is None):
        return False
    shielded = is_shielded(context, unit, source)
    if shielded or is_barred(context, unit, row.id):
        if row.is_status:
            context.emit(StatusResisted(unit.id, row.id, "ward" if shielded else "immune"))
        return False
    fresh = battle is not None and battle.actor_id == unit.id
    unit.hold(Held(row.id, power.turns, amount, source=source.id, rolled=rolled, fresh=fresh))
    if row.is_status:
        context.emit(StatusGained(unit.id, row.id, power.turns))
    for other in row.ends:
        end_power(context, unit, other, "thawed")
    return True


def end_power(context: Context, unit: Unit, power_id: str, why: Ending) -> None:
    if not unit.held(power_id):
        return
    unit.drop(power_id)
    row = context.powers[power_id].row
    if row.is_status:
        context.emit(StatusEnded(unit.id, power_id, why))
    if row.leaves:
        give_power(context, unit, unit, context.powers[row.leaves])


def raise_ward(context: Context, unit: Unit, condition: Requirement) -> None:
    """In place of any that it has. With no condition there is no ward."""
    for row in context.content.powers.values():
        if row.kind == "ward" and condition:
            unit.hold(Held(row.id, context.powers[row.id].turns, condition=condition))


def removable_by(context: Context, unit: Unit, how: Literal["dispel", "purify"]) -> list[str]:
    spared = "debuff" if how == "dispel" else "buff"
    return [row.id for row, _ in statuses_of(context.content, unit) if row.kind != spared]


def strip_statuses(context: Context, unit: Unit, how: Literal["dispel", "purify"]) -> bool:
    """True if there was anything to remove."""
    removed = removable_by(context, unit, how)
    for status in removed:
        end_power(context, unit, status, how)
    return bool(removed)


def clear_statuses(context: Context, unit: Unit) -> None:
    """Without a trace: none of them leaves another behind. Powers of other kinds stay."""
    rows = context.content.powers
    unit.powers = tuple(held for held in unit.powers if rows[held.id].kind not in (*STATUS_KINDS, "mark"))


def count_down(context: Context, unit: Unit) -> None:
    """The end of the unit's turn."""
    for earlier in unit.powers:
        held = unit.held(earlier.id)
        if held is None or held.fresh or not held.turns:
            continue
        if held.turns > 1:
            unit.hold(replace(held, turns=held.turns - 1))
        else:
            end_power(context, unit, held.id, "time")
            react(context, unit, "on_expired", among=(held,))
    if any(held.fresh for held in unit.powers):
        unit.powers = tuple(replace(held, fresh=False) for held in unit.powers)
