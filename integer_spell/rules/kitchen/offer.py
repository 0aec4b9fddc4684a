"""Deals a puzzle from what the pair carry, and proves it before offering it."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import islice

from integer_spell.rules.dice import Dice
from integer_spell.rules.kitchen.seasoning import season
from integer_spell.rules.kitchen.solver import Solver
from integer_spell.rules.state.meal import Meal
from integer_spell.rules.state.puzzle import Course, Puzzle, Station
from integer_spell.rules.tables.kitchen import MOST_STATIONS, KitchenTables, RecipeRow, StationRow

# Tries at a set of stations for one recipe.
DEALS = 24
# The longest that a puzzle's shortest solution may be.
LONGEST = 14
# The recipe is drawn from this many of the hardest that the pair can cook.
CHOICE = 4
FEAST_CHANCE = Fraction(2, 5)
# Plans of each length that are tasted to set the flavour goal.
TASTINGS = 24


def offer(tables: KitchenTables, pantry: Mapping[str, int], depth: int, dice: Dice) -> Puzzle | None:
    """A puzzle whose three stars can all be won with no spell, or None if the pantry makes no dish."""
    stock = {name: pantry[name] for name in tables.ingredients if pantry.get(name, 0) > 0}
    for recipe in _menu(tables, stock, depth, dice) if tables.stations else ():
        for _ in range(DEALS):
            puzzle = Puzzle(
                recipe=recipe.id,
                courses=tuple(map(Course, recipe.meats, recipe.states)),
                buff_per_star=Meal(recipe.hp, recipe.mp, recipe.ability),
                stations=_deal_stations(tables, dice),
                stock=stock,
                limit=LONGEST + 1,
            )
            if _all_in_play(puzzle) and _set_goals(tables, puzzle, recipe.slack):
                return puzzle
    return None


def _menu(tables: KitchenTables, stock: dict[str, int], depth: int, dice: Dice) -> list[RecipeRow]:
    """The recipes to try, in order. Those with game lead only at times, to keep the menu varied."""
    affordable = [
        recipe
        for recipe in dice.shuffled(list(tables.recipes.values()))
        if recipe.min_depth <= depth and Counter(recipe.meats) <= Counter(stock)
    ]
    affordable.sort(key=lambda recipe: -recipe.min_depth)
    rare = [recipe for recipe in affordable if any(not tables.ingredients[m].weight for m in recipe.meats)]
    common = [recipe for recipe in affordable if recipe not in rare]
    # Two meats are hardly a puzzle, so such dishes are only for a bare pantry.
    hardest = [recipe for recipe in common[:CHOICE] if len(recipe.meats) > 2]
    rest = [recipe for recipe in common if recipe not in hardest]
    feasts, suppers = dice.shuffled(rare[: CHOICE // 2]), dice.shuffled(hardest)
    return [*feasts, *suppers, *rest] if dice.chance(FEAST_CHANCE) else [*suppers, *feasts, *rest]


def _deal_stations(tables: KitchenTables, dice: Dice) -> list[Station]:
    kinds = list(tables.stations.values())
    stations = []
    for _ in range(min(len(kinds), dice.between(2, MOST_STATIONS))):
        kind = dice.weighted(kinds, [kind.weight for kind in kinds])
        kinds.remove(kind)
        stations.append(_deal_station(kind, dice))
    return sorted(stations, key=lambda station: station.heat)


def _deal_station(kind: StationRow, dice: Dice) -> Station:
    turned_away = dice.pick(kind.accepts) if dice.chance(kind.picky) else None
    return Station(
        kind=kind.id,
        heat=dice.between(kind.min_heat, kind.max_heat),
        capacity=dice.between(kind.min_capacity, kind.max_capacity),
        accepts=tuple(meat for meat in kind.accepts if meat != turned_away),
    )


def _all_in_play(puzzle: Puzzle) -> bool:
    """Whether every meat has a station, every station has a meat, and there is a choice of heat."""
    meats = {course.meat for course in puzzle.courses}
    accepted = [meats.intersection(station.accepts) for station in puzzle.stations]
    heats = {station.heat for station in puzzle.stations}
    return all(accepted) and set().union(*accepted) == meats and len(heats) >= min(2, len(accepted))


def _set_goals(tables: KitchenTables, puzzle: Puzzle, slack: int) -> bool:
    """Set the limit from the shortest plan, and par and the flavour goal from one plan that meets both."""
    solver = Solver(tables, puzzle)
    shortest = solver.shortest()
    if shortest is None or len(shortest) > LONGEST:
        return False
    best = len(shortest)
    plans = [plan for moves in (best, best + 1) for plan in islice(solver.plans(moves), TASTINGS)]
    flavour, brevity = max((season(tables, puzzle, plan)[1], -len(plan)) for plan in plans)
    puzzle.limit, puzzle.par, puzzle.flavour_goal = best + slack, -brevity, flavour
    return flavour >= 0
