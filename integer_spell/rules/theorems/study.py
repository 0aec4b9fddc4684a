"""Study, which makes a theorem's spells larger: the pair's at a camp, or an earlier reader's."""

from msgspec.structs import replace

from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.theorems.conditions import GUARD

_MOST_EARLIER_STUDIES = 2


def can_be_studied(context: Context, theorem: Theorem) -> bool:
    """One that is about guarding has no spell to make larger."""
    when = context.content.theorems[theorem.id].when
    return bool(context.tuning.study_boost) and when not in (GUARD, "never")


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
