"""`simulate`: bots play whole runs."""

import sys
from argparse import SUPPRESS, Namespace
from collections.abc import Iterable, Iterator
from time import monotonic
from typing import TYPE_CHECKING

from integer_spell.cli.options import (
    LARGEST_SEED,
    Commands,
    add_json,
    add_save_dir,
    seed_number,
    whole_number,
)
from integer_spell.cli.output import InputProblem, complain, print_json

if TYPE_CHECKING:
    from integer_spell.bots.simulator import Result
    from integer_spell.storage.session import Session

SECONDS_BETWEEN_LOGGED_COUNTS = 2
_KEYS = (
    "seed",
    "policy",
    "outcome",
    "depth",
    "score",
    "battles",
    "commands",
    "successions",
    "inherited_floors",
)


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("simulate", help="have bots play whole runs by the real rules")
    add_json(parser)
    policies = (
        "skilled, amateur, routine, beginner, struggle, guard, flee, random, spam:N, card:one, "
        "card:odometer, card:seventeen, card:divisor, exploit, "
        "farm:pacing, farm:wanderers, farm:air or farm:rewind"
    )
    parser.add_argument("--policy", required=True, metavar="NAME", help=policies)
    parser.add_argument("--runs", required=True, type=whole_number(1, 10**9), metavar="N")
    parser.add_argument("--seed", required=True, type=seed_number, metavar="S", help="runs use S, S + 1, ...")
    parser.add_argument("--dungeon", metavar="ID", default=SUPPRESS, help="default: tower")
    parser.add_argument(
        "--max-depth", type=whole_number(1, 10**6), metavar="D", help="stop alive at this depth"
    )
    parser.add_argument(
        "--without", action="append", default=[], metavar="SYSTEM",
        help="skilled makes no use of theorems, tempering, counters, guard, chains or traits",
    )  # fmt: skip
    parser.add_argument("--school", default="", metavar="ID", help="default: the first")
    parser.add_argument("--rigour", type=whole_number(0, 1000), default=0, metavar="N", help="default: 0")
    parser.add_argument("--detail", action="store_true", help="also report each floor, fight and cast")
    add_save_dir(parser, "play successive generations in this save folder")
    parser.set_defaults(run=run)


def run(options: Namespace) -> int:
    from integer_spell.bots.policies import make_policy
    from integer_spell.bots.simulator import Stalled, simulate, simulate_generations
    from integer_spell.content.locale import Translator
    from integer_spell.content.shipped_laws import check_dungeon
    from integer_spell.storage.in_force import InForce
    from integer_spell.storage.notices import StorageError
    from integer_spell.storage.session import Session

    dungeon, seeds = options.dungeon or "tower", range(options.seed, options.seed + options.runs)
    if seeds[-1] > LARGEST_SEED:
        raise InputProblem(f"the last run's seed would pass {LARGEST_SEED}")
    try:
        make_policy(options.policy, 0, options.without)
        check_dungeon(content := InForce(options.save_dir).content, dungeon)
    except ValueError as error:
        raise InputProblem(str(error)) from None
    if options.school not in ("", *content.schools):
        raise InputProblem(
            f"unknown school {options.school[:40]!r}; choose from {', '.join(content.schools)}"
        )
    if options.rigour > len(content.rigours):
        raise InputProblem(f"rigour goes from 0 to {len(content.rigours)}")
    terms = (dungeon, options.max_depth, options.without, options.school, options.rigour)
    try:
        if options.save_dir is None:
            _report(simulate(options.policy, seeds, *terms), options)
            return 0
        with Session.open(options.save_dir, autosave=False) as session:
            results = simulate_generations(session, options.policy, seeds, *terms)
            _report(_once_saved(results, session), options)
            saved = session.flush()
            for notice in session.take_notices():
                complain(notice.text(Translator("en")))
        return 0 if saved else 1
    except (StorageError, Stalled) as error:
        raise InputProblem(str(error)) from None


def _once_saved(results: Iterable["Result"], session: "Session") -> Iterator["Result"]:
    """A run whose line has been printed is in the folder, even if the process is killed next."""
    for result in results:
        session.flush()
        yield result


def _counted(results: Iterable["Result"], runs: int) -> Iterator["Result"]:
    """Shows progress on standard error: in place on a terminal, and now and then in a log."""
    logged = monotonic()
    for number, result in enumerate(results, 1):
        yield result
        if sys.stderr.isatty():
            # The cursor goes back, so that the next line of output covers the count.
            print(f"{number}/{runs} runs", end="\n" if number == runs else "\r", file=sys.stderr, flush=True)
        elif monotonic() - logged >= SECONDS_BETWEEN_LOGGED_COUNTS:
            logged = monotonic()
            print(f"{number}/{runs} runs", file=sys.stderr)


def _report(results: Iterable["Result"], options: Namespace) -> None:
    from statistics import median

    from msgspec import to_builtins

    # Lines for people carry their own count.
    if options.json or not sys.stdout.isatty():
        results = _counted(results, options.runs)
    depths, scores = [], []
    for number, result in enumerate(results, 1):
        depths.append(result.depth)
        scores.append(result.score)
        if options.json:
            line = {key: getattr(result, key) for key in _KEYS}
            print_json(line | {"detail": to_builtins(result.detail)} if options.detail else line)
        else:
            ending = f"{result.outcome} at depth {result.depth}, score {result.score}"
            ending += ", having won" * result.detail.won
            print(f"[{number}/{options.runs}] seed {result.seed}: {ending}", flush=True)
            for fight in result.detail.fights if options.detail else ():
                foes = "a boss" if fight.boss else f"{fight.foes} foes" if fight.foes > 1 else "1 foe"
                turns = f"decisions {fight.decisions}, monster turns {fight.monster_turns}"
                print(f"  depth {fight.depth}: {foes}, {turns}")
    if not options.json:
        print(f"{options.policy}: median depth {median(depths):g}, median score {median(scores):g}")
