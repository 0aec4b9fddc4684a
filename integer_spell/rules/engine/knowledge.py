"""The spells and items that the apprentice chooses from: only what the pair have learned or carry."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from integer_spell.rules.engine.aftereffects import is_harmful
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.price import strongest_affordable
from integer_spell.rules.state.commands import Action, Cast
from integer_spell.rules.state.party import Reason, Tactic
from integer_spell.rules.state.units import Unit
from integer_spell.rules.vocabulary import Effect

# A long notebook is not reread on every turn.
_PAGES_IN_MIND = 40


class Idea(NamedTuple):
    action: Action
    tactic: Tactic
    reason: Reason
    # How sensible it seems.
    weight: int


class Thoughts(NamedTuple):
    """What an apprentice's judgement makes of a turn."""

    ideas: list[Idea]
    # A hero is about to fall, or a foe can be felled: no time for an experiment.
    is_pressing: bool = False


# Discovered integers that damage, with their effects.
Attacks = Sequence[tuple[int, tuple[Effect, ...]]]


def known_spells(context: Context) -> Iterator[tuple[int, tuple[Effect, ...]]]:
    """Discovered integers with their effects: those in slots, then the newest pages."""
    book = context.run.book
    slotted = [spell.integer for spell in book.slots if spell]
    recent = islice((n for n in reversed(book.pages) if book.pages[n].effects), _PAGES_IN_MIND)
    for integer in dict.fromkeys([*slotted, *recent]):
        if effects := book.known(integer):
            yield integer, effects


def gentle_heal(context: Context) -> int | None:
    """A known integer that heals and does nothing that the patient would regret."""
    for integer, effects in known_spells(context):
        if "heal" in effects and "rewind" not in effects and not is_harmful(context, effects):
            return integer
    return None


def cast_of(context: Context, caster: Unit, integer: int, strength: int, target: Unit) -> Cast:
    """From its slot if it has one, and no stronger than the caster can pay for."""
    slot = context.run.book.slot_of(integer)
    strength = min(strength, strongest_affordable(context, caster, ad_lib=slot is None))
    return Cast(strength, target.id, slot, "" if slot is not None else str(integer))


def healing_item(context: Context, wanted: int) -> str | None:
    """The least carried item that heals as much as is wanted, or else the greatest."""
    rows = [context.content.items[item] for item in context.run.party.items]
    healing = sorted((row for row in rows if "heal" in row.traits), key=lambda row: row.power)
    return next((row.id for row in healing if row.power >= wanted), healing[-1].id if healing else None)
