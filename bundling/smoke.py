"""Uses a bundle as a player and a designer would, from a copy in a folder with an awkward name."""

import ctypes
import json
import os
import shlex
import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

PATIENCE = 180  # Seconds.
TITLE = "Integer Spell"
_WM_CLOSE, _WM_KEYDOWN, _WM_KEYUP = 0x10, 0x100, 0x101
_VK_RETURN, _RETURN_DOWN, _RETURN_UP = 0x0D, 0x001C0001, 0xC01C0001


def press_return() -> bool:
    """Whether there was a window to press it in."""
    if sys.platform == "win32":
        pressed = _post(_WM_KEYDOWN, _VK_RETURN, _RETURN_DOWN)
        _post(_WM_KEYUP, _VK_RETURN, _RETURN_UP)
        return pressed
    if sys.platform == "darwin":
        return _succeeds("osascript", "-e", 'tell application "System Events" to key code 36')
    focused = _succeeds("xdotool", "search", "--onlyvisible", "--name", TITLE, "windowfocus")
    return focused and _succeeds("xdotool", "key", "Return")


def _succeeds(*command: str) -> bool:
    return subprocess.run(command, capture_output=True).returncode == 0


def close(game: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        _post(_WM_CLOSE)
    else:
        game.terminate()


if sys.platform == "win32":

    def _post(message: int, key: int = 0, details: int = 0) -> bool:
        window = ctypes.windll.user32.FindWindowW(None, TITLE)
        return bool(window and ctypes.windll.user32.PostMessageW(window, message, key, details))


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        sys.exit(f"The bundle fails: {otherwise}")


def run(program: Path, *arguments: str, status: int = 0) -> str:
    result = subprocess.run(
        [program, *arguments], input="", capture_output=True, encoding="utf-8", timeout=PATIENCE
    )
    expect(
        result.returncode == status,
        f"{arguments} ended with {result.returncode}\n{result.stdout}{result.stderr}",
    )
    return result.stderr if status else result.stdout


def answers(program: Path, *arguments: str) -> list[Any]:
    return [json.loads(line) for line in run(program, *arguments, "--json").splitlines()]


@contextmanager
def started(program: Path, *arguments: str) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen([program, *arguments], stdin=subprocess.PIPE) as game:
        try:
            yield game
        finally:
            game.kill()


def press_return_until(done: Callable[[], bool]) -> bool:
    """Whether it came about, and took a key press."""
    pressed, deadline = False, time.monotonic() + PATIENCE
    while not done() and time.monotonic() < deadline:
        pressed |= press_return()
        time.sleep(0.3)
    return pressed and done()


def command_line(program: Path) -> None:
    number, name = answers(program, "explain", "17", "ほのお")
    expect((number["integer"], name["input"]) == (17, "ほのお"), f"explain answered {number} and {name}")
    expect("--policy" in run(program, "simulate", status=2), "wrong usage is not explained")
    run(program, "floor", "check")


def workers(program: Path) -> None:
    runs = answers(program, *shlex.split("simulate --policy skilled --runs 2 --seed 1 --max-depth 2"))
    expect([each["seed"] for each in runs] == [1, 2], f"simulate answered {runs}")


def workbook(program: Path) -> None:
    run(program, "tables", "export", "--workbook", "--save-dir", "saves", "sheets")
    tables = answers(program, "tables", "check", "sheets/tables.xlsx")
    expect(any(table["table"] == "monsters" and table["rows"] for table in tables), "no monsters were read")


def example_pack(program: Path) -> None:
    run(program, "pack", "new", "--example", "example")
    run(program, "pack", "check", "example")


def tiled_commands(program: Path) -> None:
    run(program, "floor", "new", "mine.tmx")
    project = json.loads(Path("integer-spell.tiled-project").read_bytes())
    check = next(command for command in project["commands"] if command["name"] == "Check floor")
    report = run(check["command"], *check["arguments"].replace("%mapfile", "mine.tmx").split())
    expect("mine.tmx: ok" in report, f"Tiled's command answered {report}")


def window(program: Path) -> None:
    with started(program, "--save-dir", "saves", "--lang", "ja") as game:
        saved = press_return_until(lambda: Path("saves/run.json").exists() or game.poll() is not None)
        expect(saved, "no run was started")
        close(game)
        expect(game.wait(PATIENCE) == 0, f"the game ended with {game.returncode}")
    [report] = answers(program, "saves", "check", "--save-dir", "saves")
    expect(report["run"], "there is no run to continue")


def message_box(program: Path) -> None:
    with started(program, "--save-dir", str(program)) as game:
        expect(press_return_until(lambda: game.poll() is not None), "no box refused a file as a save folder")
        expect(game.returncode == 1, f"the box ended with {game.returncode}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--no-window", action="store_true")
    options = parser.parse_args()
    checks = [command_line, workers, workbook, example_pack, tiled_commands]
    checks += [] if options.no_window else [window, message_box]
    os.environ.pop("ARCADE_HEADLESS", None)
    with TemporaryDirectory(suffix=" 呪文") as scratch:
        program = shutil.copytree(options.folder, Path(scratch, "game"), symlinks=True) / "integer-spell"
        if sys.platform == "win32":
            program = program.with_suffix(".exe")
            # Or under Wine the game would start the desktop, which would then hold its pipes open.
            ctypes.windll.user32.GetDesktopWindow()
        with chdir(scratch):
            for check in checks:
                began = time.monotonic()
                check(program)
                print(
                    f"{check.__name__.replace('_', ' ')}: ok in {time.monotonic() - began:.0f} s", flush=True
                )


if __name__ == "__main__":
    main()
