"""Plays one move: the move itself, then affinities, then every timer."""

from collections.abc import Iterator

from integer_spell.rules.kitchen.legality import objection
from integer_spell.rules.state.events import kitchen as events
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.puzzle import Cast, GiveUp, Move, Outcome, Piece, Place, Puzzle, Serve, Shift
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.tables.kitchen import HOTTEST, KitchenTables


def play(tables: KitchenTables, puzzle: Puzzle, move: Move) -> list[Event]:
    """Change `puzzle` by one move, or raise Refused and leave it as it was."""
    if reason := objection(tables, puzzle, move):
        raise Refused(reason)
    if isinstance(move, GiveUp):
        return [_end(puzzle, "given_up")]
    stray = is_stray(tables, puzzle, move)
    puzzle.moves += 1
    happened = [*_act(tables, puzzle, move), *_mingle(tables, puzzle), *_cook(tables, puzzle)]
    if outcome := "stray" if stray else _outcome(tables, puzzle):
        happened.append(_end(puzzle, outcome))
    return happened


def is_stray(tables: KitchenTables, puzzle: Puzzle, move: Move) -> bool:
    """Whether a move cooks something that is not in the recipe."""
    return (
        isinstance(move, Place)
        and not tables.ingredients[move.ingredient].spice
        and not puzzle.calls_for(move.ingredient)
    )


def _act(tables: KitchenTables, puzzle: Puzzle, move: Move) -> Iterator[Event]:
    match move:
        case Place(ingredient, station):
            puzzle.stock[ingredient] -= 1
            puzzle.used[ingredient] = puzzle.used.get(ingredient, 0) + 1
            if tables.ingredients[ingredient].spice:
                puzzle.stations[station].spice = ingredient
                yield events.StationSeasoned(spice=ingredient, station=station)
            else:
                puzzle.pieces.append(Piece(ingredient, station))
                yield events.MeatPlaced(piece=len(puzzle.pieces) - 1, station=station)
        case Shift(piece, station):
            puzzle.pieces[piece].station = station
            yield events.MeatPlaced(piece=piece, station=station)
        case Serve(piece):
            puzzle.pieces[piece].station = None
            puzzle.plated += 1
            yield events.MeatPlated(piece=piece)
        case Cast(station, change):
            before = puzzle.stations[station].heat
            puzzle.stations[station].heat = after = min(HOTTEST, max(0, before + change))
            yield events.HeatChanged(station=station, change=after - before)


def _mingle(tables: KitchenTables, puzzle: Puzzle) -> Iterator[Event]:
    """A piece takes flavour once from each kind of ingredient that it shares a station with."""
    for number, station in enumerate(puzzle.stations):
        pieces = [puzzle.pieces[piece] for piece in puzzle.on(number)]
        for piece in pieces:
            for other in [station.spice, *(beside.meat for beside in pieces if beside is not piece)]:
                if other is None or other in piece.met:
                    continue
                piece.met += (other,)
                if flavour := tables.affinity(piece.meat, other):
                    puzzle.flavour += flavour
                    yield events.FlavoursMet(station=number, meat=piece.meat, other=other, flavour=flavour)


def _cook(tables: KitchenTables, puzzle: Puzzle) -> Iterator[Event]:
    for number, piece in enumerate(puzzle.pieces):
        if piece.station is not None:
            meat = tables.ingredients[piece.meat]
            before = meat.doneness(piece.progress)
            piece.progress += puzzle.stations[piece.station].heat
            if (after := meat.doneness(piece.progress)) != before:
                yield events.MeatTurned(piece=number, state=after)


def _outcome(tables: KitchenTables, puzzle: Puzzle) -> Outcome | None:
    if puzzle.plated == len(puzzle.courses):
        return "served"
    if any(tables.ingredients[piece.meat].doneness(piece.progress) == "burnt" for piece in puzzle.pieces):
        return "burnt"
    return None if puzzle.moves_left else "out_of_moves"


def _end(puzzle: Puzzle, outcome: Outcome) -> Event:
    puzzle.outcome = outcome
    return events.CookingEnded(outcome=outcome, quality=puzzle.quality)
