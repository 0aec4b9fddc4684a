"""How the apprentice sizes an attack: by the bestiary alone, blind to guards, statuses and the ground.

A replay of the first release holds only "adopt", so what was proposed must come out the same for ever.
That is why this does not ask the real rule.
"""

from collections.abc import Sequence
from math import ceil, prod

from integer_spell.rules.engine.bestiary import known_resistances
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.units import Unit
from integer_spell.rules.vocabulary import Effect


def best_attack(
    context: Context, foe: Unit, attacks: Sequence[tuple[int, tuple[Effect, ...]]]
) -> tuple[float, int]:
    """The damage for each point of strength of the attack that the foe resists least, and its integer."""
    through = {element: float(1 - part) for element, part in known_resistances(context, foe.tag).items()}
    rated = [(prod(part for e, part in through.items() if e in effects), n) for n, effects in attacks]
    return max(rated, key=lambda pair: pair[0], default=(0, 0))


def strength_through_ward(context: Context, foe: Unit) -> int:
    """To fell the foe with an answer to its ward."""
    return ceil(foe.hp / (context.tuning.ward_break or 1))
