"""Gates that cannot work as their designer meant, and inputs that work nothing."""

from collections.abc import Iterator
from functools import lru_cache

from integer_spell.content.design.faults import Fault, name_of
from integer_spell.rules.dice import Dice
from integer_spell.rules.dungeon.circuits import (
    first_setting,
    inputs_of,
    is_dealt_by_another,
    opens,
    rolled,
    solution,
)
from integer_spell.rules.state.plan import Brazier, FloorPlan, Gate, Input


def wiring_faults(form: FloorPlan) -> Iterator[Fault]:
    things = [thing for thing in form.things if thing.chance]
    gates = {thing.cell for thing in things if isinstance(thing, Gate)}
    for thing in things:
        if isinstance(thing, Gate) and (fault := gate_fault(thing, tuple(inputs_of(thing.cell, things)))):
            yield Fault(fault, thing)
        if isinstance(thing, Gate) and is_dealt_by_another(thing, things):
            yield Fault("another gate's 'shuffle' changes the values that the gate reads", thing)
        # A plain brazier is still a light.
        is_lamp = isinstance(thing, Brazier) and not thing.value
        if isinstance(thing, Input) and gates.isdisjoint(thing.gates) and not is_lamp:
            yield Fault(
                f"the {name_of(thing)} is wired to nothing; point its property 'gate' at a gate", thing
            )


@lru_cache(maxsize=256)
def gate_fault(gate: Gate, inputs: tuple[Input, ...]) -> str:
    if not inputs:
        return "the gate has no inputs, so it never opens; point the property 'gate' of one at it"
    if gate.roll and gate.condition:
        return "the gate has a condition, so its 'roll' does nothing"
    if gate.roll:
        can_roll = rolled(gate, inputs, Dice.seeded(0, "check"), depth=1).condition
        advice = "give it a rune stone, or inputs whose values can make 2 or more"
        return "" if can_roll else f"the gate has nothing to roll from; {advice}"
    if opens(gate, first_setting(inputs)):
        return "the gate is open from the start"
    if solution(gate, first_setting(inputs)) is None:
        return "no setting of its inputs opens the gate (only two plates can be held down at once)"
    return ""
