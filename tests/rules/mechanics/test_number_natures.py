"""Natures that concern the integer."""

from fractions import Fraction as F

import pytest

from integer_spell.arithmetic.entry import HIGHEST, LOWEST
from integer_spell.rules.battle.forecast import forecast
from integer_spell.rules.engine.bestiary import has_hidden_nature
from integer_spell.rules.engine.natures import typed_to_land
from integer_spell.rules.mechanics.table import MECHANICS
from integer_spell.rules.state.events.battle import BattleWon, Countered, NatureWoke, SpellBent
from integer_spell.rules.state.events.magic import SpellCast
from tests.support.arena import hp_changes, of
from tests.support.powers import give
from tests.support.skirmish import Skirmish, foe, move, nature


def against(*arguments, **columns):
    return Skirmish(foe(move(size=F(1, 10)), nature=nature(*arguments, **columns), hp=200))


def test_a_nature_is_hidden_until_it_has_been_seen_to_work():
    fight = against("soft_spot", "square", amount=F(2))
    fight.learn(9)

    def told():
        outlook = forecast(fight.game, fight.master, fight.spell(9, 10), fight.foe)
        return outlook.amount, outlook.doubt

    assert (hp_changes(fight.cast(15, 10)), has_hidden_nature(fight.game, fight.foe)) == ([-10], True)
    assert told() == (10, "nature")
    events = fight.cast(9, 10)
    assert (hp_changes(events, "spell"), of(NatureWoke, events)[0].new, told()) == ([-20], True, (20, None))
    assert not of(NatureWoke, fight.cast(-9, 10))[0].new


def test_a_split_shares_what_hp_is_left_and_gives_no_more_experience():
    fight = Skirmish(foe(nature=nature("divide", "multiple_of 3"), hp=41, experience=7))
    fight.cast(5, 10)
    assert len(fight.foes) == 1
    fight.cast(9, 10)
    assert [(each.tag, each.hp, bool(each.intent)) for each in fight.foes] == [
        ("foe0", 11, True), ("foe0", 10, True),
    ]  # fmt: skip
    fight.cast(9, 11)
    assert BattleWon(7) in fight.cast(9, 10, at=fight.foes[1])


def test_splitting_stops_at_five():
    fight = against("divide", "multiple_of 3")
    for _ in range(6):
        fight.cast(9, 1)
    assert len(fight.foes) == 5


@pytest.mark.parametrize(("integer", "woken"), [(9, True), (15, False)])
@pytest.mark.parametrize(
    ("mechanic", "columns", "hp", "mp"),
    [
        ("spite", {"amount": F(1, 2)}, -10, 0),
        ("refund", {"amount": F(1, 2)}, 0, 10),
        ("toll", {"amount": F(1, 2)}, 0, -10),
        ("provoke", {"gives": "enraged"}, 0, 0),
    ],
)
def test_what_a_spell_that_meets_the_condition_brings(mechanic, columns, hp, mp, integer, woken):
    fight = against(mechanic, "square", **columns)
    assert bool(of(NatureWoke, fight.cast(integer, 20))) == woken
    assert (fight.master.hp, fight.master.mp) == (100 + hp * woken, 178 + mp * woken)
    assert bool(fight.foe.held("enraged")) == (woken and mechanic == "provoke")


@pytest.mark.parametrize(
    ("integer", "strength", "left", "woken"),
    [(15, 10, 20, False), (15, 15, 15, False), (15, 40, 15, True), (19, 20, 10, True), (-29, 30, 0, True)],
)
def test_only_a_spell_that_meets_the_condition_takes_more_than_a_share(integer, strength, left, woken):
    fight = against("approach", "ends_with 9", amount=F(1, 2))
    fight.foe.hp = 30
    events = fight.cast(integer, strength)
    assert (fight.foe.hp, bool(of(NatureWoke, events))) == (left, woken)


def test_halving_is_forecast_and_reaches_the_last_hp_in_the_end():
    fight = against("approach", "ends_with 9", amount=F(1, 2)).study(15)
    fight.foe.hp = 7
    assert forecast(fight.game, fight.master, fight.spell(15), fight.foe).amount == 4
    assert [hp_changes(fight.cast(15), "spell") for _ in range(3)] == [[-4], [-2], [-1]]


GARBLED = [
    ("add_one", 16, 17), ("add_one", -15, -16), ("add_one", HIGHEST, HIGHEST),
    ("drop_digit", 175, 17), ("drop_digit", -175, -17), ("drop_digit", 9, 9), ("drop_digit", 25, 2),
    ("repeat_digit", 17, 177), ("repeat_digit", 0, 0), ("repeat_digit", LOWEST, -HIGHEST),
    ("flip_bit", 5, 7), ("flip_bit", -7, -5), ("flip_bit", 2, 0),
    ("reverse", 13, 31), ("reverse", -120, -21), ("reverse", 10**18 + 99, HIGHEST),
]  # fmt: skip


@pytest.mark.parametrize(("how", "typed", "landed"), GARBLED)
def test_a_garbled_spell_lands_and_is_discovered_as_another_integer(how, typed, landed):
    fight = against("garble", how=how)
    events = fight.cast(typed)
    assert of(SpellCast, events)[0].integer == landed
    assert of(SpellBent, events) == [SpellBent(fight.foe.id, typed, landed)] * (typed != landed)
    assert (bool(fight.run.book.known(landed)), fight.foe.hp) == (True, 200 - 20 * (landed % 2))


@pytest.mark.parametrize(
    ("how", "wanted", "typed"),
    [("drop_digit", 63, 631), ("repeat_digit", 177, 17), ("repeat_digit", 63, None), ("reverse", 13, 31)],
)
def test_what_to_type_for_an_integer_to_land(how, wanted, typed):
    fight = against("garble", how=how)
    assert typed_to_land(fight.game, fight.master, wanted, fight.foe) == typed


@pytest.mark.parametrize(("mechanic", "at_ally"), [("garble", 5), ("garble_all", 7)])
def test_only_one_that_garbles_all_reaches_its_allies_and_only_while_it_stands(mechanic, at_ally):
    fight = Skirmish(foe(nature=nature(mechanic, how="flip_bit")), foe())

    def landed(at):
        return of(SpellCast, fight.cast(5, 1, at=at))[0].integer

    assert (landed(fight.foes[1]), landed(fight.master)) == (at_ally, 5)
    fight.foe.hp = 0
    assert landed(fight.foes[1]) == 5


COMPARED = {
    "larger": [20, 10, 20, 10, 20],
    "smaller": [20, 10, 10, 20, 10],
    "different": [20, 10, 20, 20, 20],
}


@pytest.mark.parametrize("how", COMPARED)
def test_an_integer_is_compared_by_size_with_the_last_that_hit(how):
    fight = against("compare", how=how, amount=F(1, 2))
    assert [-hp_changes(fight.cast(n), "spell")[0] for n in (15, -15, 35, 9, 15)] == COMPARED[how]


@pytest.mark.parametrize(("how", "prey"), [("smaller", [0, 1, 1]), ("larger", [0, 0, 0])])
def test_a_hound_follows_the_integers_that_the_pair_last_cast_or_chanted(how, prey):
    fight, targets = against("hound", how=how), []
    for integer, strength in ((-35, 1), (9, 1), (15, 50)):
        fight.cast(integer, strength)
        targets.append(fight.foe.intent.target)
    assert targets == prey
    fight.cast(55, 1)
    assert fight.foe.intent.target == (how == "larger")


def test_every_way_is_tried_here():
    assert {how for how, _, _ in GARBLED} == set(MECHANICS["garble"].ways)
    assert (set(COMPARED), {"smaller", "larger"}) == tuple(
        set(MECHANICS[m].ways) for m in ("compare", "hound")
    )


@pytest.mark.parametrize(
    ("integer", "strength", "heckled"), [(37, 41, True), (37, 40, False), (35, 41, False)]
)
def test_a_heckler_counters_a_chant_that_meets_its_condition(integer, strength, heckled):
    fight = against("heckle", "prime")
    fight.cast(integer, strength)
    assert fight.foe.intent.integer == (63 if heckled else None)
    assert bool(of(Countered, fight.idle())) == heckled


@pytest.mark.parametrize("hindrance", ["stunned", "no MP", "an ally's spell"])
def test_but_not_if_it_cannot_or_if_that_would_make_two_spells_to_counter(hindrance):
    fight = Skirmish(foe(nature=nature("heckle", "prime"), mp=4 if hindrance == "no MP" else 99), foe())
    if hindrance == "stunned":
        give(fight.foe, "stunned")
    elif hindrance == "an ally's spell":
        fight.intend(9, by=fight.foes[1])
    assert not of(NatureWoke, fight.cast(37, 41))
    assert fight.foe.intent.kind == "blow"
