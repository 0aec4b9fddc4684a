"""The things that the apprentice might think of doing, each with how sensible it seems."""

from collections.abc import Iterator
from math import ceil, prod
from typing import NamedTuple

from integer_spell.arithmetic.conditions import meets
from integer_spell.rules.battle.appraisal import known_resistances
from integer_spell.rules.battle.targets import struggle_targets
from integer_spell.rules.commands import Action, Flee, Guard, Struggle, UseItem
from integer_spell.rules.context import Context
from integer_spell.rules.party.knowledge import cast_of, gentle_heal, healing_item, known_spells
from integer_spell.rules.party.state import Reason, Tactic
from integer_spell.rules.units import Unit
from integer_spell.rules.vocabulary import EFFECTS, Effect

_ANSWER_LIMIT = 1000


class Idea(NamedTuple):
    action: Action
    tactic: Tactic
    reason: Reason
    weight: int


def is_hurt(unit: Unit) -> bool:
    return unit.hp * 5 <= unit.max_hp * 2


def ideas(game: Context, apprentice: Unit) -> Iterator[Idea]:
    """Some may be impossible just now: the caller checks."""
    foes = game.opponents(apprentice)
    attacks = [(integer, effects) for integer, effects in known_spells(game) if "damage" in effects]
    yield from _care(game, apprentice)
    yield from _answers(game, apprentice, foes, attacks)
    yield from _attacks(game, apprentice, foes, attacks)
    if in_reach := [unit for unit in struggle_targets(game, apprentice) if unit.side != apprentice.side]:
        victim = min(in_reach, key=lambda foe: (bool(foe.ward), foe.hp))
        nearly_done = victim.hp * 3 <= apprentice.current_ability and not victim.ward
        weight = 60 if nearly_done else 4 if victim.ward else 16
        yield Idea(Struggle(victim.id), "struggle", "finish" if nearly_done else "save_mp", weight)
    yield Idea(Guard(), "guard", "brace", 10 if is_hurt(apprentice) else 1)
    yield from _experiment(game, apprentice, foes)


def _care(game: Context, apprentice: Unit) -> Iterator[Idea]:
    party = game.standing("party")
    patient = (
        apprentice
        if "terrified" in apprentice.statuses
        else min(party, key=lambda hero: hero.hp / hero.max_hp)
    )
    if not is_hurt(patient):
        return
    wanted = patient.max_hp * 3 // 4 - patient.hp
    if (integer := gentle_heal(game)) is not None and apprentice.mp * 3 >= wanted:
        yield Idea(cast_of(game, apprentice, integer, wanted, patient), "heal", "mend", 70)
    if item := healing_item(game, wanted):
        yield Idea(UseItem(item, patient.id), "item", "remedy", 35)
    if (
        all(is_hurt(hero) for hero in party)
        and sum(foe.hp for foe in game.opponents(apprentice)) > apprentice.mp
    ):
        yield Idea(Flee(), "flee", "escape", 25)


def _answers(
    game: Context, apprentice: Unit, foes: list[Unit], attacks: list[tuple[int, tuple[Effect, ...]]]
) -> Iterator[Idea]:
    for foe in foes:
        if not foe.ward:
            continue
        reason: Reason = "known_answer"
        answer = next((integer for integer, _ in attacks if meets(foe.ward, integer)), None)
        # To work one out they must have seen that odd numbers hurt, and trust the master with a guess.
        if answer is None and attacks and game.run.party.bond >= game.tuning.ward_bond:
            reason = "worked_answer"
            answer = next((odd for odd in range(1, _ANSWER_LIMIT, 2) if meets(foe.ward, odd)), None)
        if answer is not None:
            strength = min(ceil(foe.hp / (game.tuning.ward_break or 1)), max(1, apprentice.max_mp // 2))
            yield Idea(cast_of(game, apprentice, answer, strength, foe), "answer", reason, 90)
            return


def _attacks(
    game: Context, apprentice: Unit, foes: list[Unit], attacks: list[tuple[int, tuple[Effect, ...]]]
) -> Iterator[Idea]:
    open_foes = [foe for foe in foes if not foe.ward]
    if not open_foes:
        return
    foe = min(open_foes, key=lambda unit: unit.hp)
    through = {element: float(1 - part) for element, part in known_resistances(game, foe.tag).items()}
    rated = [(prod(part for e, part in through.items() if e in effects), n) for n, effects in attacks]
    effect, integer = max(rated, key=lambda pair: pair[0], default=(0, 0))
    if effect > 0.5:
        cast = cast_of(
            game, apprentice, integer, min(ceil(foe.hp / effect), max(1, apprentice.max_mp // 2)), foe
        )
        finishing = cast.strength * effect >= foe.hp
        reason: Reason = "weakness" if effect > 1 else "finish" if finishing else "trusted_spell"
        yield Idea(cast, "attack", reason, 50 if effect > 1 or finishing else 20)
    thrown = [
        row for row in map(game.content.items.__getitem__, game.run.party.items) if "damage" in row.traits
    ]
    if thrown and apprentice.mp * 4 < apprentice.max_mp and foe.hp > apprentice.current_ability:
        yield Idea(UseItem(thrown[0].id, foe.id), "item", "throw", 12)


def _experiment(game: Context, apprentice: Unit, foes: list[Unit]) -> Iterator[Idea]:
    """A weak cast of a number that has caught their eye. Their eye is drawn to the law's rare ones."""
    if any(is_hurt(hero) for hero in game.standing("party")):
        return
    examples = game.law.examples(game.dice.pick([effect for effect in EFFECTS if effect != "rewind"]))
    if untried := [integer for integer in examples if integer != 6 and not game.run.book.known(integer)]:
        cast = cast_of(
            game, apprentice, game.dice.pick(untried), 1 + apprentice.max_mp // 20, game.dice.pick(foes)
        )
        yield Idea(cast, "experiment", "curious", 6)
