"""A theorem in words, made from its row so that the text cannot drift from the numbers."""

from collections.abc import Callable
from fractions import Fraction
from math import comb, isqrt

from integer_spell.arithmetic.classes import fibonacci_numbers
from integer_spell.arithmetic.conditions import Condition, digits_of, measure_of
from integer_spell.arithmetic.primes import small_factors
from integer_spell.content.locale import Translator
from integer_spell.content.wording import condition_text, decimal_text
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.theorems import TheoremRow
from integer_spell.rules.theorems.common_rewards import Grow, Times
from integer_spell.rules.theorems.conditions import GUARD, lasting_requirement
from integer_spell.rules.theorems.proving import boost_of, proofs_of
from integer_spell.rules.theorems.table import reward_of
from integer_spell.ui.base.pictures import has_picture
from integer_spell.ui.shared.codex.headings import capitalised
from integer_spell.ui.shared.words import effect_name, short_signed, status_name


def theorem_icon(content: Content, row: TheoremRow) -> str:
    """One that an armament bears has the armament's."""
    bearers = (f"armament/{each.id}" for each in content.armaments.values() if each.theorem == row.id)
    keys = (f"theorem/{row.icon or row.id}", *bearers)
    return next((key for key in keys if has_picture(key)), "theorem/unknown")


def times_text(multiplier: Fraction) -> str:
    return "×" + f"{float(multiplier):.2f}".rstrip("0").rstrip(".")


def _percent(share: Fraction | None) -> int:
    return round(100 * (share or 0))


def when_text(tr: Translator, content: Content, theorem: Theorem, at_length: bool = False) -> str:
    """Its condition in a few words, such as "digits add to 14"."""
    row = content.theorems[theorem.id]
    key, longer = f"theorem.when.{row.when}", f"theorem.at_length.{row.when}"
    if tr.has(key):
        when = tr(key, a=theorem.number, b=row.divisor, effect=effect_name(tr, content, row.effect))
    else:
        when = condition_text(tr, lasting_requirement(row, theorem)[-1])
    when = tr("theorem.from_least", when=when, least=row.least) if row.least else when
    return tr(longer, when=when, a=theorem.number, b=row.divisor) if at_length and tr.has(longer) else when


def _boost(context: Context, theorem: Theorem) -> Fraction:
    ((_, proof),) = proofs_of(context, context.run.party.master, [theorem], 0)
    return Fraction(boost_of(proof) if proof.row.when not in (GUARD, "never") else 1)


def factor_text(context: Context, theorem: Theorem) -> str:
    """What it alone multiplies a spell by, with every boost."""
    ((reward, proof),) = proofs_of(context, context.run.party.master, [theorem], 0)
    return times_text(reward.factor(proof) * _boost(context, theorem))


def _multiplies(context: Context, theorem: Theorem) -> bool:
    """Whether its reward's own words hold the multiplier. Any other has a boost told after it."""
    return isinstance(reward_of(context, theorem), Times | Grow)


def gain_text(tr: Translator, context: Context, before: Theorem, after: Theorem) -> str:
    """What a boost makes of its multiplier, or of the one that goes with a reward of another kind."""
    if _multiplies(context, before):
        return f"{factor_text(context, before)} → {factor_text(context, after)}"
    return tr(
        "theorem.on_top", before=times_text(_boost(context, before)), after=times_text(_boost(context, after))
    )


def boost_besides(context: Context, theorem: Theorem) -> str:
    """What its boosts multiply a spell by, if its own reward is no multiplier."""
    boost = _boost(context, theorem)
    return "" if boost == 1 or _multiplies(context, theorem) else times_text(boost)


def boost_notes(tr: Translator, context: Context, theorem: Theorem) -> dict[str, str]:
    """Why it is larger than its row says: a word or two for each cause, by the cause's mark."""
    notes, meal = {}, context.run.party.meal
    own = theorem.boost * context.content.theorems[theorem.id].study
    if own and not theorem.author:
        notes["mark/studied"] = tr("theorem.studied", percent=own)
    if _boost(context, theorem) > 1 + Fraction(own, 100):
        notes["icon/meal"] = tr("theorem.fed", percent=meal.family_boost)
    return notes


def _values(tr: Translator, context: Context, theorem: Theorem) -> dict[str, object]:
    content, row = context.content, context.content.theorems[theorem.id]
    ((_, proof),) = proofs_of(context, context.run.party.master, [theorem], 0)
    gives = (
        status_name(tr, content, row.gives)
        if row.gives in content.powers
        else effect_name(tr, content, row.gives)
    )
    return {
        "times": factor_text(context, theorem), "amount": decimal_text(proof.amount),
        "percent": _percent(row.amount), "step": decimal_text(row.amount2 or Fraction(0)),
        "gives": gives, "a": theorem.number,
    }  # fmt: skip


def reward_text(tr: Translator, context: Context, theorem: Theorem) -> str:
    row = context.content.theorems[theorem.id]
    kind = "guard_reward" if row.when == GUARD else "reward"
    parts = [tr(f"theorem.{kind}.{row.reward}", **_values(tr, context, theorem))]
    if besides := boost_besides(context, theorem):
        parts.append(tr("theorem.besides", times=besides))
    parts += [
        tr(f"theorem.price.{what}", percent=_percent(share))
        for what, share in (("hp", row.hp_price), ("mp", row.mp_price))
        if share
    ]
    return tr("ui.between_sentences").join(parts)


def tag_parts(tr: Translator, context: Context, theorem: Theorem) -> tuple[str, ...]:
    """Its multiplier, and a word or two for the rest of its reward. It may have only one of them."""
    reward, values = context.content.theorems[theorem.id].reward, _values(tr, context, theorem)
    times = (
        factor_text(context, theorem) if _multiplies(context, theorem) else boost_besides(context, theorem)
    )
    return (
        (times,) if reward == "times" else tuple(filter(None, (times, tr(f"theorem.tag.{reward}", **values))))
    )


def reward_tag(tr: Translator, context: Context, theorem: Theorem) -> str:
    """A word or two for a card, such as "×1.8" or "×1.2, echo 60%"."""
    first, *rest = tag_parts(tr, context, theorem)
    return tr("theorem.boosted", times=first, tag=rest[0]) if rest else capitalised(first)


def theorem_text(tr: Translator, context: Context, theorem: Theorem) -> str:
    """The whole rule, in one or two sentences."""
    reward = reward_text(tr, context, theorem)
    if context.content.theorems[theorem.id].when in ("always", "never"):
        return reward
    return tr("theorem.rule", when=capitalised(when_text(tr, context.content, theorem)), reward=reward)


def spelt_out(tr: Translator, context: Context, theorem: Theorem) -> str:
    """For a large card: the condition, with an example if it needs one, above the reward."""
    row, reward = context.content.theorems[theorem.id], reward_text(tr, context, theorem)
    if row.when in ("always", "never"):
        return reward
    when = capitalised(when_text(tr, context.content, theorem, at_length=True))
    return tr("theorem.spelt_out", when=when, reward=capitalised(reward))


def near_miss_text(tr: Translator, condition: Condition, integer: int) -> str:
    """How near the integer is, such as "digits add to 12, needs 14". Empty where there is no nearness."""
    key, size, digits = f"theorem.near.{condition.kind}", abs(integer), digits_of(integer)
    if not tr.has(key):
        return ""
    actual: dict[str, Callable[[], int]] = {
        "divides": lambda: condition.numbers[0] % max(1, size),
        "harshad": lambda: size % max(1, sum(digits)),
        "square": lambda: (isqrt(size) + 1) ** 2,
        "triangular": lambda: comb((isqrt(8 * size + 1) + 3) // 2, 2),
        "fibonacci": lambda: next(n for n in fibonacci_numbers() if n > size),
        "above": lambda: condition.numbers[0] + 1,
        "prime": lambda: next(iter(small_factors(size)), size),
    }
    found = actual[condition.kind]() if condition.kind in actual else measure_of(condition, integer)
    if (condition.kind == "prime" and found == size) or (
        condition.kind == "starts_with" and size != condition.numbers[0]
    ):
        return ""
    if condition.kind == "remainder" and integer < 0:
        key += "_unsigned"
    bits = f"{size:b}"
    numbers = dict(zip("ab", map(short_signed, condition.numbers), strict=False))
    return tr(
        key,
        actual=short_signed(found),
        bits=bits if len(bits) <= 14 else f"…{bits[-13:]}",
        sum=sum(digits),
        **numbers,
    )
