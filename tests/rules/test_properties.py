"""Random commands, legal and illegal, on the shipped tables and floors."""

from copy import deepcopy
from functools import cache
from itertools import cycle

import msgspec
import pytest

from integer_spell.arithmetic.entry import HIGHEST, LOWEST
from integer_spell.bots.policy import plain_struggle
from integer_spell.bots.random_policy import RandomPolicy
from integer_spell.bots.simulator import shipped_world
from integer_spell.content.editions import FIRST
from integer_spell.content.library import load_content
from integer_spell.rules.battle.orders import objection
from integer_spell.rules.dice import Dice
from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.engine.context import World
from integer_spell.rules.engine.focus import focus_of
from integer_spell.rules.engine.heroes import gain_experience, hold_inscriptions
from integer_spell.rules.engine.natures import favoured_integers
from integer_spell.rules.engine.refit import fit_to_tables
from integer_spell.rules.game import Game
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.commands import Adopt, Cast, Flee, Guard
from integer_spell.rules.state.events.battle import Rewound, RoundStarted
from integer_spell.rules.state.events.magic import MpChanged
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import Run, Setup
from integer_spell.storage.replays.frames import Frame, FrameStream
from tests.support.arena import of
from tests.support.graves import corpse, record_of
from tests.support.phases import pitch_camp, start_battle
from tests.support.powers import statuses_on

STARTS = ("first floor", "lesson", "deep", "boss", "corpses", "camp")
DUNGEONS = ("tower", "underground", "labyrinth")
encode = msgspec.json.encode


def start(where, seed):
    shipped, dungeon = shipped_world(), DUNGEONS[seed % 3]
    records = {}
    world = World(shipped.content, shipped.plans, lambda _, depth: records.get(depth))
    game, _ = start_game(world, Setup(seed=seed, dungeon=dungeon, lesson=where == "lesson"))
    party = game.run.party
    if where in ("deep", "boss", "camp"):
        for hero in party.heroes:
            gain_experience(game, hero, 20_000)
        party.bond, party.items = 80, dict.fromkeys(game.content.items, 2)
        party.armaments = dict.fromkeys(game.content.armaments, 1)
        party.pantry = dict.fromkeys(game.content.kitchen.ingredients, 3)
        for hero in party.heroes:
            worn = game.dice.shuffled([row for row in game.content.armaments.values() if row.inscription])
            hero.gear |= {row.slot: row.id for row in worn[:3]}
            hold_inscriptions(game.content, hero)
        enter_depth(game, 11 + seed % 9 if where == "deep" else 5 * (1 + seed % 3))
    if where in ("deep", "boss"):
        start_battle(game, game.run.floor.monsters[0], "monsters")
    if where == "camp":
        pitch_camp(game)
    if where == "corpses":
        floor = game.run.floor
        cells = [floor.cell, *floor.plan.cells_of("floor")[::6]]
        dead = [corpse(f"c{at}", cell, game.law.key, {"head": "felt_hat"}) for at, cell in enumerate(cells)]
        records[1] = record_of(floor.plan, *dead)
        party.apprentice = party.apprentice if seed % 2 else None
        enter_depth(game, 1)
    return game


def check_bounds(game):
    for unit in (*game.units, *game.run.floor.monsters):
        assert 0 <= unit.mp <= unit.max_mp
        assert unit.hp <= unit.max_hp
        assert not (unit.down and statuses_on(unit))
    if game.run.phase == "battle":
        assert (game.actor.side, game.actor.down, objection(game, game.actor, Guard())) == (
            "party",
            False,
            None,
        )
        for side in ("party", "monsters"):
            ranks = [unit.rank for unit in game.standing(side)]
            assert min(ranks) == 1 and max(map(ranks.count, ranks)) <= 3
    elif game.run.phase in ("explore", "camp"):
        assert not any(hero.down for hero in game.run.party.heroes)


@cache
def played(where, seed, commands=300):
    """The commands that were accepted, the events of each, and the run that they led to."""
    game, policy, log = start(where, seed), RandomPolicy(seed), []
    choose = policy.choose
    for _ in range(commands):
        if game.run.phase == "fallen":
            break
        command, before = choose(game), encode(game.run)
        try:
            log.append((command, repr(game.send(command))))
            choose = policy.choose
        except Refused:
            assert encode(game.run) == before, command
            choose = policy.recover
        check_bounds(game)
    return log, game.run


@pytest.mark.parametrize("seed", range(9))
@pytest.mark.parametrize("where", STARTS)
def test_refusals_change_nothing_and_bounds_hold_and_the_hero_to_act_can(where, seed):
    log, _ = played(where, seed)
    assert log


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("where", STARTS)
def test_the_same_seed_and_commands_give_the_same_events_across_saving(where, seed):
    log, end = played(where, seed)
    game = start(where, seed)
    for count, (command, events) in enumerate(log):
        if count % 20 == 0:
            game = Game(game.world, msgspec.json.decode(encode(game.run), type=Run))
        assert repr(game.send(command)) == events
    assert game.run == end


@pytest.mark.parametrize("seed", range(12))
def test_bosses_and_bands_bear_any_integer_and_a_switch_of_tables_and_a_replay_holds_it_all(seed):
    game, dice = start(("deep", "boss")[seed % 2], seed), Dice.seeded(seed)
    worlds = cycle([World(load_content(edition=FIRST), game.world.plans), game.world])
    for turn in range(1, 30):
        if game.run.phase != "battle":
            break
        if turn % 4 == 0:
            world = next(worlds)
            fit_to_tables(game.run, world.content)
            game.enter_world(world)
        target, focus = dice.pick(game.standing("monsters")), focus_of(game, game.actor)
        integer = dice.pick((0, 6, 9, -27, LOWEST, HIGHEST, *favoured_integers(game, target)))
        cast = Cast(dice.pick((1, min(focus, 30), focus + 1)), target.id, entry=str(integer))
        events = game.send(Guard() if objection(game, game.actor, cast) else cast)
        line = FrameStream().encode(Frame(cast, events, game.run, "0" * 256))
        assert FrameStream().decode(line).events == events
        assert msgspec.json.decode(encode(game.run), type=Run) == game.run
        check_bounds(game)


def in_mid_battle(seed):
    game, policy = start(("deep", "boss")[seed % 2], seed), RandomPolicy(seed)
    return game, (policy.fight(game) for _ in range(10**6))


@pytest.mark.parametrize("seed", range(24))
def test_every_battle_can_end_with_no_mp_and_no_items(seed):
    game, _ = in_mid_battle(seed)
    game.run.party.items = {}
    for hero in game.run.party.heroes:
        hero.mp = 0
    for _ in range(3000):
        if game.run.phase != "battle":
            return
        game.send(plain_struggle(game))
    pytest.fail("the battle went on")


def test_a_rewind_restores_exactly_what_the_rules_list(monkeypatch):
    """Each round's start is copied here, apart from the battle's own history."""
    rewinds = 0
    for seed in range(40):
        game, actions = in_mid_battle(seed)
        starts, spent, emit = {}, {0: 0, 1: 0}, game.emit

        def watch(event, game=game, starts=starts, spent=spent, emit=emit):
            nonlocal rewinds
            if isinstance(event, RoundStarted):
                starts.setdefault(event.round, (deepcopy(game.units), dict(spent)))
            elif isinstance(event, MpChanged) and event.unit in spent:
                spent[event.unit] += max(0, -event.change)
            elif isinstance(event, Rewound) and event.round in starts:
                units, spent_then = deepcopy(starts[event.round])
                cost = of(MpChanged, game.events)[-1]
                for unit in units:
                    paid = spent[unit.id] - spent_then[unit.id] if unit.id in spent else 0
                    paid -= cost.change if cost.unit == unit.id and unit.side == "monsters" else 0
                    unit.mp = max(0, unit.mp - paid)
                assert game.units == units
                for later in [number for number in starts if number > event.round]:
                    del starts[later]
                rewinds += 1
            emit(event)

        monkeypatch.setattr(game, "emit", watch)
        while game.run.phase == "battle" and game.battle.round < 9 and "party" not in game.battle.rewound:
            action = Cast(2 + seed % 4, game.actor.id, entry="6") if game.battle.round > 4 else next(actions)
            if not isinstance(action, Flee | Adopt):
                game.send(Guard() if objection(game, game.actor, action) else action)
    assert rewinds >= 10
