"""Stairs, regions, bosses and camps."""

from fractions import Fraction
from fractions import Fraction as F

import pytest
from msgspec.structs import replace

from integer_spell.bots.simulator import shipped_world
from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.engine.monsters import new_monster
from integer_spell.rules.engine.natures import is_puzzle
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.commands import Cast, Move, MoveOn, Rest, TakeApprentice, TakeStairs
from integer_spell.rules.state.events.dungeon import StairsOpened
from integer_spell.rules.state.plan import BossSpot, MonsterSpot
from integer_spell.rules.state.run import Setup
from tests.support.arena import Arena
from tests.support.graves import corpse, record_of
from tests.support.scenario_tables import room
from tests.support.skirmish import foe, tables_with


def test_stairs_lead_to_a_new_depth_that_scores(arena):
    assert arena.refusal(TakeStairs()) == "no_stairs"
    arena.send(Move("up"))
    arena.send(TakeStairs())
    assert (arena.run.depth, arena.run.score, arena.floor.cell) == (2, 200, (5, 5))


def test_regions_last_five_floors_end_in_a_boss_and_come_round_stronger():
    arena = Arena(room(MonsterSpot(cell=(20, 20))))
    floors = []
    for depth in range(1, 12):
        enter_depth(arena.game, depth)
        floors.append(arena.floor)
    assert [floor.region for floor in floors] == ["hall"] * 5 + ["attic"] * 5 + ["hall"]
    assert [depth for depth, floor in enumerate(floors, 1) if floor.sealed] == [5, 10]
    assert (floors[0].monsters[0].hp, floors[10].monsters[0].hp) == (100, 200)


def test_the_number_and_speed_of_monsters_grow_with_the_root_of_depth():
    arena = Arena(extra_monsters=Fraction(1), pace_growth=Fraction(1, 10))
    grown = []
    for depth in (1, 4, 9, 16):
        enter_depth(arena.game, depth)
        grown.append((len(arena.floor.monsters), arena.floor.pace))
    assert grown == [(0, 110), (1, 120), (2, 130), (3, 140)]


def test_a_small_pool_repeats_its_oldest_floor():
    arena = Arena([room(name=name) for name in "abc"])
    names = [arena.floor.plan.id]
    for depth in range(2, 10):
        enter_depth(arena.game, depth)
        names.append(arena.floor.plan.id)
    assert (sorted(names[:3]), names) == (["a", "b", "c"], names[:3] * 3)


def test_a_floor_that_a_record_will_bring_is_not_drawn_just_before_it():
    plans = [room(name=name) for name in "abcd"]
    for seed in range(12):
        arena = Arena(plans, seed=seed, records={("tower", 4): record_of(plans[0], corpse(), depth=4)})
        names = [arena.floor.plan.id]
        for depth in (2, 3, 4):
            enter_depth(arena.game, depth)
            names.append(arena.floor.plan.id)
        assert (sorted(names[:3]), names[3]) == (["b", "c", "d"], "a")


def test_a_bosss_death_opens_the_stairs_to_a_camp_where_a_lone_master_finds_an_apprentice():
    arena = Arena(room(BossSpot(cell=(6, 4))))
    arena.party.apprentice = None
    enter_depth(arena.game, 5)
    (boss,) = arena.floor.monsters
    assert boss.ward
    boss.hp = 1
    arena.send(Move("up"))
    assert arena.refusal(TakeStairs()) == "stairs_sealed"
    arena.send(Move("right"))
    assert StairsOpened() in arena.send(Cast(40, boss.id, entry="9"))
    arena.send(TakeStairs())
    arena.send(Rest())
    arena.send(TakeApprentice("Kit"))
    assert (arena.party.master.mp, arena.party.apprentice.name) == (200, "Kit")
    assert arena.refusal(TakeApprentice()) == "has_apprentice"
    arena.send(MoveOn())
    assert (arena.run.depth, arena.run.phase) == (6, "explore")


def test_a_boss_that_cannot_be_reached_never_seals_the_stairs():
    walls = dict.fromkeys([(2, 1), (1, 2)], "#")
    assert Arena(room(MonsterSpot(cell=(1, 1), id="boss"))).floor.sealed
    assert not Arena(room(MonsterSpot(cell=(1, 1), id="boss"), tiles=walls)).floor.sealed
    arena = Arena(room(BossSpot(cell=(1, 1)), tiles=walls))
    enter_depth(arena.game, 5)
    assert arena.floor.monsters[0].cell == (5, 4)


@pytest.mark.parametrize(("kind", "past", "hp"), [("boss", 0, 100), ("boss", 1, 150), ("common", 1, 100)])
def test_a_boss_past_the_last_depth_has_more_hp(kind, past, hp):
    tables = tables_with(foe(kind=kind))
    dungeons = {name: replace(row, last_depth=5) for name, row in tables.dungeons.items()}
    arena = Arena(tables=replace(tables, dungeons=dungeons), growth=F(0), returning_boss_hp=F(1, 2))
    arena.run.depth = 5 + past
    # A nemesis has a level above its depth.
    assert new_monster(arena.game, tables.monsters["foe0"], (1, 1), 7).hp == hp


def with_roles(*roles):
    return [replace(room(name=role), role=role) for role in roles]


@pytest.mark.parametrize("seed", range(6))
def test_only_those_who_come_from_the_lesson_meet_the_floor_that_goes_on_teaching(seed):
    plans = with_roles("lesson", "first", "normal", "boss")
    taught, untaught = Arena(plans, seed=seed, lesson=True), Arena(plans, seed=seed)
    taught.send(MoveOn())
    assert (taught.floor.plan.id, taught.run.is_taught) == ("first", True)
    assert (untaught.floor.plan.id, untaught.run.is_taught) == ("normal", False)
    for depth in range(2, 5):
        enter_depth(taught.game, depth)
        assert (taught.floor.plan.id, taught.run.is_taught) == ("normal", False)


@pytest.mark.parametrize("seed", range(6))
def test_with_no_such_floor_an_ordinary_one_follows_the_lesson(seed):
    arena = Arena(with_roles("lesson", "normal", "boss"), seed=seed, lesson=True)
    arena.send(MoveOn())
    assert arena.floor.plan.id == "normal"


def test_a_later_generation_that_inherits_it_is_not_taught():
    first, normal = with_roles("first", "normal")
    arena = Arena([first, normal], records={("tower", 1): record_of(first, corpse(), depth=1)})
    assert (arena.floor.plan.id, arena.run.is_taught) == ("first", False)


def test_a_newcomers_second_floor_has_small_bands_with_one_puzzle():
    def most(lesson):
        sizes, puzzles = [], []
        for seed in range(12):
            game, _ = start_game(shipped_world(), Setup(seed=seed, lesson=lesson))
            enter_depth(game, 2)
            monsters = game.run.floor.monsters
            for band in {each.band or -each.id for each in monsters}:
                members = [each for each in monsters if (each.band or -each.id) == band]
                natures = {each.tag for each in members if is_puzzle(game, game.row(each))}
                sizes.append(len(members))
                puzzles.append(len(natures) + sum(bool(each.ward) for each in members))
        return max(sizes), max(puzzles)

    assert (most(lesson=True), most(lesson=False)) == ((2, 1), (3, 2))
