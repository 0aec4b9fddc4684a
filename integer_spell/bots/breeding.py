"""Tempering the integer that meets a bot's theorems, and melting things down to pay for it."""

from typing import Literal

from integer_spell.arithmetic.conditions import some_answers
from integer_spell.bots.drafting import best_together
from integer_spell.bots.upkeep import better_gear
from integer_spell.rules.engine.ink import melting_value
from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import Cast, Command, Melt, Temper

# The most wanted first, after any that a theorem asks for.
_EFFECTS = ("vampire", "sleep", "stun", "poison", "heat", "cold")


def melt_spares(game: Game) -> Melt | None:
    """Armaments that neither of the pair would wear."""
    spare = next(iter(game.run.party.armaments), None)
    return Melt(spare) if spare and melting_value(game, spare) and not better_gear(game) else None


def _parents(game: Game, integer: int, effect: str) -> tuple[int, int, Literal["and", "or"]] | None:
    """One that has the effect, and another that makes up the difference in bits."""
    for first in some_answers(game.law.conditions[effect]) if effect in game.law.conditions else ():
        if first != integer and first & integer == first:
            return first, integer & ~first, "or"
        if first != integer and first & integer == integer:
            return first, integer | 1 << first.bit_length(), "and"
    return None


def temper_best(game: Game) -> Command | None:
    """The next step towards it, and then towards its negative: discovering a parent, or the tempering."""
    run, slots = game.run, game.run.book.slots
    _, best = best_together(game, run.party.theorems)
    if not best or not 0 < game.tuning.temper_ink <= run.party.ink or run.party.master.mp < 4:
        return None
    tempered = {spell.integer: at for at, spell in enumerate(slots) if spell and spell.kept}
    # An outdated tempering gives up its slot first. The first slot is left for a blade's spell.
    outdated = [at for integer, at in tempered.items() if abs(integer) != best]
    spare = [*outdated, *(at for at in range(len(slots) - 1, 0, -1) if at not in tempered.values()), 0]
    for integer in (best, -best):
        slot = run.book.slot_of(integer)
        if integer not in tempered and (step := _temper(game, integer, spare[0] if slot is None else slot)):
            return step
    return None


def _temper(game: Game, integer: int, slot: int) -> Command | None:
    asked_for = filter(None, (game.content.theorems[held.id].effect for held in game.run.party.theorems))
    for effect in (*asked_for, *_EFFECTS):
        if effect not in game.law.magic(integer).effects and (parents := _parents(game, integer, effect)):
            first, second, operation = parents
            if unknown := [parent for parent in (first, second) if not game.run.book.known(parent)]:
                return Cast(1, entry=str(unknown[0]))
            return Temper(first, second, operation, effect, slot)
    return None
