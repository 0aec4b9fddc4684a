"""Changing armaments and formation, outside battle."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.heroes import refresh_stats
from integer_spell.rules.engine.ranks import RANKS
from integer_spell.rules.state.commands import Equip, SetFormation, Unequip
from integer_spell.rules.state.events.party import FormationChanged, GearChanged
from integer_spell.rules.state.party import adjust_count
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.units import Hero
from integer_spell.rules.vocabulary import GearSlot, Role


def _wearer(context: Context, role: Role) -> Hero:
    """A guest leaves with what they wear, so they are given nothing and give nothing up."""
    if role == "guest":
        raise Refused("guest_keeps_gear")
    return context.run.party.present(role)


def _wear(context: Context, role: Role, slot: GearSlot, armament: str | None) -> None:
    party, hero = context.run.party, _wearer(context, role)
    if worn := hero.gear.pop(slot, None):
        adjust_count(party.armaments, worn, 1)
    if armament:
        adjust_count(party.armaments, armament, -1)
        hero.gear[slot] = armament
    refresh_stats(context.content, hero, party.meal)
    context.emit(GearChanged(role, slot, armament))


def equip(context: Context, command: Equip) -> None:
    if command.armament not in context.run.party.armaments:
        raise Refused("not_carried")
    _wear(context, command.role, context.content.armaments[command.armament].slot, command.armament)


def unequip(context: Context, command: Unequip) -> None:
    if command.slot not in _wearer(context, command.role).gear:
        raise Refused("nothing_worn")
    _wear(context, command.role, command.slot, None)


def set_formation(context: Context, command: SetFormation) -> None:
    if command.rank not in RANKS:
        raise Refused("no_such_rank")
    context.run.party.present(command.role).formation = command.rank
    context.emit(FormationChanged(command.role, command.rank))
