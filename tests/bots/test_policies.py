import pytest

from integer_spell.bots.detail import Observer
from integer_spell.bots.handicaps import SYSTEMS
from integer_spell.bots.list_drafting import FOR_ANY, FOR_DIVISOR, FOR_ONE, FOR_SEVENTEEN
from integer_spell.bots.policies import make_policy
from integer_spell.bots.simulator import play_out, shipped_world
from integer_spell.rules.engine.context import World
from integer_spell.rules.engine.death import death_record, wipe
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.commands import (
    Adopt,
    AskApprentice,
    Cast,
    Cook,
    Equip,
    Flee,
    Guard,
    Rest,
    Struggle,
    TakeTheorem,
    Temper,
)
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import Setup
from integer_spell.rules.state.units import FIRST_MONSTER

OUTSIDE_BATTLE = {"theorems": TakeTheorem, "tempering": Temper}


def commands_of(policy, depth, seed=3):
    """Each command that the policy sends, with the phase that it was sent in."""
    game, _ = start_game(shipped_world(), Setup(seed=seed))
    sent = []

    def send(command):
        sent.append((game.run.phase, command))
        return game.send(command)

    play_out(game, send, policy, depth)
    return sent


@pytest.mark.parametrize(
    ("policy", "allowed"),
    [("guard", {Guard}), ("flee", {Flee, Struggle, Guard}), ("spam:17", {Cast, Struggle, Guard})],
)
def test_a_one_note_policy_keeps_to_its_note(policy, allowed):
    in_battle = {type(command) for phase, command in commands_of(policy, 4) if phase == "battle"}
    assert in_battle and in_battle <= allowed


def test_rivals_rest_heal_and_equip_as_the_skilled_bot_does():
    sent = (each for seed in range(4) for each in commands_of("spam:17", 6, seed))
    on_the_floor = {type(command) for phase, command in sent if phase == "explore"}
    assert {Rest, Cast, Equip} <= on_the_floor


def test_the_skilled_bot_cooks():
    assert any(isinstance(command, Cook) for _, command in commands_of("skilled", 11))


@pytest.mark.parametrize("name", ["", "clever", "spam:", "spam:fire", "spam:" + "9" * 30])
def test_a_policy_that_is_none_is_refused(name):
    with pytest.raises(ValueError, match="policy"):
        make_policy(name, 0)


def test_the_routine_never_guards_or_flees():
    in_battle = {type(command) for phase, command in commands_of("routine", 5) if phase == "battle"}
    assert Cast in in_battle and not in_battle & {Guard, Flee}


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_skilled_bot_makes_no_use_of_a_system_that_it_is_without(system):
    def uses(seed, *without):
        game, _ = start_game(shipped_world(), Setup(seed=seed))
        game.run.party.ink = game.tuning.temper_ink * (system == "tempering")
        policy, used = make_policy("skilled", seed, without), 0
        while game.run.phase != "fallen" and game.run.depth < 7 and not used:
            command = policy.choose(game)
            action = game.battle.proposal.action if isinstance(command, Adopt) else command
            used += bool(game.run.battle and SYSTEMS[system](game, action))
            used += isinstance(command, OUTSIDE_BATTLE.get(system, ()))
            try:
                game.send(command)
            except Refused:
                game.send(policy.recover(game))
        return used

    assert not uses(next(seed for seed in range(3, 9) if uses(seed)), system)


def test_the_amateur_takes_theorems_and_asks_the_apprentice():
    assert {TakeTheorem, AskApprentice} <= {type(command) for _, command in commands_of("amateur", 4)}


@pytest.mark.parametrize("school", shipped_world().content.schools)
def test_the_skilled_bot_avenges_and_raises_the_dead_with_no_command_refused(school):
    forerunner, _ = start_game(shipped_world(), Setup(seed=1))
    forerunner.run.party.ink = 99
    for hero in forerunner.run.party.heroes:
        hero.hp = 0
    wipe(forerunner)
    record = death_record(forerunner.run, None)
    world = World(
        shipped_world().content, shipped_world().plans, lambda _, depth: record if depth == 1 else None
    )
    game, _ = start_game(world, Setup(seed=2, generation=2, school=school))
    policy, observer = make_policy("skilled", 2), Observer(game.run)
    while game.run.depth == 1:
        in_battle = game.run.battle is not None
        observer.note(game.send(policy.choose(game)), in_battle)
    assert (observer.detail.nemeses, observer.detail.guests) == (1, 1)


@pytest.mark.parametrize(
    ("policy", "build"),
    [
        ("card:one", FOR_ONE),
        ("card:odometer", FOR_ANY),
        ("card:seventeen", FOR_SEVENTEEN),
        ("card:divisor", FOR_DIVISOR),
        ("exploit", FOR_ANY),
    ],
)
def test_a_rival_that_once_broke_the_game_still_drafts_its_build_and_fights(policy, build):
    sent = [command for seed in (1, 2) for _, command in commands_of(policy, 4, seed)]
    taken = {command.theorem for command in sent if isinstance(command, TakeTheorem)}
    assert taken and taken <= {name.rstrip("19") for name in build}
    assert any(isinstance(command, Cast) and command.target == FIRST_MONSTER for command in sent)
