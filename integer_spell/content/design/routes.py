"""Whether the pair can get to the stairs and to each thing, and what bars the way if they cannot."""

from collections.abc import Iterator

from integer_spell.content.design.faults import Fault, ground_named, name_of
from integer_spell.content.design.footing import lost_in
from integer_spell.content.design.wiring import gate_fault
from integer_spell.rules.dungeon.circuits import inputs_of, is_dealt_by_another
from integer_spell.rules.dungeon.reach import ALL_MAGIC, Magic, Reach, elements_needed, reach_of
from integer_spell.rules.state.cells import (
    EVERYWHERE,
    bit,
    cells_in,
    floods,
    has,
    mask_of,
    spread,
    terrain_of,
)
from integer_spell.rules.state.plan import (
    Brazier,
    FloorPlan,
    Gate,
    Input,
    Key,
    Light,
    Plate,
    RuneDoor,
    RuneStone,
    Secret,
    Thing,
)
from integer_spell.rules.vocabulary import Cell


def route_faults(form: FloorPlan, floor_magic: bool) -> Iterator[Fault]:
    starts, stairs = form.cells_of("start"), form.cells_of("stairs")
    if not starts:
        yield Fault("there is no start; paint one 'start' tile", severity="error")
    elif len(starts) > 1:
        message = f"there are {len(starts)} starts, and a floor has one: {starts[:8]}"
        yield Fault(message, cell=starts[1], severity="error")
    if not stairs:
        yield Fault("there are no stairs; paint a 'stairs' tile", severity="error")
    if starts:
        magic = ALL_MAGIC if floor_magic else None
        # A prize behind an optional key is a fair design, so things are judged by the kindest run.
        lucky = reach_of(form, magic, lucky=True)
        yield from _stairs_faults(form, stairs, magic, lucky)
        for thing in form.things:
            if thing.chance and not _is_met(thing, lucky) and not lost_in(thing, form):
                yield Fault(_unreachable(f"the {name_of(thing)} is", form, lucky, thing.cell), thing)


def _stairs_faults(form: FloorPlan, stairs: list[Cell], magic: Magic, lucky: Reach) -> Iterator[Fault]:
    sure, goals = reach_of(form, magic), mask_of(stairs)
    for cell in stairs:
        if not sure.cells & goals:
            runs = " in some runs" if has(lucky.cells, cell) else ""
            yield Fault(_unreachable("the stairs are", form, sure, cell, runs), cell=cell, severity="error")
        elif not has(lucky.cells, cell):
            yield Fault(_unreachable("the stairs are", form, lucky, cell), cell=cell)
    if magic and sure.cells & goals and all(needed := elements_needed(form, goals)):
        spells = ", or ".join(" and ".join(each) for each in needed)
        bar = _bar(form, reach_of(form, frozenset()), goals)
        yield Fault(
            f"the stairs need a spell of {spells}, which a player may not know: {bar}", cell=stairs[0]
        )


def _is_met(thing: Thing, reach: Reach) -> bool:
    if isinstance(thing, Input):
        return reach.can_use(thing)
    # Whether a gate opens is a question of its wiring.
    near = spread(reach.cells) if isinstance(thing, Gate) else reach.cells
    return isinstance(thing, Light) or has(near, thing.cell)


def _unreachable(subject: str, form: FloorPlan, reach: Reach, cell: Cell, runs: str = "") -> str:
    return f"{subject} unreachable from the start{runs}: {_bar(form, reach, bit(cell))}"


def _bar(form: FloorPlan, reach: Reach, goals: int) -> str:
    """What stands in the way, by a route that crosses no pit or wall if there is one."""
    terrain, edge = terrain_of(form.rows), spread(reach.cells) & ~reach.cells
    secrets = mask_of(thing.cell for thing in form.things if isinstance(thing, Secret))
    yielding = terrain.walkable | terrain.water | terrain.flammable | secrets
    grounds = (yielding, EVERYWHERE ^ terrain.walls | secrets, EVERYWHERE)
    cell = next(cells_in(ring & edge)[0] for each in grounds for ring in floods(goals, each) if ring & edge)
    return f"the way is barred at {cell} by {_obstacle(form, reach, cell)}"


def _obstacle(form: FloorPlan, reach: Reach, cell: Cell) -> str:
    ground = form.tile(cell)
    things = [thing for thing in form.things if thing.cell == cell and thing.chance]
    for thing in things:
        if isinstance(thing, Brazier | RuneStone):
            return f"a {name_of(thing)}"
        if isinstance(thing, Gate):
            return _shut_gate(form, reach, thing)
    if ground == "locked_door":
        start = form.cells_of("start")[0]
        if reach.cells == bit(start) and Key(cell=start) in form.things:
            return "a locked door (a key is picked up by a step on to it, and the pair cannot take a step)"
        return "a locked door (each that the pair can come to needs a key that is not optional)"
    if any(isinstance(thing, RuneDoor) for thing in things):
        return "a rune door"
    if ground == "wall" and any(isinstance(thing, Secret) for thing in things):
        return "a secret way"
    return ground_named(ground)


def _shut_gate(form: FloorPlan, reach: Reach, gate: Gate) -> str:
    inputs = inputs_of(gate.cell, (thing for thing in form.things if thing.chance))
    if not inputs:
        return "a gate with no inputs"
    if far := next((each for each in inputs if not reach.can_use(each)), None):
        return f"a gate whose {name_of(far)} at {far.cell} cannot be worked"
    if optional := next((each for each in inputs if each.chance < 100), None):
        return f"a gate whose {name_of(optional)} at {optional.cell} is optional"
    if len({each.cell for each in inputs}) < len(inputs):
        return "a gate with two inputs on one cell"
    if is_dealt_by_another(gate, form.things):
        return "a gate whose values another gate shuffles"
    if sum(isinstance(each, Plate) for each in inputs) > 1:
        return "a gate that needs more plates held down than it can count on (the apprentice may be dead)"
    if not gate_fault(gate, tuple(inputs)):
        return "a gate that the check cannot be sure of opening"
    return "a gate that no setting opens"
