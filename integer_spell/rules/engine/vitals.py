"""The one road to HP, and the one to MP."""

from typing import NamedTuple

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.holding import clear_statuses
from integer_spell.rules.engine.monsters import phase_end
from integer_spell.rules.engine.questions import react
from integer_spell.rules.engine.sizing import Sized, size_of
from integer_spell.rules.formula import Formula
from integer_spell.rules.state.events.magic import Downed, HpChanged, MpCause, MpChanged, Raised
from integer_spell.rules.state.graves import Blow
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.rules.state.units import Monster, Unit

RECAP_LENGTH = 12


class Impact(NamedTuple):
    sized: Sized
    # The HP that was gained, or that was lost with the excess included.
    amount: int


def change_hp(context: Context, hit: Hit) -> Impact:
    """Every spell, blow, item, chain, status and hazard changes HP through here."""
    sized = size_of(context, hit)
    react(context, hit.target, "on_hit", hit)
    return Impact(sized, (_heal if hit.healing else _hurt)(context, hit, sized.final))


def _hurt(context: Context, hit: Hit, formula: Formula) -> int:
    run, unit, source = context.run, hit.target, hit.source
    loss = max(0, formula.result)
    if run.battle is None or (run.depth == LESSON_DEPTH and unit.side == "party"):
        loss = min(loss, max(0, unit.hp - 1))
    elif isinstance(unit, Monster) and (least := phase_end(context.row(unit), unit, unit.phase)):
        loss = min(loss, max(0, unit.hp - least))
    was_standing = not unit.down
    unit.hp -= loss
    context.emit(HpChanged(unit.id, -loss, unit.hp, False, hit.cause, formula, hit.elements))
    if run.battle is not None:
        # In battle, only a status hurts with no source.
        status = None if source else hit.cause
        blow = Blow(run.battle.round, source.tag if source else "", unit.tag, loss, hit.integer, status)
        run.recap = [*run.recap[1 - RECAP_LENGTH :], blow]
        if source and source.side == "monsters" and unit.side == "party":
            run.killer = source.tag
    if was_standing and unit.down:
        clear_statuses(context, unit)
        context.emit(Downed(unit.id))
        for monster in list(context.battle.monsters) if unit.side == "monsters" else ():
            if monster is unit or not monster.down:
                react(context, monster, "on_downed", unit)
    return loss


def _heal(context: Context, hit: Hit, formula: Formula) -> int:
    unit = hit.target
    was_down = unit.down
    gain = 0 if unit.is_beyond_raising else min(max(0, formula.result), unit.max_hp - unit.hp)
    unit.hp += gain
    context.emit(HpChanged(unit.id, gain, unit.hp, True, hit.cause, formula, hit.elements))
    if was_down and not unit.down:
        context.emit(Raised(unit.id))
    return gain


def change_mp(context: Context, unit: Unit, change: int, cause: MpCause) -> None:
    change = max(-unit.mp, min(change, unit.max_mp - unit.mp))
    unit.mp += change
    context.emit(MpChanged(unit.id, change, unit.mp, cause))
    if change < 0 and context.run.battle is not None:
        spent = context.run.battle.mp_spent
        spent[unit.id] = spent.get(unit.id, 0) - change
