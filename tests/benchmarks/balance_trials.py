"""Plays the balance report's runs on every core, and can keep them so that a long report may be resumed."""

import sys
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import msgspec

from integer_spell.bots.simulator import Result, play_seed, shipped_world
from tests.benchmarks.balance_graves import loot_run

GRAVES = "farm:graves"


class Trial(NamedTuple):
    policy: str
    dungeon: str
    without: str = ""
    school: str = ""
    rigour: int = 0

    @property
    def name(self):
        return "-".join(str(part) for part in self if part).replace(":", "_")

    def play(self, seed):
        if self.policy == GRAVES:
            return loot_run(self.dungeon, seed)
        # Of a variation only the wins are counted, so it stops at the summit.
        is_varied = self.without or self.school or self.rigour
        beyond = shipped_world().content.dungeons[self.dungeon].last_depth + 1 if is_varied else None
        without = [self.without] if self.without else []
        return play_seed(self.policy, self.dungeon, beyond, seed, without, self.school, self.rigour)


class Runs:
    """With a folder, each run is kept there as it ends and is never played again."""

    def __init__(self, folder=None):
        self._folder, self._pool = folder, ProcessPoolExecutor()

    def of(self, trial, seeds):
        path = self._folder and self._folder / f"{trial.name}.jsonl"
        kept = msgspec.json.Decoder(Result).decode_lines(path.read_bytes()) if path and path.exists() else []
        played = {run.seed: run for run in kept}
        if wanted := [seed for seed in seeds if seed not in played]:
            print(f"{trial.name} × {len(wanted)}", file=sys.stderr, flush=True)
        for run in self._pool.map(trial.play, wanted):
            played[run.seed] = run
            if path:
                with path.open("ab") as file:
                    file.write(msgspec.json.encode(run) + b"\n")
        return [played[seed] for seed in seeds]
