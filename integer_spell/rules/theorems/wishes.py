"""The apprentice works out an integer: once on each floor, and once in each phase of a boss."""

from collections.abc import Iterator, Sequence
from typing import Literal

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.counters import counterable_integer
from integer_spell.rules.engine.familiarity import band_learns
from integer_spell.rules.engine.law import REWIND
from integer_spell.rules.engine.natures import game_of, interceptor, landing_integer
from integer_spell.rules.engine.notebook import write_page
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.engine.questions import forbidding
from integer_spell.rules.state.commands import AskApprentice, Wish
from integer_spell.rules.state.events.theorems import WorkedOut
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.spellbook import Page
from integer_spell.rules.state.units import Hero, Unit
from integer_spell.rules.theorems.conditions import CHAIN, HAS_EFFECT, Moment, Need, counter_need, need_of
from integer_spell.rules.theorems.proving import theorems_of
from integer_spell.rules.theorems.search import least_integer_for, other_than, short_enough

_FOR_THE_FLOOR = 0
# Conditions on what an integer does are answered from the notebook, or the answer would give the law away.
_FROM_THE_NOTEBOOK = (HAS_EFFECT, CHAIN)


def most_wishes(context: Context) -> int:
    return 3 if context.run.party.bond >= context.tuning.three_wishes_bond else 2


def _occasion(context: Context) -> int:
    battle = context.run.battle
    bosses = (
        (monster.phase for monster in battle.monsters if monster.boss and not monster.down)
        if battle
        else iter(())
    )
    return next(bosses, _FOR_THE_FLOOR)


def why_not_now(context: Context) -> Refused | None:
    if not context.content.theorems:
        return Refused("not_now")
    if refusal := context.run.party.why_apprentice_cannot():
        return refusal
    if (apprentice := context.run.party.apprentice) and forbidding(context, apprentice, "chant"):
        return Refused("apprentice_senseless")
    if context.run.floor.asked.count(occasion := _occasion(context)) >= context.tuning.requests:
        return Refused("asked_on_this_floor" if occasion == _FOR_THE_FLOOR else "asked_in_this_phase")
    return None


def wishes_open(context: Context) -> dict[Wish, Need]:
    """What can be wished for just now, by whoever is to cast."""
    battle = context.run.battle
    caster = context.actor if battle else context.run.party.master
    assert isinstance(caster, Hero)
    masked = Preview(context)
    foes = (
        [foe for foe in masked.standing("monsters") if not interceptor(masked, caster, foe)] if battle else []
    )
    moment = Moment(context, caster, min(foes, key=lambda foe: foe.rank) if len(foes) == 1 else None)
    wishes: dict[Wish, Need] = {}
    for theorem in theorems_of(context, caster):
        need, when = need_of(moment, theorem), context.content.theorems[theorem.id].when
        if when in _FROM_THE_NOTEBOOK:
            need = need_of(moment._replace(context=masked), theorem)
        if need and need != Need():
            wishes[Wish("theorem", theorem.id)] = need
    # Against a nature that changes integers, the one that is worked out would not be the one that lands.
    for foe in (foe for foe in foes if landing_integer(masked, caster, 123, foe) == 123):
        wishes |= {Wish(kind, unit=foe.id): need for kind, need in needs_of_foe(masked, foe)}
    return wishes


def needs_of_foe(masked: Context, foe: Unit) -> Iterator[tuple[Literal["ward", "counter", "game"], Need]]:
    if foe.ward:
        yield "ward", Need(foe.ward)
    if (against := counterable_integer(masked, foe)) is not None:
        yield "counter", counter_need(against)
    if game := game_of(masked, foe):
        # A solution damages whatever its parity, so the game says which to look for.
        yield (
            "game",
            Need(game.mechanic.requirement(game), test=lambda n: game.mechanic.verdict(game, n) == "good"),
        )


def needs_for(context: Context, wishes: Sequence[Wish]) -> list[Need]:
    if refusal := why_not_now(context):
        raise refusal
    if not 1 <= len(set(wishes)) <= most_wishes(context):
        raise Refused("too_many_wishes", most=most_wishes(context))
    possible = wishes_open(context)
    if not all(wish in possible for wish in wishes):
        raise Refused("no_such_wish")
    needs = [possible[wish] for wish in wishes]
    return [*needs, short_enough(context)] if any(wish.kind == "theorem" for wish in wishes) else needs


def is_for_the_notebook(context: Context, wishes: Sequence[Wish]) -> bool:
    rows = (context.content.theorems[wish.theorem] for wish in wishes if wish.kind == "theorem")
    return any(row.when in _FROM_THE_NOTEBOOK for row in rows)


def _least_in_notebook(context: Context, needs: Sequence[Need]) -> int:
    known = [n for n in context.run.book.pages if n != REWIND and all(need.is_met_by(n) for need in needs)]
    if not known:
        # There may well be one that the pair have yet to find.
        raise Refused("none_in_notebook")
    return min(known, key=lambda n: (n % 2 == 0, abs(n), n < 0))


def _least_new(context: Context, needs: Sequence[Need]) -> int | None:
    """Where bands learn, one that this band knows, or between fights one in a slot, is the last resort."""
    run = context.run
    spent = run.battle.familiar if run.battle else [abs(spell.integer) for spell in run.book.slots if spell]
    new = least_integer_for([*needs, *other_than(spent)]) if spent and band_learns(context) else None
    return new or least_integer_for(needs)


def ask_apprentice(context: Context, command: AskApprentice) -> None:
    """A request that has no answer is not used up."""
    needs = needs_for(context, command.wishes)
    if is_for_the_notebook(context, command.wishes):
        integer: int | None = _least_in_notebook(context, needs)
    else:
        integer = _least_new(context, needs)
    if integer is not None:
        context.run.floor.asked.append(_occasion(context))
        if integer not in context.run.book.pages:
            write_page(context, integer, Page())
    context.emit(WorkedOut(integer))
