"""Which dish is offered."""

from collections.abc import Collection, Sequence

from integer_spell.rules.dice import Dice
from integer_spell.rules.tables.kitchen import KitchenTables, RecipeRow

# How many times likelier a recipe is for raising a family that the pair hold, and for using their game.
_HELD_FAMILY = 3
_WITH_KEY = 6


def menu(
    tables: KitchenTables, recipes: Sequence[RecipeRow], families: Collection[str], dice: Dice
) -> list[RecipeRow]:
    """The recipes to try, in order. Deeper ones are likelier to lead."""
    left, drawn = list(recipes), []
    while left:
        drawn.append(dice.weighted(left, [_appeal(recipe, families) for recipe in left]))
        left.remove(drawn[-1])
    # Two plain meats are hardly a puzzle, and a family that is not held is no use yet: both are last resorts.
    return sorted(
        drawn,
        key=lambda recipe: (
            len(recipe.meats) <= 2 and not recipe.key,
            recipe.family not in (None, *families),
        ),
    )


def _appeal(recipe: RecipeRow, families: Collection[str]) -> int:
    return (
        recipe.min_depth
        * (_HELD_FAMILY if recipe.family in families else 1)
        * (_WITH_KEY if recipe.key else 1)
    )
