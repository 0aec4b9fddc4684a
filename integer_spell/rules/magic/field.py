"""Spells and items outside battle."""

from integer_spell.rules.battle.targets import item_targets, spell_targets
from integer_spell.rules.commands import AtCorpse, AtDoor, Cast, UseItem
from integer_spell.rules.context import Context
from integer_spell.rules.dungeon.corpses import cast_on_corpse, healable_corpse
from integer_spell.rules.dungeon.doors import cast_on_rune_door, rune_door_in_touch
from integer_spell.rules.events.magic import ItemUsed
from integer_spell.rules.magic.casting import carried_item, check_cast, item_force, release
from integer_spell.rules.magic.force import apply_force, backlash
from integer_spell.rules.magic.notebook import discover
from integer_spell.rules.party.state import adjust_count
from integer_spell.rules.refusal import Refused
from integer_spell.rules.units import Hero, Unit


def field_caster(game: Context, command: Cast) -> Hero:
    caster = game.run.party.hero(command.caster)
    if caster is None:
        raise Refused("no_apprentice")
    if caster.down:
        raise Refused("caster_down")
    return caster


def _chosen(game: Context, target_id: int, allowed: list[Unit]) -> Unit:
    target = game.unit(target_id)
    if target is None:
        raise Refused("no_such_target")
    if target not in allowed:
        raise Refused("target_down")
    return target


def cast_in_field(game: Context, command: Cast) -> None:
    caster = field_caster(game, command)
    casting = check_cast(game, caster, command)
    aim, before = command.target, dict(caster.statuses)
    if aim is None:
        force = release(game, caster, casting, None)
    elif isinstance(aim, int):
        target = _chosen(game, aim, spell_targets(game, caster, casting.integer))
        force = release(game, caster, casting, target)
        apply_force(game, caster, target, force)
    elif isinstance(aim, AtCorpse) and game.run.phase == "explore":
        corpse = healable_corpse(game, aim.corpse, casting.integer)
        force = release(game, caster, casting, None)
        cast_on_corpse(game, corpse, force)
    elif isinstance(aim, AtDoor) and game.run.phase == "explore":
        door = rune_door_in_touch(game, aim.cell)
        force = release(game, caster, casting, None)
        cast_on_rune_door(game, door, casting.integer)
    else:
        raise Refused("no_such_target")
    backlash(game, caster, force.elements, before)
    discover(game, casting.integer)


def use_item_in_field(game: Context, command: UseItem) -> None:
    user = game.standing("party")[0]
    item = carried_item(game, command.item)
    target = _chosen(game, command.target, item_targets(game, user, item.id))
    adjust_count(game.run.party.items, item.id, -1)
    game.emit(ItemUsed(user.id, target.id, item.id))
    force, before = item_force(game, item), dict(user.statuses)
    apply_force(game, user, target, force)
    backlash(game, user, force.elements, before)
