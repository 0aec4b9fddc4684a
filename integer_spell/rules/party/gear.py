"""Changing armaments and formation, outside battle."""

from integer_spell.rules.battle.ranks import RANKS
from integer_spell.rules.commands import Equip, SetFormation, Unequip
from integer_spell.rules.context import Context
from integer_spell.rules.events.party import FormationChanged, GearChanged
from integer_spell.rules.party.heroes import refresh_stats
from integer_spell.rules.party.state import adjust_count
from integer_spell.rules.refusal import Refused
from integer_spell.rules.units import Hero
from integer_spell.rules.vocabulary import GearSlot, Role


def _hero(game: Context, role: Role) -> Hero:
    hero = game.run.party.hero(role)
    if hero is None:
        raise Refused("no_apprentice")
    return hero


def _wear(game: Context, role: Role, slot: GearSlot, armament: str | None) -> None:
    party, hero = game.run.party, _hero(game, role)
    if worn := hero.gear.pop(slot, None):
        adjust_count(party.armaments, worn, 1)
    if armament:
        adjust_count(party.armaments, armament, -1)
        hero.gear[slot] = armament
    refresh_stats(game.content, hero, party.meal)
    game.emit(GearChanged(role, slot, armament))


def equip(game: Context, command: Equip) -> None:
    if command.armament not in game.run.party.armaments:
        raise Refused("not_carried")
    _wear(game, command.role, game.content.armaments[command.armament].slot, command.armament)


def unequip(game: Context, command: Unequip) -> None:
    if command.slot not in _hero(game, command.role).gear:
        raise Refused("nothing_worn")
    _wear(game, command.role, command.slot, None)


def set_formation(game: Context, command: SetFormation) -> None:
    if command.rank not in RANKS:
        raise Refused("no_such_rank")
    _hero(game, command.role).formation = command.rank
    game.emit(FormationChanged(command.role, command.rank))
