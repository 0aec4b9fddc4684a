"""Deals a puzzle from what the pair carry, and proves it before offering it."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from contextlib import closing
from functools import partial
from itertools import islice
from typing import NamedTuple

from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.context import Context
from integer_spell.rules.kitchen.forecast import key_is_lost
from integer_spell.rules.kitchen.rule_sets import RULE_SETS
from integer_spell.rules.kitchen.scoring import score
from integer_spell.rules.kitchen.seasoning import season, with_side
from integer_spell.rules.kitchen.solver import Solver
from integer_spell.rules.state.meal import Meal
from integer_spell.rules.state.puzzle import Course, Puzzle, Station
from integer_spell.rules.tables.kitchen import MOST_STATIONS, KitchenTables, RecipeRow, StationRow
from integer_spell.rules.vocabulary import KitchenRules

# Tries at a set of stations for one recipe, and for one with a key, which few stations suit.
DEALS = 24
KEYED_DEALS = 120
# The longest that a puzzle's shortest solution may be.
LONGEST = 14
# Plans of each length that are tasted to set the goals, and how many of the best are also tried with a side.
TASTINGS = 24
SIDE_TASTINGS = 3
# A deal that takes the solver more positions than this is passed over, to keep dealing and hints quick.
PATIENCE = 1500


class _Makings(NamedTuple):
    depth: int
    pantry: tuple[tuple[str, int], ...]
    families: frozenset[str]


def offer_at_camp(context: Context) -> Puzzle | None:
    makings, dealt = _makings(context), context.dealt
    context.dealt = {}
    return ready[0] if (ready := dealt.get(makings)) else _dealer(context, makings)()


def deal_ahead(context: Context) -> Callable[[], None] | None:
    """The work of `offer_at_camp`, which may be done early and on any thread, since it touches no run.

    None if it has been given out for the same makings, or needs the run's dice.
    """
    makings = _makings(context)
    if makings in context.dealt or not RULE_SETS[context.tuning.kitchen].has_own_dice:
        return None
    ready: list[Puzzle | None] = []
    context.dealt, deal = {makings: ready}, _dealer(context, makings)
    return lambda: ready.append(deal())


def _makings(context: Context) -> _Makings:
    party, rows = context.run.party, context.content.theorems
    families = frozenset(rows[held.id].family for held in party.theorems)
    return _Makings(context.run.depth, tuple(party.pantry.items()), families)


def _dealer(context: Context, makings: _Makings) -> Callable[[], Puzzle | None]:
    rules, (depth, pantry, families) = context.tuning.kitchen, makings
    dice = Dice.seeded(context.run.seed, "kitchen", depth) if RULE_SETS[rules].has_own_dice else context.dice
    return partial(offer, context.content.kitchen, dict(pantry), depth, dice, rules, families)


def offer(
    tables: KitchenTables, pantry: Mapping[str, int], depth: int, dice: Dice,
    rules: KitchenRules = "doneness", families: Collection[str] = (),
) -> Puzzle | None:  # fmt: skip
    """A puzzle whose three stars can all be won with no spell, or None if the pantry makes no dish.

    `families` are those of the theorems that the pair hold.
    """
    if not tables.stations:
        return None
    stock = {name: pantry[name] for name in tables.ingredients if pantry.get(name, 0) > 0}
    recipes = [
        recipe
        for recipe in dice.shuffled(list(tables.recipes.values()))
        if recipe.min_depth <= depth
        and Counter(recipe.meats) <= Counter(stock)
        and recipe.key in ("", *stock)
    ]
    for recipe in RULE_SETS[rules].menu(tables, recipes, families, dice):
        for _ in range(KEYED_DEALS if recipe.key else DEALS):
            puzzle = Puzzle(
                rules=rules,
                recipe=recipe.id,
                courses=_courses(tables, recipe),
                buff_per_star=meal_per_star(recipe),
                stations=_deal_stations(tables, dice),
                resting_places=RULE_SETS[rules].resting_places,
                stock=stock,
                limit=LONGEST + 1,
            )
            if (
                _all_in_play(puzzle)
                and not key_is_lost(tables, puzzle)
                and _prove(tables, puzzle, recipe.slack)
            ):
                return puzzle
    return None


def _courses(tables: KitchenTables, recipe: RecipeRow) -> tuple[Course, ...]:
    return tuple(
        Course(meat, state, recipe.key if tables.ingredients[meat].is_rare_meat else "")
        for meat, state in zip(recipe.meats, recipe.states, strict=True)
    )


def meal_per_star(recipe: RecipeRow) -> Meal:
    return Meal(recipe.hp, recipe.mp, recipe.ability, recipe.focus, recipe.family or "", recipe.family_boost)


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


def _prove(tables: KitchenTables, puzzle: Puzzle, slack: int) -> bool:
    """Set the limit from the shortest good plan, and the goals from tasting that and others like it."""
    rules = RULE_SETS[puzzle.rules]
    solver = (
        Solver(tables, puzzle, middles=True, patience=PATIENCE)
        if rules.seeks_middle
        else Solver(tables, puzzle)
    )
    with closing(solver):
        shortest = solver.shortest()
        if shortest is None or len(shortest) > LONGEST:
            return False
        lengths = len(shortest), len(shortest) + 1
        plans = [shortest, *(plan for moves in lengths for plan in islice(solver.plans(moves), TASTINGS))]
    tastings = sorted((season(tables, puzzle, plan) for plan in plans), key=lambda each: -score(each.dish))
    tastings += [with_side(tables, puzzle, tasting) for tasting in tastings[:SIDE_TASTINGS]]
    puzzle.limit = len(shortest) + slack
    rules.set_goals(puzzle, [tasting.dish for tasting in tastings])
    return any(tasting.dish.flavour >= 0 for tasting in tastings)
