"""Times reading and building the shipped floors: `python -m tests.benchmarks.floors`."""

import os
from statistics import median
from time import thread_time

from integer_spell.content.floor_pool import FloorPool, shipped_maps
from integer_spell.content.tiled.known_ids import known_ids_in
from integer_spell.content.tiled.watch import FloorWatcher


def timed(work, *arguments):
    start = thread_time()
    return work(*arguments), (thread_time() - start) * 1000


def main():
    pool = FloorPool()
    plans, reading = timed(pool.plans)
    print(f"Reading all {len(plans)} plans: {reading:.0f} ms")

    os.environ["ARCADE_HEADLESS"] = "True"
    import arcade

    from integer_spell.ui.map.tile_map import FloorTileMap

    arcade.Window(antialiasing=False)
    artworks, loading = zip(*(timed(pool.artwork, plan) for plan in plans), strict=True)
    building = [timed(FloorTileMap, artwork, 48)[1] for artwork in artworks]
    checking = [timed(FloorWatcher, path, known_ids_in(None))[1] for path in shipped_maps()]
    steps = {"Loading artwork": loading, "Building a tile map": building, "Checking a save": checking}
    for name, times in steps.items():
        print(f"{name}: median {median(times):.0f} ms, most {max(times):.0f} ms")


if __name__ == "__main__":
    main()
