"""Random input through the real screens: `python -m tests.benchmarks.soak [--minutes M] [--seed S]`.

Each seed is one visit to the game. `--seed S --minutes 0` repeats that visit alone.
"""

import argparse
import gc
import os
import shutil
import sys
import time
import traceback
from collections import Counter
from contextlib import closing
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["ARCADE_HEADLESS"] = "1"

from integer_spell.bots.policies import make_policy
from integer_spell.rules.state.refusal import Refused
from integer_spell.storage.floor_watcher import FloorWatcher
from integer_spell.storage.folder_store import FolderStore
from integer_spell.storage.in_force import InForce
from integer_spell.storage.packs import shelf
from integer_spell.storage.replays.checking import check_replay
from integer_spell.storage.replays.reading import read_replay
from integer_spell.storage.settings import Settings
from integer_spell.storage.trial import Trial
from integer_spell.storage.viewing import Viewing
from integer_spell.storage.workbench import Workbench
from integer_spell.ui.app.window import GameWindow
from integer_spell.ui.modes.replay.screen import ReplayScreen
from integer_spell.ui.modes.trial.runner import TrialRunner
from integer_spell.ui.shared import flow
from tests.support import situations
from tests.support.every_screen import screens_left_out
from tests.support.feats import attach
from tests.support.packs import png, write_campaign, write_pack, write_zip
from tests.support.screen import Driver
from tests.support.soaking import Soaking

EXAMPLE = Path(__file__).parents[2] / "examples/fox_shrine"
GESTURES, STRETCHES, LONG_STRETCHES = 40, 8, 40
CHANCE_OF_REOPENING = 0.15
MOST_BOT_COMMANDS = 250
CHORE_SECONDS = 0.05


def files_to_drop(folder):
    """Packs that install, packs that do not, and things that are no pack."""
    (folder / "picture.png").write_bytes(png("red"))
    (folder / "torn.zip").write_bytes(b"PK\3\4")
    shelf.build(EXAMPLE, folder / "fox_shrine.zip", [])
    return [
        write_campaign(folder / "lair"),
        write_pack(folder / "needy", needs=["lair"]),
        write_pack(folder / "wrong", monsters="id,hp\nink_slime,many\n"),
        write_zip(folder / "手紙 {0}.zip", {"letter.txt": "No pack."}),
        *(folder / name for name in ("fox_shrine.zip", "picture.png", "torn.zip", "gone.zip")),
    ]


def trial(ui, seed):
    """Of one of the example's floors, as its designer would try it."""
    floors = sorted(EXAMPLE.glob("floors/*.tmx"))
    tried = Trial(FloorWatcher(floors[seed % len(floors)], Workbench(EXAMPLE)), seed=seed)
    attach(ui, tried.session)
    TrialRunner(ui.window, tried, lambda problems: None)


# None stands for a long game from its first floor.
STARTS = (*situations.TO_REACH, trial, None, None)


def set_out(soaking):
    random, session = soaking.monkey.random, soaking.session
    dungeon = random.choice(list(session.content.dungeons))
    events = session.start(
        random.randrange(10**9), dungeon, language=soaking.window.tr.language, lesson=False
    )
    flow.enter(soaking.window, events)


def lead_on(soaking):
    """A monkey seldom leaves the first floor, so a bot plays some way and hands the game back."""
    soaking.window.leave_all()
    session, random = soaking.session, soaking.monkey.random
    if not session.can_continue:
        set_out(soaking)
        return
    policy, events = make_policy("amateur", session.run.seed), []
    for _ in range(random.randrange(MOST_BOT_COMMANDS)):
        try:
            events = session.send(policy.choose(session.game))
        except Refused:
            break
        if session.run.is_over:
            break
        policy.hear(events)
    flow.enter(soaking.window, events)


def watch_replays(soaking):
    """Each must hold. A situation's would not, since its run was made by hand."""
    ui, folder = soaking.ui, soaking.folder
    ui.window.leave_all()
    assert soaking.session.close()
    with closing(FolderStore(folder, look_only=True)) as store:
        for path in sorted(folder.glob("replays/*.jsonl")):
            replay, in_force = read_replay(path), InForce(folder)
            assert check_replay(replay, store, in_force).jumps == []
            viewing = attach(ui, Viewing(replay, store, in_force))
            ui.open(ReplayScreen(viewing.playback))
            soaking.monkey.play(GESTURES)
            soaking.counts.update(gestures=GESTURES, replays=1)


def visit(soaking, start):
    """Yields what is wrong with the look of a screen. Any other fault is raised, and ends the visit."""
    ui, random = soaking.ui, soaking.monkey.random
    ui.configure(language=random.choice(("en", "ja")), larger_text=random.random() < 0.5)
    if start:
        start(ui, random.randrange(1000))
    else:
        set_out(soaking)
    for _ in range(STRETCHES if start else LONG_STRETCHES):
        before = soaking.progress()
        soaking.monkey.take_a_fancy()
        for _ in range(2):
            soaking.play(GESTURES // 2)
            ui.window.chores.work(CHORE_SECONDS)
            # The player may type what no font has, such as an emoji.
            yield from (flaw for flaw in ui.audit() if not flaw.startswith("no glyph"))
        if soaking.progress() == before:
            soaking.find_a_way_on()
        if random.random() < CHANCE_OF_REOPENING:
            soaking.reopen()
        elif not start and random.random() < 0.5:
            lead_on(soaking)
    soaking.reopen()
    if not start:
        watch_replays(soaking)


class Soak:
    def __init__(self, folder):
        self.ui = Driver(GameWindow(Settings(), visible=False))
        self.folder, self.files = folder, files_to_drop(folder)
        self.counts, self.reached = Counter(), set()
        shelf.install(folder / "with_example", EXAMPLE)

    def try_seed(self, seed):
        start, save = STARTS[seed % len(STARTS)], self.folder / "save"
        if seed // len(STARTS) % 2:
            shutil.copytree(self.folder / "with_example", save)
        self.ui.window._width, self.ui.window._height = 1280, 720
        self.ui.window.input.device, self.ui.window.clipboard = "keyboard", ""
        soaking, faults = Soaking(self.ui, save, seed, self.files), []
        try:
            faults.extend(visit(soaking, start))
        except Exception:
            faults.append(traceback.format_exc())
            soaking.session.stop_saving()
        soaking.session.close()
        shutil.rmtree(save)
        for fault in dict.fromkeys(faults):
            print(f"Seed {seed}, from {start.__name__ if start else 'a long game'}: {fault}", flush=True)
        self.counts.update(soaking.counts, visits=1, faults=len(set(faults)))
        self.reached |= soaking.monkey.reached


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60, help="no visit begins after this long")
    parser.add_argument("--seed", type=int, default=0, help="of the first visit")
    options, began = parser.parse_args(), time.monotonic()
    with TemporaryDirectory() as folder:
        soak = Soak(Path(folder))
        gc.freeze()  # As at a launch.
        for seed in count(options.seed):
            soak.try_seed(seed)
            if (minutes := (time.monotonic() - began) / 60) >= options.minutes:
                break
    print(f"Seeds {options.seed} to {seed}: {minutes:.1f} minutes, {time.process_time() / 60:.1f} of CPU")
    print(", ".join(f"{number:,} {name}" for name, number in soak.counts.items()))
    missed = [name.rpartition(".")[2] for name in screens_left_out(soak.reached)]
    print(f"{len(soak.reached)} screens reached. Not reached: {', '.join(missed) or 'none'}")
    return bool(soak.counts["faults"])


if __name__ == "__main__":
    sys.exit(main())
