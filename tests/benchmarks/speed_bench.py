"""Where trials run: a private X server, a saved run to continue, and a new process each time."""

import compileall
import json
import os
import shutil
import subprocess
import sys
import sysconfig
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from PIL import Image

from integer_spell.content.assets import tiled_path
from integer_spell.storage.session import Session
from tests.benchmarks.bare_scene import write_map

ROOT = Path(__file__).resolve().parents[2]
_LONGEST_TRIAL = 600


class Bench:
    def __init__(self, scratch, display):
        self._scratch = scratch
        unwanted = ("PYTHONDONTWRITEBYTECODE", "ARCADE_HEADLESS", "WAYLAND_DISPLAY")
        self._environment = {name: value for name, value in os.environ.items() if name not in unwanted}
        # OpenAL's null output mixes in real time, as for a speaker, and discards the result.
        self._environment |= {"DISPLAY": display, "ALSOFT_DRIVERS": "null"}
        self._map = scratch / "bare.tmx"
        with Image.open(shutil.copy(tiled_path("tilesets/library.png"), scratch)) as sheet:
            write_map(self._map, "library.png", sheet.size)

    def bare(self, trial):
        return self._run("bare_scene", trial, self._map)

    def game(self, trial, seed=1, dungeon="tower", language="en"):
        folder = self._scratch / "saves"
        shutil.rmtree(folder, ignore_errors=True)
        with Session.open(folder) as session:
            session.start(seed, dungeon, lesson=False, language=language)
        try:
            return self._run("speed_game", trial, "--lang", language, "--save-dir", folder)
        finally:
            for crash in folder.glob("logs/*"):
                print(crash.read_text(encoding="utf-8"), file=sys.stderr)

    def skilled(self, seed):
        return self._run("speed_bot", str(seed))

    def _run(self, module, *arguments):
        command = [sys.executable, "-m", f"tests.benchmarks.{module}", *arguments]
        start = perf_counter()  # On Linux, every process reads the same clock.
        output = subprocess.check_output(command, cwd=ROOT, env=self._environment, timeout=_LONGEST_TRIAL)
        results = json.loads(output)
        return results | {"launch": results["ready_at"] - start} if "ready_at" in results else results


@contextmanager
def open_bench():
    for folder in (sysconfig.get_path("purelib"), ROOT / "integer_spell", ROOT / "tests" / "benchmarks"):
        compileall.compile_dir(folder, quiet=2)
    # Xvfb picks a free display, and prints its number when it is ready.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with (
        TemporaryDirectory() as scratch,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server,
    ):
        try:
            bench = Bench(Path(scratch), f":{int(server.stdout.readline())}")
            # These fill the caches of the disk, the fonts and the shader compiler.
            bench.bare("launch")
            bench.game("continuing")
            yield bench
        finally:
            server.terminate()
