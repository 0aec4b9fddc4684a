"""Tiny floors with things on top of one another, and a search of every state that real commands lead to."""

from collections import defaultdict
from contextlib import suppress
from copy import copy
from itertools import product

from msgspec.structs import replace

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.rules.dungeon.aiming import cells_in_range
from integer_spell.rules.dungeon.descent import lay_out
from integer_spell.rules.dungeon.reach import elements_needed
from integer_spell.rules.state import commands as c
from integer_spell.rules.state import plan as p
from integer_spell.rules.state.cells import cells_in, mask_of
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.vocabulary import STEPS
from tests.support.magic_floor import COLD, HEAT, LIGHT, MagicFloor

# Primes, as doors and stones here want. A floor has at most one stone, so no gate needs any other.
IN_STONES = (2, 3, 5)
_PRIME = parse_requirement("prime")
_GATE_CONDITIONS = ((), (), parse_requirement("exactly 3"), parse_requirement("exactly 5 or exactly 2"))


def plan_of(drawing, *things):
    """`drawing` is its top-left corner, and the rest is wall."""
    rows = [*drawing.split(), *[""] * p.SIZE][: p.SIZE]
    return p.FloorPlan(id="tiny", rows=tuple(row.ljust(p.SIZE, "#") for row in rows), things=things)


def awkward_plan(random):
    width, height = random.choice(((5, 1), (6, 1), (3, 2), (4, 2), (3, 3)))
    cells = list(product(range(width), range(height)))
    tiles = {cell: random.choice(".....###==+~~iipt_") for cell in cells}
    start = random.choice(cells)
    far = sorted(cells, key=lambda cell: abs(cell[0] - start[0]) + abs(cell[1] - start[1]))
    tiles |= {start: "@", random.choice(far[-3:]): ">"}
    gates = tuple(random.sample(cells, random.choice((0, 0, 1, 1, 2))))
    things = [p.Gate(cell=cell, condition=random.choice(_GATE_CONDITIONS)) for cell in gates]
    for _ in range(len(gates) + random.randint(0, 1) if gates else 0):
        has_stone = any(isinstance(each, p.RuneStone) for each in things)
        kind = random.choice((p.Lever, p.Plate, p.Plate, p.Brazier, p.Lever if has_stone else p.RuneStone))
        fields = {"condition": _PRIME} if kind is p.RuneStone else {"value": random.choice((0, 0, 2, 3))}
        fields |= {"on": random.random() < 0.3} if kind in (p.Lever, p.Brazier) else {}
        wires = gates if random.random() < 0.4 else (random.choice(gates),)
        things.append(kind(cell=random.choice(cells), gates=wires, **fields))
    for _ in range(random.randint(0, 3)):
        kind, fields = random.choice(_OTHERS)
        things.append(kind(cell=random.choice([start, *cells]), **fields))
    drawing = " ".join("".join(tiles[x, y] for x in range(width)) for y in range(height))
    return plan_of(drawing, *(replace(each, chance=50 if random.random() < 0.15 else 100) for each in things))


_OTHERS = (
    (p.Key, {}), (p.Key, {}), (p.Chest, {"item": "key"}), (p.Secret, {"item": "key"}),
    (p.Secret, {"item": "pebble"}), (p.RuneDoor, {"condition": _PRIME}),
)  # fmt: skip


def every_run(plan):
    """A game for each way that the optional things can fall, with an apprentice and without."""
    options = [(True,) if thing.chance == 100 else (True, False) for thing in plan.things]
    has_plates = any(isinstance(thing, p.Plate) for thing in plan.things)
    for present, is_alone in product(product(*options), (True, False) if has_plates else (True,)):
        things = tuple(replace(each, chance=100) for each, on in zip(plan.things, present, strict=True) if on)
        game = MagicFloor(linger_steps=10**6).game
        lay_out(game, replace(plan, things=things))
        if is_alone:
            game.run.party.apprentice = None
        yield game


def _state_of(floor):
    fixtures = tuple((each.thing, each.used, each.on, each.integer) for each in floor.fixtures)
    ground = (floor.rows, floor.flames, floor.embers, floor.shut)
    return floor.cell, floor.follower_cell, floor.waiting_at, floor.keys, fixtures, ground


def _commands(game):
    floor = game.run.floor
    yield from (*map(c.Move, STEPS), c.Wait(), c.AskToWait(), c.CallBack())
    by_tile = {"water": [COLD], "ice": [HEAT], "paper": [HEAT, COLD], "thorns": [HEAT, COLD]}
    by_thing = {p.Brazier: [HEAT, COLD], p.RuneStone: IN_STONES, p.Secret: [LIGHT], p.RuneDoor: [3]}
    for cell in cells_in(cells_in_range(game)):
        kinds = [type(each.thing) for each in floor.fixtures_at(cell) if not each.used]
        yield from [c.Pull(cell)] * (p.Lever in kinds)
        for integer in {*by_tile.get(floor.tile(cell), ()), *(n for k in kinds for n in by_thing.get(k, ()))}:
            yield c.Cast(1, c.AtCell(cell), entry=str(integer))


def search(game, most_states, enough=((HEAT, COLD, LIGHT),)):
    """The cells that the pair can stand on, and the commands of a way to be stuck, if there is one.

    Any spell may be cast on the way there. The way on to the stairs must be open to one who knows any one
    set of spells in `enough`. None if there are too many states.
    """
    run, first = game.run, _state_of(game.run.floor)
    ways, came_from, waiting = {first: ()}, defaultdict(list), [run.floor]
    for floor in waiting:
        run.floor, state = floor, _state_of(floor)
        for command in list(_commands(game)):
            run.floor = copy(floor)
            run.floor.fixtures = list(map(copy, floor.fixtures))
            run.party.master.mp = run.party.master.max_mp
            with suppress(Refused):
                game.send(command)
                after = _state_of(run.floor)
                came_from[after].append((state, _spell_in(command, floor)))
                if after not in ways:
                    ways[after] = (*ways[state], command)
                    waiting.append(run.floor)
        if len(ways) > most_states:
            return None
    exits = {state for state in ways if run.floor.plan.tile(state[0]) == "stairs"}
    safe = set(ways).intersection(*(_leading_to(exits, came_from, {None, *spells}) for spells in enough))
    return {state[0] for state in ways}, next((way for state, way in ways.items() if state not in safe), None)


def _spell_in(command, floor):
    """A brazier that the pair have switched themselves is theirs to switch back."""
    if not isinstance(command, c.Cast) or int(command.entry) in IN_STONES:
        return None
    fixtures = floor.fixtures_at(command.target.cell)
    is_undoing = any(isinstance(each.thing, p.Brazier) and each.on != each.thing.on for each in fixtures)
    return None if is_undoing else int(command.entry)


def _leading_to(exits, came_from, spells):
    found, edge = set(exits), list(exits)
    for state in edge:
        earlier = {each for each, spell in came_from[state] if spell in spells} - found
        found |= earlier
        edge += earlier
    return found


def least_spells(plan):
    """What the proof says is enough. Of a floor that it refuses, everything."""
    integers = {"heat": HEAT, "cold": COLD, "light": LIGHT}
    needed = elements_needed(plan, mask_of(plan.cells_of("stairs")))
    return [[integers[element] for element in each] for each in needed or [integers]]
