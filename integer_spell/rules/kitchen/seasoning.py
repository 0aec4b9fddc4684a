"""Turns a plan's idle moves into flavour, or into a side dish."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from integer_spell.rules.kitchen.play import play
from integer_spell.rules.kitchen.scoring import score
from integer_spell.rules.state.puzzle import Move, Place, Puzzle, Shift, Wait
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.tables.kitchen import KitchenTables


class Tasting(NamedTuple):
    plan: list[Move]
    # A copy of the puzzle that the plan has been played on.
    dish: Puzzle


def season(tables: KitchenTables, puzzle: Puzzle, plan: Sequence[Move]) -> Tasting:
    """The plan with the best spice in place of each wait that has a use for one."""
    dish = puzzle.copy()
    seasoned: list[Move] = []
    for index, move in enumerate(plan):
        if isinstance(move, Wait):
            move = _best_spice(tables, dish, plan[index + 1 :]) or move
        play(tables, dish, move)
        seasoned.append(move)
    return Tasting(seasoned, dish)


def with_side(tables: KitchenTables, puzzle: Puzzle, tasting: Tasting) -> Tasting:
    """The plan with a side in place of one idle move, if any fits in and raises the score."""
    sides = [name for name in puzzle.stock if tables.ingredients[name].side]
    plan, tastings = tasting.plan, [tasting]
    for index, move in enumerate(plan):
        if isinstance(move, Wait) or (isinstance(move, Place) and tables.ingredients[move.ingredient].spice):
            for side, station in product(sides, range(len(puzzle.stations))):
                changed, dish = [*plan[:index], Place(side, station), *plan[index + 1 :]], puzzle.copy()
                with suppress(Refused):
                    for each in changed:
                        play(tables, dish, each)
                if dish.served:
                    tastings.append(Tasting(changed, dish))
    return max(tastings, key=lambda each: score(each.dish))


def _best_spice(tables: KitchenTables, puzzle: Puzzle, rest: Sequence[Move]) -> Place | None:
    pieces = [(piece.meat, piece.met) for piece in puzzle.pieces]
    visitors = [set(puzzle.on(station)) for station in range(len(puzzle.stations))]
    spare = Counter(puzzle.stock)
    free = [number for number, station in enumerate(puzzle.stations) if station.spice is None]
    for move in rest:
        if isinstance(move, Shift):
            visitors[move.station].add(move.piece)
        elif isinstance(move, Place) and tables.ingredients[move.ingredient].is_meat:
            visitors[move.station].add(len(pieces))
            pieces.append((move.ingredient, ()))
        elif isinstance(move, Place) and tables.ingredients[move.ingredient].spice:
            # The plan needs this one as a key.
            spare[move.ingredient] -= 1
            free.remove(move.station)
    gains = {
        Place(spice, number): sum(
            tables.affinity(pieces[piece][0], spice)
            for piece in visitors[number]
            if spice not in pieces[piece][1]
        )
        for spice, count in spare.items()
        if count and tables.ingredients[spice].spice
        for number in free
    }
    return max((move for move, gain in gains.items() if gain > 0), key=gains.__getitem__, default=None)
