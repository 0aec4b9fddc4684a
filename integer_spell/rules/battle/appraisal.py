"""What the pair can tell of a monster by looking at it."""

from fractions import Fraction
from math import ceil

from integer_spell.rules.context import Context
from integer_spell.rules.dungeon.monsters import grown
from integer_spell.rules.units import Monster, Unit
from integer_spell.rules.vocabulary import Element


def known_resistances(game: Context, tag: str) -> dict[Element, Fraction]:
    """Those of its kind that a spell or an item has put to the test."""
    lore = game.run.bestiary.get(tag)
    return (
        {element: getattr(game.content.monsters[tag], element) for element in lore.elements} if lore else {}
    )


def mean_struggle(ability: int, against: int) -> Fraction:
    """The mean of max(1, Roll(ability) - Roll(against))."""

    def tetrahedral(n: int) -> int:
        return n * (n + 1) * (n + 2) // 6 if n > 0 else 0

    # Every pair of rolls does 1, and a lead of d > 1 does d - 1 more.
    beyond_one = tetrahedral(ability - 1) - tetrahedral(ability - 2 - against)
    return 1 + Fraction(beyond_one, (ability + 1) * (against + 1))


def blows_to_fall(game: Context, monster: Monster, hero: Unit) -> int:
    """Roughly how many blows of its would fell the hero. Its spells count once they have been seen."""
    blow = mean_struggle(monster.current_ability, hero.current_ability)
    lore = game.run.bestiary.get(monster.tag)
    if lore and any(integer % 2 for integer in lore.spells):
        blow = max(blow, Fraction(grown(game.tuning, game.row(monster).strength, monster.level)))
    return max(1, ceil(hero.hp / blow))
