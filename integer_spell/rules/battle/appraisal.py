"""What the pair can tell of a monster by looking at it."""

from fractions import Fraction
from math import ceil

from integer_spell.rules.battle.intents import announces
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.focus import strength_of
from integer_spell.rules.engine.questions import ability_of
from integer_spell.rules.state.units import Monster, Unit


def mean_struggle(ability: int, against: int) -> Fraction:
    """The mean of max(1, Roll(ability) - Roll(against))."""

    def tetrahedral(n: int) -> int:
        return n * (n + 1) * (n + 2) // 6 if n > 0 else 0

    # Every pair of rolls does 1, and a lead of d > 1 does d - 1 more.
    beyond_one = tetrahedral(ability - 1) - tetrahedral(ability - 2 - against)
    return 1 + Fraction(beyond_one, (ability + 1) * (against + 1))


def blows_to_fall(context: Context, monster: Monster, hero: Unit) -> int:
    """Roughly how many blows of its would fell the hero. Its spells count once they have been seen."""
    blow = mean_struggle(ability_of(context, monster), ability_of(context, hero))
    if announces(context.row(monster)):
        return max(1, ceil(hero.hp / strength_of(context, monster)))
    lore = context.run.bestiary.get(monster.tag)
    if lore and any(integer % 2 for integer in lore.spells):
        blow = max(blow, Fraction(strength_of(context, monster)))
    return max(1, ceil(hero.hp / blow))
