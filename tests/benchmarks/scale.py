"""Compares a small save folder with one ten times its size: `python -m tests.benchmarks.scale`.

Fails if start-up, a save or a floor change costs over 1.5 times as much in the large one. The two take
turns, so that a busy machine slows both. Saves and floor changes include the wait for the disk.
"""

import subprocess
import sys
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter

from msgspec.structs import replace

from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.state.commands import MoveOn, TakeStairs, WriteMemo
from integer_spell.storage.folder_store import FolderStore
from integer_spell.storage.graves import GRAVE, grave_name
from integer_spell.storage.session import Session
from tests.support.saves import folder_with_a_grave, open_session

# Records, and integers in the notebook.
SIZES = ((100, 500), (1000, 5000))
LIMIT = 1.5
START_UP = """
import sys, pathlib
from integer_spell.storage.session import Session
with Session.open(pathlib.Path(sys.argv[1])) as session:
    assert session.can_continue
"""


def fill(folder, records, integers):
    """Every other depth has a record, so half of the floor changes are to an inherited floor."""
    with open_session(folder_with_a_grave(folder)) as session:
        grave = session.graveyard.grave_at("tower", 1)
    store = FolderStore(folder)
    for depth in range(3, 2 * records, 2):
        moved = replace(grave, record=replace(grave.record, depth=depth))
        store.commit({grave_name("tower", depth): GRAVE.encode(moved)})
        store.flush()
    store.close()
    with Session.open(folder) as session:
        session.start(1)
        for integer in range(integers):
            discover(session.game, integer)
        session.codex().note(session.game.events)
        for integer in range(integers):
            session.send(WriteMemo(integer, f"What I know of {integer}, in a line or so."))
        assert (len(session.graveyard.records()), len(session.run.book.pages)) == (records, integers)


def timed(action, *arguments):
    start = perf_counter()
    action(*arguments)
    return (perf_counter() - start) * 1000


def start_up(folder, _):
    return timed(subprocess.check_call, [sys.executable, "-c", START_UP, folder])


def opening(folder, _):
    sessions = []
    time = timed(lambda: sessions.append(Session.open(folder)))
    sessions[0].close()
    return time


def save(session, turn):
    return timed(session.send, WriteMemo(turn, "Changed.")) + timed(session.flush)


def save_in_frame(session, turn):
    time = timed(session.send, WriteMemo(turn, "Changed again."))
    session.flush()
    return time


def floor_change(session, _):
    floor = session.run.floor
    floor.cell, floor.sealed = floor.plan.cells_of("stairs")[0], False
    time = timed(session.send, TakeStairs())
    if session.run.phase == "camp":
        session.flush()
        time = timed(session.send, MoveOn())
    return time + timed(session.flush)


def compare(name, measure, subjects, turns, summary):
    times = [[measure(subject, turn) for subject in subjects] for turn in range(turns)]
    small, large = map(summary, zip(*times, strict=True))
    print(f"{name:<44}{small:>8.2f} ms{large:>9.2f} ms{large / small:>7.2f}x")
    return large / small


def main():
    with TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(records)) for records, _ in SIZES]
        for folder, size in zip(folders, SIZES, strict=True):
            fill(folder, *size)
        print(f"{'records, integers':<44}" + "".join(f"{size!s:>12}" for size in SIZES))
        ratios = [compare("start-up, a new process (median)", start_up, folders, 11, median)]
        compare("  of which opening the folder (median)", opening, folders, 11, median)
        with Session.open(folders[0]) as small, Session.open(folders[1]) as large:
            ratios.append(compare("a save (mean)", save, (small, large), 400, mean))
            compare("  of which in the frame (mean)", save_in_frame, (small, large), 400, mean)
            compare("  of which in the frame (worst)", save_in_frame, (small, large), 400, max)
            ratios.append(compare("a floor change (median)", floor_change, (small, large), 60, median))
    return int(max(ratios) > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
