"""Checking, paying for and announcing a cast, in battle or out of it."""

from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.force import roll_elements
from integer_spell.rules.engine.hits import Force
from integer_spell.rules.engine.notebook import check_slot, integer_of
from integer_spell.rules.engine.price import price_of
from integer_spell.rules.engine.vitals import change_mp
from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.events.magic import SpellCast
from integer_spell.rules.state.magic import Magic
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Hero, Unit
from integer_spell.rules.tables.rows import ItemRow
from integer_spell.rules.vocabulary import ELEMENTS, Effect

_Spell = TypeVar("_Spell", Magic, Force)


class Casting(Struct, frozen=True):
    """A cast, with its integer read and its price worked out."""

    integer: int
    strength: int
    cost: int
    # The effect that its slot was tempered with.
    kept: Effect = ""
    # The theorems that it meets. None until they have been asked.
    proofs: tuple[Theorem, ...] | None = None
    # The integer that met them, which a nature may since have changed.
    proved_as: int = 0


def casting_of(context: Context, caster: Unit, command: Cast) -> Casting:
    """Whether or not the caster can pay."""
    kept = ""
    if command.slot is None:
        integer = integer_of(command.entry)
    else:
        check_slot(context, command.slot)
        spell = context.run.book.slots[command.slot]
        if spell is None:
            raise Refused("empty_slot")
        integer, kept = spell.integer, spell.kept
    if command.strength < 1:
        raise Refused("strength_too_low")
    cost = price_of(context, caster, command.strength, ad_lib=command.slot is None)
    return Casting(integer, command.strength, cost, kept)


def check_cast(context: Context, caster: Unit, command: Cast) -> Casting:
    casting = casting_of(context, caster, command)
    if casting.cost > caster.mp:
        raise Refused("not_enough_mp", cost=casting.cost, mp=caster.mp)
    return casting


def field_caster(context: Context, command: Cast) -> Hero:
    """Who casts outside battle."""
    caster = context.run.party.present(command.caster)
    if caster.down:
        raise Refused("caster_down")
    return caster


def magic_of(context: Context, integer: int, kept: Effect) -> Magic:
    magic = context.law.magic(integer)
    # In a preview an undiscovered integer does nothing, and a corpse's spell may keep what this law lacks.
    if not kept or not magic.traits or kept in magic.effects or kept not in context.law.effects:
        return magic
    return gaining(magic, kept)


def gaining(spell: _Spell, effect: Effect) -> _Spell:
    """With one more element or trait."""
    if effect in ELEMENTS:
        return replace(spell, elements=tuple(each for each in ELEMENTS if each in (*spell.elements, effect)))
    return replace(spell, traits=(*spell.traits, effect))


def release(context: Context, caster: Unit, casting: Casting, target: Unit | None) -> Force:
    """Pay for the cast and roll its elements."""
    magic = magic_of(context, casting.integer, casting.kept)
    elements = roll_elements(context, magic.elements, magic.traits)
    aim = target.id if target else None
    context.emit(SpellCast(caster.id, aim, casting.integer, casting.strength, casting.cost, elements))
    if casting.cost:
        change_mp(context, caster, -casting.cost, "spell")
    return Force("spell", elements, magic.traits, casting.strength, casting.integer)


def carried_item(context: Context, item_id: str) -> ItemRow:
    if item_id not in context.run.party.items:
        raise Refused("not_carried")
    return context.content.items[item_id]


def item_force(context: Context, item: ItemRow) -> Force:
    elements = roll_elements(context, item.elements, item.traits)
    return Force("item", elements, item.traits, item.power, dot=item.dot, mp=item.mp)
