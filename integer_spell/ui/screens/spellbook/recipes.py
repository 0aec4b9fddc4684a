"""The syntheses most worth tempering, so that the player need not work in bits to find one."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from integer_spell.arithmetic.classes import LARGEST
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.state.commands import Synthesise
from integer_spell.rules.state.spellbook import AT_FOCUS, Spell
from integer_spell.rules.theorems.proving import met_by, multiplier_of, proofs_of
from integer_spell.rules.theorems.tempering import keepable
from integer_spell.rules.vocabulary import Effect
from integer_spell.ui.shared.theorems.reading import moment_for, slot_multiplier
from integer_spell.ui.shared.theorems.tempering import likely_parents, pairings_to_temper, result_of

_MOST_READY, _MOST_TO_PREPARE = 4, 2


class Recipe(NamedTuple):
    pairing: Synthesise
    # With whichever kept effect makes it largest.
    multiplier: Fraction
    effect: Effect
    # False while its second parent has yet to be cast.
    is_ready: bool


def tempered_preview(context: Context, integer: int, effect: Effect) -> Preview:
    tempered = Preview(context, learned=True)
    tempered.run.book.slots = [Spell("", integer, AT_FOCUS, effect)]
    return tempered


def tempered_multiplier(context: Context, integer: int, effect: Effect) -> Fraction:
    spell = Spell("", integer, AT_FOCUS, effect)
    return slot_multiplier(tempered_preview(context, integer, effect), context.run.party.master, spell)


def best_recipes(context: Context) -> list[Recipe]:
    """The largest first, and one for each result. A slot's spell is offered even if it lacks a parent."""
    master, slots = context.run.party.master, [spell for spell in context.run.book.slots if spell]
    moment = moment_for(context, master, 1)

    def promise(integer: int) -> tuple[int, Fraction]:
        """Rough, since there are hundreds to sort. An odd integer is the one that does damage."""
        return integer % 2, multiplier_of(proofs_of(context, master, met_by(moment, integer), integer))

    def keeps(pairing: Synthesise) -> list[Effect]:
        return keepable(context, pairing.first, pairing.second, result_of(pairing))

    def recipe(pairing: Synthesise, is_ready: bool) -> Recipe:
        sizes = {each: tempered_multiplier(context, result_of(pairing), each) for each in keeps(pairing)}
        effect = max(sizes, key=sizes.__getitem__)
        return Recipe(pairing, sizes[effect], effect, is_ready)

    ready: dict[int, list[Synthesise]] = {}
    for pairing in pairings_to_temper(context):
        ready.setdefault(result_of(pairing), []).append(pairing)
    to_prepare = {
        spell.integer: pairings
        for spell in slots
        if spell.integer not in ready
        and (pairings := list(filter(keeps, _completions(context, spell.integer))))
    }
    tempered, recipes = {spell.integer for spell in slots if spell.kept}, []
    for found, most in ((ready, _MOST_READY), (to_prepare, _MOST_TO_PREPARE)):
        for result in sorted((n for n in found if n not in tempered), key=promise, reverse=True)[:most]:
            richest = max(found[result], key=lambda pairing: len(keeps(pairing)))
            recipes.append(recipe(richest, bool(context.run.book.known(richest.second))))
    return sorted(recipes, key=lambda each: -each.multiplier)


def _completions(context: Context, result: int) -> Iterator[Synthesise]:
    """A discovered parent, with the integer that makes up the difference in bits."""
    for first in likely_parents(context):
        above = result | 1 << first.bit_length()
        for pairing in (Synthesise(first, result & ~first, "or"), Synthesise(first, above, "and")):
            is_new = result not in (first, pairing.second) and abs(pairing.second) <= LARGEST
            if is_new and result_of(pairing) == result:
                yield pairing
