"""The only places where a spell, a blow or a status changes HP or MP."""

from fractions import Fraction

from msgspec.structs import replace

from integer_spell.rules.context import Context
from integer_spell.rules.dungeon.graves import Blow
from integer_spell.rules.events.magic import Downed, HpCause, HpChanged, MpCause, MpChanged, Raised
from integer_spell.rules.formula import Formula, round_half_up
from integer_spell.rules.magic.statuses import clear_statuses
from integer_spell.rules.run import LESSON_DEPTH
from integer_spell.rules.units import Unit
from integer_spell.rules.vocabulary import Element, StatusId

RECAP_LENGTH = 12
_HURTING: tuple[StatusId, ...] = ("dot", "poisoned", "burning", "frostbite")


def through_ward(game: Context, unit: Unit, formula: Formula) -> Formula:
    return formula.times("ward", game.tuning.ward_damage) if unit.ward else formula


def hurt(
    game: Context,
    unit: Unit,
    formula: Formula,
    cause: HpCause,
    elements: tuple[Element, ...] = (),
    source: Unit | None = None,
    integer: int | None = None,
) -> int:
    """Take the formula's result from the unit, and give the HP that it lost, excess included."""
    loss, battle = formula.result, game.run.battle
    if battle is None or (game.run.depth == LESSON_DEPTH and unit.side == "party"):
        loss = min(loss, max(0, unit.hp - 1))
    was_standing = not unit.down
    unit.hp -= loss
    game.emit(HpChanged(unit.id, -loss, unit.hp, False, cause, formula, elements))
    if battle is not None:
        status = next((status for status in _HURTING if status == cause), None)
        blow = Blow(battle.round, source.tag if source else "", unit.tag, loss, integer, status)
        game.run.recap = [*game.run.recap[1 - RECAP_LENGTH :], blow]
        if source and source.side == "monsters" and unit.side == "party":
            game.run.killer = source.tag
    if was_standing and unit.down:
        clear_statuses(unit)
        game.emit(Downed(unit.id))
    return loss


def heal(
    game: Context, unit: Unit, formula: Formula, cause: HpCause, elements: tuple[Element, ...] = ()
) -> None:
    was_down = unit.down
    gain = min(formula.result, unit.max_hp - unit.hp)
    unit.hp += gain
    game.emit(HpChanged(unit.id, gain, unit.hp, True, cause, formula, elements))
    if was_down and not unit.down:
        game.emit(Raised(unit.id))


def change_mp(game: Context, unit: Unit, change: int, cause: MpCause) -> None:
    change = max(-unit.mp, min(change, unit.max_mp - unit.mp))
    unit.mp += change
    game.emit(MpChanged(unit.id, change, unit.mp, cause))
    if change < 0 and game.run.battle is not None:
        spent = game.run.battle.mp_spent
        spent[unit.id] = spent.get(unit.id, 0) - change


def suffer_statuses(game: Context, unit: Unit) -> None:
    """The damage that comes at the start of the unit's turn."""
    for status in _HURTING:
        if details := unit.statuses.get(status):
            poison = max(1, round_half_up(Fraction(unit.max_hp, 10)))
            damage = poison if status == "poisoned" else details.damage
            hurt(game, unit, through_ward(game, unit, Formula(damage)), status)


def note_attacked(unit: Unit) -> None:
    """A guard lasts to the end of the round in which it is first needed."""
    if guard := unit.statuses.get("guard"):
        unit.statuses["guard"] = replace(guard, attacked=True)
