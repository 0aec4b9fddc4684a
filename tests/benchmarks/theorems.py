"""Times the apprentice's search, and what the battle screen works out for each key that is typed.

uv run python -m tests.benchmarks.theorems
"""

import os
import sys
import time
from contextlib import suppress
from itertools import combinations
from statistics import median, quantiles

from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.theorems.search import is_found_in
from integer_spell.rules.theorems.wishes import is_for_the_notebook

os.environ["ARCADE_HEADLESS"] = "1"

from integer_spell.arithmetic import sieve
from integer_spell.bots.simulator import shipped_world
from integer_spell.content.locale import Translator
from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.monsters import add_monster
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.commands import AskApprentice
from integer_spell.rules.state.run import MonsterLore, Setup
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.theorems.wishes import wishes_open
from integer_spell.ui.screens.battle.board import SituationBoard
from integer_spell.ui.screens.battle.roster import Roster
from integer_spell.ui.screens.battle.verdicts import Candidate
from integer_spell.ui.shared.theorems.reading import moment_for, read_integer_against
from tests.support.phases import start_battle

BATTLES = 400
MOST_FOR_A_REQUEST, MOST_FOR_A_KEY = 50, 2


def battle(seed):
    """Five random theorems against a band of three whose natures are known, at the highest bond."""
    game, _ = start_game(shipped_world(), Setup(seed=seed))
    dice, content, party = Dice.seeded(seed, "benchmark"), game.content, game.run.party
    rows = dice.shuffled([row for row in content.theorems.values() if row.weight])[:5]
    party.theorems = tuple(Theorem(row.id, dice.pick(row.rolls or (0,))) for row in rows)
    party.bond = party.mood = 100
    members = dice.pick([row for row in content.encounters.values() if len(row.members) == 3]).members
    game.run.floor.monsters.clear()
    monsters = [
        add_monster(game, content.monsters[tag], (5 + (at > 0), 5 + at // 2), 1)
        for at, tag in enumerate(members)
    ]
    game.run.bestiary = {tag: MonsterLore(nature=content.monsters[tag].nature) for tag in members}
    start_battle(game, monsters[0], "party")
    return game, dice


def milliseconds(function, *arguments):
    start = time.process_time()
    function(*arguments)
    return 1000 * (time.process_time() - start)


def forget_masks():
    sieve._packed_mask.cache_clear()
    sieve._block.cache_clear()


def request_times(game, dice):
    """A request of up to three conditions with nothing sieved yet, and the slowest block of that search."""
    possible = wishes_open(game)
    if not possible:
        return None
    wishes = dice.pick(list(combinations(possible, min(3, len(possible)))))
    needs, slowest = [possible[wish] for wish in wishes], 0
    forget_masks()
    for block in () if is_for_the_notebook(game, wishes) else sieve.BLOCKS:
        start = time.process_time()
        found = is_found_in(needs, block)
        slowest = max(slowest, 1000 * (time.process_time() - start))
        if found:
            break
    forget_masks()
    start = time.process_time()
    with suppress(Refused):  # For want of a known integer with some effect.
        game.send(AskApprentice(wishes))
    return 1000 * (time.process_time() - start), slowest


def key_times(game, dice):
    roster, tr = Roster(game), Translator("en")
    board, digits = SituationBoard(roster, tr), str(dice.between(10_000, 99_999))

    def show(integer):
        board.show(roster.masked(), Candidate(game.actor.id, integer))
        read_integer_against(tr, moment_for(game, game.actor, integer), integer)

    return [milliseconds(show, int(digits[:length])) for length in range(1, 6)]


def main():
    requests, blocks, keys = [], [], []
    for seed in range(BATTLES):
        game, dice = battle(seed)
        keys += key_times(game, dice)
        if times := request_times(game, dice):
            requests.append(times[0])
            blocks.append(times[1])
    print("| CPU time | Median | 95th percentile | Slowest |\n|---|---|---|---|")
    for name, times in (
        ("A request", requests),
        ("The most that it does in one frame", blocks),
        ("A key", keys),
    ):
        print(
            f"| {name} | {median(times):.2f} ms | {quantiles(times, n=20)[-1]:.2f} ms | {max(times):.1f} ms |"
        )
    return int(
        quantiles(requests, n=20)[-1] > MOST_FOR_A_REQUEST or quantiles(keys, n=20)[-1] > MOST_FOR_A_KEY
    )


if __name__ == "__main__":
    sys.exit(main())
