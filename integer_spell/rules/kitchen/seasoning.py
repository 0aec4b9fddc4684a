"""Turns a plan's idle moves into flavour."""

from collections.abc import Sequence

from integer_spell.rules.kitchen.play import play
from integer_spell.rules.state.puzzle import Move, Place, Puzzle, Shift, Wait
from integer_spell.rules.tables.kitchen import KitchenTables


def season(tables: KitchenTables, puzzle: Puzzle, plan: Sequence[Move]) -> tuple[list[Move], int]:
    """The plan with the best spice in place of each wait that has a use for one, and its final flavour."""
    trial = puzzle.copy()
    seasoned: list[Move] = []
    for index, move in enumerate(plan):
        if isinstance(move, Wait):
            move = _best_spice(tables, trial, plan[index + 1 :]) or move
        play(tables, trial, move)
        seasoned.append(move)
    return seasoned, trial.flavour


def _best_spice(tables: KitchenTables, puzzle: Puzzle, rest: Sequence[Move]) -> Place | None:
    pieces = [(piece.meat, piece.met) for piece in puzzle.pieces]
    visitors = [set(puzzle.on(station)) for station in range(len(puzzle.stations))]
    for move in rest:
        if isinstance(move, Place):
            visitors[move.station].add(len(pieces))
            pieces.append((move.ingredient, ()))
        elif isinstance(move, Shift):
            visitors[move.station].add(move.piece)
    gains = {
        Place(spice, number): sum(
            tables.affinity(pieces[piece][0], spice)
            for piece in visitors[number]
            if spice not in pieces[piece][1]
        )
        for spice, count in puzzle.stock.items()
        if count and tables.ingredients[spice].spice
        for number, station in enumerate(puzzle.stations)
        if station.spice is None
    }
    return max((move for move, gain in gains.items() if gain > 0), key=gains.__getitem__, default=None)
