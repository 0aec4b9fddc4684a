from fractions import Fraction
from itertools import product

from integer_spell.rules.battle.appraisal import blows_to_fall, mean_struggle
from integer_spell.rules.engine.bestiary import known_resistances
from tests.support.arena import Duel


def test_the_mean_struggle_is_that_of_every_pair_of_rolls():
    for ability, against in product(range(1, 9), repeat=2):
        blows = [max(1, own - other) for own, other in product(range(ability + 1), range(against + 1))]
        assert mean_struggle(ability, against) == Fraction(sum(blows), len(blows))


def test_a_resistance_shows_only_once_it_has_been_tried():
    duel = Duel(foe="salamander")
    assert known_resistances(duel.game, "salamander") == {}
    duel.cast(57, 1)
    assert known_resistances(duel.game, "salamander") == {"heat": Fraction(1, 2), "light": Fraction(1, 4)}


def test_a_monsters_spells_count_in_the_warning_only_once_seen():
    duel = Duel(foe="mage")
    duel.b.ability = 1
    assert blows_to_fall(duel.game, duel.b, duel.a) == 100
    duel.cast(9, 1, by=duel.b, at=duel.ally)
    assert blows_to_fall(duel.game, duel.b, duel.a) == 9
