"""Checking, paying for and announcing a cast, in battle or out of it."""

from msgspec import Struct

from integer_spell.rules.commands import Cast
from integer_spell.rules.context import Context
from integer_spell.rules.events.magic import SpellCast
from integer_spell.rules.magic.force import Force, roll_elements
from integer_spell.rules.magic.magic import cost_of
from integer_spell.rules.magic.notebook import check_slot, integer_of
from integer_spell.rules.magic.vitals import change_mp
from integer_spell.rules.refusal import Refused
from integer_spell.rules.tables import ItemRow
from integer_spell.rules.units import Unit


class Casting(Struct, frozen=True):
    """A cast that its caster can pay for."""

    integer: int
    strength: int
    cost: int


def check_cast(game: Context, caster: Unit, command: Cast) -> Casting:
    if command.slot is None:
        integer = integer_of(command.entry)
    else:
        check_slot(game, command.slot)
        spell = game.run.book.slots[command.slot]
        if spell is None:
            raise Refused("empty_slot")
        integer = spell.integer
    if command.strength < 1:
        raise Refused("strength_too_low")
    # Monsters have their spells by heart.
    cost = cost_of(command.strength, ad_lib=command.slot is None and caster.side == "party")
    if cost > caster.mp:
        raise Refused("not_enough_mp", cost=cost, mp=caster.mp)
    return Casting(integer, command.strength, cost)


def release(game: Context, caster: Unit, casting: Casting, target: Unit | None) -> Force:
    """Pay for the cast and roll its elements."""
    magic = game.law.magic(casting.integer)
    elements = roll_elements(game, magic.elements, magic.traits)
    aim = target.id if target else None
    game.emit(SpellCast(caster.id, aim, casting.integer, casting.strength, casting.cost, elements))
    change_mp(game, caster, -casting.cost, "spell")
    return Force("spell", elements, magic.traits, casting.strength, casting.integer)


def carried_item(game: Context, item_id: str) -> ItemRow:
    if item_id not in game.run.party.items:
        raise Refused("not_carried")
    return game.content.items[item_id]


def item_force(game: Context, item: ItemRow) -> Force:
    elements = roll_elements(game, item.elements, item.traits)
    return Force("item", elements, item.traits, item.power, dot=item.dot, mp=item.mp)
