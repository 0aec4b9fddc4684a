from fractions import Fraction

import msgspec
import pytest

from integer_spell.rules.dungeon.aiming import foresee
from integer_spell.rules.dungeon.charms import charm_chance
from integer_spell.rules.dungeon.ground_magic import way_to
from integer_spell.rules.engine.death import death_record, wipe
from integer_spell.rules.state import commands as c
from integer_spell.rules.state.cells import has
from integer_spell.rules.state.events import floor_magic as e
from integer_spell.rules.state.events.battle import BattleStarted
from integer_spell.rules.state.events.dungeon import Found
from integer_spell.rules.state.plan import Key, Secret
from integer_spell.rules.state.run import Run
from tests.support.arena import Arena, hp_changes, of
from tests.support.magic_floor import BOTH, COLD, CONFUSION, DARK, HEAT, LIGHT, SLEEP, TEMPTATION, MagicFloor

RIVER = [(x, y) for x in (7, 8) for y in range(1, 31)]


def cast(integer, cell, strength=10):
    return c.Cast(strength, c.AtCell(cell), entry=str(integer))


def test_a_spell_reaches_what_is_in_sight_within_six_and_takes_a_step():
    floor = MagicFloor(tiles={"#": [(5, 7)]})
    assert [floor.refusal(cast(3, cell)) for cell in ((12, 5), (5, 9), (-1, 40))] == ["out_of_range"] * 3
    floor.aim(3, (11, 5))
    assert (floor.floor.steps, bool(floor.run.book.known(3))) == (1, True)
    assert Arena().refusal(cast(3, (6, 5))) == "out_of_range"


def test_fire_spreads_a_cell_a_step_through_paper_and_thorns_and_leaves_floor():
    floor = MagicFloor(tiles={"p": [(6, 5), (7, 5)], "t": [(8, 5), (9, 6)]})
    assert floor.refusal(c.Move("right")) == "blocked" and not has(floor.floor.seen, (8, 5))
    floor.aim(HEAT, (6, 5))
    ground = []
    for _ in range(3):
        floor.wait()
        ground.append("".join(floor.floor.rows[5][6:9]))
    assert (ground, floor.floor.tile((9, 6))) == ([".pt", "..t", "..."], "thorns")
    assert floor.floor.plan.tile((6, 5)) == "paper" and has(floor.floor.seen, (8, 5))


def test_cold_puts_fire_out():
    floor = MagicFloor(tiles={"t": [(6, 5), (7, 5), (8, 5)]})
    floor.aim(HEAT, (6, 5)), floor.aim(COLD, (7, 5)), floor.wait(5)
    assert floor.floor.rows[5][6:9] == "ttt"


def test_cold_bridges_water_a_cell_for_each_point_and_stops_spikes():
    floor = MagicFloor(tiles={"~": RIVER, "^": [(6, 5)]})
    floor.aim(COLD, (8, 5), 1)
    assert floor.floor.rows[5][6:9] == ".i~"
    floor.aim(BOTH, (8, 5))
    assert hp_changes(floor.walk(*["right"] * 4)) == [] and floor.floor.cell == (9, 5)


@pytest.mark.parametrize("end", [(9, 7), (2, 11), (5, 1), (6, 6), (0, 4)])
def test_a_bridge_can_always_be_walked(end):
    cells = [(5, 5), *way_to((5, 5), end)]
    assert cells[-1] == end and len(cells) == 1 + abs(end[0] - 5) + abs(end[1] - 5)


def test_heat_melts_ice_but_never_the_way_back_to_the_stairs():
    floor = MagicFloor(tiles={"~": RIVER, "i": [(7, 5), (8, 5), (7, 3)]})
    floor.walk(*["right"] * 5)
    assert of(e.IceHeld, floor.aim(HEAT, (8, 5)))
    floor.aim(HEAT, (7, 3))
    floor.walk(*["left"] * 5)
    floor.aim(BOTH, (7, 5))
    assert [floor.floor.tile(cell) for cell in ((7, 3), (7, 5), (8, 5))] == ["water", "water", "ice"]


def test_nor_the_way_to_a_key():
    floor = MagicFloor(Key(cell=(20, 5)), tiles={"~": RIVER, "i": [(7, 5), (8, 5)]})
    assert of(e.IceHeld, floor.aim(HEAT, (7, 5)))


def test_light_shows_a_way_and_a_cache_that_are_near_and_dark_does_not():
    secrets = Secret(cell=(7, 5)), Secret(cell=(6, 5), item="potion"), Secret(cell=(12, 5))
    floor = MagicFloor(*secrets, tiles={"#": [(7, 5)]})
    assert not of(Found, floor.walk("right", "left")) and not of(e.SecretShown, floor.aim(DARK, (6, 5)))
    assert [each.kind for each in of(e.SecretShown, floor.aim(LIGHT, (6, 5)))] == ["way", "cache"]
    assert [each.id for each in of(Found, floor.walk("right", "right"))] == ["potion"]


def test_dark_hides_the_pair_for_some_steps():
    floor = MagicFloor()
    monster = floor.add("foe0", (5, 8), movement="patrol", facing="up", patrol=((5, 8),), alert=5)
    floor.aim(DARK, (5, 5), 50)
    assert of(e.CameIntoView, floor.wait(5)) and (monster.alert, monster.cell) == (0, (5, 8))
    floor.wait()
    assert monster.alert


def test_a_noise_draws_those_in_earshot():
    floor = MagicFloor()
    near, far, still = (
        floor.add("foe0", cell, movement=movement)
        for cell, movement in (((17, 5), "wander"), ((28, 5), "wander"), ((12, 9), "still"))
    )
    assert of(e.NoiseMade, floor.aim(LIGHT, (11, 5)))[0].drawn == (near.id,)
    floor.wait(6)
    assert (near.cell, still.cell, far.charm) == ((12, 5), (12, 9), None)


def band(floor):
    return [floor.add("foe0", (9 + at, 5), band=7) for at in range(2)]


def test_sleep_takes_one_out_of_its_bands_fight():
    floor = MagicFloor()
    sleeper, other = band(floor)
    floor.aim(SLEEP, sleeper.cell, 20)
    floor.aim(9, other.cell)
    assert (floor.run.battle.monsters, floor.floor.monsters, sleeper.hp) == ([other], [sleeper], 100)


def test_temptation_lures_one_away_to_fight_alone():
    floor = MagicFloor()
    lured, _ = band(floor)
    floor.aim(TEMPTATION, lured.cell, 20), floor.wait(5)
    assert floor.run.battle.monsters == [lured]


def test_a_confused_monster_notices_nothing_until_it_wears_off():
    floor = MagicFloor()
    monster = floor.add("foe0", (5, 6), movement="chase", facing="up")
    floor.aim(CONFUSION, monster.cell, 20), floor.wait(9)
    assert (floor.run.phase, monster.charm) == ("explore", None)
    floor.wait()
    assert floor.run.phase == "battle"


def test_a_charm_that_fails_sets_the_band_on_the_pair():
    floor = MagicFloor()
    monsters = band(floor)
    assert of(e.CharmResisted, floor.aim(SLEEP, monsters[0].cell, 10))
    assert Fraction(1, 2) in floor.dice.asked and all(monster.alert for monster in monsters)


@pytest.mark.parametrize("strength", [1, 40])
def test_a_band_allows_one_try_whether_or_not_it_takes(strength):
    floor = MagicFloor()
    floor.learn(SLEEP)
    first, second = band(floor)
    assert bool(of(e.Charmed, floor.aim(SLEEP, first.cell, strength))) == (strength == 40)
    assert (charm_chance(floor.game, first, 999), charm_chance(floor.game, second, 999)) == (
        strength == 40,
        0,
    )


def test_damage_up_to_focus_starts_the_fight_and_the_quickest_acts_first():
    floor = MagicFloor()
    quick, slow = band(floor)
    quick.ability = 50
    assert (
        floor.refusal(cast(9, quick.cell, 41)) == floor.refusal(cast(SLEEP, quick.cell, 41)) == "above_focus"
    )
    events = floor.aim(9, slow.cell, 40)
    assert (of(BattleStarted, events)[0].initiative, slow.hp, floor.party.master.mp) == (None, 60, 156)
    assert floor.run.battle.order == (quick.id, 0, 1, slow.id)


def test_a_lone_monster_that_the_spell_fells_is_a_victory():
    floor = MagicFloor()
    floor.aim(9, floor.add("foe0", (9, 5), hp=5).cell)
    assert (floor.run.phase, floor.floor.monsters, floor.party.master.experience) == ("explore", [], 0)


def test_the_preview_is_the_real_rule_less_what_the_pair_do_not_know():
    floor = MagicFloor(Secret(cell=(8, 6)), tiles={"~": RIVER[:6]})
    before = msgspec.json.encode(floor.run)
    guess = foresee(floor.game, cast(COLD, (7, 5)), (7, 5))
    assert not of(e.GroundChanged, guess.events) and not of(e.SecretShown, guess.events)
    assert msgspec.json.encode(floor.run) == before
    floor.learn(COLD)
    sure = foresee(floor.game, cast(COLD, (7, 5)), (7, 5))
    assert of(e.GroundChanged, sure.events) == of(e.GroundChanged, floor.aim(COLD, (7, 5))) != []


def test_one_who_falls_on_a_bridge_of_ice_lies_on_the_bank():
    floor = MagicFloor(tiles={"~": RIVER})
    floor.aim(COLD, (8, 5)), floor.walk("right", "right", "right")
    for hero in floor.party.heroes:
        hero.hp = 0
    wipe(floor.game)
    assert [corpse.cell for corpse in death_record(floor.run, None).corpses] == [(9, 5), (6, 5)]


def test_a_run_can_be_read_back_after_a_spell_has_opened_a_battle():
    floor = MagicFloor()
    monster = floor.add(cell=(7, 5))
    floor.aim(HEAT, monster.cell)
    assert floor.run.recap[0].round == 0
    assert msgspec.json.decode(msgspec.json.encode(floor.run), type=Run) == floor.run
