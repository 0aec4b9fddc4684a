"""What a bot expects of a spell is what the rules then do."""

import pytest

from integer_spell.bots.sizing import Sizer
from tests.support.arena import hp_changes
from tests.support.theorems import Study, theorem


@pytest.mark.parametrize("times", [1, 3])
@pytest.mark.parametrize("strength", [10, 30])
def test_a_chain_is_expected_in_full_and_theorems_are_left_to_the_caller(times, strength):
    fight = Study(theorem("odd", amount=times)).study(9, -9)
    fight.cast(9)
    sizer = Sizer(fight.game)
    rate, besides = sizer.of_spell(sizer.masked.twin(fight.foe), fight.game.law.magic(-9), strength)
    spell, chain = hp_changes(fight.cast(-9, strength))
    assert rate * times * strength + besides == pytest.approx(-spell - chain, abs=1)
