"""`kitchen check`: deal puzzles and play each one twice, by hints and at random."""

from argparse import Namespace
from collections import Counter

from integer_spell.cli.options import Commands, add_json, add_save_dir, seed_number, whole_number
from integer_spell.cli.output import InputProblem, complain, print_json
from integer_spell.cli.own_tables import content_in

MOST_PUZZLES = 1_000_000


def add_to(commands: Commands) -> None:
    kitchen = commands.add_parser("kitchen", help="check the cooking puzzles")
    parser = kitchen.add_subparsers(required=True, metavar="ACTION").add_parser(
        "check", help="deal puzzles and play each by hints and at random"
    )
    add_json(parser)
    parser.add_argument("--puzzles", type=whole_number(1, MOST_PUZZLES), required=True, metavar="N")
    parser.add_argument("--seed", type=seed_number, required=True, metavar="S")
    add_save_dir(parser, "also use the tables in this save folder")
    parser.set_defaults(run=check)


def check(arguments: Namespace) -> int:
    from integer_spell.rules.dice import Dice
    from integer_spell.rules.kitchen.trial import DEVICES, play_at_random, play_by_hints, sample_puzzle

    content = content_in(arguments.save_dir)
    tables, by_hints, at_random = content.kitchen, 0, 0
    stars, devices = Counter[int](), Counter[str]()
    for number in range(1, arguments.puzzles + 1):
        dice = Dice.seeded(arguments.seed, "kitchen check", number)
        dealt = sample_puzzle(tables, dice, content.tuning.kitchen)
        if dealt is None:
            raise InputProblem(
                "no recipe in the recipes table can be cooked on the stations of the stations table"
            )
        depth, puzzle = dealt
        (hinted, used), guessed = play_by_hints(tables, puzzle), play_at_random(tables, puzzle, dice).dish
        stars[hinted.quality] += 1
        devices.update(used)
        by_hints += hinted.served
        at_random += guessed.served
        if arguments.json:
            print_json(
                {
                    "puzzle": number,
                    "depth": depth,
                    "recipe": puzzle.recipe,
                    "stations": [station.kind for station in puzzle.stations],
                    "move_limit": puzzle.limit,
                    "moves_by_hints": hinted.moves,
                    "stars_by_hints": hinted.quality,
                    "used_by_hints": sorted(used),
                    "solved_by_hints": hinted.served,
                    "solved_at_random": guessed.served,
                }
            )
        else:
            print(
                f"{number:>5}  depth {depth:<3} {puzzle.recipe:<20} hints: {hinted.outcome} in "
                f"{hinted.moves} of {puzzle.limit} moves; random: {guessed.outcome}"
            )
    if not arguments.json:
        print("Stars by hints:", ", ".join(f"{count} won {won}" for won, count in sorted(stars.items())))
        print("Used by hints:", ", ".join(f"{name} in {devices[name]}" for name in DEVICES))
        print(f"Of {arguments.puzzles} puzzles, hints solved {by_hints} and random moves solved {at_random}.")
    if by_hints < arguments.puzzles:
        complain(f"the hints failed on {arguments.puzzles - by_hints} of the puzzles")
    return int(by_hints < arguments.puzzles)
