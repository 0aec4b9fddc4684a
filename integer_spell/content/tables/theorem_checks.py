"""What a row of the theorems table needs in order to be offered, met and shown."""

from collections.abc import Collection, Iterator

from integer_spell.arithmetic.conditions import CONDITION_KINDS, answers_among, format_requirement
from integer_spell.content.tables.power_checks import Fault
from integer_spell.content.tables.problems import quoted, suggestion
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.tables.theorems import PLACELESS, TheoremRow
from integer_spell.rules.theorems.conditions import (
    CROWDED,
    GUARD,
    HAS_EFFECT,
    INSCRIPTION,
    WHENS,
    lasting_requirement,
)
from integer_spell.rules.theorems.table import REWARDS

# The conditions of the moment that a raised focus can have, since it is needed before a target is chosen.
# It is shown while typing too, so has_effect would give away what an undiscovered integer does.
_UNAIMED = ("always", "negative", "larger", "smaller", "repeated", "reversed", "follows", "partners_negative",
            "round_digit", "first_round", "undiscovered", "wounded")  # fmt: skip
_STATUS_REWARDS = ("afflict", "bless")


def faults_of_theorem(
    row: TheoremRow, effects: Collection[str], statuses: Collection[str]
) -> Iterator[Fault]:
    yield from _faults_of_condition(row, effects)
    if (reward := REWARDS.get(row.reward)) is None:
        yield Fault("reward", f"there is no reward {quoted(row.reward)}{suggestion(row.reward, REWARDS)}")
        return
    for column in reward.needs:
        if getattr(row, column) in (None, "", ()):
            yield Fault(column, f"the reward {row.reward} needs this cell filled in")
    known = (
        statuses
        if row.reward in _STATUS_REWARDS
        else [e for e in effects if e not in ("damage", "heal", "rewind")]
    )
    if row.gives and row.gives not in known:
        yield Fault(
            "gives", f"the reward {row.reward} cannot give {quoted(row.gives)}{suggestion(row.gives, known)}"
        )
    if row.when == GUARD and not reward.suits_guard:
        yield Fault(
            "reward",
            f"a guard can have only {', '.join(name for name, each in REWARDS.items() if each.suits_guard)}",
        )
    if row.when == INSCRIPTION and row.reward != "times":
        yield Fault("reward", "an inscription can have only the reward times")
    if row.reward == "focus" and row.when not in (*CONDITION_KINDS, *_UNAIMED):
        yield Fault("when", "focus is shown as the integer is typed, before this can be known")
    if row.family in PLACELESS and row.reward in ("grow", "places"):
        yield Fault("reward", f"the reward {row.reward} is for a theorem that takes a place")
    if row.reward == "refund" and row.when != GUARD and (row.amount or 0) >= 1:
        yield Fault("amount", "a refund of a spell's whole strength would make it free")


def _faults_of_condition(row: TheoremRow, effects: Collection[str]) -> Iterator[Fault]:
    if row.when not in WHENS:
        yield Fault("when", f"there is no condition {quoted(row.when)}{suggestion(row.when, WHENS)}")
    elif row.when == HAS_EFFECT and row.effect not in effects:
        yield Fault(
            "effect",
            f"effects has no element or trait called {quoted(row.effect)}{suggestion(row.effect, effects)}",
        )
    elif row.when == CROWDED and not row.rolls:
        yield Fault("rolls", "this needs the number of other theorems that must be met")
    if row.least and row.when not in CONDITION_KINDS:
        yield Fault("least", "this is only for a condition on the integer itself")
    for number in (row.rolls or (0,)) if row.when in CONDITION_KINDS else ():
        try:
            requirement = lasting_requirement(row, Theorem(row.id, number))
        except ValueError as error:
            yield Fault("rolls", f"{error}; the first comes from rolls, and the second from divisor")
            return
        if next(answers_among(requirement, range(2, 20_000)), None) is None:
            yield Fault("rolls", f"no integer from 2 to 19,999 is {format_requirement(requirement)!r}")
