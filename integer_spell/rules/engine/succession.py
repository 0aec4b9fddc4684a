"""A master's death: their legacy, and what the heir takes over."""

from msgspec.structs import replace

from integer_spell.rules.engine.age import light_candle
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.heroes import grow_into, refresh_stats
from integer_spell.rules.formula import round_half_up
from integer_spell.rules.state.annals import Death
from integer_spell.rules.state.events.dungeon import SceneReached
from integer_spell.rules.state.events.party import Succeeded
from integer_spell.rules.state.party import HIGHEST_FEELING, adjust_count
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import MASTER, Hero
from integer_spell.rules.tables.theorems import LEGACY

# For a master who never cast at a foe.
_PLAINEST = 3


def ending_of(integer: int) -> int:
    """Its last two digits, or as many more as it takes not to start with a 0."""
    digits = str(abs(integer))
    endings = (digits[start:] for start in range(len(digits) - 2, -1, -1))
    return int(next((each for each in endings if each[0] != "0"), digits))


def legacy_from(context: Context, cause: Death) -> Theorem | None:
    """What the master would leave by dying so now."""
    run, tuning = context.run, context.tuning
    share = tuning.last_theorem_legacy if cause == "last_theorem" else int(cause == "age")
    span = (tuning.greatest_legacy - tuning.least_legacy) * run.party.bond // HIGHEST_FEELING
    boost = round_half_up(share * (tuning.least_legacy + span))
    if boost <= 0 or LEGACY not in context.content.theorems:
        return None
    casts = run.annals.master_casts
    # Of those cast as often, the one that was taken up last.
    favourite = max(reversed(casts), key=casts.__getitem__, default=_PLAINEST)
    return Theorem(LEGACY, ending_of(favourite), boost=boost, author=run.party.master.name)


def succeed(context: Context, heir: Hero, cause: Death) -> None:
    """The master, who is the last in the annals' line, has just died."""
    run, party = context.run, context.run.party
    fallen, legacy = party.master, legacy_from(context, cause)
    run.annals.line[-1], run.annals.master_casts = replace(run.annals.line[-1], legacy=legacy), {}
    heir.id, heir.tag, heir.formation = MASTER, "master", 1
    party.master, party.apprentice, party.legacy = heir, None, legacy or party.legacy
    light_candle(context)
    if context.tuning.heirs_inherit:
        _inherit(context, heir, fallen)
    refresh_stats(context.content, heir, party.meal)
    run.successions += 1
    context.emit(Succeeded(fallen, heir.snapshot(), cause, legacy))
    if legacy:
        context.emit(
            SceneReached("legacy", fallen=fallen.name, cast=(heir.snapshot(),), integer=legacy.number)
        )
    else:
        context.emit(SceneReached("succession", fallen=fallen.name))


def _inherit(context: Context, heir: Hero, fallen: Hero) -> None:
    """What the heir wore in those slots goes into the pack, for the next apprentice."""
    if fallen.level >= heir.level:
        heir.level, heir.experience = fallen.level, fallen.experience
    for slot in filter(heir.gear.__contains__, fallen.gear):
        adjust_count(context.run.party.armaments, heir.gear[slot], 1)
    heir.gear |= fallen.gear
    grow_into(context, heir)
