"""Which cells of a floor's form a player can get to, through keys, devices and spells."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial, reduce
from itertools import combinations
from operator import and_, or_
from typing import NamedTuple

from integer_spell.arithmetic.conditions import some_answers
from integer_spell.rules.dungeon.circuits import (
    MOST_WEIGHTS,
    first_setting,
    inputs_of,
    is_dealt_by_another,
    solution,
)
from integer_spell.rules.dungeon.sight import clear_view
from integer_spell.rules.state.cells import bit, cells_in, disc, flood, mask_of, spread, surround, terrain_of
from integer_spell.rules.state.plan import (
    BLOCKING,
    SPELL_RANGE,
    Brazier,
    FloorPlan,
    Gate,
    Input,
    Lever,
    Plate,
    RuneDoor,
    RuneStone,
    Secret,
    Thing,
    gives_key,
)
from integer_spell.rules.vocabulary import Cell, Element

# A gate with more optional inputs than this is not counted on.
_MOST_OPTIONAL = 4
# Of sets of opened locks. What lies beyond so many is not counted on.
_MOST_ORDERS = 1024

# What the pair can cast at a cell: spells of those elements, and any integer at a stone. None is nothing.
Magic = frozenset[Element] | None
_ELEMENTS: tuple[Element, ...] = ("heat", "cold", "light")
ALL_MAGIC = frozenset(_ELEMENTS)


class _Prover:
    """With `lucky`, in the kindest run: every optional help is there, no optional bar, and an apprentice."""

    def __init__(self, plan: FloorPlan, magic: Magic, lucky: bool) -> None:
        self._magic, self._lucky, elements = magic, lucky, magic or frozenset()
        terrain = self._terrain = terrain_of(plan.rows)
        possible = [thing for thing in plan.things if thing.chance and not blocks_the_start(thing, plan)]
        self._possible = possible
        helps = [thing for thing in possible if lucky or thing.chance == 100]
        bars = [thing for thing in possible if not lucky or thing.chance == 100]
        self._gates = [thing for thing in bars if isinstance(thing, Gate)]
        runes = mask_of(thing.cell for thing in bars if isinstance(thing, RuneDoor))
        self.solid = mask_of(thing.cell for thing in bars if _never_yields(thing))
        caches = ~terrain.walls if "light" in elements else 0
        self.keys = [
            each.cell
            for each in helps
            if gives_key(each) and (not isinstance(each, Secret) or caches & bit(each.cell))
        ]
        # A device has the cell to itself, even if it was painted as a wall or paper.
        devices = mask_of(thing.cell for thing in helps if isinstance(thing, BLOCKING))
        self._opaque = terrain.opaque & ~devices | terrain.doors | terrain.locks | (0 if lucky else runes)
        # What a step could enter, locks aside, as the last closure left it.
        self.passable = 0
        secrets = mask_of(thing.cell for thing in helps if isinstance(thing, Secret)) & terrain.walls
        yields_to = {"heat": terrain.flammable, "cold": terrain.water, "light": secrets}
        self._ground = terrain.walkable | sum(yields_to[element] for element in elements)

    def closure(self, reached: int, unlocked: int) -> int:
        """All that can be reached from those cells with no further key."""
        shut = list(self._gates)
        while True:
            passable = self.open_ground(shut) & ~(self._terrain.locks & ~unlocked)
            reached = flood(reached, passable)
            still_shut = [gate for gate in shut if not self._can_open(gate, reached)]
            if len(still_shut) == len(shut):
                self.passable = self.open_ground(shut)
                return reached
            shut = still_shut

    def open_ground(self, shut: list[Gate]) -> int:
        return self._ground & ~self.solid & ~mask_of(gate.cell for gate in shut)

    def _can_open(self, gate: Gate, reached: int) -> bool:
        inputs = inputs_of(gate.cell, self._possible)
        usable = frozenset(each for each in inputs if self.can_use(each, reached))
        if self._is_beyond_proof(gate, inputs, reached):
            return self._lucky and bool(usable)
        return _is_solvable(gate, tuple(inputs), usable, self._lucky)

    def _is_beyond_proof(self, gate: Gate, inputs: list[Input], reached: int) -> bool:
        """Inputs on one cell move together, and another gate's shuffle may deal its values away."""
        plates = mask_of(each.cell for each in inputs if isinstance(each, Plate) and each.value)
        if gate.condition and plates & reached and not _has_room_for_two(reached & ~plates):
            return True
        return len({each.cell for each in inputs}) < len(inputs) or is_dealt_by_another(gate, self._possible)

    def can_use(self, device: Input, reached: int) -> bool:
        if isinstance(device, Plate):
            return bool(reached & bit(device.cell))
        if isinstance(device, Lever):
            return bool(surround(reached) & bit(device.cell))
        if self._magic is None:
            return False
        if isinstance(device, Brazier) and ("cold" if device.on else "heat") not in self._magic:
            return False
        opaque = self._opaque & ~reached & ~(bit(device.cell) * self._lucky)
        in_view = 0 if opaque & bit(device.cell) else clear_view(opaque, device.cell)
        in_range = in_view & disc(device.cell, SPELL_RANGE)
        return bool(reached & (in_range | surround(bit(device.cell))))


def blocks_the_start(thing: Thing, plan: FloorPlan) -> bool:
    """Such a thing is left out, or the pair's first step could never be taken back."""
    return isinstance(thing, BLOCKING) and plan.tile(thing.cell) == "start"


def _has_room_for_two(cells: int) -> bool:
    """The apprentice follows a step behind, and may tread on a plate that has to be up."""
    return any(spread(bit(cell)) & cells != bit(cell) for cell in cells_in(cells))


def _never_yields(thing: Thing) -> bool:
    is_sealed = isinstance(thing, RuneDoor) and bool(thing.condition) and not some_answers(thing.condition)
    return is_sealed or isinstance(thing, Brazier | RuneStone)


@lru_cache(maxsize=256)
def _is_solvable(gate: Gate, inputs: tuple[Input, ...], usable: frozenset[Input], lucky: bool) -> bool:
    """Only the master's weight is sure, since the apprentice can die."""
    weights, optional = MOST_WEIGHTS if lucky else 1, [each for each in inputs if each.chance < 100]
    if len(optional) > _MOST_OPTIONAL:
        return lucky and _opens_with(gate, list(inputs), usable, weights)
    absences = (absent for count in range(len(optional) + 1) for absent in combinations(optional, count))
    runs = (
        _opens_with(gate, [each for each in inputs if each not in absent], usable, weights)
        for absent in absences
    )
    return any(runs) if lucky else all(runs)


def _opens_with(gate: Gate, inputs: list[Input], usable: frozenset[Input], weights: int) -> bool:
    # What the seed rolls or deals may need any of them, and as many plates as there are weights.
    if gate.shuffle or (gate.roll and not gate.condition):
        plates = [each for each in inputs if isinstance(each, Plate)]
        if not usable.issuperset(inputs) or min(len(plates), MOST_WEIGHTS) > weights:
            return False
        if not gate.condition:
            inputs = [each for each in inputs if not (isinstance(each, Plate) and each.value)] or inputs[:1]
    return solution(gate, first_setting(inputs), usable.__contains__, weights) is not None


class Reach(NamedTuple):
    cells: int
    can_use: Callable[[Input], bool]


def reach_of(plan: FloorPlan, magic: Magic, lucky: bool = False) -> Reach:
    prover, start = _Prover(plan, magic, lucky), mask_of(plan.cells_of("start")[:1])
    kindest = prover if lucky else _Prover(plan, magic, lucky=True)
    ends = _ends(prover, kindest, start, terrain_of(plan.rows).locks) if start & ~prover.solid else [start]
    reached = reduce(or_ if lucky else and_, ends)
    return Reach(reached, partial(prover.can_use, reached=reached))


def _ends(prover: _Prover, kindest: _Prover, start: int, locks: int) -> Iterator[int]:
    """What has been reached when the keys or the locks run out, for each order of spending the keys."""
    waiting, seen = [(start, 0)], {0}
    for before, unlocked in waiting:
        reached = prover.closure(before, unlocked)
        # A key is picked up by a step on to it, so one under the pair's feet needs a step away and back.
        trodden = reached if reached != start else 0
        keys = sum(bool(trodden & bit(cell)) for cell in prover.keys)
        if keys <= unlocked.bit_count() or not spread(reached) & locks & prover.passable & ~unlocked:
            yield reached
        elif keys >= locks.bit_count():
            yield prover.closure(reached, locks)
        elif len(seen) > _MOST_ORDERS:
            yield prover.closure(reached, locks) if prover is kindest else reached
        else:
            # A player may spend a key on any lock that they can come to.
            tempting = spread(kindest.closure(reached, unlocked)) & locks & kindest.passable & ~unlocked
            for after in {unlocked | bit(cell) for cell in cells_in(tempting)} - seen:
                seen.add(after)
                waiting.append((reached, after))


def surely_reachable(plan: FloorPlan, spells: bool = False) -> set[Cell]:
    """In every run, whatever the seed leaves out and in whatever order keys are spent.

    Nothing that has opened shuts again, and ice that the pair need does not melt, so no order of moves
    takes any of it away. With `spells`, water can be frozen, paper and thorns burnt, and secrets shown.
    """
    return set(cells_in(reach_of(plan, ALL_MAGIC if spells else None).cells))


def is_passable(plan: FloorPlan) -> bool:
    """Whether the form has one start, and stairs that can be reached from it."""
    stairs = plan.cells_of("stairs")
    return len(plan.cells_of("start")) == 1 and not surely_reachable(plan, spells=True).isdisjoint(stairs)


def elements_needed(plan: FloorPlan, goals: int) -> list[tuple[Element, ...]]:
    """Each least set of elements that surely takes the pair to one of the goals."""
    enough: list[tuple[Element, ...]] = []
    for elements in (each for count in range(len(_ELEMENTS) + 1) for each in combinations(_ELEMENTS, count)):
        is_least = not any(set(fewer) <= set(elements) for fewer in enough)
        if is_least and reach_of(plan, frozenset(elements)).cells & goals:
            enough.append(elements)
    return enough
