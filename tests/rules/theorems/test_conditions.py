"""When a theorem fires."""

import re
from fractions import Fraction as F
from pathlib import Path

import pytest
from msgspec.structs import replace

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.arithmetic.entry import HIGHEST, LOWEST
from integer_spell.bots.simulator import shipped_world
from integer_spell.rules.state.commands import Adopt, Cast, Equip, Guard, Struggle
from integer_spell.rules.state.events.battle import ChantBegun
from integer_spell.rules.state.party import Proposal
from integer_spell.rules.state.spellbook import Spell
from integer_spell.rules.theorems.conditions import MOMENTS
from integer_spell.rules.theorems.proving import focus_for
from tests.support.arena import hp_changes, of
from tests.support.conditions import EXAMPLES
from tests.support.powers import give, set_ward
from tests.support.skirmish import FOCUS, HALF_FOCUS, nature
from tests.support.theorems import Study, fired, idler, theorem


def fires(fight, *spell, **options):
    return bool(fired(fight.cast(*spell, **options)))


@pytest.mark.parametrize("text", EXAMPLES)
def test_a_condition_on_the_integer_ignores_its_sign(text):
    meeting, missing = (-examples[-1] for examples in EXAMPLES[text])
    fight = Study(theorem(text))
    assert (fires(fight, meeting, 1), fires(fight, missing, 1)) == (True, False)


AFTER_A_CAST = [
    ("larger", 21, -23, 21), ("smaller", -21, 19, 21), ("repeated", 21, -21, 23), ("reversed", 123, 321, 123),
    ("reversed", 10, 1, 10), ("follows", 27, 71, 7), ("partners_negative", 21, -21, 21),
    ("partners_negative", -21, 21, -21), ("smaller", HIGHEST, 9, HIGHEST),
]  # fmt: skip


@pytest.mark.parametrize(("when", "last", "meeting", "missing"), AFTER_A_CAST)
def test_a_condition_on_the_last_cast(when, last, meeting, missing):
    for integer in (meeting, missing):
        fight = Study(theorem(when))
        assert not fires(fight, last)
        assert fires(fight, integer) == (integer == meeting)


@pytest.mark.parametrize(
    ("when", "last", "then"),
    [("reversed", 121, 121), ("follows", 30, 10), ("smaller", 0, 0), ("partners_negative", 0, 0),
     ("partners_negative", LOWEST, HIGHEST), ("larger", LOWEST, HIGHEST), ("reversed", 10**18 + 99, 9)],
)  # fmt: skip
def test_after_some_casts_nothing_meets_it(when, last, then):
    fight = Study(theorem(when))
    fight.cast(last)
    assert not fires(fight, then)


def test_ones_own_negative_is_not_the_partners():
    fight = Study(theorem("partners_negative"))
    fight.cast(21)
    fight.next_round()
    assert not fires(fight, -21)


def test_the_last_cast_counts_even_if_its_caster_held_no_theorem():
    fight = Study(others=[theorem("larger", family="armament")])
    fight.apprentice.gear["head"] = "larger"
    fight.cast(21)
    assert fires(fight, 23)


@pytest.mark.parametrize(
    ("when", "meeting", "missing"),
    [("negative", -9, 0), ("round_digit", 219, 9), ("divides_hp", 125, 15), ("hp_digit", 20, 21)],
)
def test_a_condition_on_the_integer_and_the_moment(when, meeting, missing):
    assert (fires(Study(theorem(when)), meeting), fires(Study(theorem(when)), missing)) == (True, False)


def _keep_heat(fight):
    fight.run.book.slots[0] = Spell("nine", 9, 5, "heat")


TURNED_BY = {
    "wounded": (False, lambda fight: setattr(fight.master, "hp", 50)),
    "against_spell": (False, lambda fight: fight.intend(37)),
    "afflicted": (False, lambda fight: give(fight.foe, "blind")),
    "counter": (False, lambda fight: fight.intend(1)),
    "ward": (False, lambda fight: set_ward(fight.foe, parse_requirement("square"))),
    "tempered": (False, _keep_heat),
    "has_effect": (False, _keep_heat),
    "first_round": (True, lambda fight: fight.next_round()),
    "undiscovered": (True, lambda fight: fight.learn(9)),
}


@pytest.mark.parametrize("when", TURNED_BY)
def test_a_condition_on_the_moment(when):
    at_first, turn = TURNED_BY[when]
    for turned in (False, True):
        fight = Study(theorem(when, effect="heat"))
        fight.master.hp, fight.run.book.slots[0] = 51, Spell("nine", 9, 5)
        give(fight.foe, "enraged")
        if turned:
            turn(fight)
        assert bool(fired(fight.send(Cast(HALF_FOCUS, fight.foe.id, slot=0)))) == (at_first != turned)


def test_a_spell_too_weak_to_counter_is_no_counter():
    fight = Study(theorem("counter"))
    fight.intend(37)
    assert not fires(fight, 63, HALF_FOCUS - 1)
    assert fires(fight, -137)


def test_a_chant_is_judged_as_it_begins_and_fires_as_it_lands():
    fight = Study(*map(theorem, ("chanted", "quick", "first_round", "always", "never")))
    assert not fires(fight, 9, FOCUS + 1)
    assert fired(fight.cast(9, FOCUS)) == [
        "quick",
        "first_round",
        "always",
        "chanted",
        "first_round",
        "always",
    ]


def test_a_chain_is_met_by_the_spell_that_finishes_it():
    for second, finishes in ((-9, True), (9, False)):
        fight = Study(theorem("chain"))
        assert (fires(fight, 9), fires(fight, second)) == (False, finishes)


def test_only_the_proposal_itself_is_adopted():
    for adopts in (True, False):
        fight = Study(theorem("adopted"))
        assert not fires(fight, 21)
        fight.run.battle.proposal = Proposal(fight.spell(9), "attack", "weakness", "duel")
        assert bool(fired(fight.send(Adopt() if adopts else fight.spell(21)))) == adopts


def test_crowded_counts_the_others_and_all_fire_in_the_order_of_holding():
    fight = Study(theorem("crowded 2"), theorem("square"), theorem("negative"))
    assert (fired(fight.cast(9)), fired(fight.cast(-9))) == (["square"], ["crowded", "square", "negative"])


def test_a_guard_fires_only_as_it_is_raised():
    fight = Study(theorem("guard", "refund", F(1, 2)), theorem("always"))
    fight.master.mp = 0
    assert (fired(fight.send(Guard())), fight.master.mp) == (["guard"], FOCUS // 2)
    assert fired(fight.cast(9)) == ["always"]
    assert (fired(fight.send(Guard())), fight.master.mp) == ([], FOCUS // 2)


def test_an_inscription_fires_only_its_own():
    fight = Study(theorem("inscription", amount=3), theorem("always"), begin=False)
    fight.party.armaments["blade"] = 1
    fight.send(Equip("master", "blade"))
    fight.begin()
    events = fight.send(Struggle(fight.foe.id))
    assert (fired(events), hp_changes(events, "inscription")) == (["inscription"], [-18])


def test_a_theorem_sees_the_integer_as_typed_and_not_as_a_nature_bends_it():
    fight = Study(theorem("digit_count 3"), foes=[idler(nature=nature("garble", how="drop_digit"))])
    assert hp_changes(fight.cast(215, 10)) == [-20]


def test_nothing_fires_outside_battle_or_for_a_monster():
    fight = Study(theorem(), begin=False)
    assert hp_changes(fight.send(Cast(10, fight.master.id, entry="9"))) == [-10]
    fight.begin()
    fight.intend(9)
    assert hp_changes(fight.next_round()) == [-10]


def test_a_focus_that_depends_on_the_last_cast_is_judged_before_this_one_is_the_last():
    fight = Study(theorem("larger", "focus"))
    fight.cast(9)
    assert not of(ChantBegun, fight.cast(21, 2 * FOCUS))


def test_every_condition_of_the_moment_is_named_in_a_test_here():
    source = Path(__file__).read_text(encoding="utf-8")
    assert [when for when in MOMENTS if f'"{when}"' not in source] == []


def test_a_condition_is_not_met_below_its_least_size():
    fight = Study(theorem("square", least=121))
    assert [fires(fight, integer, 1) for integer in (1, 81, -121, 123)] == [False, False, True, False]


def test_an_integer_of_more_than_six_digits_meets_no_theorem():
    fight = Study(theorem(), theorem("odd", "focus"), theorem_digits=6)
    assert [fires(fight, integer, 1) for integer in (-999_999, 1_000_001)] == [True, False]
    assert [focus_for(fight.game, fight.master, n) for n in (999_999, 1_000_001)] == [2 * FOCUS, FOCUS]


def test_only_a_theorem_about_even_integers_enlarges_a_heal_on_the_pair():
    fight = Study(theorem(), theorem("ends_with 4"), theorem("even"), theorem("crowded 1"))
    fight.master.hp = 1
    assert fired(fight.send(Cast(5, fight.master.id, entry="14"))) == ["even"]
    assert fight.master.hp == 11


def test_one_that_raises_focus_fires_for_the_heal_that_it_lets_land_at_once():
    fight = Study(theorem("ends_with 4", "focus", 2))
    fight.master.hp = 1
    assert fired(fight.send(Cast(2 * FOCUS, fight.master.id, entry="14"))) == ["ends_with"]
    assert fight.master.hp == 1 + 2 * FOCUS


@pytest.mark.parametrize("page", ["README.md", "README.ja.md"])
def test_the_readme_s_example_is_true_of_the_shipped_theorems(page):
    rows = [shipped_world().content.theorems[name] for name in ("cross_sum", "staircase", "euclid")]
    text = (Path(__file__).parents[3] / page).read_text(encoding="utf-8")
    assert re.findall(r"×(\d\.\d+)", text)[:3] == [f"{float(row.amount):g}" for row in rows]
    fight = Study(replace(rows[0], rolls=(14,)), *rows[1:])
    assert [len(fired(fight.cast(integer, 1))) for integer in (149, 239)] == [3, 3]


def test_a_foe_who_has_been_countered_no_longer_means_to_cast():
    fight = Study(theorem("against_spell"))
    fight.intend(37)
    assert [bool(fired(fight.cast(integer))) for integer in (63, 9)] == [True, False]
