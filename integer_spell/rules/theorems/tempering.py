"""Tempering: a synthesis, paid for in ink, whose slot keeps one effect of a parent."""

from integer_spell.arithmetic.entry import LONGEST_NAME
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.ink import change_ink
from integer_spell.rules.engine.notebook import check_slot, checked_text, put_in_slot, synthesis
from integer_spell.rules.state.commands import Temper
from integer_spell.rules.state.events.magic import Synthesised
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.spellbook import AT_FOCUS, Spell
from integer_spell.rules.vocabulary import Effect

# Parity decides the first two, and only 6 rewinds.
_NEVER_KEPT = ("damage", "heal", "rewind")


def keepable(context: Context, first: int, second: int, result: int) -> list[Effect]:
    """The parents' effects that the result is not known to have."""
    known = context.run.book.known
    offered = dict.fromkeys((*known(first), *known(second)))
    return [effect for effect in offered if effect not in (*_NEVER_KEPT, *known(result))]


def why_not_tempered(context: Context, first: int, second: int, operation: str) -> Refused | None:
    result, cost, ink = synthesis(first, second, operation), context.tuning.temper_ink, context.run.party.ink
    if not cost:
        return Refused("not_now")
    if operation == "xor":
        return Refused("xor_does_not_temper")
    if unknown := [parent for parent in (first, second) if not context.run.book.known(parent)]:
        return Refused("parent_undiscovered", integer=unknown[0])
    if result in (first, second):
        return Refused("same_as_parent")
    if not keepable(context, first, second, result):
        return Refused("nothing_to_keep")
    return Refused("not_enough_ink", cost=cost, ink=ink) if ink < cost else None


def temper(context: Context, command: Temper) -> None:
    check_slot(context, command.slot)
    if refusal := why_not_tempered(context, command.first, command.second, command.operation):
        raise refusal
    result = synthesis(command.first, command.second, command.operation)
    if command.keep not in keepable(context, command.first, command.second, result):
        raise Refused("nothing_to_keep")
    name = checked_text(command.name, LONGEST_NAME) or str(result)
    change_ink(context, -context.tuning.temper_ink, "temper")
    context.emit(Synthesised(result))
    put_in_slot(context, command.slot, Spell(name, result, AT_FOCUS, command.keep))
