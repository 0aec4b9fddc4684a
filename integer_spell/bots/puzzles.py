"""How a bot gets past what a spell or a device opens. It knows the law, and uses only what it has seen."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from integer_spell.arithmetic.conditions import some_answers
from integer_spell.rules.dungeon.aiming import monster_aimed_at
from integer_spell.rules.dungeon.circuits import MOST_WEIGHTS, Setting, solution
from integer_spell.rules.dungeon.devices import setting_of, shut_gates, wired_to
from integer_spell.rules.dungeon.ground_magic import plain_integer
from integer_spell.rules.dungeon.sight import clear_view
from integer_spell.rules.dungeon.travel import known_ground
from integer_spell.rules.game import Game
from integer_spell.rules.state.cells import bit, cells_in, disc, flood, floods, mask_of, spread, surround
from integer_spell.rules.state.commands import AskToWait, AtCell, AtDoor, CallBack, Cast, Command, Pull, Wait
from integer_spell.rules.state.floor import Fixture
from integer_spell.rules.state.plan import (
    SPELL_RANGE,
    TELL_RANGE,
    Brazier,
    Gate,
    Input,
    Lever,
    Plate,
    RuneDoor,
    Secret,
)
from integer_spell.rules.vocabulary import Cell


class Errand(NamedTuple):
    """A command to give from any of those cells."""

    stand: int
    command: Command


def errands(game: Game, is_stuck: bool) -> Iterator[Errand]:
    """Those that it can walk to. Only when stuck does it freeze water that shows nothing beyond."""
    floor = game.run.floor
    here = flood(bit(floor.cell), known_ground(game))
    found = _rune_doors(game)
    if game.tuning.floor_magic:
        found += [*_gates(game, here), *_secrets(game, is_stuck), *_obstacles(game, here, is_stuck)]
    for stand, command in found:
        aim = getattr(command, "target", None)
        if stand & here and not (isinstance(aim, AtCell) and monster_aimed_at(game, aim.cell)):
            yield Errand(stand & here, command)


def _at(cell: Cell, integer: int) -> Cast:
    return Cast(1, AtCell(cell), entry=str(integer))


def _rune_doors(game: Game) -> list[Errand]:
    floor = game.run.floor
    doors = (f.thing for f in floor.fixtures if not f.used and floor.seen & bit(f.thing.cell))
    return [
        Errand(surround(bit(door.cell)), Cast(1, AtDoor(door.cell), entry=str(fitting[0])))
        for door in doors
        if isinstance(door, RuneDoor) and (fitting := some_answers(door.condition))
    ]


def _standing_room(game: Game, device: Input) -> int:
    floor = game.run.floor
    if isinstance(device, Lever | Plate):
        return bit(device.cell) if isinstance(device, Plate) else surround(bit(device.cell))
    view = clear_view(floor.terrain.opaque | floor.shut, device.cell)
    return view & disc(device.cell, SPELL_RANGE) | surround(bit(device.cell))


def _gates(game: Game, here: int) -> Iterator[Errand]:
    floor = game.run.floor
    weights = MOST_WEIGHTS if game.run.party.apprentice else 1

    def within_reach(device: Input) -> bool:
        return bool(floor.seen & bit(device.cell) and here & _standing_room(game, device))

    for gate in shut_gates(floor):
        assert isinstance(gate.thing, Gate)
        # Whatever stands on a plate out of reach may walk off it.
        now = {each: False if isinstance(each, Plate) else on for each, on in setting_of(floor, gate).items()}
        stuck = tuple((each, on) for each, on in now.items() if not within_reach(each))
        wanted = (
            _solution(gate.thing, tuple(now), stuck, weights) if floor.seen & bit(gate.thing.cell) else None
        )
        if wanted is None:
            continue
        inputs = [(f, wanted[f.thing]) for f in wired_to(floor, gate) if isinstance(f.thing, Input)]
        settings = [errand for f, state in inputs if (errand := _setting(game, f, state))]
        plates = [f.thing.cell for f, state in inputs if isinstance(f.thing, Plate) and state]
        yield from settings[:1] or _pressing(game, plates)
        # One gate at a time, or two that share a lever would be set for by turns.
        return


@lru_cache(maxsize=16)
def _solution(
    gate: Gate, inputs: tuple[Input, ...], stuck: tuple[tuple[Input, int | None], ...], weights: int
) -> Setting | None:
    """It is asked again after every pull, and only the inputs that are out of reach matter to the answer."""
    states = dict(stuck)
    return solution(gate, dict.fromkeys(inputs) | states, lambda each: each not in states, weights)


def _setting(game: Game, fixture: Fixture, state: int | None) -> Errand | None:
    device = fixture.thing
    assert isinstance(device, Input)
    stand = _standing_room(game, device)
    if isinstance(device, Plate) or state == (
        fixture.on if isinstance(device, Lever | Brazier) else fixture.integer
    ):
        return None
    if isinstance(device, Lever):
        return Errand(stand, Pull(device.cell))
    integer = (
        plain_integer(game.law, "heat" if state else "cold") if isinstance(device, Brazier) else state or 0
    )
    return Errand(stand, _at(device.cell, integer))


def _pressing(game: Game, plates: list[Cell]) -> Iterator[Errand]:
    floor = game.run.floor
    if floor.waiting_at and floor.waiting_at not in plates:
        yield Errand(bit(floor.cell), CallBack())
    elif left := [cell for cell in plates if cell != floor.waiting_at]:
        yield Errand(bit(left[0]), AskToWait() if len(left) > 1 else Wait())


def _secrets(game: Game, is_stuck: bool) -> Iterator[Errand]:
    floor = game.run.floor
    for fixture in floor.fixtures:
        cell = fixture.thing.cell
        is_noticed = floor.seen & bit(cell) and (is_stuck or disc(floor.cell, TELL_RANGE) & bit(cell))
        if isinstance(fixture.thing, Secret) and not fixture.used and is_noticed:
            yield Errand(surround(bit(cell)), _at(cell, plain_integer(game.law, "light")))


def _obstacles(game: Game, here: int, is_stuck: bool) -> Iterator[Errand]:
    floor, terrain = game.run.floor, game.run.floor.terrain
    if floor.flames or floor.embers:
        yield Errand(bit(floor.cell), Wait())
        return
    shore = spread(here) & floor.seen
    for cell in cells_in(shore & terrain.flammable):
        yield Errand(spread(bit(cell)), _at(cell, plain_integer(game.law, "heat")))
    prizes = mask_of(f.thing.cell for f in floor.fixtures if not f.used and hasattr(f.thing, "item"))
    beyond = (terrain.walkable if is_stuck else floor.seen & (prizes | terrain.stairs)) & ~here
    # The last cell of the shortest crossing to it, as seen from the far side.
    rings = floods(flood(beyond, terrain.walkable & ~here & ~floor.shut), terrain.water)
    crossing = next((ring & shore & terrain.water for ring in rings if ring & shore & terrain.water), 0)
    for cell in cells_in(crossing)[:1]:
        yield Errand(spread(bit(cell)), _at(cell, plain_integer(game.law, "cold")))
