"""Ink, the one currency: gaining it, spending it, and melting things down for it."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.commands import Melt
from integer_spell.rules.state.events.theorems import InkCause, InkChanged
from integer_spell.rules.state.party import adjust_count
from integer_spell.rules.state.refusal import Refused

# An armament gives one more for each this many depths of its first.
_DEPTHS_FOR_INK = 4


def change_ink(context: Context, change: int, why: InkCause) -> None:
    party = context.run.party
    if party.ink + change < 0:
        raise Refused("not_enough_ink", cost=-change, ink=party.ink)
    if change:
        party.ink += change
        context.emit(InkChanged(change, party.ink, why))


def melting_value(context: Context, thing: str) -> int:
    """0 where there is no use for ink."""
    unit = context.tuning.melt_ink
    if armament := context.content.armaments.get(thing):
        return unit * (2 + armament.min_depth // _DEPTHS_FOR_INK)
    return unit


def melt(context: Context, command: Melt) -> None:
    party = context.run.party
    bag = next((bag for bag in (party.armaments, party.items) if command.thing in bag), None)
    if bag is None:
        raise Refused("not_carried")
    if not (value := melting_value(context, command.thing)):
        raise Refused("not_now")
    adjust_count(bag, command.thing, -1)
    change_ink(context, value, "melt")
