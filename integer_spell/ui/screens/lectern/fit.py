"""How an offered theorem goes with those held, in words that never give the integer away."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from integer_spell.arithmetic.conditions import Requirement
from integer_spell.arithmetic.sieve import solutions
from integer_spell.content.locale import Translator
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.theorems.common_rewards import PerDigit
from integer_spell.rules.theorems.conditions import GUARD, HAS_EFFECT, INSCRIPTION, Need, lasting_requirement
from integer_spell.rules.theorems.proving import multiplier_of, places_for, proofs_of
from integer_spell.rules.theorems.search import fit_of, is_lasting, requirement_of, short_enough
from integer_spell.rules.theorems.study import succeeding
from integer_spell.rules.theorems.table import REWARDS
from integer_spell.ui.kit import Row, theme
from integer_spell.ui.shared.theorems.plate import Footnote
from integer_spell.ui.shared.theorems.words import (
    gain_text,
    reward_tag,
    theorem_icon,
    theorem_text,
    times_text,
    when_text,
)
from integer_spell.ui.shared.words import short_signed

_MOST_NAMED = 3
_CAVEATS = {
    # The last cast is known by then, but its negative counts as the same again.
    frozenset(("repeated", "undiscovered")): "by_sign",
    # One fixes the digit that the other leaves to the moment.
    frozenset(("starts_with", "follows")): "sometimes",
    frozenset(("ends_with", "hp_digit")): "sometimes",
}


def fit_note(tr: Translator, context: Context, offered: Theorem, held: Sequence[Theorem]) -> Footnote:
    if (row := context.content.theorems[offered.id]).when == HAS_EFFECT:
        having = [n for n, page in context.run.book.pages.items() if row.effect in page.effects]
        known = tr.listed(map(short_signed, having[-_MOST_NAMED:]))
        return Footnote(
            tr(f"lectern.fit.{'having' if known else 'lacking'}", known=known), "icon/star", theme.ICE
        )
    if row.when == "negative":
        return Footnote(tr("lectern.fit.negative"), "icon/star", theme.ICE)
    if row.when in (GUARD, INSCRIPTION):
        return Footnote(tr("lectern.fit.apart"), "icon/star", theme.ICE)
    fit = fit_of(context, offered, held)
    is_free = not (fit.clashes or is_lasting(context, offered))
    if is_free or fit.least is not None:
        for other in (context.content.theorems[each.id] for each in held):
            if caveat := _CAVEATS.get(frozenset((row.when, other.when))):
                return Footnote(tr(f"lectern.fit.{caveat}", name=tr.name(other)), "icon/lock", theme.AMBER)
    if is_free:
        return Footnote(tr("lectern.fit.free"), "icon/star", theme.ICE)
    if fit.least is not None:
        if loss := _digits_lost(tr, context, offered, fit.beside):
            return Footnote(loss, "icon/check", theme.AMBER)
        key = "lectern.fit.all" if fit.beside else "lectern.fit.alone"
        # The search leaves these aside, though what the moment asks for may not go with the offer.
        if any(context.content.theorems[each.id].family == "moment" for each in held):
            key = "lectern.fit.fixed"
        return Footnote(tr(key, count=len(str(abs(fit.least)))), "icon/check", theme.GOOD)
    names = [tr.name(context.content.theorems[each.id]) for each in fit.clashes]
    if not names:
        return Footnote(tr("lectern.fit.not_all"), "icon/lock", theme.AMBER)
    if len(names) > 3:
        return Footnote(tr("lectern.fit.many", name=names[0], count=len(names) - 1), "icon/lock", theme.AMBER)
    return Footnote(
        tr("lectern.fit.clash", names=tr("lectern.fit.and").join(names)), "icon/lock", theme.AMBER
    )


def _digits_lost(tr: Translator, context: Context, offered: Theorem, beside: Sequence[Theorem]) -> str:
    """What it would cost a theorem that counts a digit, if it leaves fewer places for that digit."""
    for theorem in beside:
        row = context.content.theorems[theorem.id]
        if isinstance(REWARDS[row.reward], PerDigit):
            before, after = (_at_best(context, theorem, met) for met in (beside, (*beside, offered)))
            if after < before:
                return tr(
                    "lectern.fit.costly",
                    name=tr.name(row),
                    before=times_text(before),
                    after=times_text(after),
                )
    return ""


def _at_best(context: Context, counting: Theorem, met: Sequence[Theorem]) -> Fraction:
    """Its multiplier for the integer that has the most of its digit and meets them all."""
    needs = (Need(lasting_requirement(context.content.theorems[each.id], each)) for each in met)
    best = _richest_in(str(counting.number), requirement_of((short_enough(context), *needs)))
    return multiplier_of(proofs_of(context, context.run.party.master, [counting], best))


@lru_cache(maxsize=32)
def _richest_in(digit: str, requirement: Requirement) -> int:
    return max(solutions(requirement), key=lambda integer: str(integer).count(digit), default=0)


def rows_to_give_up(tr: Translator, context: Context, offered: Theorem) -> list[Row]:
    """Each held theorem, and how the offered one would fit without it, if that differs between them."""
    content, held, rows = context.content, context.run.party.theorems, []
    rests = [[each for each in held if each != theorem] for theorem in held]
    fits = [fit_note(tr, context, offered, rest).text for rest in rests]
    for theorem, rest, fit in zip(held, rests, fits, strict=True):
        row = content.theorems[theorem.id]
        # One that makes places takes them away with it.
        has_room = len(rest) < places_for(context, (*rest, offered))
        note = tr("lectern.without", fit=fit) if len(set(fits)) > 1 else ""
        if theorem.boost:
            heir = succeeding(context, offered, theorem)
            key = "lectern.study_lost" if heir == offered else "lectern.study_passes"
            note = f"{tr(key, gain=gain_text(tr, context, offered, heir))} {note}".rstrip()
        rows.append(
            Row(
                tr.name(row), theorem.id, icon=theorem_icon(content, row), enabled=has_room,
                detail=f"{when_text(tr, content, theorem)} · {reward_tag(tr, context, theorem)}",
                note=note if has_room else tr("lectern.holds_places"),
                tooltip=theorem_text(tr, context, theorem) if has_room else tr("lectern.holds_places"),
            )
        )  # fmt: skip
    return rows
