"""The things that the apprentice might think of doing, each with how sensible it seems."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from integer_spell.rules.battle.judgement import (
    forecast_ideas,
    has_better_than_a_struggle,
    is_safe,
    refines,
)
from integer_spell.rules.battle.targets import struggle_targets
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.knowledge import (
    Attacks,
    Idea,
    Thoughts,
    cast_of,
    gentle_heal,
    healing_item,
    known_spells,
)
from integer_spell.rules.engine.law import REWIND
from integer_spell.rules.engine.questions import ability_of
from integer_spell.rules.engine.targets import kept_to_itself
from integer_spell.rules.first_edition.judgement import first_edition_spells
from integer_spell.rules.state.commands import Action, Flee, Guard, Struggle, UseItem
from integer_spell.rules.state.units import Unit
from integer_spell.rules.theorems.proving import focus_for


class Judgement(NamedTuple):
    """How an apprentice thinks. The defaults are those of one who does not look ahead."""

    spells: Callable[[Context, Unit, Attacks], Thoughts]
    has_better_than_a_struggle: Callable[[Context, Unit], bool] = lambda *_: False
    is_safe: Callable[[Context, Unit, Action], bool] = lambda *_: True
    refines: Callable[[Context, Unit, Action, Action], bool] = lambda *_: False
    guards_idly: bool = True


_JUDGEMENTS = {
    "first_edition": Judgement(first_edition_spells),
    "forecast": Judgement(forecast_ideas, has_better_than_a_struggle, is_safe, refines, guards_idly=False),
}


def judgement_of(context: Context) -> Judgement:
    return _JUDGEMENTS[context.tuning.judgement]


def is_hurt(unit: Unit) -> bool:
    return unit.hp * 5 <= unit.max_hp * 2


def ideas(context: Context, apprentice: Unit) -> Iterator[Idea]:
    """Some may be impossible or unsafe just now: the caller checks."""
    foes = context.opponents(apprentice)
    attacks = [(integer, effects) for integer, effects in known_spells(context) if "damage" in effects]
    yield from _care(context, apprentice)
    thoughts = judgement_of(context).spells(context, apprentice, attacks)
    yield from thoughts.ideas
    yield from _throw(context, apprentice, foes)
    if in_reach := [unit for unit in struggle_targets(context, apprentice) if unit.side != apprentice.side]:
        victim = min(in_reach, key=lambda foe: (bool(foe.ward), foe.hp))
        nearly_done = victim.hp * 3 <= ability_of(context, apprentice) and not victim.ward
        is_wasteful = judgement_of(context).has_better_than_a_struggle(context, apprentice)
        weight = 60 if nearly_done else 1 if is_wasteful else 4 if victim.ward else 16
        yield Idea(Struggle(victim.id), "struggle", "finish" if nearly_done else "save_mp", weight)
    if is_hurt(apprentice) or judgement_of(context).guards_idly:
        yield Idea(Guard(), "guard", "brace", 10 if is_hurt(apprentice) else 1)
    if not (thoughts.is_pressing or context.is_teaching):
        yield from _experiment(context, apprentice, foes)


def _care(context: Context, apprentice: Unit) -> Iterator[Idea]:
    party = context.standing("party")
    patient = (
        apprentice
        if kept_to_itself(context, apprentice)
        else min(party, key=lambda hero: hero.hp / hero.max_hp)
    )
    if not is_hurt(patient):
        return
    wanted = patient.max_hp * 3 // 4 - patient.hp
    if (integer := gentle_heal(context)) is not None and apprentice.mp * 3 >= wanted:
        # A chanted heal would come too late.
        strength = min(wanted, focus_for(context, apprentice, integer))
        yield Idea(cast_of(context, apprentice, integer, strength, patient), "heal", "mend", 70)
    if item := healing_item(context, wanted):
        yield Idea(UseItem(item, patient.id), "item", "remedy", 35)
    if (
        all(is_hurt(hero) for hero in party)
        and sum(foe.hp for foe in context.opponents(apprentice)) > apprentice.mp
    ):
        yield Idea(Flee(), "flee", "escape", 25)


def _throw(context: Context, apprentice: Unit, foes: list[Unit]) -> Iterator[Idea]:
    foe = min((foe for foe in foes if not foe.ward), key=lambda unit: unit.hp, default=None)
    if foe is None:
        return
    thrown = [
        row
        for row in map(context.content.items.__getitem__, context.run.party.items)
        if "damage" in row.traits
    ]
    if thrown and apprentice.mp * 4 < apprentice.max_mp and foe.hp > ability_of(context, apprentice):
        yield Idea(UseItem(thrown[0].id, foe.id), "item", "throw", 12)


def _experiment(context: Context, apprentice: Unit, foes: list[Unit]) -> Iterator[Idea]:
    """A weak cast of an undiscovered integer, drawn from those that have some effect under the law."""
    if any(is_hurt(hero) for hero in context.standing("party")):
        return
    examples = context.law.examples(
        context.dice.pick([effect for effect in context.law.effects if effect != "rewind"])
    )
    if untried := [
        integer for integer in examples if integer != REWIND and not context.run.book.known(integer)
    ]:
        cast = cast_of(
            context,
            apprentice,
            context.dice.pick(untried),
            1 + apprentice.max_mp // 20,
            context.dice.pick(foes),
        )
        yield Idea(cast, "experiment", "curious", 6)
