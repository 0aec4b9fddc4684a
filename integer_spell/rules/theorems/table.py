"""Every reward, under the name that the theorems table knows it by."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.theorems import common_rewards as common
from integer_spell.rules.theorems import rare_rewards as rare
from integer_spell.rules.theorems.reward import Reward

REWARDS: dict[str, Reward] = {
    "times": common.Times(),
    "per_digit": common.PerDigit(),
    "grow": common.Grow(),
    "pierce": common.Pierce(),
    "add": common.Add(),
    "echo": common.Echo(),
    "spread": common.Spread(),
    "rank": common.WholeRank(),
    "refund": common.GiveBack(),
    "focus": common.Focus(),
    "heal_partner": common.HealPartner(),
    "afflict": common.Afflict(),
    "bless": common.Bless(),
    "collatz": rare.Collatz(),
    "goldbach": rare.Goldbach(),
    "twin": rare.Twin(),
    "conjugate": rare.Conjugate(),
    "unbroken": rare.Unbroken(),
    "overflow": rare.Overflow(),
    "turn_back": rare.TurnBack(),
    "swift": rare.Swift(),
    "places": rare.Places(),
}


def reward_of(context: Context, theorem: Theorem) -> Reward:
    return REWARDS[context.content.theorems[theorem.id].reward]
