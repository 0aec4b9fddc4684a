"""Steps, and what they bring."""

from fractions import Fraction

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.rules.dungeon.descent import lay_out
from integer_spell.rules.dungeon.sight import visible
from integer_spell.rules.dungeon.travel import path_to
from integer_spell.rules.state.cells import has
from integer_spell.rules.state.commands import AtDoor, Cast, Move, Rest, Wait
from integer_spell.rules.state.events.battle import BattleWon
from integer_spell.rules.state.events.dungeon import Rested, RuneDoorHeld, WandererCame
from integer_spell.rules.state.plan import Chest, Key, RuneDoor, Sign
from tests.support.arena import Arena, Duel, of
from tests.support.scenario_tables import room

RIGHT = Move("right")


def test_each_step_restores_a_hundredth_of_mp_and_fractions_carry_over(arena):
    master = arena.party.master
    master.mp, master.max_mp, gained = 0, 40, []
    for _ in range(5):
        arena.send(RIGHT)
        gained.append(master.mp)
    assert (gained, arena.run.score) == ([0, 0, 1, 1, 2], 100)


def test_a_rest_passes_steps_until_mp_is_full_but_not_in_danger(arena):
    assert arena.refusal(Rest()) == "already_rested"
    arena.party.master.mp = 181
    assert Rested(10) in arena.send(Rest())
    arena.party.master.mp = 0
    arena.add(cell=(7, 5), movement="wander")
    assert arena.refusal(Rest()) == "danger_near"


def test_walls_and_water_block_steps_but_only_walls_and_shut_doors_block_sight():
    arena = Arena(room(tiles={(4, 5): "#", (5, 6): "~", (6, 5): "+"}))
    assert arena.refusal(Move("left")) == arena.refusal(Move("down")) == "blocked"
    assert [has(visible(arena.game), cell) for cell in ((2, 5), (5, 8), (8, 5))] == [False, True, False]
    arena.send(RIGHT)
    assert has(visible(arena.game), (8, 5))


def test_a_key_opens_one_lock():
    arena = Arena(room(Key(cell=(4, 5)), tiles={(6, 5): "=", (7, 5): "="}))
    assert arena.refusal(RIGHT) == "locked"
    for command in (Move("left"), RIGHT, RIGHT):
        arena.send(command)
    assert (arena.floor.cell, arena.refusal(RIGHT)) == ((6, 5), "locked")


def test_a_rune_door_opens_to_any_integer_that_meets_it():
    condition = parse_requirement("digit_sum 12")
    arena = Arena(room(RuneDoor(cell=(6, 5), condition=condition)))
    assert RuneDoorHeld(47, condition) in arena.send(Cast(1, AtDoor((6, 5)), entry="47"))
    assert arena.refusal(RIGHT) == "rune_door"
    arena.send(Cast(1, AtDoor((6, 5)), entry="-48"))
    arena.send(RIGHT)
    assert (arena.floor.cell, arena.party.master.mp, arena.run.score) == ((6, 5), 198, 100)


def test_a_chest_opens_once_and_a_sign_hints_without_discovering():
    arena = Arena(room(Chest(cell=(6, 5), item="potion"), Sign(cell=(7, 5), hint="vampire")))
    for command in (RIGHT, RIGHT, Move("left")):
        arena.send(command)
    ((integer, page),) = arena.run.book.pages.items()
    assert (arena.party.items["potion"], page.hints, page.effects) == (1, ("vampire",), ())
    assert integer in (1260, 1395, 1435, 1530, 1827, 2187)


def test_hazards_take_a_tenth_but_never_the_last_hp_and_routes_go_round_them():
    arena = Arena(room(tiles={(6, 5): "^", (7, 5): "^", (8, 5): "%"}))
    master = arena.party.master
    assert len(path_to(arena.game, (9, 5))) == 6
    master.hp, hp = 15, []
    for _ in range(3):
        arena.send(RIGHT)
        hp.append(master.hp)
    assert (hp, master.mp) == ([5, 1, 1], 200 - 20 + 2)


def test_lingering_draws_ever_stronger_wanderers():
    arena = Arena(pace=Fraction(0))
    came = [step for step in range(1, 400) if of(WandererCame, arena.send(Wait()))]
    assert came == [300, 340]
    assert [(monster.wanderer, monster.max_hp) for monster in arena.floor.monsters] == [
        (True, 100),
        (True, 110),
    ]


def test_wanderers_give_no_reward():
    duel = Duel(ward="odd", monster_food=Fraction(1))
    duel.b.wanderer = duel.b_ally.wanderer = True
    duel.cast(57, 100)
    assert BattleWon(0) in duel.cast(399, 100, by=duel.ally, at=duel.b_ally)
    assert (duel.run.score, duel.party.bond, duel.party.pantry) == (100, 0, {})


def test_a_wanderer_shoulders_past_a_monster_in_a_corridor():
    arena = Arena(room(tiles={(x, y): "#" for x in range(6, 12) for y in (4, 6)}))
    blocker, wanderer = arena.add(cell=(8, 5)), arena.add(cell=(9, 5), movement="chase", wanderer=True)
    arena.send(Wait())
    assert (wanderer.cell, blocker.cell) == ((8, 5), (9, 5))


def test_a_reloaded_floor_keeps_the_pair_where_they_stand_even_in_a_doorway():
    plan = room(tiles={(6, 5): "+"})
    arena = Arena(plan)
    arena.send(RIGHT)
    lay_out(arena.game, plan, keep_place=True)
    assert (arena.floor.cell, arena.floor.shut) == ((6, 5), 0)
    lay_out(arena.game, room(tiles={(6, 5): "#"}), keep_place=True)
    assert arena.floor.cell == (5, 5)
