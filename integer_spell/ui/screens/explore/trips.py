"""Walks of many steps: exploring, going to the stairs, and going where the player pointed."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import islice
from math import dist

from integer_spell.rules.dungeon import travel
from integer_spell.rules.dungeon.aiming import monster_aimed_at
from integer_spell.rules.dungeon.devices import device_at, shut_gates
from integer_spell.rules.dungeon.hazards import spikes_up
from integer_spell.rules.dungeon.sight import visible_monsters
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.cells import (
    EVERYWHERE,
    bit,
    cells_in,
    disc,
    flood,
    floods,
    has,
    mask_of,
    neighbour,
    spread,
)
from integer_spell.rules.state.commands import Move, Wait
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.dungeon import Found, MonsterNoticed, SignRead, WandererCame
from integer_spell.rules.state.events.floor_magic import Stalked
from integer_spell.rules.state.events.magic import HpChanged
from integer_spell.rules.state.events.theorems import OfferMade
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.plan import Plate, Sign
from integer_spell.rules.state.units import Monster
from integer_spell.rules.vocabulary import STEPS, Cell, Direction
from integer_spell.ui.screens.explore.outlook import known_monsters, would_be_joined
from integer_spell.ui.screens.explore.puzzles import gates_of

PathFinder = Callable[[], list[Direction]]

_INTERRUPTIONS: dict[type[Event], str] = {
    Stalked: "stalked", MonsterNoticed: "noticed", WandererCame: "wanderer", OfferMade: "lectern",
}  # fmt: skip
# In steps: a monster that keeps a trip from starting, one that stops it, and one that does both by hunting.
_AT_HAND, _NEAR, _HUNTING = 2, 4, 7
_ON_SCREEN = 6


def signs_read(floor: Floor) -> int:
    return mask_of(f.thing.cell for f in floor.fixtures if f.used and isinstance(f.thing, Sign))


def interruption(event: Event, signs: int) -> str:
    """Why an event should stop a walk, if it should. `signs` are the cells of those read before."""
    match event:
        case HpChanged(change=change) if change < 0:
            return "hurt"
        case Found(kind="armament"):
            return "armament"
        case SignRead(sign) if not has(signs, sign.cell):
            return "sign"
    return _INTERRUPTIONS.get(type(event), "")


class Halt(Exception):
    """Ends a trip. `why` is the last part of a translation key, or empty if it went where it was sent."""

    def __init__(self, why: str = "", things: Sequence[str] = ()) -> None:
        self.why, self.things = why, things


class Trip:
    """A `deliberate` trip goes where the player pointed: it may start in danger, and may end in a battle."""

    def __init__(
        self, context: Context, route: PathFinder, end: Callable[[], Halt], *, deliberate: bool = False
    ) -> None:
        self._context, self._route, self._end, self._deliberate = context, route, end, deliberate
        self._monsters = _threats(context, _NEAR)
        self._bosses = _bosses_near(context)
        self._signs = signs_read(context.run.floor)
        self._corpses_seen = self._sees_corpses()
        self._started = False
        self.outwaits_fire = False
        # What the last trip stopped for on this very cell. To set out again is to accept it.
        self.accepted = ""
        # The sleeping bands that have been accepted, by this trip or an earlier one.
        self.risked_bands: set[int] = set()
        # The monsters that have stopped a trip by coming near, which each does once.
        self.heeded: set[int | None] = set()
        self.goal: Cell | None = None
        self.quarry: int | None = None
        # The quarry, if the player did not pick it and so has not read its card.
        self.wary_of: Monster | None = None

    def next_step(self) -> Move | Wait:
        context, floor = self._context, self._context.run.floor
        path = self._route()
        may_stop = self.quarry is None and (bool(self._started and path) or not self._deliberate)
        if may_stop and travel.in_danger(context) and _threats(context, _AT_HAND):
            raise Halt("danger")
        if not path and self.outwaits_fire and floor.flames | floor.embers:
            return Wait()  # The fire may yet open a way.
        if not path:
            raise self._end()
        cell = neighbour(floor.cell, STEPS[path[0]])
        if (monster := monster_aimed_at(context, cell)) and monster.id != self.quarry:
            raise Halt("monster_in_the_way")
        can_be_timed = floor.tile(cell) == "spikes" and context.region.spike_beat > 1
        if can_be_timed and spikes_up(context, 1):
            return Wait()  # Only a step is pricked, so one can wait even among spikes.
        if (risk := self._risk_at(cell) or self._risk_ahead(len(path))) not in ("", self.accepted):
            raise Halt(risk)
        if risk == "sleeper":
            self.risked_bands |= self._sleepers_beside(cell)
        # Another band is another question.
        self._started, self.accepted = True, "" if risk == "sleeper" else risk
        return Move(path[0])

    def review(self, events: Sequence[Event], passing: Collection[str] = ()) -> None:
        """Halt if the last step calls for a decision. `passing` are interruptions to walk on through."""
        context = self._context
        threats = _threats(context, _NEAR) - {self.quarry}
        for event in events:
            is_idle = isinstance(event, MonsterNoticed) and (
                self.quarry is not None or event.unit not in threats
            )
            if not is_idle and (why := interruption(event, self._signs)) and why not in passing:
                raise Halt(why)
        if self.quarry is None and threats - self._monsters - self.heeded:
            self.heeded |= threats
            raise Halt("monster")
        if self.quarry is None and _bosses_near(context) - self._bosses:
            raise Halt("boss")
        if self._sees_corpses() and not self._corpses_seen:
            raise Halt("corpse")

    def _risk_at(self, cell: Cell) -> str:
        """What only the player may decide: to be hurt, use a key, press a plate or brush past a sleeper."""
        context, floor = self._context, self._context.run.floor
        tile = floor.tile(cell)
        if tile == "drain" or (tile == "spikes" and spikes_up(context, 1)):
            return "" if cell == self.goal or has(floor.terrain.hazards, floor.cell) else tile
        if self._deliberate:
            return ""
        if tile == "locked_door" and has(floor.shut, cell):
            return "lock"
        if (plate := device_at(floor, cell, Plate)) and gates_of(floor, plate):
            return "plate"
        return "sleeper" if self._sleepers_beside(cell) - self.risked_bands else ""

    def _risk_ahead(self, steps: int) -> str:
        is_joined = self.wary_of and steps <= _NEAR and would_be_joined(self._context, self.wary_of)
        return "joined" if is_joined else ""

    def _sleepers_beside(self, cell: Cell) -> set[int]:
        """By band. One that is alone is a band of its own."""
        return {
            monster.band or -monster.id
            for monster in visible_monsters(self._context)
            if monster.movement == "sleep" and has(spread(bit(monster.cell)), cell)
        }

    def _sees_corpses(self) -> bool:
        floor = self._context.run.floor
        return any(has(floor.seen, corpse.cell) for corpse in floor.corpses)


def _threats(context: Context, steps: int) -> set[int | None]:
    """The monsters in sight that could reach the pair in so many steps, or a few more if they hunt."""
    floor = context.run.floor
    monsters = [monster for monster in visible_monsters(context) if not travel.is_harmless(monster)]
    if not monsters:
        return set()
    rings = list(islice(floods(bit(floor.cell), floor.terrain.walkable & ~floor.shut), _HUNTING + 1))
    return {
        monster.id
        for monster in monsters
        if any(has(ring, monster.cell) for ring in (rings if monster.alert else rings[: steps + 1]))
    }


def _bosses_near(context: Context) -> set[int]:
    near = disc(context.run.floor.cell, _ON_SCREEN)
    return {monster.id for monster in visible_monsters(context) if monster.boss and has(near, monster.cell)}


def exploring(context: Context, told: Collection[str] = (), is_behind: bool = False) -> Trip:
    """A trip to corpses seen but not yet visited; else to unseen ground, a puzzle or the stairs.

    Before it makes for the stairs, it halts to say what is shut off, and to tell a pair who are behind in
    level of the fights that are left. `told` are this floor's halts so far, so that it says neither again.
    """
    floor = context.run.floor
    unmet = 0 if floor.corpse_found else mask_of(corpse.cell for corpse in floor.corpses)
    if travel.path_to_any(context, unmet):
        return Trip(
            context,
            lambda: [] if floor.corpse_found else travel.path_to_any(context, unmet),
            lambda: Halt("corpse"),
        )
    is_done = not (travel.path_exploring(context) or floor.flames | floor.embers) and (
        "remains" in told or not obstacles(context)
    )
    if is_done and travel.path_to_stairs(context):
        return (
            Trip(context, list, lambda: Halt("behind"))
            if is_behind and "behind" not in told
            else to_stairs(context)
        )
    trip = Trip(
        context,
        lambda: travel.path_exploring(context) or _path_to_puzzle(context),
        lambda: _what_is_left(context),
    )
    trip.outwaits_fire = True
    return trip


def to_stairs(context: Context) -> Trip:
    """While they are sealed, it ends beside their guardian, if the pair know a way there."""
    floor = context.run.floor

    def way_to_guardian() -> list[Direction]:
        known = known_monsters(context) if floor.sealed else ()
        return travel.path_to_any(context, mask_of(monster.cell for monster in known if monster.boss))

    def route() -> list[Direction]:
        return way[:-1] if (way := way_to_guardian()) else travel.path_to_stairs(context)

    def end() -> Halt:
        if way_to_guardian():
            return Halt("at_guardian")
        if has(floor.terrain.stairs, floor.cell):
            return Halt("sealed" if floor.sealed else "stairs")
        if not floor.terrain.stairs & floor.seen:
            return Halt("no_stairs")
        things = [] if travel.path_exploring(context) else obstacles(context)
        return Halt("stairs_barred" if things else "no_way", things)

    is_there = has(floor.terrain.stairs, floor.cell)  # Then there is no walk for danger to stop.
    return Trip(context, route, end, deliberate=is_there and not way_to_guardian())


def to_cell(context: Context, cell: Cell) -> Trip:
    """To a monster wherever it goes; else to the cell, or as near as the pair know how to go."""
    floor = context.run.floor
    if monster := monster_aimed_at(context, cell):
        return _chasing(context, monster)
    nearest = None if has(floor.seen, cell) else _nearest_reachable(context, cell)
    cell = nearest or cell
    goals = bit(cell) if has(travel.known_ground(context), cell) else spread(bit(cell))
    trip = Trip(
        context,
        lambda: [] if has(goals, floor.cell) else travel.path_to_any(context, goals),
        lambda: Halt("no_way" if not has(goals, floor.cell) else "nearest" if nearest else ""),
        deliberate=True,
    )
    trip.goal = cell
    return trip


def nearest_of(context: Context, monsters: Sequence[Monster]) -> Monster | None:
    """By the steps that it would take. None if the pair know no way to any."""
    for reached in floods(bit(context.run.floor.cell), travel.known_ground(context)):
        if nearest := next((monster for monster in monsters if has(reached, monster.cell)), None):
            return nearest
    return None


def hunting(context: Context, prey: Sequence[Monster]) -> Trip:
    if quarry := nearest_of(context, prey):
        trip = _chasing(context, quarry)
        trip.wary_of = quarry
        return trip
    is_guarded = any(monster.boss or monster.nemesis for monster in known_monsters(context))
    why = "no_way" if prey else "only_guardian" if is_guarded else "no_prey"
    return Trip(context, list, lambda: Halt(why), deliberate=True)


def _chasing(context: Context, quarry: Monster) -> Trip:
    """Once it is out of sight, to where it was last seen."""
    last_seen = quarry.cell

    def route() -> list[Direction]:
        nonlocal last_seen
        last_seen = next((m.cell for m in visible_monsters(context) if m.id == quarry.id), last_seen)
        return travel.path_to(context, last_seen)

    def end() -> Halt:
        return Halt("lost" if context.run.floor.cell == last_seen else "no_way")

    trip = Trip(context, route, end, deliberate=True)
    trip.quarry = quarry.id
    return trip


def obstacles(context: Context) -> list[str]:
    """The kinds of thing, in sight or in memory, that keep the pair from the rest of the floor."""
    floor, ground = context.run.floor, travel.known_ground(context)
    reached, unseen = flood(bit(floor.cell), ground), spread(EVERYWHERE ^ floor.seen)
    gates = _shut_gates_seen(floor)
    doors = _barriers(context) | gates
    goals = travel.unexplored(context) | floor.terrain.stairs | _bosses(floor) | doors & unseen
    found = {"rune_door": _barriers(context) & ~floor.terrain.locks}
    # One that has been walked round, or has nothing behind it, is in nobody's way.
    for kind, cells in (("locked_door", _barriers(context) & floor.terrain.locks), ("gate", gates)):
        found[kind] = flood(cells, (ground | doors) & ~reached) & goals
    for tile in ("paper", "thorns", "water") if context.tuning.floor_magic else ():
        cells = mask_of(cell for cell in cells_in(floor.seen) if floor.tile(cell) == tile)
        # Nothing can be seen through paper, so there may be something behind it.
        wanted = travel.unexplored(context) | floor.terrain.stairs | (cells & unseen) * (tile == "paper")
        found[tile] = flood(reached, ground | cells) & ~reached & wanted
    return [kind for kind, cells in found.items() if cells]


def _bosses(floor: Floor) -> int:
    return mask_of(monster.cell for monster in floor.monsters if monster.boss)


def _barriers(context: Context) -> int:
    """The doors in sight or in memory that a step would not open."""
    floor = context.run.floor
    return floor.shut & floor.seen & ~travel.known_ground(context)


def _beside_runes(context: Context) -> int:
    return spread(_barriers(context) & ~context.run.floor.terrain.locks)


def _shut_gates_seen(floor: Floor) -> int:
    return mask_of(gate.thing.cell for gate in shut_gates(floor)) & floor.seen


def _path_to_puzzle(context: Context) -> list[Direction]:
    """Puzzles are left until last, and then the walk ends where one's card shows."""
    floor, goals = context.run.floor, _beside_runes(context)
    # A guardian who can be reached matters more than any gate.
    if "gate" in obstacles(context) and not travel.path_to_any(context, _bosses(floor)):
        goals |= spread(_shut_gates_seen(floor))
    return [] if has(goals, floor.cell) else travel.path_to_any(context, goals)


def _what_is_left(context: Context) -> Halt:
    """Why exploring stopped. It is asked at the end, since doors are found on the way."""
    things = obstacles(context)
    if things == ["rune_door"] and has(_beside_runes(context), context.run.floor.cell):
        return Halt("rune")
    if not things:
        return Halt("explored")
    if travel.path_to_any(context, _bosses(context.run.floor)):
        return Halt("guardian", things)
    return Halt("remains" if travel.path_to_stairs(context) else "barred", things)


def _nearest_reachable(context: Context, cell: Cell) -> Cell | None:
    """The safe ground closest to a cell in the dark, with no key spent. None if the pair stand on it."""
    floor = context.run.floor
    terrain = floor.terrain
    reached = flood(bit(floor.cell), travel.known_ground(context) & ~(terrain.locks & floor.shut))
    nearest = min([floor.cell, *cells_in(reached & ~terrain.hazards)], key=partial(dist, cell))
    return None if nearest == floor.cell else nearest
