"""Size, cost and each trait. 9 is plain light damage, 4 a plain heal, 57 heat and 399 cold."""

from fractions import Fraction

import pytest

from integer_spell.rules.battle.forecast import forecast
from integer_spell.rules.engine.price import plain_price, strongest_affordable
from integer_spell.rules.state.commands import Cast, SetSlot, UseItem
from integer_spell.rules.state.events.magic import SpellCast, StatusEnded, StatusGained, StatusResisted
from tests.support.arena import LIKELY, Duel, hp_changes, of
from tests.support.powers import statuses_on


def test_odd_damages_and_even_heals_up_to_the_maximum(duel):
    duel.cast(9, 20)
    assert duel.b.hp == 80
    duel.cast(4, 15)
    assert duel.b.hp == 95
    duel.cast(0, 15)
    assert duel.b.hp == 100


@pytest.mark.parametrize(
    ("integer", "strength", "change"),
    [
        (9, 20, -15),  # 20 × 0.75
        (9, 6, -5),  # 4.5 rounds up
        (57, 20, -8),  # 20 × 0.5 × 0.75
        (57, 9, -3),  # 3.375, where rounding at each step would give 4
        (399, 8, -9),  # 8 × 1.5 × 0.75
        (17, 16, -9),  # 16 × 0.5 × 1.5 × 0.75
        (-9, 20, -20),
        (32, 16, 6),
    ],
)
def test_every_element_counts_in_damage_and_in_healing(duel, integer, strength, change):
    duel.resist(duel.b, "salamander")
    duel.b.hp = 50
    duel.cast(integer, strength)
    assert duel.b.hp == 50 + change


def test_resistance_in_total_stops_at_one(duel):
    duel.resist(duel.b, "furnace")
    duel.give(duel.b, "heat_resistance")
    assert hp_changes(duel.cast(57, 40)) == [0]


@pytest.mark.parametrize(
    ("integer", "first", "status", "then"),
    [(-57, -20, "heat_resistance", 57), (-28, 20, "cold_resistance", 399)],
)
def test_a_negative_lands_in_full_and_then_gives_resistance_for_three_turns(
    duel, integer, first, status, then
):
    duel.b.hp = 70
    assert hp_changes(duel.cast(integer, 20)) == [first]
    assert hp_changes(duel.cast(then, 20)) == [-10]
    duel.until_round(3)
    assert status in statuses_on(duel.b)
    duel.until_round(4)
    assert status not in statuses_on(duel.b)


def test_a_vampire_gains_what_the_target_lost_with_the_excess(duel):
    duel.a.hp, duel.b.hp = 10, 5
    duel.resist(duel.b, "salamander")
    duel.cast(1395, 40)
    assert (duel.a.hp, duel.b.hp) == (40, -25)


def test_an_even_vampire_heals_and_drains_nothing(duel):
    duel.a.hp = duel.b.hp = 10
    duel.cast(1260, 20)
    assert (duel.a.hp, duel.b.hp) == (10, 30)


def test_random_elements_replace_the_magics_own_at_each_cast(duel):
    duel.roll_fairly()
    duel.party.mood, rolled = 100, set()
    for _ in range(60):
        duel.until(duel.a)
        duel.b.hp, duel.party.mood, duel.party.items["pebble"] = 100, 100, 99
        rolled.add(of(SpellCast, duel.send(Cast(1, duel.b.id, entry="462")))[0].elements)
    assert {len(elements) for elements in rolled} == {1, 2, 3}
    assert set().union(*rolled) == {"heat", "cold", "light", "dark", "void"}


@pytest.mark.parametrize(("integer", "left"), [(666, {"poisoned"}), (999, {"cold_resistance", "sleepless"})])
def test_dispel_takes_buffs_purify_takes_debuffs_and_both_take_what_is_both(duel, integer, left):
    for status in ("poisoned", "cold_resistance", "sleepless", "burning", "frostbite", "frozen"):
        duel.give(duel.b, status)
    duel.cast(integer, 1)
    assert set(statuses_on(duel.b)) == left


def test_stripping_comes_before_hp_and_new_statuses_after(duel):
    duel.b.hp = 50
    duel.give(duel.b, "heat_resistance")
    duel.give(duel.b, "blind")
    events = duel.cast(-19980, 25)
    kinds = [type(event).__name__ for event in events if getattr(event, "unit", None) == duel.b.id]
    assert kinds == ["StatusEnded", "StatusEnded", "HpChanged", "StatusGained", "StatusGained"]
    assert [event.why for event in of(StatusEnded, events)] == ["dispel", "purify"]
    assert set(statuses_on(duel.b)) == {"confused", "cold_resistance"}


@pytest.mark.parametrize(
    ("integer", "status", "turns"),
    [
        (20, "confused", 1), (7007, "tempted", 2), (69, "drowsy", 3), (11, "asleep", 3),
        (13, "stunned", 1), (15, "poisoned", 5),
    ],
)  # fmt: skip
def test_afflictions_always_land_on_the_casters_own_side(duel, integer, status, turns):
    assert StatusGained(duel.ally.id, status, turns) in duel.cast(integer, 1, at=duel.ally)


@pytest.mark.parametrize(
    ("integer", "strength", "status", "chance"),
    [
        (13, 5, "stunned", Fraction(5, 25)),
        (15, 5, "poisoned", Fraction(5, 75)),
        (11, 6, "asleep", Fraction(6, 75)),  # Three afflictions share the strength.
        (5, 10, "poisoned", Fraction(10, 150)),
        (5, 10, "stunned", Fraction(10, 50)),
    ],
)
def test_will_sets_the_chance_against_an_opponent(duel, integer, strength, status, chance):
    assert StatusResisted(duel.b.id, status, "will") in duel.cast(integer, strength)
    duel.cast(integer, strength, lucky=[chance])
    assert status in statuses_on(duel.b)


def test_a_strength_that_matches_will_is_certain(duel):
    duel.cast(13, 25)
    assert "stunned" in statuses_on(duel.b)


def test_a_boss_has_twice_the_will_and_it_counts_against_the_elements_too():
    duel = Duel(foe="boss")
    duel.cast(13, 10, lucky=[LIKELY, Fraction(10, 25)])
    assert not statuses_on(duel.b)
    duel.cast(13, 10, lucky=[LIKELY * Fraction(10, 50), Fraction(10, 50)])
    assert set(statuses_on(duel.b)) == {"blind", "stunned"}


def test_the_chance_is_shown_only_once_discovered_and_is_zero_for_what_cannot_land():
    duel = Duel()

    def shown():
        return forecast(duel.game, duel.a, Cast(15, duel.b.id, entry="11"), duel.b).chances

    assert shown() == {}
    duel.learn(11)
    assert shown() == dict.fromkeys(("drowsiness", "sleep", "stun"), Fraction(1, 5))
    duel.give(duel.b, "sleepless")
    duel.give(duel.b, "steady", 0)
    assert shown() == {"drowsiness": Fraction(1, 5), "sleep": 0, "stun": 0}


def test_ad_lib_costs_a_tenth_more_rounded_up():
    assert [plain_price(strength, ad_lib=True) for strength in (1, 10, 11, 50)] == [2, 11, 13, 55]
    duel = Duel()
    for mp in range(300):
        duel.a.mp = mp
        most = strongest_affordable(duel.game, duel.a, ad_lib=True)
        assert plain_price(most, ad_lib=True) <= mp < plain_price(most + 1, ad_lib=True)


def test_a_slot_costs_its_strength_and_ad_lib_more(arena):
    arena.send(SetSlot(0, "spark", "9"))
    arena.send(Cast(50, slot=0))
    assert arena.party.master.mp == 150
    arena.send(Cast(50, entry="9"))
    assert arena.party.master.mp == 95


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Cast(0, 2, entry="9"), "strength_too_low"),
        (Cast(182, 2, entry="9"), "not_enough_mp"),
        (Cast(1, 2, entry=" "), "entry_empty"),
        (Cast(1, 2, entry="9" * 20), "entry_out_of_range"),
        (Cast(1, 2, slot=0), "empty_slot"),
        (Cast(1, 2, slot=-1), "no_such_slot"),
        (Cast(1, 9, entry="9"), "no_such_target"),
        (Cast(1, entry="9"), "no_such_target"),
        (UseItem("potion", 0), "not_carried"),
    ],
)
def test_a_refused_action_costs_no_mp_and_no_turn(command, reason):
    duel = Duel()
    assert duel.refusal(command) == reason
    assert (duel.a.mp, duel.game.actor, duel.run.book.pages) == (200, duel.a, {})


def test_items_act_as_magics_and_are_used_up():
    duel = Duel()
    duel.party.items |= {"bomb": 1, "ether": 2}
    duel.resist(duel.b, "salamander")
    duel.ally.mp = 180
    assert hp_changes(duel.act(duel.a, UseItem("bomb", duel.b.id))) == [-10]
    duel.act(duel.ally, UseItem("ether", duel.ally.id))
    assert (duel.ally.mp, duel.party.items) == (200, {"pebble": 99, "ether": 1})


@pytest.mark.parametrize("side", ["party", "monsters"])
def test_the_ground_strengthens_its_element_for_both_sides(side):
    duel = Duel(side)
    duel.run.battle.ground = "heat"
    assert hp_changes(duel.cast(57, 20)) == [-25]
    assert hp_changes(duel.cast(9, 20)) == [-20]


@pytest.mark.parametrize(("ward", "chance"), [("between 20 30", 0), ("between 10 20", Fraction(1, 5))])
def test_the_chance_shown_allows_for_a_ward(ward, chance):
    duel = Duel(ward=ward)
    duel.learn(13)
    assert forecast(duel.game, duel.a, Cast(5, duel.b.id, entry="13"), duel.b).chances == {"stun": chance}


def test_vampire_drains_even_one_hp(duel):
    duel.a.hp = 50
    assert hp_changes(duel.cast(1395, 1), "vampire") == [1]
    assert (duel.a.hp, duel.b.hp) == (51, 99)
