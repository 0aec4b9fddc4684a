"""Puts the rules' conditions, formulas and refusals into the player's language."""

from fractions import Fraction

from integer_spell.arithmetic.conditions import Condition, Requirement, measure_of, unmet_by
from integer_spell.content.locale import Translator
from integer_spell.rules.formula import THEOREM, Factor, Formula
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.tables.content import Content


def _numbers(condition: Condition) -> dict[str, str]:
    return dict(zip("ab", map(signed, condition.numbers), strict=False))


def signed(number: int | str) -> str:
    """With a true minus sign, which the entry field also accepts."""
    return str(number).replace("-", "−")


def condition_text(tr: Translator, condition: Condition, table: str = "condition") -> str:
    """A phrase that can follow "a number that", such as "leaves 3 when divided by 7"."""
    if condition.word == "not":
        (part,) = condition.parts
        if not part.parts and tr.has(f"denial.{part.kind}"):
            return condition_text(tr, part, "denial")
        return tr("condition.not", phrase=_as_a_part(tr, part))
    if condition.parts:
        return tr(f"condition.{condition.word}").join(_as_a_part(tr, part) for part in condition.parts)
    count = condition.numbers[0] if condition.numbers else 0
    return tr(f"{table}.{condition.kind}", count=count, **_numbers(condition))


def _as_a_part(tr: Translator, condition: Condition) -> str:
    text = condition_text(tr, condition)
    return tr("condition.bracket", phrases=text) if condition.word in ("and", "or") else text


def phrases_text(tr: Translator, requirement: Requirement) -> str:
    """Such as "is prime and is between 40 and 60"."""
    phrase = _as_a_part if len(requirement) > 1 else condition_text
    return tr("condition.and").join(phrase(tr, condition) for condition in requirement)


def requirement_text(tr: Translator, requirement: Requirement) -> str:
    """Such as "A number that is prime"."""
    return tr("condition.sentence", phrases=phrases_text(tr, requirement))


def miss_text(tr: Translator, integer: int, unmet: Requirement) -> str:
    """Why the integer failed a ward or a rune door. With nothing unmet, it was right but did no damage."""
    if not unmet:
        return tr("miss.harmless", n=integer)
    return tr("ui.between_sentences").join(_why_not(tr, integer, condition) for condition in unmet)


def _why_not(tr: Translator, integer: int, condition: Condition) -> str:
    n = integer if condition.is_signed else abs(integer)
    if condition.word == "not":
        return tr("miss.not", n=signed(n), phrase=condition_text(tr, condition.parts[0]))
    if condition.parts:
        return miss_text(tr, integer, unmet_by(condition.parts, integer))
    actual = measure_of(condition, integer)
    return tr(f"miss.{condition.kind}", n=signed(n), actual=actual, **_numbers(condition))


def decimal_text(value: Fraction) -> str:
    return signed(f"{float(value):.4f}".rstrip("0").rstrip("."))


def theorem_name(tr: Translator, content: Content, theorem: Theorem) -> str:
    """A legacy is named for its author."""
    name = tr.name(content.theorems[theorem.id])
    return tr("theorem.legacy_name", author=theorem.author, name=name) if theorem.author else name


def formula_text(tr: Translator, content: Content, formula: Formula, legacy: Theorem | None = None) -> str:
    """The working of a number, such as "20 × (1 − 0.5 heat) = 10". A plain number has none.

    A factor does not say whose legacy it is, so `legacy` is the one that was held.
    """
    base = str(formula.base)
    if formula.rolls:
        own, other = formula.rolls
        base = tr("formula.rolls" if own > other else "formula.rolls_least", own=own, other=other)
    elif not formula.factors:
        return base
    factors = (multiplier_text(tr, content, factor, legacy) for factor in formula.factors)
    working = " × ".join([base, *factors])
    key = "formula.exact" if formula.exact == formula.result else "formula.rounded"
    return tr(key, working=working, result=formula.result)


def multiplier_text(tr: Translator, content: Content, factor: Factor, legacy: Theorem | None = None) -> str:
    element = tr.name(content.effects[factor.element]) if factor.element else ""
    if factor.kind in ("resistance", "guard"):
        sign, part = "−" if factor.value <= 1 else "+", decimal_text(abs(1 - factor.value))
        return tr(f"formula.{factor.kind}", sign=sign, part=part, element=element)
    if factor.is_theorem:
        theorem = Theorem(factor.kind.removeprefix(THEOREM))
        name = theorem_name(tr, content, legacy if legacy and legacy.id == theorem.id else theorem)
        return tr("formula.status", value=decimal_text(factor.value), status=name)
    if not tr.has(f"formula.{factor.kind}"):
        return tr(
            "formula.status",
            value=decimal_text(factor.value),
            status=tr.name(content.powers[factor.kind]).lower(),
        )
    return tr(f"formula.{factor.kind}", value=decimal_text(factor.value), element=element)


def refusal_text(tr: Translator, refused: Refused) -> str:
    return tr(f"refusal.{refused.reason}", **refused.details)


def often_text(tr: Translator, count: int) -> str:
    """Such as "twice"."""
    return tr(key) if tr.has(key := f"often.{count}") else tr("often.more", count=count)
