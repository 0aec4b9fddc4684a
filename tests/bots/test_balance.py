"""A small seeded version of the balance report."""

from collections import Counter
from functools import cache
from statistics import median

import pytest

from integer_spell.bots.simulator import play_out, play_seed, shipped_world
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.run import Setup

SEEDS = range(500, 505)
DUNGEONS = ["tower", "underground"]


@cache
def played(policy, dungeon):
    return [play_seed(policy, dungeon, 100, seed) for seed in SEEDS]


def median_of(field, policy, dungeon):
    return median(getattr(run, field) for run in played(policy, dungeon))


@pytest.mark.parametrize("dungeon", DUNGEONS)
def test_thinking_beats_every_one_note_rival(dungeon):
    assert 15 <= median_of("depth", "skilled", dungeon) <= 40
    assert all(run.outcome == "wiped" and run.depth > 3 for run in played("skilled", dungeon))
    casts = sum((Counter(run.casts) for run in played("skilled", dungeon)), Counter())
    assert 4 * max(casts.values()) < casts.total()
    for rival in ["struggle", "guard", "flee", "random", "spam:1", "spam:11", "spam:1395"]:
        assert median_of("depth", "skilled", dungeon) >= 2 * median_of("depth", rival, dungeon), rival
        assert median_of("score", "skilled", dungeon) >= 3 * median_of("score", rival, dungeon), rival


def test_and_the_routine():
    assert median_of("depth", "routine", "tower") < median_of("depth", "skilled", "tower")


@pytest.mark.parametrize("dungeon", DUNGEONS)
def test_a_beginner_gets_a_few_floors_in(dungeon):
    # Their runs are short and vary widely, so they play more seeds.
    assert 4 <= median(play_seed("beginner", dungeon, 100, seed).depth for seed in range(500, 541)) <= 10


@pytest.mark.parametrize("policy", ["farm:air", "farm:wanderers"])
def test_farming_scores_nothing(policy):
    game, _ = start_game(shipped_world(), Setup(seed=1))
    farmed = []

    def send(command):
        battle = game.run.battle
        farmed.append(
            not battle.rewarding if battle else isinstance(command, Cast) and command.target is None
        )
        return game.send(command)

    assert play_out(game, send, policy, 4).idle_score == 0
    assert sum(farmed) >= 3


@pytest.mark.parametrize("seed", range(3))
def test_the_skilled_bot_can_play_a_dealt_law(seed):
    assert play_seed("skilled", "labyrinth", 7, seed).outcome == "alive"
