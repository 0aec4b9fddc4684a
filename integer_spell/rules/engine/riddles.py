"""Rolls the conditions of wards and rune doors. Each is built round an odd answer, so it has one."""

from collections.abc import Sequence
from math import prod

from integer_spell.arithmetic.classes import NUMBER_CLASSES
from integer_spell.arithmetic.conditions import Condition, Requirement, answers, digits_of
from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.plan import RuneDoor
from integer_spell.rules.state.units import Monster
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.rows import WardRow

_ODD = Condition("odd")
_TRIES = 20
_PLAIN_KINDS = ("between", "ends_with", "has_digit", "digit_count", "exactly", "odd", "even", "multiple_of")


def roll_requirement(
    content: Content, dice: Dice, depth: int, favoured: Sequence[str] = (), double: bool = False
) -> Requirement:
    at_depth = [row for row in content.wards.values() if row.min_depth <= max(depth, 1) and row.weight]
    rows = [content.wards[ward] for ward in favoured if ward in content.wards] or at_depth
    first, answer = Condition("between", (40, 60)), 51
    for _ in range(_TRIES if rows else 0):
        row = _pick(dice, rows)
        candidate = _odd_candidate(dice, row)
        if condition := _true_of(candidate, row.kind, dice):
            first, answer = condition, candidate
            break
    others = [row for row in at_depth if row.kind != first.kind]
    for _ in range(_TRIES if double and others else 0):
        if second := _true_of(answer, _pick(dice, others).kind, dice):
            return (first, second)
    return (first,)


def roll_door(context: Context, dice: Dice, door: RuneDoor) -> Requirement:
    """One whose answer could be read straight off it gets a second part."""
    content, depth, kinds = context.content, context.run.depth, door.wards.split()
    if not context.tuning.floor_magic:
        return roll_requirement(content, dice, depth, kinds, door.double)
    for _ in range(_TRIES):
        first, *second = both = roll_requirement(content, dice, depth, kinds, double=True)
        if first.kind not in _PLAIN_KINDS and not door.double:
            return (first,)
        if any(condition.kind not in _PLAIN_KINDS for condition in both) and second:
            break
    return both


def _pick(dice: Dice, rows: Sequence[WardRow]) -> WardRow:
    return dice.weighted(rows, [max(row.weight, 1) for row in rows])


def _odd_candidate(dice: Dice, row: WardRow) -> int:
    if row.kind in NUMBER_CLASSES and (members := answers((_ODD, Condition(row.kind)), row.largest + 1)):
        return dice.pick([member for member in members if member > 1] or members)
    return 2 * dice.between(2, (row.largest - 1) // 2) + 1


def _true_of(n: int, kind: str, dice: Dice) -> Condition | None:
    """A condition of that kind which n meets, if a fair one can be made."""
    if kind in NUMBER_CLASSES:
        return Condition(kind) if NUMBER_CLASSES[kind](n) else None
    numbers = _numbers_for(n, kind, dice)
    return Condition(kind, numbers) if numbers else None


def _numbers_for(n: int, kind: str, dice: Dice) -> tuple[int, ...]:
    digits = digits_of(n)
    match kind:
        case "between":
            width = dice.pick((6, 10, 20))
            low = max(2, n - dice.roll(width))
            return (low, low + width) if low <= n else ()
        case "remainder":
            divisor = dice.between(4, 13)
            return (n % divisor, divisor) if n % divisor > 1 else ()
        case "multiple_of":
            bases = [base for base in range(3, 30, 2) if n % base == 0 and base < n]
            return (dice.pick(bases),) if bases else ()
        case "factor_of":
            return (n * dice.pick((7, 11, 13)),) if n > 1 else ()
        case "digit_sum":
            return (sum(digits),) if sum(digits) > 9 else ()
        case "digit_product":
            return (prod(digits),) if prod(digits) > 9 else ()
        case "digit_count":
            return (len(digits),)
        case "ends_with":
            return (n % 10,)
        case "has_digit":
            return (dice.pick(digits),)
        case "one_bits":
            return (n.bit_count(),)
        case _:
            return (n,)


def roll_ward(context: Context, monster: Monster) -> Requirement:
    """From the seed alone, so that a rewind cannot roll a boss an easier ward."""
    run, tuning = context.run, context.tuning
    dice = Dice.seeded(run.seed, "ward", run.depth, monster.id, monster.phase)
    double = run.depth >= tuning.double_ward_depth and dice.chance(tuning.double_ward_share)
    return roll_requirement(context.content, dice, run.depth, context.row(monster).wards, double)
