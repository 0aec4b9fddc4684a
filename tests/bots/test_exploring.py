"""The shipped floors with their monsters taken away, in their first and last forms."""

import pytest

from integer_spell.bots.explorer import Explorer
from integer_spell.bots.simulator import shipped_world
from integer_spell.rules.dungeon.descent import lay_out
from integer_spell.rules.dungeon.devices import shut_gates
from integer_spell.rules.dungeon.passing_time import first_wanderer_step
from integer_spell.rules.dungeon.travel import path_exploring, path_to_stairs
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.commands import Move, Rest, TakeStairs
from integer_spell.rules.state.plan import Lectern
from integer_spell.rules.state.run import Setup
from integer_spell.rules.state.variants import form_of

PLANS = {plan.id: plan for plan in shipped_world().plans() if plan.role != "lesson"}


def on_a_quiet_floor(name, alternative, dungeon):
    plan = PLANS[name]
    game, _ = start_game(shipped_world(), Setup(seed=len(name), dungeon=dungeon))
    choice = [each.alternatives[alternative] for each in plan.variants]
    lay_out(game, form_of(plan, choice, mirrored=plan.mirror and alternative != 0))
    floor = game.run.floor
    floor.monsters, floor.fixtures = [], [f for f in floor.fixtures if not isinstance(f.thing, Lectern)]
    return game, floor


@pytest.mark.parametrize("name", PLANS)
def test_a_bot_opens_every_gate_and_reaches_the_stairs(name):
    game, floor = on_a_quiet_floor(name, -1, "underground")
    explorer = Explorer()
    while not isinstance(command := explorer.choose(game), TakeStairs):
        game.send(command)
        assert not floor.wanderers_come
    assert shut_gates(floor) == []


@pytest.mark.parametrize("name", PLANS)
def test_auto_explore_solves_nothing_and_leaves_time_for_a_whole_rest(name):
    game, floor = on_a_quiet_floor(name, 0, "tower")
    gates = shut_gates(floor)
    while path := path_exploring(game) or path_to_stairs(game):
        game.send(Move(path[0]))
    game.run.party.master.mp = 0
    game.send(Rest())
    assert floor.steps < first_wanderer_step(game) and shut_gates(floor) == gates
