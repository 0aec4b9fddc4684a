"""What many generations, a long notebook and a long run cost: `python -m tests.benchmarks.growth`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import thread_time

from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.state.commands import ReadCorpse
from integer_spell.storage.replays.lines import replay_name
from integer_spell.storage.session import Session
from tests.support.saves import climb, die, has_fallen, play_as


def megabytes(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6


def generations(folder):
    """Each falls at depth 4 with 500 discoveries that no other has, so that no notebook is shared."""
    sizes = {}
    with Session.open(folder) as session:
        for number in range(1, 201):
            session.start(number, lesson=False)
            for integer in range(500):
                discover(session.game, 500 * number + integer)
            for _ in range(3):
                climb(session)
            die(session)
            session.flush()
            if number in (50, 100, 200):
                sizes[number] = megabytes(folder)
                print(f"{number} generations at one depth: {sizes[number]:.1f} MB")
    return sizes[100] < 50 and sizes[200] < 2.1 * sizes[100]


def long_corpse(folder):
    with Session.open(folder) as session:
        session.start(1, lesson=False)
        for integer in range(50_000):
            discover(session.game, integer)
        die(session)
        session.start(2, lesson=False)
        corpse = session.run.floor.corpses[0]
        session.run.floor.cell, start = corpse.cell, thread_time()
        session.send(ReadCorpse(corpse.id))
        seconds = thread_time() - start
    print(f"Reading a corpse of 50,000 pages, and saving: {seconds:.2f} s")
    return seconds < 0.5


def replays(folder):
    found = []
    with Session.open(folder) as session:
        for seed in range(1, 6):
            session.start(seed, lesson=False)
            play_as(session, "skilled", has_fallen)
            session.flush()
            found.append(((folder / replay_name(seed)).stat().st_size / 1e6, session.run.depth))
    print("The longest replay of five whole runs by `skilled`: {:.2f} MB, to depth {}".format(*max(found)))
    return max(found)[0] < 1


def main():
    with TemporaryDirectory() as scratch:
        met = [measure(Path(scratch, measure.__name__)) for measure in (long_corpse, replays, generations)]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
