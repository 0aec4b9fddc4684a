"""The ways to deal and score a dish, which the tuning value `kitchen` chooses between."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from integer_spell.rules.dice import Dice
from integer_spell.rules.first_edition import kitchen as first_edition
from integer_spell.rules.kitchen import scoring
from integer_spell.rules.kitchen.menu import menu
from integer_spell.rules.state.puzzle import Puzzle
from integer_spell.rules.tables.kitchen import KitchenTables, RecipeRow
from integer_spell.rules.vocabulary import KitchenRules


class RuleSet(NamedTuple):
    # Orders the recipes that the pair can cook, given the families of their theorems.
    menu: Callable[[KitchenTables, Sequence[RecipeRow], Collection[str], Dice], list[RecipeRow]]
    # Sets a new puzzle's goals, from copies of it that good plans have served.
    set_goals: Callable[[Puzzle, Sequence[Puzzle]], None]
    stars: Callable[[Puzzle], int]
    # Whether a good plan ends each piece at the middle of its state, or anywhere in it.
    seeks_middle: bool = False
    resting_places: int = 0
    # Whether it is dealt from the seed and the depth, and so can be dealt before the camp is reached.
    has_own_dice: bool = False


RULE_SETS: dict[KitchenRules, RuleSet] = {
    "first_edition": RuleSet(first_edition.menu, first_edition.set_goals, first_edition.stars),
    "doneness": RuleSet(
        menu, scoring.set_goals, scoring.stars, seeks_middle=True, resting_places=1, has_own_dice=True
    ),
}
