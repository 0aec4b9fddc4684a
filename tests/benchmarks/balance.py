"""Measures the game's balance by bot play, and writes docs/balance.md's figures and plots."""

import argparse
import sys
from pathlib import Path

from integer_spell.bots.arsenal import distinct_magics
from integer_spell.bots.handicaps import SYSTEMS
from integer_spell.bots.simulator import shipped_world
from integer_spell.rules.engine.law import law_of
from tests.benchmarks.balance_page import write_page
from tests.benchmarks.balance_targets import ONE_NOTE, WINS, targets
from tests.benchmarks.balance_trials import GRAVES, Runs, Trial

DUNGEONS = ("tower", "underground")
FARMERS = ("farm:pacing", "farm:wanderers", "farm:air", "farm:rewind", GRAVES)
# Each with the school that it was written for.
BREAKERS = {
    "card:one": "negative",
    "card:odometer": "negative",
    "card:seventeen": "sword",
    "card:divisor": "negative",
    "exploit": "negative",
}
NAMED_SPAM = (1, 5, 11, 15, 35, 1001, 1395)
# The tables are tuned on seeds below 1,000, so the report keeps clear of them.
FIRST_SEED = 8_000_000
SCREENING_SEEDS, FINALISTS = range(FIRST_SEED - 3, FIRST_SEED), 4


def first(count):
    return range(FIRST_SEED, FIRST_SEED + count)


def spam_finalists(runs, dungeon):
    """One integer for each set of effects within ±2,000 plays a few seeds. The best go on, with the named."""
    magics = distinct_magics(law_of(shipped_world().content, dungeon), range(2001))
    played = {
        each.integer: runs.of(Trial(f"spam:{each.integer}", dungeon), SCREENING_SEEDS) for each in magics
    }
    deepest = sorted(played, key=lambda n: -sum(run.depth for run in played[n]))[:FINALISTS]
    richest = max(played, key=lambda n: sum(run.score for run in played[n]))
    return len(played), list(dict.fromkeys([*deepest, richest, *NAMED_SPAM]))


def variations(dungeon):
    content, skilled = shipped_world().content, Trial("skilled", dungeon)
    return [
        *(skilled._replace(without=system) for system in SYSTEMS),
        *(skilled._replace(school=school) for school in list(content.schools)[1:]),
        skilled._replace(rigour=len(content.rigours)),
        *(Trial(policy, dungeon, school=school) for policy, school in BREAKERS.items()),
    ]


def measure(runs, dungeon, options):
    sets, finalists = spam_finalists(runs, dungeon)
    counts = {
        **dict.fromkeys((*WINS, "beginner"), options.seeds),
        **dict.fromkeys((*ONE_NOTE, *(f"spam:{n}" for n in finalists), *FARMERS), options.minor_seeds),
    }
    return {
        "sets": sets,
        "results": {
            policy: runs.of(Trial(policy, dungeon), first(count)) for policy, count in counts.items()
        },
        "varied": {trial: runs.of(trial, first(options.varied_seeds)) for trial in variations(dungeon)},
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="for the policies that the targets name")
    parser.add_argument(
        "--varied-seeds", type=int, default=200, help="for handicaps, schools, rigour and exploits"
    )
    parser.add_argument("--minor-seeds", type=int, default=25, help="for one-note rivals and farmers")
    parser.add_argument("--keep", type=Path, help="a folder in which runs are kept, and not played again")
    options = parser.parse_args()
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    runs = Runs(options.keep)
    measured = {dungeon: measure(runs, dungeon, options) for dungeon in DUNGEONS}
    verdicts = {dungeon: targets(measured[dungeon]) for dungeon in DUNGEONS}
    print(write_page(measured, verdicts, options))
    return int(not all(met for rows in verdicts.values() for _, _, met in rows))


if __name__ == "__main__":
    sys.exit(main())
