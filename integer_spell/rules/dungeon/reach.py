"""Which cells of a plan a player can get to, allowing for doors, keys and optional things."""

from collections import deque

from integer_spell.arithmetic.conditions import answers
from integer_spell.rules.state.plan import IMPASSABLE, Chest, FloorPlan, Key, LooseItem, RuneDoor
from integer_spell.rules.vocabulary import STEPS, Cell


def surely_reachable(plan: FloorPlan) -> set[Cell]:
    """The cells that can be reached from the start in every run, whatever the seed leaves out.

    A rune door passes if it has an answer. Locked doors pass only while the keys that are sure to
    be found are enough for all that have been met, since a player may spend a key on the wrong one.
    """
    sealed = {
        thing.cell
        for thing in plan.things
        if isinstance(thing, RuneDoor) and thing.chance and thing.condition and not answers(thing.condition)
    }
    keys = [
        thing.cell
        for thing in plan.things
        if thing.chance == 100
        and (isinstance(thing, Key) or (isinstance(thing, Chest | LooseItem) and thing.item == "key"))
    ]
    reached = set(plan.cells_of("start")[:1])
    frontier = deque(reached)
    locks_met: set[Cell] = set()
    while frontier:
        x, y = frontier.popleft()
        for dx, dy in STEPS.values():
            cell = (x + dx, y + dy)
            if cell in reached or cell in sealed or plan.tile(cell) in IMPASSABLE:
                continue
            if plan.tile(cell) == "locked_door":
                locks_met.add(cell)
            else:
                reached.add(cell)
                frontier.append(cell)
        if not frontier and sum(key in reached for key in keys) >= len(locks_met):
            frontier.extend(locks_met - reached)
            reached |= locks_met
    return reached


def is_passable(plan: FloorPlan) -> bool:
    """Whether the plan has one start, and stairs that can be reached from it."""
    return len(plan.cells_of("start")) == 1 and not surely_reachable(plan).isdisjoint(plan.cells_of("stairs"))
