"""Who joins a battle, who acts when, and how it ends."""

import pytest

from integer_spell.rules.state.commands import Cast, Flee, Guard, Move, Struggle, UseItem, Wait
from integer_spell.rules.state.events.battle import BattleStarted, BattleWon, RoundStarted
from integer_spell.rules.state.events.magic import Raised, Wasted
from tests.support.arena import Arena, Duel, of
from tests.support.powers import statuses_on
from tests.support.scenario_tables import room


def test_the_eight_cells_round_the_one_touched_join(arena):
    joining = [arena.add(cell=cell) for cell in ((6, 5), (7, 4), (7, 6), (5, 6))]
    apart = [arena.add(cell=cell) for cell in ((8, 5), (4, 5))]
    arena.send(Move("right"))
    assert (arena.run.battle.monsters, arena.floor.monsters) == (joining, apart)
    assert (arena.run.battle.initiative, arena.floor.cell) == ("party", (5, 5))


@pytest.mark.parametrize(
    ("facing", "initiative"), [("left", "monsters"), ("right", "party"), ("up", "party")]
)
def test_only_a_monster_from_behind_has_the_initiative(arena, facing, initiative):
    arena.add(movement="chase", facing="left")
    assert of(BattleStarted, arena.send(Wait(facing)))[0].initiative == initiative


def test_the_following_apprentice_blocks_nobody(arena):
    arena.add(cell=(4, 5), movement="chase", facing="right")
    arena.send(Move("right"))
    assert arena.floor.follower_cell == arena.floor.monsters[0].cell == (5, 5)
    assert of(BattleStarted, arena.send(Wait()))[0].initiative == "monsters"


def test_initiative_orders_round_1_and_then_ability_with_ties_to_the_party(arena):
    arena.party.apprentice.ability = 25
    arena.add(ability=20)
    arena.add(cell=(7, 5), ability=30)
    events = arena.send(Move("right")) + arena.send(Guard()) + arena.send(Guard())
    assert [event.order for event in of(RoundStarted, events)] == [(1, 0, 3, 2), (3, 1, 0, 2)]


def test_ambushers_act_first_however_slow(arena):
    arena.add(movement="chase", facing="left", ability=1)
    assert of(RoundStarted, arena.send(Wait("left")))[0].order == (2, 0, 1)


def test_a_battle_takes_the_element_of_the_ground_underfoot():
    arena = Arena(room(tiles={(6, 5): "h"}))
    arena.add(cell=(7, 5))
    arena.send(Move("right"))
    assert of(BattleStarted, arena.send(Move("right")))[0].ground == "heat"


def test_excess_damage_stays_and_must_be_healed_off(duel):
    duel.give(duel.b, "blind")
    duel.cast(9, 110)
    assert (duel.b.hp, statuses_on(duel.b)) == (-10, {})
    duel.until(duel.b_ally)
    assert duel.run.battle.round == 1
    assert not of(Raised, duel.cast(-4, 10, by=duel.b_ally))
    assert (duel.b.hp, statuses_on(duel.b)) == (0, {})
    assert Raised(duel.b.id) in duel.cast(4, 1, by=duel.b_ally)


def test_only_what_heals_can_be_aimed_at_the_down(duel):
    duel.learn(9)
    duel.b.hp = 0
    for action in (Cast(1, duel.b.id, entry="9"), Struggle(duel.b.id), UseItem("pebble", duel.b.id)):
        assert duel.refusal(action) == "target_down"


def test_an_undiscovered_integer_is_spent_on_the_down_for_nothing():
    duel = Duel()
    duel.b.hp = -3
    assert Wasted(duel.b.id) in duel.cast(9, 10)
    assert (duel.b.hp, duel.a.mp, duel.run.book.known(9)) == (-3, 189, ("light", "damage"))


def test_victory_gives_experience_levels_and_bond():
    duel = Duel(level_experience=15)
    master = duel.a
    duel.cast(9, 100)
    assert BattleWon(20) in duel.cast(9, 100, by=duel.ally, at=duel.b_ally)
    assert (master.level, master.experience, master.max_hp, master.max_mp, master.ability) == (
        2,
        5,
        105,
        206,
        21,
    )
    assert (duel.run.phase, duel.floor.monsters, duel.party.bond) == ("explore", [], 1)


def test_fleeing_costs_more_with_each_battle(arena):
    arena.add()
    costs = []
    for _ in range(5):
        before = arena.party.master.mp
        arena.send(Move("right"))
        arena.send(Flee())
        costs.append(before - arena.party.master.mp)
    assert costs == [3, 4, 4, 5, 5]


def test_the_one_who_chooses_to_flee_pays():
    duel = Duel()
    duel.a.mp = 2
    assert duel.refusal(Flee()) == "not_enough_mp"
    duel.act(duel.ally, Flee())
    assert [hero.mp for hero in duel.party.heroes] == [2, 197]


def test_monsters_fled_from_keep_hp_and_ward_and_are_dazed_for_three_steps():
    duel = Duel(ward="prime")
    monster = duel.b
    monster.movement, monster.facing = "chase", "left"
    duel.cast(9, 40)
    duel.send(Flee())
    assert (monster.hp, str(monster.ward[0]), monster in duel.floor.monsters) == (90, "prime", True)
    assert [bool(of(BattleStarted, duel.send(Wait()))) for _ in range(4)] == [False, False, False, True]
