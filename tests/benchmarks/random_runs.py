"""Random commands through real save folders: `python -m tests.benchmarks.random_runs [--runs N]`.

Each run is closed and opened again as it goes. One that raises, stalls or comes back changed stops the check.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from integer_spell.bots.random_policy import RandomPolicy
from integer_spell.rules.state.refusal import Refused
from integer_spell.storage.folder_store import FolderStore
from integer_spell.storage.in_force import InForce
from integer_spell.storage.session import Session

# They share a folder, so that later ones meet the corpses of earlier ones.
GENERATIONS = 50
CHANCE_OF_REOPENING = 1 / 200
MOST_COMMANDS = 50_000


def play_line(first, last):
    counts, random = Counter(), Random(first)
    with TemporaryDirectory() as name:
        folder = Path(name)
        in_force = InForce(folder)
        session = Session(FolderStore(folder), in_force, autosave=True)
        dungeons = list(session.content.dungeons)
        for seed in range(first, min(first + GENERATIONS, last)):
            session.start(seed, dungeons[seed % len(dungeons)], lesson=False)
            policy = RandomPolicy(seed)
            for _ in range(MOST_COMMANDS):
                with suppress(Refused):
                    session.send(policy.choose(session.game))
                    counts["commands"] += 1
                if session.run.is_over:
                    break
                if random.random() < CHANCE_OF_REOPENING:
                    closed = session
                    assert closed.close(), f"seed {seed} could not be saved"
                    session = Session(FolderStore(folder), in_force, autosave=True)
                    assert session.run == closed.run, f"seed {seed} was reopened changed"
                    counts["reopenings"] += 1
            assert session.run.is_over, f"seed {seed} is stuck"
            counts["runs"] += 1
        assert session.close()
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=2000)
    runs = parser.parse_args().runs
    with ProcessPoolExecutor() as pool:
        counts = sum(pool.map(partial(play_line, last=runs), range(0, runs, GENERATIONS)), Counter())
    print(", ".join(f"{number:,} {name}" for name, number in counts.items()))


if __name__ == "__main__":
    main()
