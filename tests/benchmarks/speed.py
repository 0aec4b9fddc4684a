"""Measures the game beside a bare arcade scene. Needs Linux, Xvfb and OpenAL. Fails if a target is missed.

With no group named it measures all of them, and rewrites the figures of docs/speed.md.
"""

import argparse
import sys
import traceback
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles

from tests.benchmarks.speed_bench import open_bench
from tests.benchmarks.speed_page import Row, table, write_page

WALL, CPU = 0, 1
MOST_MEMORY = 1.35


def drawn(trials, clock):
    """Milliseconds, of the frames that reached the screen."""
    return [1000 * frame[clock] for trial in trials for frame in trial["frames"] if frame[2]]


def middle(trials, name):
    return median(trial[name] for trial in trials)


def launch(bench):
    rounds = [(bench.bare("launch"), bench.game("title"), bench.game("continuing")) for _ in range(5)]
    bare, title, walking = (1000 * middle(trials, "launch") for trials in zip(*rounds, strict=True))
    yield Row("Launch to the title screen", title, bare, "ms", 1.3)
    yield Row("Launch to walking, by Continue", walking, bare, "ms", 1.5)


def frames(bench):
    places = {
        "walking": "exploring",
        "battle": "in a full battle",
        "battle_with_theorems": "in a full battle with five theorems firing",
    }
    rounds = [(bench.bare("steady"), *(bench.game(trial, seed) for trial in places)) for seed in (1, 2, 3)]
    bare, *played = zip(*rounds, strict=True)
    for place, trials in zip(places.values(), played, strict=True):
        for clock, clock_name in ((CPU, "CPU"), (WALL, "wall")):
            times = median(drawn(trials, clock)), median(drawn(bare, clock))
            yield Row(f"Median frame {place}, {clock_name}", *times, "ms", 1)


def play(bench):
    rounds = [
        (bench.bare("steady"), bench.game("playing", seed, language=language))
        for seed, language in ((1, "en"), (2, "ja"))
    ]
    bare, played = zip(*rounds, strict=True)
    times = drawn(played, WALL)
    # A tick that drew nothing must not pass for a fast frame, but a slow one is still a stall.
    usual = median(times)
    ticks = (1000 * frame[WALL] for trial in played for frame in trial["frames"] if not frame[2])
    times += [time for time in ticks if time > usual]
    done = sum((Counter(trial["done"]) for trial in played), Counter())
    note = f"Real play was {len(times):,} frames: {', '.join(f'{n} {what}' for what, n in done.items())}."
    frame = median(drawn(bare, WALL))
    yield Row("99th percentile frame in real play, wall", quantiles(times, n=100)[-1], frame, "ms", 3, note)
    yield Row("Slowest frame in real play, wall", max(times), frame, "ms", 5)
    peak = max(trial["memory"] for trial in played)
    yield Row("Peak memory in real play", peak, middle(bare, "memory"), "MB", MOST_MEMORY)


def stairs(bench):
    rounds = [(bench.game("stairs", seed), bench.bare("steady")) for seed in (1, 2, 3)]
    climbs, bare = zip(*rounds, strict=True)
    frame, waits = median(drawn(bare, WALL)), [wait for climb in climbs for wait in climb["waits"]]
    yield Row("Stairs to the next floor, median", 1000 * median(waits), frame, "ms", 4)
    yield Row("Stairs to the next floor, slowest", 1000 * max(waits), frame, "ms", 4)


def memory(bench):
    bare = bench.bare("steady")
    # Nothing is timed, so the two long trials run at once, each on a display of its own.
    with open_bench() as second, ThreadPoolExecutor() as threads:
        trials = {
            "English": threads.submit(bench.game, "endurance", dungeon="labyrinth", language="en"),
            "Japanese": threads.submit(second.game, "endurance", dungeon="labyrinth", language="ja"),
        }
    for name, trial in trials.items():
        game = trial.result()
        sizes = game["sizes"]
        what = f"{len(sizes) - 1} floors and battles, in {name}"
        note = f"The second half in {name} changed memory by {sizes[-1] - sizes[len(sizes) // 2]:+.1f} MB."
        yield Row(f"Peak memory over {what}", game["memory"], bare["memory"], "MB", MOST_MEMORY)
        yield Row(f"Growth over {what}", sizes[-1] - sizes[0], None, "MB", 15, note)


def idle(bench):
    bare, game = zip(*[(bench.bare("steady"), bench.game("waiting")) for _ in range(2)], strict=True)
    places = {"title": "in the title menu", "battle": "in a full battle's menu", "unfocused": "unfocused"}
    for name, place in places.items():
        yield Row(f"CPU, waiting {place}", 100 * middle(game, name), 100 * middle(bare, "load"), "%", 0.5)


def bot(bench):
    runs = [bench.skilled(seed) for seed in range(1, 10)]
    times = [run["seconds"] for run in runs]
    note = f"`skilled` won {sum(run['won'] for run in runs)} of its {len(runs)} runs."
    yield Row("A whole run by `skilled`, CPU, median", median(times), None, "s", 3, note)
    yield Row("A whole run by `skilled`, CPU, slowest", max(times), None, "s", 3)


GROUPS = {group.__name__: group for group in (launch, frames, play, stairs, memory, idle, bot)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    chosen = parser.parse_args().groups
    if unknown := set(chosen) - set(GROUPS):
        parser.error(f"there is no group {unknown.pop()!r}; choose from {', '.join(GROUPS)}")
    rows, failed = [], []
    with open_bench() as bench:
        for name in chosen or GROUPS:
            print(f"Measuring {name}", file=sys.stderr, flush=True)
            try:
                for row in GROUPS[name](bench):
                    rows.append(row)
            except Exception:  # The other groups' figures took minutes, and still stand.
                traceback.print_exc()
                failed.append(name)
    figures = table(rows) + "".join(f"\nThe group `{name}` did not finish." for name in failed)
    print(figures)
    if not chosen:
        write_page(figures)
    return int(bool(failed) or not all(row.met for row in rows))


if __name__ == "__main__":
    sys.exit(main())
