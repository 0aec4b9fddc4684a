"""Deals sample puzzles and plays them out, to measure the kitchen's tables."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple, get_args

from integer_spell.rules.dice import Dice
from integer_spell.rules.kitchen.heat import heat_taken
from integer_spell.rules.kitchen.hint import hint
from integer_spell.rules.kitchen.legality import legal_moves
from integer_spell.rules.kitchen.offer import offer
from integer_spell.rules.kitchen.play import play
from integer_spell.rules.state.puzzle import GiveUp, Move, Puzzle
from integer_spell.rules.tables.kitchen import KitchenTables, MealFamily
from integer_spell.rules.vocabulary import KitchenRules

CAMP_DEPTHS = range(5, 31, 5)
RARE_MEAT_CHANCE = Fraction(1, 4)
# Pantries to try before deciding that the tables make no dish.
PANTRIES = 20
FAMILIES_HELD = 2


def sample_puzzle(
    tables: KitchenTables, dice: Dice, rules: KitchenRules = "doneness"
) -> tuple[int, Puzzle] | None:
    """A depth and its puzzle, from a pantry such as the pair bring to a camp."""
    for _ in range(PANTRIES):
        depth = dice.pick(CAMP_DEPTHS)
        families = dice.shuffled(get_args(MealFamily))[:FAMILIES_HELD]
        if puzzle := offer(tables, _sample_pantry(tables, dice), depth, dice, rules, families):
            return depth, puzzle
    return None


def _sample_pantry(tables: KitchenTables, dice: Dice) -> Counter[str]:
    rows, beasts = tables.ingredients.values(), int(dice.chance(RARE_MEAT_CHANCE))
    draws = (
        ([row.id for row in rows if row.weight and row.is_meat], dice.between(4, 9)),
        ([row.id for row in rows if row.spice], dice.between(1, 4)),
        ([row.id for row in rows if row.side], dice.between(1, 2)),
        ([row.id for row in rows if row.is_rare_meat], beasts),
        ([recipe.key for recipe in tables.recipes.values() if recipe.key], beasts),
    )
    return Counter(dice.pick(names) for names, count in draws if names for _ in range(count))


class Played(NamedTuple):
    dish: Puzzle
    # Which of `DEVICES` came into it.
    devices: frozenset[str]


def play_by_hints(tables: KitchenTables, puzzle: Puzzle) -> Played:
    return _played_out(tables, puzzle, lambda dish: hint(tables, dish) or GiveUp())


def play_at_random(tables: KitchenTables, puzzle: Puzzle, dice: Dice) -> Played:
    """Each move is drawn evenly from the legal ones."""
    return _played_out(tables, puzzle, lambda dish: dice.pick(legal_moves(tables, dish)))


def _played_out(tables: KitchenTables, puzzle: Puzzle, choose: Callable[[Puzzle], Move]) -> Played:
    dish, devices = puzzle.copy(), set[str]()
    while not dish.over:
        play(tables, dish, choose(dish))
        devices |= {name for name, shows in DEVICES.items() if shows(tables, dish)}
    return Played(dish, frozenset(devices))


def _shares_heat(tables: KitchenTables, dish: Puzzle) -> bool:
    return any(
        heat_taken(tables, dish, number, ingredient) != station.heat
        for number, station in enumerate(dish.stations)
        for ingredient in dish.sharing(number)
    )


# The rules that a dish may or may not call on, and how a position shows that it has.
DEVICES: dict[str, Callable[[KitchenTables, Puzzle], bool]] = {
    "resting": lambda tables, dish: bool(dish.on("resting")),
    "sharing": _shares_heat,
    "side": lambda tables, dish: dish.side is not None,
    "key": lambda tables, dish: any(course.key for course in dish.courses),
}
