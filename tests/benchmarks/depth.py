"""Compares a floor at depth 1,000 with one at depth 10: `python -m tests.benchmarks.depth`.

The same boss floors are entered and explored at each depth. Monsters near enough to start a
battle are taken away, since the pair would not outlive one. A deep floor has more monsters, and
faster ones, up to the caps in tuning.csv. Fails if it costs over 1.5 times as much.
"""

import sys
import tracemalloc
from statistics import median
from time import process_time

import msgspec

from integer_spell.bots.simulator import shipped_world
from integer_spell.rules.commands import Move, Wait
from integer_spell.rules.context import World
from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.dungeon.travel import path_exploring
from integer_spell.rules.new_run import start_game
from integer_spell.rules.run import Setup

SEEDS, STEPS, MOST_RATIO = 60, 100, 1.5


def on_a_floor(game, depth):
    enter_depth(game, depth)
    floor = game.run.floor
    for _ in range(STEPS):
        x, y = floor.cell
        floor.monsters = [m for m in floor.monsters if abs(m.cell[0] - x) + abs(m.cell[1] - y) > 3]
        path = path_exploring(game)
        game.send(Move(path[0]) if path else Wait())


def measure(depth, seed):
    shipped = shipped_world()
    plans = [plan for plan in shipped.plans() if plan.role == "boss"]
    world = World(shipped.content, lambda: [plans[seed % len(plans)]])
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


def main():
    runs = [(measure(10, seed), measure(1000, seed)) for seed in range(SEEDS)]
    ratios = []
    for at, name in enumerate(("ms of CPU", "KiB at the peak", "KiB of saved run")):
        shallow, deep = (median(run[side][at] for run in runs) for side in (0, 1))
        ratios.append(deep / shallow)
        print(f"{name}: {shallow:.1f} at depth 10, {deep:.1f} at depth 1,000 ({ratios[-1]:.2f} times)")
    return int(max(ratios) > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
