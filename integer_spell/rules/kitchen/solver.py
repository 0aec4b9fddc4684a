"""Finds the ways to serve a dish with no spell.

Spices never change a timer, so the search treats seasoning as waiting. It is depth-first, and drops a
position as soon as the courses, each timed as if it had the stations to itself, cannot be served in order.
"""

from collections.abc import Iterator
from itertools import permutations

from integer_spell.rules.state.puzzle import Move, Place, Puzzle, Serve, Shift, Wait
from integer_spell.rules.tables.kitchen import KitchenTables

# Where a course's meat is, and the heat it has taken. A position has one for each course not yet served.
Spot = tuple[int, int]
Position = tuple[Spot, ...]
# A course, and the station that its meat goes to.
Step = tuple[int, int]
BOARD, PLATE = -1, -2
WAIT: Step = (-1, BOARD)
NEVER = 99


class Solver:
    """Searches from one puzzle's present position."""

    def __init__(self, tables: KitchenTables, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        # The last entry is the board's, which BOARD indexes.
        self._heat = [*(station.heat for station in puzzle.stations), 0]
        self._capacity = [station.capacity for station in puzzle.stations]
        self._wanted = [tables.ingredients[course.meat].span(course.state) for course in puzzle.courses]
        self._homes = [
            [number for number, station in enumerate(puzzle.stations) if course.meat in station.accepts]
            for course in puzzle.courses
        ]
        self._efforts: list[dict[Spot, list[int]]] = [{} for _ in puzzle.courses]
        self._hopeless: dict[Position, int] = {}

    def shortest(self) -> list[Move] | None:
        for moves in range(1, self._puzzle.moves_left + 1):
            for plan in self.plans(moves):
                return plan
        return None

    def plans(self, moves: int) -> Iterator[list[Move]]:
        """Every way to serve the dish in at most this many moves."""
        for pieces in self._castings():
            start = tuple(self._spot(piece) for piece in pieces)
            for steps in self._search(start, moves):
                yield self._as_moves(steps, pieces)

    def _castings(self) -> list[tuple[int | None, ...]]:
        """The ways to match the pieces now cooking to the courses still to serve."""
        puzzle = self._puzzle
        courses = puzzle.courses[puzzle.plated :]
        pieces = [number for number, piece in enumerate(puzzle.pieces) if piece.station is not None]
        orders = permutations([*pieces, *[None] * (len(courses) - len(pieces))])
        return [
            order
            for order in dict.fromkeys(orders)
            if all(
                piece is None or puzzle.pieces[piece].meat == course.meat
                for piece, course in zip(order, courses, strict=True)
            )
        ]

    def _spot(self, number: int | None) -> Spot:
        piece = None if number is None else self._puzzle.pieces[number]
        return (BOARD, 0) if piece is None or piece.station is None else (piece.station, piece.progress)

    def _search(self, position: Position, moves: int) -> Iterator[tuple[Step, ...]]:
        if not position:
            yield ()
            return
        if self._hopeless.get(position, 0) >= moves:
            return
        found = False
        if self._may_fit(position, moves):
            for step, after in self._successors(position):
                for rest in self._search(after, moves - 1):
                    found = True
                    yield (step, *rest)
        if not found:
            self._hopeless[position] = moves

    def _successors(self, position: Position) -> Iterator[tuple[Step, Position]]:
        first = len(self._wanted) - len(position)
        cooked = tuple([(station, progress + self._heat[station]) for station, progress in position])
        if position[0][1] in self._wanted[first]:
            yield (first, PLATE), cooked[1:]
        yield WAIT, cooked
        taken = [station for station, _ in position]
        for index, (station, progress) in enumerate(position):
            for home in self._homes[first + index]:
                if home != station and taken.count(home) < self._capacity[home]:
                    moved = (home, progress + self._heat[home])
                    yield (first + index, home), (*cooked[:index], moved, *cooked[index + 1 :])

    def _may_fit(self, position: Position, moves: int) -> bool:
        """False only if no plan exists. Each course is served after the last, and uses up moves."""
        served_at, spent = -1, 0
        for course, spot in enumerate(position, len(self._wanted) - len(position)):
            effort = self._effort(course, spot)
            for move in range(served_at + 1, moves):
                if spent + effort[move] <= move + 1:
                    served_at = move
                    spent += min(effort[move:moves])
                    break
            else:
                return False
        return True

    def _effort(self, course: int, spot: Spot) -> list[int]:
        """For each move from now, the fewest moves that a course alone needs to be served on that one."""
        known = self._efforts[course]
        if spot not in known:
            progress = spot[1]
            horizon, wanted = self._puzzle.moves_left, self._wanted[course]
            known[spot] = effort = [1 if progress in wanted else NEVER] + [NEVER] * horizon
            if progress < wanted.stop:
                self._fill(course, spot, effort)
        return known[spot]

    def _fill(self, course: int, spot: Spot, effort: list[int]) -> None:
        station, progress = spot
        idle = not self._heat[station]
        for home in self._homes[course]:
            cost = int(home != station)
            if self._heat[home]:
                later = self._effort(course, (home, progress + self._heat[home]))
                for move in range(1, len(effort)):
                    effort[move] = min(effort[move], later[move - 1] + cost)
            else:
                idle = True
        if idle:
            # Meat that can rest can be served at any later move. Resting is counted as free, which is safe.
            for move in range(1, len(effort)):
                effort[move] = min(effort[move], effort[move - 1])

    def _as_moves(self, steps: tuple[Step, ...], casting: tuple[int | None, ...]) -> list[Move]:
        puzzle = self._puzzle
        pieces = dict(enumerate(casting, puzzle.plated))
        count = len(puzzle.pieces)
        moves: list[Move] = []
        for course, station in steps:
            if (course, station) == WAIT:
                moves.append(Wait())
            elif (piece := pieces[course]) is None:
                moves.append(Place(puzzle.courses[course].meat, station))
                pieces[course] = count
                count += 1
            else:
                moves.append(Serve(piece) if station == PLATE else Shift(piece, station))
        return moves
