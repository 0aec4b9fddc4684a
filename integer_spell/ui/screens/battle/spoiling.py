"""What a spell would have done, had a nature not changed its integer or stepped in its way."""

from collections.abc import Iterator

from integer_spell.rules.engine.counters import would_counter
from integer_spell.rules.engine.natures import breaks_ward, interceptor, landing_integer
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.state.events.magic import SpellCast
from integer_spell.rules.state.units import Unit


def spoilt(masked: Preview, cast: SpellCast, typed: int, was_taken: bool) -> tuple[str, Unit] | None:
    """ "counter" or "ward", and whose. `was_taken` if the one that it landed on stepped in."""
    caster, target = masked.unit(cast.caster), masked.unit(cast.target)
    if caster is None or target is None:
        return None

    def answered(integer: int, foe: Unit) -> Iterator[str]:
        if would_counter(masked, caster, integer, cast.strength, foe):
            yield "counter"
        if breaks_ward(masked, foe, integer):
            yield "ward"

    done = list(answered(cast.integer, target))
    if not was_taken:
        return next(((what, target) for what in answered(typed, target) if what not in done), None)
    # No event tells at whom it was aimed, so it is any of those behind whom it would have answered.
    for foe in masked.standing("monsters"):
        if (cover := interceptor(masked, caster, foe)) and cover.bearer is target:
            for what in answered(landing_integer(masked, caster, typed, foe), foe):
                return what, foe
    return None
