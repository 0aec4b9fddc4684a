"""The apprentice works out integers, on request and in proposals."""

from fractions import Fraction as F

import pytest

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.engine.counters import counters
from integer_spell.rules.state.commands import Adopt, AskApprentice, Wish
from integer_spell.rules.state.events.battle import GameSolved
from integer_spell.rules.state.events.theorems import WorkedOut
from integer_spell.rules.theorems.conditions import Need, counter_need
from integer_spell.rules.theorems.search import integers_for, least_meeting
from integer_spell.rules.theorems.wishes import wishes_open
from tests.support.arena import of
from tests.support.powers import give, set_ward
from tests.support.skirmish import nature
from tests.support.theorems import Study, fired, idler, theorem


def request(*wishes):
    return AskApprentice(tuple(Wish("theorem", wish) if isinstance(wish, str) else wish for wish in wishes))


def answer(fight, *wishes):
    (event,) = of(WorkedOut, fight.send(request(*wishes)))
    return event.integer


@pytest.mark.parametrize(
    ("whens", "least"),
    [
        (("square",), 9),
        (("digit_sum 14", "palindrome"), 77),
        (("negative", "prime"), -3),
        (("even", "square"), 4),
        (("prime", "square"), None),
        (("above 999998",), 999_999),
        (("above 999999",), None),
        # Only even integers meet these, and only 1 the last.
        (("power_of_two",), 2),
        (("has_digit 0", "digit_count 2"), 10),
        (("multiple_of 6",), -6),
        (("fibonacci", "square"), 144),
        (("between 0 1",), 1),
    ],
)
def test_the_answer_is_the_least_odd_integer_and_else_any(whens, least):
    rows = [*map(theorem, whens)]
    assert answer(Study(*rows), *(row.id for row in rows)) == least


@pytest.mark.parametrize("against", [7, 37, -37, 50, 4])
def test_the_counters_come_in_order_of_size_with_both_signs(against):
    wanted = [n for size in range(2, 400) for n in (size, -size) if counters(n, against) and n != 6]
    assert list(integers_for([counter_need(against)], range(1)))[: len(wanted)] == wanted


def test_a_counter_is_found_however_many_integers_come_before_it():
    needs = [counter_need(37), Need(parse_requirement("above 500000"))]
    assert next(integers_for(needs, most_tested=1)) == -500_037


def test_a_ward_and_a_counter_can_be_asked_for():
    fight = Study(theorem())
    set_ward(fight.foe, parse_requirement("digit_count 3"))
    fight.intend(37)
    assert answer(fight, Wish("ward", unit=fight.foe.id), Wish("counter", unit=fight.foe.id)) == -137


def test_a_request_takes_no_turn_and_writes_a_page_but_discovers_nothing():
    fight = Study(theorem("square"))
    answer(fight, "square")
    assert (fight.game.actor, 9 in fight.run.book.pages, fight.run.book.known(9)) == (fight.master, True, ())


def test_it_is_granted_once_on_a_floor_and_one_with_no_answer_is_not_used_up():
    fight = Study(theorem("square"), theorem("prime"), begin=False)
    assert (answer(fight, "square", "prime"), answer(fight, "prime")) == (None, 3)
    assert fight.refusal(request("prime")) == "asked_on_this_floor"
    enter_depth(fight.game, 2)
    assert answer(fight, "square") == 9


def test_it_is_granted_once_in_each_phase_of_a_boss_whatever_is_rewound():
    game = nature("shell", kind="game", amount=F(1), amount2=F(1))
    fight = Study(theorem("square"), foes=[idler(hp=40, kind="boss", phases=2, nature=game)], begin=False)
    answer(fight, "square")
    fight.begin()
    solution = answer(fight.study(), Wish("game", unit=fight.foe.id))
    fight.cast(6, 1, at=fight.master)
    assert fight.refusal(request("square")) == "asked_in_this_phase"
    assert of(GameSolved, fight.cast(solution))
    assert (fight.foe.phase, answer(fight, "square")) == (2, 9)


def test_three_conditions_take_bond():
    whens = ("square", "rising", "odd")
    fight = Study(*map(theorem, whens))
    fight.party.bond = 39
    assert [fight.refusal(request(*wishes)) for wishes in (whens, ())] == ["too_many_wishes"] * 2
    fight.party.bond = 40
    assert answer(fight, *whens) == 169


def test_it_needs_an_apprentice_who_stands_and_a_condition_on_the_integer(arena):
    fight = Study(theorem("square"), theorem("quick"), others=[theorem("prime")])
    assert {fight.refusal(request(name)) for name in ("quick", "prime", "nothing")} == {"no_such_wish"}
    fight.apprentice.hp = 0
    assert fight.refusal(request("square")) == "apprentice_down"
    fight.party.apprentice = None
    assert (fight.refusal(request("square")), arena.refusal(request("square"))) == (
        "no_apprentice",
        "not_now",
    )


def test_an_effect_is_answered_from_the_notebook_alone():
    fight = Study(theorem("has_effect", effect="heat"))
    assert fight.refusal(request("has_effect")) == "none_in_notebook"
    fight.learn(8, 57, 9)
    assert answer(fight, "has_effect") == 57


def test_what_can_be_asked_gives_away_no_unseen_nature():
    fight = Study(theorem(), foes=[idler(nature=nature("garble", how="reverse"))])
    fight.intend(37)
    assert list(wishes_open(fight.game)) == [Wish("counter", unit=fight.foe.id)]
    assert wishes_open(fight.study().game) == {}


def test_a_proposal_meets_the_two_best_theorems():
    fight = Study(theorem("digit_count 4", amount=F(11, 10)), theorem("square", amount=3), theorem("rising"))
    fight.learn(3)
    fight.idle()
    proposal = fight.run.battle.proposal
    assert (proposal.action.entry, proposal.reason) == ("169", "theorem")
    assert fired([*fight.send(Adopt()), *fight.idle()]) == ["square", "rising"]


@pytest.mark.parametrize(("digits", "least"), [(5, None), (6, 100_001)])
def test_neither_the_apprentice_nor_a_lectern_gives_an_integer_too_long_for_a_theorem(digits, least):
    row = theorem("above 99999")
    fight = Study(row, theorem_digits=digits)
    assert answer(fight, row.id) == least
    assert least_meeting(fight.game, fight.party.theorems) == least


@pytest.mark.parametrize("status", ["asleep", "stunned"])
def test_one_who_is_senseless_does_no_sums(status):
    fight = Study(theorem("square"))
    give(fight.apprentice, status)
    assert fight.refusal(request("square")) == "apprentice_senseless"
