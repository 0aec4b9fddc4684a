"""Study, which makes a theorem's spells larger: the pair's own, or an earlier reader's."""

from msgspec.structs import replace

from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.commands import Study
from integer_spell.rules.state.events.theorems import TheoremStudied
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.theorems.conditions import GUARD

_MOST_EARLIER_STUDIES = 2


def can_be_studied(context: Context, theorem: Theorem) -> bool:
    """One that is about guarding has no spell to make larger."""
    when = context.content.theorems[theorem.id].when
    return bool(context.tuning.study_boost) and when not in (GUARD, "never")


def worth_studying(context: Context) -> list[Theorem]:
    return [each for each in context.run.party.theorems if can_be_studied(context, each)]


def chosen_for_study(context: Context, command: Study) -> Theorem:
    for theorem in worth_studying(context):
        if theorem.id == command.theorem:
            return theorem
    raise Refused("no_such_theorem")


def study(context: Context, chosen: Theorem) -> None:
    party, improved = context.run.party, studied(context, chosen)
    party.theorems = tuple(improved if each is chosen else each for each in party.theorems)
    context.emit(TheoremStudied(improved))


def study_cost(context: Context, theorem: Theorem) -> int:
    """At a lectern. Each study that it has had makes the next cost that much more."""
    return context.tuning.study_ink * (1 + theorem.boost // context.tuning.study_boost)


def succeeding(context: Context, taken: Theorem, given_up: Theorem | None) -> Theorem:
    """Study passes on with the place. Otherwise no offer could match one that has long been held."""
    if given_up is None or not can_be_studied(context, taken):
        return taken
    return replace(taken, boost=taken.boost + given_up.boost)


def studied(context: Context, theorem: Theorem) -> Theorem:
    return replace(theorem, boost=theorem.boost + context.tuning.study_boost)


def as_found(context: Context, theorem: Theorem, dice: Dice) -> Theorem:
    """Past the first boss it may have been studied already, so that a modest one is sometimes the best."""
    is_open = context.run.party.bosses_beaten and can_be_studied(context, theorem)
    for _ in range(_MOST_EARLIER_STUDIES if is_open else 0):
        if not dice.chance(context.tuning.studied_share):
            break
        theorem = studied(context, theorem)
    return theorem
