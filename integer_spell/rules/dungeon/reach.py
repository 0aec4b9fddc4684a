"""Which cells of a floor's form a player can get to, through keys, devices and spells."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from integer_spell.arithmetic.conditions import some_answers
from integer_spell.rules.dungeon.circuits import MOST_WEIGHTS, first_setting, inputs_of, solution
from integer_spell.rules.dungeon.sight import clear_view
from integer_spell.rules.state.cells import bit, cells_in, disc, flood, mask_of, spread, surround, terrain_of
from integer_spell.rules.state.plan import (
    SPELL_RANGE,
    Brazier,
    FloorPlan,
    Gate,
    Input,
    Key,
    Lever,
    Plate,
    RuneDoor,
    RuneStone,
    Secret,
    Thing,
)
from integer_spell.rules.vocabulary import Cell, Element

# A gate with more optional inputs than this is not counted on.
_MOST_OPTIONAL = 4

# What the pair can cast at a cell: spells of those elements, and any integer at a stone. None is nothing.
Magic = frozenset[Element] | None
_ELEMENTS: tuple[Element, ...] = ("heat", "cold", "light")
ALL_MAGIC = frozenset(_ELEMENTS)


class _Prover:
    """With `lucky`, in the kindest run: every optional help is there, no optional bar, and an apprentice."""

    def __init__(self, plan: FloorPlan, magic: Magic, lucky: bool) -> None:
        self._magic, self._lucky, elements = magic, lucky, magic or frozenset()
        terrain = self._terrain = terrain_of(plan.rows)
        possible = [thing for thing in plan.things if thing.chance]
        self._possible = possible
        helps = [thing for thing in possible if lucky or thing.chance == 100]
        bars = [thing for thing in possible if not lucky or thing.chance == 100]
        self._gates = [thing for thing in bars if isinstance(thing, Gate)]
        self._runes = mask_of(thing.cell for thing in bars if isinstance(thing, RuneDoor))
        self._solid = mask_of(thing.cell for thing in bars if _never_yields(thing))
        self.keys = [
            thing.cell
            for thing in helps
            if _is_key(thing) and ("light" in elements or not isinstance(thing, Secret))
        ]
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
        return self._ground & ~self._solid & ~mask_of(gate.cell for gate in shut)

    def _can_open(self, gate: Gate, reached: int) -> bool:
        inputs = inputs_of(gate.cell, self._possible)
        usable = frozenset(each for each in inputs if self.can_use(each, reached))
        return _is_solvable(gate, tuple(inputs), usable, self._lucky)

    def can_use(self, device: Input, reached: int) -> bool:
        if isinstance(device, Plate):
            return bool(reached & bit(device.cell))
        if isinstance(device, Lever):
            return bool(surround(reached) & bit(device.cell))
        if self._magic is None:
            return False
        if isinstance(device, Brazier) and ("cold" if device.on else "heat") not in self._magic:
            return False
        terrain = self._terrain
        opaque = (terrain.opaque | terrain.doors | terrain.locks | self._runes) & ~reached
        in_range = clear_view(opaque, device.cell) & disc(device.cell, SPELL_RANGE) * (
            not opaque & bit(device.cell)
        )
        return bool(reached & (in_range | surround(bit(device.cell))))


def _never_yields(thing: Thing) -> bool:
    is_sealed = isinstance(thing, RuneDoor) and bool(thing.condition) and not some_answers(thing.condition)
    return is_sealed or isinstance(thing, Brazier | RuneStone)


def _is_key(thing: Thing) -> bool:
    return isinstance(thing, Key) or getattr(thing, "item", "") == "key"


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
    start, locks = mask_of(plan.cells_of("start")[:1]), terrain_of(plan.rows).locks
    prover, kindest = _Prover(plan, magic, lucky), _Prover(plan, magic, lucky=True)
    reached, unlocked = start, 0
    while True:
        reached = prover.closure(reached, unlocked)
        # A key is picked up by a step on to it, so one under the pair's feet needs a step away and back.
        trodden = reached if reached != start and start & prover.passable else reached & ~start
        keys = sum(bool(trodden & bit(cell)) for cell in prover.keys)
        met = spread(reached) & locks & prover.passable & ~unlocked
        # A player may spend a key on any lock that they can come to.
        tempting = spread(kindest.closure(reached, unlocked)) & locks | unlocked
        if not met or keys < (unlocked.bit_count() + 1 if lucky else tempting.bit_count()):
            return Reach(reached, partial(prover.can_use, reached=reached))
        unlocked |= met


def surely_reachable(plan: FloorPlan, spells: bool = False) -> set[Cell]:
    """In every run, whatever the seed leaves out and in whatever order keys are spent.

    Nothing that has opened shuts again, and ice that the pair need does not melt, so no order of moves
    takes any of it away. With `spells`, water can be frozen, paper and thorns burnt, and secrets shown.
    """
    return set(cells_in(reach_of(plan, ALL_MAGIC if spells else None).cells))


def possibly_reachable(plan: FloorPlan, spells: bool = False) -> set[Cell]:
    """In the kindest run, and with each key spent on the way to that cell."""
    return set(cells_in(reach_of(plan, ALL_MAGIC if spells else None, lucky=True).cells))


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
