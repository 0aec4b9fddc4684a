"""What a theorem does to the spell that meets it."""

from fractions import Fraction as F
from pathlib import Path

import pytest

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.arithmetic.entry import HIGHEST, LOWEST
from integer_spell.arithmetic.primes import is_prime
from integer_spell.rules.state.commands import Guard
from integer_spell.rules.state.events.battle import ChantBegun, ChantBroken, WardHeld
from integer_spell.rules.state.events.magic import HpChanged, MpChanged
from integer_spell.rules.state.events.theorems import SpellEchoed, TheoremFired
from integer_spell.rules.theorems.table import REWARDS
from tests.support.arena import HALF, hp_changes, of
from tests.support.powers import give, set_ward
from tests.support.skirmish import FOCUS, HALF_FOCUS
from tests.support.theorems import Study, fired, idler, theorem

THREE = (idler(), idler(), idler(rank=2))


def rewarded(reward, amount=2, when="always", foes=(), **columns):
    return Study(theorem(when, reward, amount, **columns), foes=foes)


def losses(fight):
    return [foe.max_hp - foe.hp for foe in fight.foes]


def echoes(events):
    return [(echo.integer, echo.strength) for echo in of(SpellEchoed, events)]


def test_multipliers_multiply_together_and_round_once():
    fight = Study(theorem("odd", "times", F(3, 2)), theorem("square", "times", F(3, 2)))
    events = fight.cast(9, 1)
    assert ([event.total for event in of(TheoremFired, events)], losses(fight)) == ([F(3, 2), F(9, 4)], [2])


@pytest.mark.parametrize(("integer", "loss"), [(27, 15), (277, 20), (77_727, 25)])
def test_what_is_counted_for_each_digit_stops_at_three(integer, loss):
    assert hp_changes(rewarded("per_digit", HALF, "has_digit 7").cast(integer, 10)) == [-loss]


def test_growth_comes_from_earnest_attacks_and_stops():
    fight = rewarded("grow", 1, amount2=HALF)
    fight.cast(9, HALF_FOCUS - 1), fight.cast(4), fight.cast(9, at=fight.master)
    assert [hp_changes(fight.cast(9, 20))[0] for _ in range(5)] == [-20, -30, -40, -50, -50]


def test_nothing_grows_on_wanderers():
    fight = Study(theorem("always", "grow", 1, amount2=HALF), begin=False)
    fight.foe.wanderer = True
    fight.begin()
    fight.cast(9)
    assert fight.party.theorems[0].uses == 0


def test_a_rewind_takes_back_growth_the_last_cast_and_refunds_and_fires_nothing():
    fight = Study(theorem("always", "grow", 1, amount2=HALF), theorem("odd", "refund", HALF))
    fight.cast(9), fight.idle(), fight.cast(21)
    assert fired(fight.cast(6, 2, at=fight.master)) == []
    assert (fight.party.theorems[0].uses, fight.master.last_heard, fight.master.mp) == (1, 9, 200 - 12 - 22)


def test_a_chant_that_is_rewound_to_lands_with_its_theorems():
    fight = Study(theorem("chanted"))
    fight.cast(9, 50), fight.idle()
    assert (hp_changes(fight.cast(6, 2, at=fight.apprentice))[-1], losses(fight)) == (-100, [100])


def test_pierce_ignores_resistance():
    assert hp_changes(rewarded("pierce", foes=[idler(light=HALF)]).cast(9, 10)) == [-20]


def test_an_added_element_counts_but_not_at_an_ally():
    fight = rewarded("add", gives="heat", foes=[idler(heat=-HALF)])
    assert hp_changes(fight.cast(9, 10)) == [-30]
    assert of(HpChanged, fight.cast(9, 10, at=fight.master))[0].elements == ("light",)


@pytest.mark.parametrize(
    ("integer", "row", "drained"),
    [
        (9, theorem("always", "add", 3, gives="vampire"), 10),
        (1395, theorem(amount=3), 10),
        (1395, theorem("never"), 15),
    ],
)
def test_vampire_drains_no_more_than_the_strength_of_a_multiplied_spell(integer, row, drained):
    fight = Study(row, foes=[idler(light=-HALF)])
    fight.master.hp = 1
    assert hp_changes(fight.cast(integer, 10), "vampire") == [drained]


@pytest.mark.parametrize(
    ("reward", "lost"), [("echo", [30, 0, 0]), ("spread", [20, 10, 10]), ("rank", [20, 10, 0])]
)
def test_a_further_spell_is_multiplied_too_and_is_free(reward, lost):
    fight = Study(theorem("always", reward, HALF), theorem("odd"), foes=THREE)
    events = fight.cast(9, 10)
    assert (losses(fight), fight.master.mp, fired(events)) == (lost, 189, ["always", "odd"])


def test_an_echo_passes_to_the_next_foe():
    fight = rewarded("echo", HALF, foes=[idler(hp=5), idler()])
    fight.cast(9, 10)
    assert losses(fight) == [10, 5]


@pytest.mark.parametrize(("count", "back"), [(1, 24), (2, 33), (3, 37)])
def test_refunds_together_never_pay_for_the_spell(count, back):
    fight = Study(*(theorem("always", "refund", F(3, 5), id=f"t{n}") for n in range(count)))
    fight.cast(9, 40)
    assert fight.master.mp == 200 - 44 + back


def test_a_raised_focus_is_for_the_integers_that_meet_it():
    for integer, strength, chants in ((9, 2 * FOCUS, False), (9, 2 * FOCUS + 1, True), (21, FOCUS + 1, True)):
        assert bool(of(ChantBegun, rewarded("focus", when="square").cast(integer, strength))) == chants


def test_the_partner_is_healed_by_a_spell_or_a_guard():
    fight = Study(theorem("always", "heal_partner", HALF), theorem("guard", "heal_partner", HALF))
    fight.master.hp = fight.apprentice.hp = 10
    fight.cast(9, 10), fight.send(Guard())
    assert (fight.master.hp, fight.apprentice.hp) == (10 + FOCUS // 2, 15)


def test_a_status_goes_to_a_foe_whatever_its_will_or_to_the_caster():
    fight = Study(theorem("always", "afflict", gives="exposed"), theorem("odd", "bless", gives="enraged"))
    fight.cast(9, 1)
    fight.cast(4, 1, at=fight.master)
    assert [
        [held.id for held in unit.powers if held.id in ("exposed", "enraged")] for unit in fight.game.units
    ] == [
        ["enraged"],
        [],
        ["exposed"],
    ]


def test_prices_are_paid_once_the_spell_has_landed():
    fight = rewarded("times", hp_price=F(1, 4), mp_price=HALF)
    fight.cast(9, 10)
    assert (fight.master.hp, fight.master.mp) == (97, 200 - 11 - 5)


@pytest.mark.parametrize(("mp", "loss"), [(16, 20), (15, 10)])
def test_a_theorem_whose_price_cannot_be_paid_is_not_met(mp, loss):
    fight = rewarded("times", mp_price=HALF)
    fight.master.mp = mp
    assert hp_changes(fight.cast(9, 10)) == [-loss]


def test_an_armaments_theorem_is_its_wearers_alone():
    fight = Study(others=[theorem(family="armament")])
    fight.apprentice.gear["head"] = "always"
    assert [hp_changes(fight.cast(9, 10)) for _ in range(2)] == [[-10], [-20]]


def test_collatz_heals_the_caster_unmultiplied_and_discovers_the_integer():
    fight = Study(theorem("odd", "collatz", HALF), theorem())
    fight.master.hp = 50
    assert (echoes(fight.cast(21, 20)), fight.master.hp) == ([(64, 10)], 60)
    assert fight.run.book.known(64)


@pytest.mark.parametrize("integer", [28, -28, -6, 2**62, HIGHEST - 1, LOWEST])
def test_goldbach_lands_two_primes_and_does_not_heal_the_foe(integer):
    fight = rewarded("goldbach", HALF, "even")
    fight.foe.hp = 500
    primes = [prime for prime, _ in echoes(fight.cast(integer, 20))]
    assert (sum(primes), [is_prime(abs(prime)) for prime in primes], fight.foe.hp) == (
        integer,
        [True] * 2,
        480,
    )


def test_goldbach_leaves_a_heal_for_an_ally():
    fight = rewarded("goldbach", HALF, "even")
    fight.master.hp = 50
    assert (echoes(fight.cast(28, 20, at=fight.master)), fight.master.hp) == ([], 70)


@pytest.mark.parametrize(
    ("reward", "integer", "cast"),
    [
        ("twin", 29, [31]),
        ("twin", -31, [-29]),
        ("twin", HIGHEST, []),
        ("twin", 0, [2]),
        ("twin", LOWEST, []),
        ("conjugate", -9, [9]),
        ("conjugate", -6, []),
        ("conjugate", -7, [7]),
        ("conjugate", -HIGHEST, [HIGHEST]),
        ("conjugate", LOWEST, []),
        ("collatz", HIGHEST, []),
        ("collatz", LOWEST + 1, []),
        ("collatz", HIGHEST // 3, [HIGHEST]),
        ("goldbach", 0, []),
        ("goldbach", 4, []),
    ],
)
def test_another_integer_is_cast_only_if_there_is_one_in_range(reward, integer, cast):
    fight = rewarded(reward, HALF)
    assert (echoes(fight.cast(integer, 20)), fight.run.battle.rewound) == ([(n, 10) for n in cast], [])


@pytest.mark.parametrize(("reward", "broken"), [("unbroken", False), ("times", True)])
def test_an_unbroken_chant_outlasts_a_stun(reward, broken):
    fight = rewarded(reward, when="chanted")
    fight.cast(9, 50)
    give(fight.master, "stunned", 1)
    assert bool(of(ChantBroken, fight.next_round())) == broken
    fight.next_round()
    assert losses(fight) == [0 if broken else 100]


def test_overflow_goes_on_from_foe_to_foe():
    fight = rewarded("overflow", 1, foes=[idler(hp=5), idler(hp=10), idler()])
    fight.cast(9, 40)
    assert fight.foes[2].hp == 1000 - 25


@pytest.mark.parametrize(("theirs", "ours", "turned"), [(37, 63, [(37, 21)]), (38, 62, []), (37, 65, [])])
def test_a_countered_odd_spell_is_turned_back(theirs, ours, turned):
    fight = rewarded("turn_back", 3)
    fight.intend(theirs, size=7)
    assert echoes(fight.cast(ours)) == turned


def test_a_swift_spell_is_multiplied_even_where_it_has_no_ward_to_break():
    fight = rewarded("swift")
    fight.cast(9, 10)
    assert (losses(fight), fight.game.actor) == ([20], fight.apprentice)


def test_every_reward_is_named_in_a_test_here_or_among_the_offers():
    source = "".join(
        Path(__file__).with_name(f"test_{name}.py").read_text("utf-8") for name in ("rewards", "offers")
    )
    assert [reward for reward in REWARDS if f'"{reward}"' not in source] == []


def test_no_theorem_fires_for_damage_to_the_pair():
    fight = rewarded("times", 9)
    events = fight.cast(9, 10, at=fight.master)
    assert (fired(events), hp_changes(events, "spell")) == ([], [-10])


@pytest.mark.parametrize(("before", "after"), [(0, FOCUS), (FOCUS - 1, FOCUS), (FOCUS + 5, FOCUS + 5)])
def test_a_guard_raises_mp_to_focus_and_no_further(before, after):
    fight = Study(guard_mp=F(1))
    fight.master.mp = before
    fight.send(Guard())
    assert fight.master.mp == after


def test_theorems_do_not_multiply_the_mp_of_a_chain():
    def returned(*theorems):
        fight = Study(*theorems)
        fight.cast(-9, 8)
        return [each.change for each in of(MpChanged, fight.cast(9, 8)) if each.change > 0]

    assert returned(theorem(amount=F(3))) == returned() == [4]


@pytest.mark.parametrize(("integer", "loss", "is_broken"), [(21, 0, False), (9, 15, True)])
def test_a_spell_that_spreads_breaks_a_ward_that_it_meets_and_is_stopped_by_another(integer, loss, is_broken):
    fight = rewarded("spread", 1, foes=[idler(), idler()])
    set_ward(fight.foes[1], parse_requirement("square"))
    events = fight.cast(integer, 10)
    assert (losses(fight), not fight.foes[1].ward) == ([10, loss], is_broken)
    assert len(of(WardHeld, events)) != is_broken
