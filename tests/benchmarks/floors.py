"""Times reading and building floors: `python -m tests.benchmarks.floors [OWN_FLOORS]`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time, thread_time

from integer_spell.content.assets import tiled_path
from integer_spell.content.floor_files import shipped_maps
from integer_spell.content.floor_pool import FloorPool
from integer_spell.content.tiled.floor import read_floor
from integer_spell.storage.floor_watcher import FloorWatcher
from integer_spell.storage.session import Session
from tests.support.floors import laid_out, shipped_bench


def timed(work, *arguments):
    start = thread_time()
    return work(*arguments), (thread_time() - start) * 1000


def time_the_shipped_floors():
    plans, reading = timed(FloorPool().plans)
    print(f"Reading all {len(plans)} plans: {reading:.0f} ms")

    os.environ["ARCADE_HEADLESS"] = "True"
    import arcade

    arcade.Window(antialiasing=False)
    loaded = [timed(lambda path: read_floor(path).artwork_in_play(), path) for path in shipped_maps()]
    artworks, loading = zip(*loaded, strict=True)
    building = [timed(laid_out, artwork)[1] for artwork in artworks]
    checking = [timed(FloorWatcher, path, shipped_bench())[1] for path in shipped_maps()]
    steps = {"Loading artwork": loading, "Building a tile map": building, "Checking a save": checking}
    for name, times in steps.items():
        print(f"{name}: median {median(times):.0f} ms, most {max(times):.0f} ms")


def start_a_run(folder):
    start = process_time()
    with Session.open(Path(folder)) as session:
        session.start(1, lesson=False)
        count = len(session.in_force.plans())
    print(f"{process_time() - start:.2f} s with {count} floors in the pool")


def time_own_floors(count):
    """Copies of the shipped floors, no two alike. Each start is in a process of its own."""
    with TemporaryDirectory() as name:
        folder, maps = Path(name), shipped_maps()
        for part in ("tilesets", "templates"):
            shutil.copytree(tiled_path(part), folder / part)
        (folder / "floors").mkdir()
        for number in range(count):
            source = maps[number % len(maps)]
            (folder / "floors" / f"{number}{source.suffix}").write_bytes(source.read_bytes() + b" " * number)
        code = f"import sys, {__spec__.name} as floors; floors.start_a_run(sys.argv[1])"
        for turn in ("first", "second", "third"):
            print(f"Opening the save folder and starting a run, the {turn} time: ", end="", flush=True)
            subprocess.run([sys.executable, "-c", code, name], check=True)


if __name__ == "__main__":
    time_the_shipped_floors()
    time_own_floors(int(sys.argv[1]) if sys.argv[1:] else 1500)
