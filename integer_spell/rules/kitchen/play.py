"""Plays one move: the move itself, then affinities, then every timer."""

from collections.abc import Iterator

from msgspec.structs import replace

from integer_spell.rules.kitchen.heat import CARRY_OVER, heat_taken, neighbours
from integer_spell.rules.kitchen.legality import objection
from integer_spell.rules.kitchen.rule_sets import RULE_SETS
from integer_spell.rules.kitchen.scoring import mark
from integer_spell.rules.state.events import kitchen as events
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.puzzle import (
    Cast,
    GiveUp,
    Move,
    Outcome,
    Piece,
    Place,
    Puzzle,
    Serve,
    SetAside,
    Shift,
    SideDish,
)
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
    happened = [*arrange(tables, puzzle, move), *cook_once(tables, puzzle)]
    if outcome := "stray" if stray else _outcome(tables, puzzle):
        happened.append(_end(puzzle, outcome))
    return happened


def is_stray(tables: KitchenTables, puzzle: Puzzle, move: Move) -> bool:
    """Whether a move cooks something that is not in the recipe."""
    return (
        isinstance(move, Place)
        and tables.ingredients[move.ingredient].is_meat
        and not puzzle.calls_for(move.ingredient)
    )


def arrange(tables: KitchenTables, puzzle: Puzzle, move: Move) -> list[Event]:
    """The part of a legal move that comes before the timers run."""
    return [*_act(tables, puzzle, move), *_mingle(tables, puzzle)]


def cook_once(tables: KitchenTables, puzzle: Puzzle) -> list[Event]:
    """Run every timer for one move. The side leaves last, so it counts as a neighbour throughout."""
    happened: list[Event] = []
    for number, piece in enumerate(puzzle.pieces):
        if isinstance(piece.station, int):
            happened += _heat(tables, puzzle, number, heat_taken(tables, puzzle, piece.station, piece.meat))
    if (side := puzzle.side) and side.station is not None:
        progress = side.progress + heat_taken(tables, puzzle, side.station, side.ingredient)
        done = progress >= tables.ingredients[side.ingredient].time
        puzzle.side = replace(side, station=None if done else side.station, progress=progress)
        if done:
            happened.append(events.SidePlated(side=side.ingredient, station=side.station))
    return happened


def _act(tables: KitchenTables, puzzle: Puzzle, move: Move) -> Iterator[Event]:
    match move:
        case Place(ingredient, station):
            puzzle.stock[ingredient] -= 1
            puzzle.used[ingredient] = puzzle.used.get(ingredient, 0) + 1
            if tables.ingredients[ingredient].spice:
                puzzle.stations[station].spice = ingredient
                yield events.StationSeasoned(spice=ingredient, station=station)
            elif tables.ingredients[ingredient].side:
                puzzle.side = SideDish(ingredient, station)
                yield events.SidePlaced(side=ingredient, station=station)
            else:
                puzzle.pieces.append(Piece(ingredient, station))
                yield events.MeatPlaced(piece=len(puzzle.pieces) - 1, station=station)
        case Shift(piece, station):
            puzzle.pieces[piece].station = station
            yield events.MeatPlaced(piece=piece, station=station)
        case SetAside(piece):
            puzzle.pieces[piece].station = "resting"
            yield events.MeatSetAside(piece=piece)
            yield from _heat(tables, puzzle, piece, CARRY_OVER)
        case Serve(piece):
            course = puzzle.courses[puzzle.plated]
            wanted = tables.ingredients[course.meat].span(course.state)
            puzzle.marks += (mark(wanted, puzzle.pieces[piece].progress),)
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
        for index in puzzle.on(number):
            piece = puzzle.pieces[index]
            for other in [station.spice, *neighbours(puzzle.sharing(number), piece.meat)]:
                if other is None or other in piece.met:
                    continue
                piece.met += (other,)
                if any((course.meat, course.key) == (piece.meat, other) for course in puzzle.courses):
                    yield events.KeyMet(piece=index, key=other)
                if flavour := tables.affinity(piece.meat, other):
                    puzzle.flavour += flavour
                    yield events.FlavoursMet(station=number, meat=piece.meat, other=other, flavour=flavour)


def _heat(tables: KitchenTables, puzzle: Puzzle, number: int, heat: int) -> Iterator[Event]:
    piece = puzzle.pieces[number]
    meat = tables.ingredients[piece.meat]
    before = meat.doneness(piece.progress)
    piece.progress += heat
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
    if puzzle.served:
        puzzle.quality = RULE_SETS[puzzle.rules].stars(puzzle)
    return events.CookingEnded(outcome=outcome, quality=puzzle.quality)
