"""How much the proof of a floor may be asked to search, whether it comes from a map or a shared record."""

from collections import Counter
from collections.abc import Sequence

from integer_spell.rules.state.plan import MOST_THINGS, Gate, Input, Thing

MOST_REQUIREMENTS = 32
# Of all a floor's variants together.
MOST_FLOOR_GATES = 32
MOST_INPUTS = 32


def excess_of(things: Sequence[Thing]) -> str:
    """The limit that they are over, if any."""
    if len(things) > MOST_THINGS:
        return f"the floor has {len(things)} things, over the limit of {MOST_THINGS}"
    requirements = {getattr(thing, name, ()) for thing in things for name in ("ward", "condition")}
    if len(requirements - {()}) > MOST_REQUIREMENTS:
        return f"the floor has more different conditions than the limit of {MOST_REQUIREMENTS}"
    if sum(isinstance(thing, Gate) for thing in things) > MOST_FLOOR_GATES:
        return f"the floor has more gates than the limit of {MOST_FLOOR_GATES}"
    wires = Counter(gate for thing in things if isinstance(thing, Input) for gate in thing.gates)
    for gate, count in wires.most_common(1):
        if count > MOST_INPUTS:
            return f"the gate at {gate} has more inputs than the limit of {MOST_INPUTS}"
    return ""
