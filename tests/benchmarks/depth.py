"""Compares a floor at depth 1,000 with one at depth 10: `python -m tests.benchmarks.depth`.

The same boss floors are entered and explored at each depth. Monsters near enough to start a
battle are taken away, since the pair would not outlive one. By the rules a deep floor has more
monsters, and faster ones, so it is measured as shipped and then with depth 10's crowd. Fails if the
second costs more than noise can explain.
"""

import sys
import tracemalloc
from fractions import Fraction
from statistics import median
from time import process_time

import msgspec
from msgspec.structs import replace

from integer_spell.bots.simulator import shipped_world
from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.dungeon.travel import path_exploring
from integer_spell.rules.engine.context import World
from integer_spell.rules.engine.monsters import pace_at, root_of
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.commands import Move, Wait
from integer_spell.rules.state.run import Setup

SEEDS, STEPS, NOISE = 120, 100, 1.03


def on_a_floor(game, depth):
    enter_depth(game, depth)
    floor = game.run.floor
    for _ in range(STEPS):
        x, y = floor.cell
        floor.monsters = [m for m in floor.monsters if abs(m.cell[0] - x) + abs(m.cell[1] - y) > 3]
        path = path_exploring(game)
        game.send(Move(path[0]) if path else Wait())


def measure(depth, seed, content):
    shipped = shipped_world()
    plans = [plan for plan in shipped.plans() if plan.role == "boss"]
    world = World(content, lambda: [plans[seed % len(plans)]])
    game, _ = start_game(world, Setup(seed=seed))
    # Once unmeasured, so that neither depth profits from the other's cached lines of sight.
    on_a_floor(game, depth)
    start = process_time()
    on_a_floor(game, depth)
    milliseconds = (process_time() - start) * 1000
    tracemalloc.start()
    on_a_floor(game, depth)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return milliseconds, peak / 1024, len(msgspec.json.encode(game.run)) / 1024


def compare(title, content):
    print(title)
    runs = [(measure(10, seed, content), measure(1000, seed, content)) for seed in range(SEEDS)]
    ratios = []
    for at, name in enumerate(("ms of CPU", "KiB at the peak", "KiB of saved run")):
        shallow, deep = (median(run[side][at] for run in runs) for side in (0, 1))
        ratios.append(deep / shallow)
        print(f"  {name}: {shallow:.1f} at depth 10, {deep:.1f} at depth 1,000 ({ratios[-1]:.2f} times)")
    return max(ratios)


def main():
    content = shipped_world().content
    tuning = content.tuning
    compare("As shipped", content)
    capped = replace(
        tuning,
        most_extra_monsters=int(tuning.extra_monsters * (root_of(10) - 1)),
        fastest_pace=Fraction(pace_at(tuning, 10), 100),
    )
    return int(compare("With the number and pace of depth 10", replace(content, tuning=capped)) > NOISE)


if __name__ == "__main__":
    sys.exit(main())
