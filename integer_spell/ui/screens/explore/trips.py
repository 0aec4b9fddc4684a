"""Walks of many steps: exploring, going to the stairs, and going where the player pointed."""

from collections.abc import Callable, Sequence
from functools import partial
from math import dist

from integer_spell.rules.dungeon import travel
from integer_spell.rules.dungeon.hazards import spikes_up
from integer_spell.rules.dungeon.sight import visible, visible_monsters
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.cells import bit, cells_in, flood, has, mask_of, neighbour, spread
from integer_spell.rules.state.commands import Move, Wait
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.dungeon import MonsterNoticed, SignRead, WandererCame
from integer_spell.rules.state.events.magic import HpChanged
from integer_spell.rules.state.events.theorems import OfferMade
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.plan import Sign
from integer_spell.rules.vocabulary import STEPS, Cell, Direction

PathFinder = Callable[[], list[Direction]]


def signs_read(floor: Floor) -> int:
    return mask_of(f.thing.cell for f in floor.fixtures if f.used and isinstance(f.thing, Sign))


def interrupts_walk(event: Event, signs: int) -> bool:
    """Whether an event should stop a walk. `signs` are the cells of those that had been read before."""
    match event:
        case HpChanged(change=change):
            return change < 0
        case SignRead(sign):
            return not has(signs, sign.cell)
    return isinstance(event, MonsterNoticed | WandererCame | OfferMade)


class Halt(Exception):
    """Ends a trip. `why` is the last part of a translation key, or empty if no message is needed."""

    def __init__(self, why: str = "") -> None:
        self.why = why


class Trip:
    """A `deliberate` trip goes where the player pointed: it may start in danger, and may end in a battle."""

    def __init__(
        self, context: Context, route: PathFinder, dead_end: Callable[[], str], *, deliberate: bool = False
    ) -> None:
        self._context, self._route, self._dead_end, self._deliberate = context, route, dead_end, deliberate
        self._monsters = {monster.id for monster in visible_monsters(context)}
        self._signs = signs_read(context.run.floor)
        self._seen = context.run.floor.seen
        self._corpses_seen = self._sees_corpses()
        self._started = self._on_hazard = False
        self.goal: Cell | None = None
        self.quarry: int | None = None

    def next_step(self) -> Move | Wait:
        context, floor = self._context, self._context.run.floor
        if travel.in_danger(context) and self.quarry is None and (self._started or not self._deliberate):
            raise Halt("" if self._deliberate else "danger")
        path = self._route()
        if not path:
            raise Halt("" if self._deliberate and self._started else self._dead_end())
        cell = neighbour(floor.cell, STEPS[path[0]])
        monster, tile = floor.monster_at(cell), floor.tile(cell)
        if monster and monster.id != self.quarry:
            raise Halt("monster_in_the_way")
        beat = context.region.spike_beat
        if tile == "spikes" and beat > 1 and spikes_up(context, 1) and not has(self._hazards, floor.cell):
            return Wait()
        harmful = tile == "drain" or (tile == "spikes" and spikes_up(context, 1))
        if harmful and self._started and not self._on_hazard and cell != self.goal:
            raise Halt("hazard")
        # Only the player may decide to use up a key.
        if tile == "locked_door" and has(floor.shut, cell) and self._started and not self._deliberate:
            raise Halt("lock")
        self._started, self._on_hazard = True, harmful
        return Move(path[0])

    def review(self, events: Sequence[Event]) -> None:
        """Halt if the last step brought anything that the player would want to stop for."""
        expected = None if self.quarry is None else MonsterNoticed(self.quarry)
        if any(interrupts_walk(event, self._signs) for event in events if event != expected):
            raise Halt
        for monster in visible_monsters(self._context):
            # A monster that stays put, on a cell seen before the trip, is already known to the player.
            familiar = monster.movement in ("sleep", "still") and has(self._seen, monster.cell)
            if monster.id not in self._monsters and not familiar:
                raise Halt("monster")
        if self._sees_corpses() and not self._corpses_seen:
            raise Halt

    @property
    def _hazards(self) -> int:
        return self._context.run.floor.terrain.hazards

    def _sees_corpses(self) -> bool:
        floor = self._context.run.floor
        return any(has(floor.seen, corpse.cell) for corpse in floor.corpses)


def exploring(context: Context) -> Trip:
    """A trip to corpses seen but not yet visited; else to unseen ground, a rune door or the stairs."""
    floor = context.run.floor
    unmet = 0 if floor.corpse_found else mask_of(corpse.cell for corpse in floor.corpses)
    if travel.path_to_any(context, unmet):
        return Trip(
            context, lambda: [] if floor.corpse_found else travel.path_to_any(context, unmet), lambda: ""
        )
    if not _barriers(context) and not travel.path_exploring(context) and travel.path_to_stairs(context):
        return to_stairs(context)
    return Trip(
        context,
        lambda: travel.path_exploring(context) or _path_to_rune(context),
        lambda: _what_is_left(context),
    )


def to_stairs(context: Context) -> Trip:
    floor = context.run.floor
    stairs = floor.terrain.stairs
    there = has(stairs, floor.cell) or travel.path_to_stairs(context)
    dead_end = "" if there else "no_way" if stairs & floor.seen else "no_stairs"
    return Trip(context, lambda: travel.path_to_stairs(context), lambda: dead_end)


def to_cell(context: Context, cell: Cell) -> Trip:
    """To a monster wherever it goes; else to the cell, or as near as the pair know how to go."""
    floor = context.run.floor
    if (monster := floor.monster_at(cell)) and has(visible(context), cell):
        trip = Trip(context, lambda: _chase(context, monster.id), lambda: "no_way", deliberate=True)
        trip.quarry = monster.id
        return trip
    if not has(floor.seen, cell):
        cell = _nearest_reachable(context, cell) or cell
    goals = bit(cell) if has(travel.known_ground(context), cell) else spread(bit(cell))
    trip = Trip(
        context,
        lambda: [] if has(goals, floor.cell) else travel.path_to_any(context, goals),
        lambda: "no_way",
        deliberate=True,
    )
    trip.goal = cell
    return trip


def _barriers(context: Context) -> int:
    """The doors in sight or in memory that a step would not open."""
    floor = context.run.floor
    return floor.shut & floor.seen & ~travel.known_ground(context)


def _beside_runes(context: Context) -> int:
    return spread(_barriers(context) & ~context.run.floor.terrain.locks)


def _path_to_rune(context: Context) -> list[Direction]:
    goals = _beside_runes(context)
    return [] if has(goals, context.run.floor.cell) else travel.path_to_any(context, goals)


def _what_is_left(context: Context) -> str:
    """Why exploring stopped. It is asked at the end, since doors are found on the way."""
    if has(_beside_runes(context), context.run.floor.cell):
        return "rune"
    return "barred" if _barriers(context) else "explored"


def _nearest_reachable(context: Context, cell: Cell) -> Cell | None:
    """The safe ground closest to a cell in the dark, with no key spent. None if the pair stand on it."""
    floor = context.run.floor
    terrain = floor.terrain
    reached = flood(bit(floor.cell), travel.known_ground(context) & ~(terrain.locks & floor.shut))
    nearest = min([floor.cell, *cells_in(reached & ~terrain.hazards)], key=partial(dist, cell))
    return None if nearest == floor.cell else nearest


def _chase(context: Context, unit: int) -> list[Direction]:
    return travel.path_to_any(context, mask_of(m.cell for m in visible_monsters(context) if m.id == unit))
