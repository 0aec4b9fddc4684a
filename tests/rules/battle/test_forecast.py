"""A forecast is the real rule, and tells nothing that the pair do not know."""

from fractions import Fraction as F

import pytest
from msgspec.structs import replace

from integer_spell.content.shipped_laws import shipped_law
from integer_spell.rules.battle.forecast import Forecast, enough_strength, forecast
from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.bestiary import note_elements
from integer_spell.rules.engine.law import law_of
from integer_spell.rules.state.commands import Cast, Struggle, UseItem
from integer_spell.rules.vocabulary import ELEMENTS
from tests.support.arena import Duel, hp_changes


def cast(duel, integer, strength):
    return Cast(strength, duel.b.id, entry=str(integer))


def outlook(duel, integer, strength):
    return forecast(duel.game, duel.a, cast(duel, integer, strength), duel.b)


def knowing(*integers, **options):
    duel = Duel(**options)
    duel.learn(*integers)
    note_elements(duel.run, duel.b.tag, ELEMENTS)
    return duel


def test_in_labyrinth_6_57_dispels_the_guard_first_and_does_100():
    duel = knowing(57, dungeon="labyrinth", seed=6)
    assert duel.game.law.conditions == shipped_law("labyrinth", 6).conditions
    duel.give(duel.b, "guard", 0, rolled=(60,) * 5)
    told = outlook(duel, 57, 100)
    assert (told.amount, told.doubt) == (100, None)
    assert hp_changes(duel.cast(57, 100), "spell") == [-100]


@pytest.mark.parametrize(("integer", "amount", "enough"), [(13, 30, 67), (9, 5, 398)])
def test_a_spell_that_meets_the_ward_is_larger_and_one_that_does_not_is_smaller(integer, amount, enough):
    duel = knowing(integer, ward="prime")
    assert outlook(duel, integer, 20).amount == amount
    assert enough_strength(duel.game, duel.a, cast(duel, integer, 20), duel.b) == enough
    assert hp_changes(duel.cast(integer, 20)) == [-amount]


def test_a_heal_is_told_as_what_the_target_has_room_for():
    duel = knowing(4)
    duel.b.hp = 90
    assert outlook(duel, 4, 30).amount == 10 == enough_strength(duel.game, duel.a, cast(duel, 4, 30), duel.b)


def test_no_strength_is_enough_against_what_takes_no_damage():
    duel = knowing(57)
    duel.give(duel.b, "frozen")
    assert (outlook(duel, 57, 20).amount, enough_strength(duel.game, duel.a, cast(duel, 57, 20), duel.b)) == (
        0,
        None,
    )


@pytest.mark.parametrize("status", ["blind", "confused", "tempted"])
def test_what_may_go_astray_is_not_sure(status):
    duel = knowing(9)
    duel.give(duel.a, status, source=duel.b.id)
    assert (outlook(duel, 9, 20).amount, outlook(duel, 9, 20).doubt) == (20, "luck")


def test_nothing_is_told_of_an_undiscovered_integer_or_of_random_elements():
    duel = knowing(1155)
    assert outlook(duel, 13, 20) == outlook(duel, 4, 20) == Forecast(None, None, {}, 0)
    assert outlook(duel, 1155, 20).change is None


def test_a_chain_is_counted_only_once_it_has_been_seen():
    duel = knowing(7)
    duel.cast(57, 20, by=duel.ally)
    duel.until(duel.a)
    assert outlook(duel, 7, 10).besides == 0
    duel.run.scored_chains.append("shatter")
    assert outlook(duel, 7, 10).besides == 15


@pytest.mark.parametrize("seed", range(12))
def test_worlds_that_differ_only_in_what_is_hidden_are_forecast_alike(seed):
    """The untried resistances, the law of undiscovered integers, and the dice to come."""
    dice = Dice.seeded(seed)
    tried = dice.shuffled(ELEMENTS)[: dice.roll(4)]
    integers = [3, -3, 8, 17, -57, 1395, 101, 20, 999]
    known = dice.shuffled(integers)[:5]

    def told(variant):
        duel = Duel(ward=["", "prime"][seed % 2])
        duel.learn(*known)
        note_elements(duel.run, "dummy", tried)
        duel.wear(duel.a, right_hand="fang")
        hidden = {element: F(variant, 4) for element in ELEMENTS if element not in tried}
        duel.game.content = replace(
            duel.game.content, monsters={"dummy": replace(duel.game.row(duel.b), **hidden)}
        )
        duel.game.law = law_of(duel.game.content, "labyrinth", variant)
        duel.run.dice.state = variant
        actions = [*(cast(duel, n, 12) for n in integers), Struggle(duel.b.id), UseItem("bomb", duel.b.id)]
        enough = [enough_strength(duel.game, duel.a, action, duel.b) for action in actions[:-2]]
        return [forecast(duel.game, duel.a, action, duel.b) for action in actions], enough

    assert told(-2) == told(1) == told(4)
    assert any(each.doubt == "untried" for each in told(1)[0]) or {"light", "dark"} <= set(tried)


def test_raising_the_fallen_after_a_battle_is_forecast_too(arena):
    master, apprentice = arena.party.heroes
    arena.learn(4)
    apprentice.hp, arena.run.phase = -10, "aftermath"
    spell = Cast(25, apprentice.id, entry="4")
    assert forecast(arena.game, master, UseItem("potion", apprentice.id), apprentice).amount == 30
    assert [forecast(arena.game, master, spell, apprentice).amount] == hp_changes(arena.send(spell)) == [25]
