"""A forecast counts theorems, and gives away nothing that the pair do not know."""

from fractions import Fraction as F

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.rules.battle.forecast import enough_strength, forecast
from integer_spell.rules.engine.casting import magic_of
from integer_spell.rules.engine.law import Law
from integer_spell.rules.engine.preview import Preview
from tests.support.arena import HALF, hp_changes
from tests.support.theorems import Study, idler, theorem


def outlook(fight, integer, strength=10):
    return forecast(fight.game, fight.game.actor, fight.spell(integer, strength), fight.foe)


def test_it_counts_multipliers_and_echoes_and_changes_nothing():
    fight = Study(theorem("odd", "grow", 2, amount2=F(1)), theorem("square", "echo", HALF)).study(9)
    before = repr(fight.run)
    seen = outlook(fight, 9, 20)
    assert (seen.amount, seen.besides, seen.doubt, repr(fight.run)) == (40, 20, None, before)


def test_enough_strength_counts_them_too():
    fight = Study(theorem(amount=3), foes=[idler(hp=30)]).study(9)
    assert enough_strength(fight.game, fight.master, fight.spell(9), fight.foe) == 10


def test_and_the_echo_that_follows():
    fight = Study(theorem("square", "echo", 1), foes=[idler(hp=30)]).study(9)
    assert enough_strength(fight.game, fight.master, fight.spell(9), fight.foe) == 15


def test_an_undiscovered_integer_and_an_undiscovered_echo_show_nothing():
    fight = Study(theorem("has_effect", effect="heat"), theorem("negative", "conjugate", 1)).study(-57)
    assert (outlook(fight, 17).change, outlook(fight, -57).amount, outlook(fight, -57).besides) == (
        None,
        20,
        0,
    )


def test_it_is_in_doubt_while_an_unknown_chain_could_meet_a_theorem():
    fight = Study(theorem("chain")).study(9, -9)
    assert outlook(fight, 9).doubt is None
    fight.cast(9)
    assert [outlook(fight, integer)[1] for integer in (9, -9)] == ["untried"] * 2
    fight.run.scored_chains = list(fight.game.content.chains)
    assert (outlook(fight, -9).amount, outlook(fight, -9).doubt) == (20, None)
    assert hp_changes(fight.cast(-9, 10), "spell") == [-20]


def test_a_slot_shows_an_added_trait_that_it_keeps():
    fight = Study(theorem()).study(9)
    fight.game.law = Law("own", fight.game.law.conditions | {"tarnish": parse_requirement("exactly 13")})
    assert magic_of(Preview(fight.game), 9, "tarnish").traits == ("damage", "tarnish")


def test_an_echo_does_not_hide_the_chance_of_an_affliction():
    plain, echoing = (
        Study(*rows, foes=[idler(will=40)]).study(17) for rows in ([], [theorem(reward="echo")])
    )
    assert outlook(echoing, 17).chances["stun"] >= outlook(plain, 17).chances["stun"] > 0
