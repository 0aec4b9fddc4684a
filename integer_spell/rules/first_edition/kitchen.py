"""The first edition's choice of dish, its goals and its stars."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from integer_spell.rules.dice import Dice
from integer_spell.rules.state.puzzle import Puzzle
from integer_spell.rules.tables.kitchen import KitchenTables, RecipeRow

# The recipe is drawn from this many of the hardest that the pair can cook.
_CHOICE = 4
_FEAST_CHANCE = Fraction(2, 5)


def menu(
    tables: KitchenTables, recipes: Sequence[RecipeRow], families: Collection[str], dice: Dice
) -> list[RecipeRow]:
    """The hardest first. Those with game lead only at times, and those of two meats come last."""
    recipes = sorted(recipes, key=lambda recipe: -recipe.min_depth)
    rare = [recipe for recipe in recipes if any(tables.ingredients[m].is_rare_meat for m in recipe.meats)]
    common = [recipe for recipe in recipes if recipe not in rare]
    hardest = [recipe for recipe in common[:_CHOICE] if len(recipe.meats) > 2]
    rest = [recipe for recipe in common if recipe not in hardest]
    feasts, suppers = dice.shuffled(rare[: _CHOICE // 2]), dice.shuffled(hardest)
    return [*feasts, *suppers, *rest] if dice.chance(_FEAST_CHANCE) else [*suppers, *feasts, *rest]


def set_goals(puzzle: Puzzle, tasted: Sequence[Puzzle]) -> None:
    """Par and the flavour goal come from one dish that meets both."""
    best = max(tasted, key=lambda dish: (dish.flavour, -dish.moves))
    puzzle.par, puzzle.flavour_goal = best.moves, best.flavour


def stars(puzzle: Puzzle) -> int:
    return 1 + (puzzle.moves <= puzzle.par) + (puzzle.flavour >= puzzle.flavour_goal)
