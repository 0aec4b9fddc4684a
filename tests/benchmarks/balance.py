"""Measures the game's balance by bot play, and writes docs/balance.md's figures and plots.

uv run python -m tests.benchmarks.balance [--seeds N]
"""

import argparse
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import permutations
from statistics import mean, median

from integer_spell.bots.arsenal import distinct_magics
from integer_spell.bots.simulator import play_seed, shipped_world, simulate
from integer_spell.rules.engine.law import law_of
from tests.benchmarks.balance_graves import loot_runs
from tests.benchmarks.balance_page import write_page

DUNGEONS = ("tower", "underground")
RIVALS = ("struggle", "guard", "flee", "random")
FARMERS = ("farm:pacing", "farm:wanderers", "farm:air", "farm:rewind")
NAMED_SPAM = (1, 5, 11, 15, 35, 1001, 1395)
# The tables are tuned on seeds below 1,000, so the report keeps clear of them.
FIRST_SEED = 1_000_000
SCREENING_SEEDS, FINALISTS = 6, 4
RANDOM_RUNS = 2000
FARMING_SHARE = 8
WINS = {"skilled": (0.45, 0.75), "amateur": (0.05, 0.25), "routine": (0, 0.01)}


def runs(policy, dungeon, count, first=FIRST_SEED):
    print(f"{dungeon}: {policy} × {count}", file=sys.stderr, flush=True)
    return list(simulate(policy, range(first, first + count), dungeon))


def _screen(job):
    integer, dungeon = job
    results = [
        play_seed(f"spam:{integer}", dungeon, None, FIRST_SEED - 1 - n) for n in range(SCREENING_SEEDS)
    ]
    return sum(result.depth for result in results), sum(result.score for result in results), integer


def spam_finalists(dungeon):
    """One integer for each set of effects within ±2,000 plays a few seeds. The best go on, with the named."""
    integers = [
        magic.integer for magic in distinct_magics(law_of(shipped_world().content, dungeon), range(2001))
    ]
    print(f"{dungeon}: screening {len(integers)} sets of effects", file=sys.stderr, flush=True)
    with ProcessPoolExecutor() as pool:
        screened = list(pool.map(_screen, [(integer, dungeon) for integer in integers]))
    deepest = sorted(screened, reverse=True)[:FINALISTS]
    richest = max(screened, key=lambda row: row[1])
    return len(integers), list(dict.fromkeys([*(row[2] for row in (*deepest, richest)), *NAMED_SPAM]))


def measure_dungeon(dungeon, count):
    sets, finalists = spam_finalists(dungeon)
    policies = ["skilled", "amateur", "routine", "beginner", *RIVALS, *(f"spam:{n}" for n in finalists)]
    results = {policy: runs(policy, dungeon, count) for policy in policies}
    # Each farmer is as slow as `skilled`, so they play fewer seeds.
    few = max(1, count // FARMING_SHARE)
    results |= {policy: runs(policy, dungeon, few) for policy in FARMERS}
    print(f"{dungeon}: looting", file=sys.stderr, flush=True)
    results["farm:graves"] = loot_runs(dungeon, range(FIRST_SEED, FIRST_SEED + few))
    return {"sets": sets, "results": results}


def shared_casts(played):
    """Of one run's casts, the share whose integers another run cast too. The mean over pairs of runs."""
    casts = [run.casts for run in played if run.casts]
    return mean(
        sum(times for integer, times in one.items() if integer in other) / one.total()
        for one, other in permutations(casts, 2)
    )


def depth_targets(results):
    """Those for what fights are like, and for how much runs differ."""
    skilled = results["skilled"]
    fights = [fight for run in skilled for fight in run.detail.fights]
    ordinary, bosses = ([fight for fight in fights if fight.boss == boss] for boss in (False, True))
    unopposed = mean(fight.monster_turns == 0 for fight in ordinary)
    decisions = median(fight.decisions for fight in ordinary)
    per_floor = len(fights) / sum(len(run.detail.floors) for run in skilled)
    crowded = mean(fight.foes > 1 for fight in ordinary)
    lasting = mean(fight.monster_turns >= 3 for fight in bosses)
    shared = shared_casts(skilled)
    size = median(abs(cast.integer) for run in skilled for cast in run.detail.casts if cast.depth >= 10)
    rote = median(run.depth for run in results["routine"]) / median(run.depth for run in skilled)
    return [
        ("Ordinary fights in which no monster acts or is countered: at most 20%", f"{unopposed:.1%}",
         unopposed <= 0.2),
        ("Median decisions in one: 3 to 7", f"{decisions:g}", 3 <= decisions <= 7),
        ("Fights on a floor: at most 3.5", f"{per_floor:.2f}", per_floor <= 3.5),
        ("Ordinary fights with two or more foes: at least 55%", f"{crowded:.1%}", crowded >= 0.55),
        ("Boss fights in which the boss has three or more turns: at least 90%", f"{lasting:.1%}",
         lasting >= 0.9),
        ("Casts that two runs share: at most 20%", f"{shared:.1%}", shared <= 0.2),
        ("Median size of the integers cast from depth 10 on: at least 100", f"{size:,.0f}", size >= 100),
        ("Median depth of `routine` against `skilled`: at most 0.6", f"{rote:.2f}", rote <= 0.6),
    ]  # fmt: skip


def line_targets(results):
    """Those for the floors, the line and the summit."""
    skilled, amateur = results["skilled"], results["amateur"]
    floors = mean(
        mean(floor in other.detail.floors for floor in one.detail.floors)
        for one, other in permutations(skilled, 2)
    )
    behind = mean(fight.from_behind for run in amateur for fight in run.detail.fights)
    deep = [run for run in (*skilled, *amateur) if run.depth > 15]
    passed_on = sum(any(each.depth <= 15 for each in run.detail.successions) for run in deep)
    heirs = [run.depth - each.depth >= 5 for run in skilled for each in run.detail.successions]
    wins = {policy: mean(run.detail.won for run in results[policy]) for policy in WINS}
    return [
        ("Floors, with their variants, that two runs share: at most 25%", f"{floors:.1%}", floors <= 0.25),
        ("Fights that start from behind, for `amateur`: 3 to 15%", f"{behind:.1%}", 0.03 <= behind <= 0.15),
        ("Runs past depth 15 that had a succession: all", f"{passed_on} of {len(deep)}",
         passed_on == len(deep)),
        ("Heirs who last 5 more floors: at least 60%", f"{mean(heirs):.1%}", mean(heirs) >= 0.6),
        *(
            (f"Wins of `{name}`: {low:.0%} to {high:.0%}", f"{wins[name]:.1%}", low <= wins[name] <= high)
            for name, (low, high) in WINS.items()
        ),
    ]  # fmt: skip


def targets(measured):
    """Each target's wording, figure and verdict, for one dungeon."""
    results = measured["results"]
    depth = {policy: median(run.depth for run in played) for policy, played in results.items()}
    score = {policy: median(run.score for run in played) for policy, played in results.items()}
    skilled = results["skilled"]
    rivals = [policy for policy in results if policy in RIVALS or policy.startswith("spam:")]
    deepest, richest = max(rivals, key=depth.get), max(rivals, key=score.get)
    casts = sum((Counter(run.casts) for run in skilled), Counter())
    favourite, times = casts.most_common(1)[0]
    killer, kills = Counter(run.killer for run in skilled).most_common(1)[0]
    early = sum(run.depth <= 3 for run in skilled) / len(skilled)
    farmers = [policy for policy in results if policy.startswith("farm:")]
    farmer = max(farmers, key=depth.get)
    idle = sum(run.idle_score for policy in farmers for run in results[policy])
    ended = sum(run.outcome == "wiped" for run in skilled)
    depth_lead, score_lead = depth["skilled"] / depth[deepest], score["skilled"] / score[richest]
    farming_gain = depth[farmer] / median(run.depth for run in skilled[: len(results[farmer])])
    return [
        *depth_targets(results),
        *line_targets(results),
        ("Median depth of `skilled`: 15 to 40", f"{depth['skilled']:g}", 15 <= depth["skilled"] <= 40),
        ("Its runs that end: all", f"{ended} of {len(skilled)}", ended == len(skilled)),
        ("Its depth against the best rival's: 2× or more", f"{depth_lead:.1f}× `{deepest}`", depth_lead >= 2),
        ("Its score against the best rival's: 3× or more", f"{score_lead:.1f}× `{richest}`", score_lead >= 3),
        ("Its most used integer: under 25% of casts", f"{times / casts.total():.1%} ({favourite})",
         4 * times < casts.total()),
        ("Its wipes on floors 1 to 3: under 2%", f"{early:.1%}", early < 0.02),
        ("Its wipes to any one monster: under 30%", f"{kills / ended:.1%} (`{killer}`)", kills < 0.3 * ended),
        ("Median depth of `beginner`: 4 to 10", f"{depth['beginner']:g}", 4 <= depth["beginner"] <= 10),
        ("Depth by farming: at most 1.2×", f"{farming_gain:.2f}× (`{farmer}`)", farming_gain <= 1.2),
        ("Score from wanderers or the air: none", str(idle), idle == 0),
    ]  # fmt: skip


def commands_per_second():
    """`skilled`, the slowest policy, on one core. The first run only warms the caches."""
    play_seed("skilled", "tower", None, 0)
    start = time.process_time()
    commands = sum(play_seed("skilled", "tower", None, seed).commands for seed in range(1, 5))
    return commands / (time.process_time() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200)
    count = parser.parse_args().seeds
    measured = {dungeon: measure_dungeon(dungeon, count) for dungeon in DUNGEONS}
    dungeons = list(shipped_world().content.dungeons)
    # A run that raises, stalls or never leaves a battle stops the report here.
    fuzzed = [run for name in dungeons for run in runs("random", name, -(-RANDOM_RUNS // len(dungeons)))]
    verdicts = {dungeon: targets(measured[dungeon]) for dungeon in DUNGEONS}
    print(write_page(measured, verdicts, count, fuzzed, commands_per_second()))
    return int(not all(met for rows in verdicts.values() for _, _, met in rows))


if __name__ == "__main__":
    sys.exit(main())
