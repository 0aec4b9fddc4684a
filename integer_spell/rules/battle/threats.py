"""What each monster is about to do, as far as the pair can tell."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import islice
from math import prod
from typing import Literal, NamedTuple

from integer_spell.rules.battle.struggle import as_far_as
from integer_spell.rules.engine.counters import counterable_integer, plain_counters
from integer_spell.rules.engine.focus import is_chant, strength_of
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.natures import interceptor, typed_to_land
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.engine.questions import forbidding
from integer_spell.rules.engine.sizing import size_of
from integer_spell.rules.formula import Formula
from integer_spell.rules.state.units import Intent, Monster, Unit

# A blow of this many times its monster's strength is heavy.
_HEAVY = 2


class Threat(NamedTuple):
    monster: Monster
    intent: Intent
    # Whether a spell has yet to be begun as a chant, or has been and lands on the monster's next turn.
    chant: Literal["coming", "begun"] | None
    is_heavy: bool
    # What would stop it from making the move.
    hindrance: str | None
    # The HP that its target stands to lose. A spell whose effects are unknown is taken by its parity.
    harm: int
    # The least integer to cast that would counter it, if it can be countered.
    answer: int | None
    # What theorems multiply its spell by.
    multiplier: Fraction = Fraction(1)


def threat_of(masked: Preview, monster: Unit) -> Threat | None:
    """None if it announces nothing. `masked` takes integers by their parity, and is left unchanged."""
    monster = masked.twin(monster)
    assert isinstance(monster, Monster)
    chant, intent = monster.chant, monster.intent
    if chant:
        intent = Intent(
            "spell",
            monster.recent_moves[0] if monster.recent_moves else "",
            chant.target,
            chant.strength,
            chant.integer,
        )
    target = masked.unit(intent.target) if intent else None
    if intent is None or target is None or monster.down:
        return None
    coming = intent.kind == "spell" and is_chant(masked, monster, intent.size)
    stopped = forbidding(masked, monster, "chant")
    if not chant and target is not monster:
        stopped = stopped or forbidding(masked, monster, "aim_at_others")
    hindrance = stopped.power.id if stopped else intent.cancelled_by or None
    damage = Formula(0) if hindrance else _damage(masked, monster, intent, target)
    theorems = (factor.value for factor in damage.factors if factor.is_theorem)
    return Threat(
        monster, intent, "begun" if chant else "coming" if coming else None,
        is_heavy=intent.kind == "blow" and intent.size >= _HEAVY * strength_of(masked, monster),
        hindrance=hindrance,
        harm=damage.result,
        answer=None if hindrance else next(counter_answers(masked, monster), None),
        multiplier=prod(theorems, start=Fraction(1)),
    )  # fmt: skip


def threats(masked: Preview) -> list[Threat]:
    return [threat for monster in masked.standing("monsters") if (threat := threat_of(masked, monster))]


def harm_to(hero: Unit, coming: Iterable[Threat]) -> int:
    """What is announced against the hero, less chants that have yet to be begun."""
    return sum(each.harm for each in coming if each.intent.target == hero.id and each.chant != "coming")


def about_to_fall(masked: Preview, coming: list[Threat]) -> Iterator[tuple[Unit, int]]:
    """Each of the party whom the announced moves would fell, with the harm that they would do."""
    for hero in masked.standing("party"):
        if (harm := harm_to(hero, coming)) >= hero.hp:
            yield hero, harm


def _damage(masked: Preview, monster: Monster, intent: Intent, target: Unit) -> Formula:
    if intent.kind == "blow":
        hit = Hit("struggle", target, as_far_as(masked, Formula(intent.size), monster, target), monster)
    elif intent.integer is not None and "damage" in (magic := masked.law.magic(intent.integer)).traits:
        hit = Hit("spell", target, Formula(intent.size), monster, magic.elements, intent.integer)
    else:
        return Formula(0)
    return size_of(masked, hit).final


def counter_answers(masked: Preview, monster: Unit) -> Iterator[int]:
    """The plainest few integers to cast, allowing for the natures that are known."""
    against, hero = counterable_integer(masked, monster), masked.run.party.master
    if against is not None and not interceptor(masked, hero, monster):
        typed = (typed_to_land(masked, hero, n, monster) for n in islice(plain_counters(against), 4))
        yield from (n for n in typed if n is not None)
