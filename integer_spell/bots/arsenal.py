"""What a player who has learned a law has by heart: the least integer for each useful set of effects."""

from integer_spell.arithmetic.conditions import minds_the_sign
from integer_spell.rules.engine.law import Law
from integer_spell.rules.state.magic import Magic
from integer_spell.rules.vocabulary import Effect

_LEARNED: dict[tuple[object, ...], tuple[Magic, ...]] = {}


def distinct_magics(law: Law, sizes: range) -> list[Magic]:
    """For each set of effects that an integer of one of those sizes has, the nearest such integer to 0."""
    is_signed = any(map(minds_the_sign, law.conditions.values()))
    nearest: dict[tuple[Effect, ...], Magic] = {}
    for size in sizes:
        if is_signed or law.magic(size).effects not in nearest:
            for magic in (law.magic(size), law.magic(-size)):
                nearest.setdefault(magic.effects, magic)
    return list(nearest.values())


def attacks_of(law: Law) -> tuple[Magic, ...]:
    """Damaging magics, less any that another outdoes by having the same elements and more traits."""
    key = tuple(law.conditions.items())
    if key not in _LEARNED:
        magics = distinct_magics(law, range(1, 1500, 2))
        magics = [magic for magic in magics if not {"purify", "random_elements"} & {*magic.traits}] or magics
        if len(_LEARNED) > 8:
            _LEARNED.clear()
        _LEARNED[key] = tuple(magic for magic in magics if not any(_outdoes(o, magic) for o in magics))
    return _LEARNED[key]


def _outdoes(one: Magic, other: Magic) -> bool:
    # A second affliction halves the chance of the first, so only a bare attack is ever outdone.
    bare = {*other.traits} <= {"damage", "heat_resistance"}
    return bare and one.elements == other.elements and len(one.traits) > len(other.traits)
