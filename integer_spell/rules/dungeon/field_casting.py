"""Spells and items outside battle."""

from integer_spell.rules.dungeon.corpses import cast_on_corpse, healable_corpse
from integer_spell.rules.dungeon.doors import cast_on_rune_door, rune_door_in_touch
from integer_spell.rules.engine.casting import carried_item, check_cast, field_caster, item_force, release
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.force import apply_force, backlash
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.engine.targets import item_targets, spell_targets
from integer_spell.rules.state.commands import AtCorpse, AtDoor, Cast, UseItem
from integer_spell.rules.state.events.magic import ItemUsed
from integer_spell.rules.state.party import adjust_count
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.units import Unit


def _chosen(context: Context, target_id: int, allowed: list[Unit]) -> Unit:
    target = context.unit(target_id)
    if target is None:
        raise Refused("no_such_target")
    if target not in allowed:
        raise Refused("target_down")
    return target


def cast_in_field(context: Context, command: Cast) -> None:
    caster = field_caster(context, command)
    casting = check_cast(context, caster, command)
    aim, before = command.target, caster.powers
    if aim is None:
        force = release(context, caster, casting, None)
    elif isinstance(aim, int):
        target = _chosen(context, aim, spell_targets(context, caster, casting.integer))
        force = release(context, caster, casting, target)
        apply_force(context, caster, target, force)
    elif isinstance(aim, AtCorpse) and context.run.phase == "explore":
        corpse = healable_corpse(context, aim.corpse, casting.integer)
        force = release(context, caster, casting, None)
        cast_on_corpse(context, corpse, force)
    elif isinstance(aim, AtDoor) and context.run.phase == "explore":
        door = rune_door_in_touch(context, aim.cell)
        force = release(context, caster, casting, None)
        cast_on_rune_door(context, door, casting.integer)
    else:
        raise Refused("no_such_target")
    backlash(context, caster, force.elements, before)
    discover(context, casting.integer)


def use_item_in_field(context: Context, command: UseItem) -> None:
    user = context.standing("party")[0]
    item = carried_item(context, command.item)
    target = _chosen(context, command.target, item_targets(context, user, item.id))
    adjust_count(context.run.party.items, item.id, -1)
    context.emit(ItemUsed(user.id, target.id, item.id))
    force, before = item_force(context, item), user.powers
    apply_force(context, user, target, force)
    backlash(context, user, force.elements, before)
