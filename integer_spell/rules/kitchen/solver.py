"""Finds the ways to serve a dish with no spell.

The search is depth-first, and drops a position as soon as the courses, each timed as if the kitchen were run
for it alone, cannot be served in order.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import inf
from operator import add

from integer_spell.rules.kitchen.effort import Effort, possible_heats
from integer_spell.rules.kitchen.layout import BOARD, PLATE, RESTING, Layout, Layouts, Step
from integer_spell.rules.kitchen.legality import lacks_key
from integer_spell.rules.kitchen.orders import Casting, castings
from integer_spell.rules.kitchen.scoring import middle
from integer_spell.rules.state.puzzle import Move, Piece, Place, Puzzle, Serve, SetAside, Shift, Wait
from integer_spell.rules.tables.kitchen import KitchenTables

# A layout, the heat that each of its meats has taken, and that its side has.
Position = tuple[Layout, tuple[int, ...], int]


class Solver:
    """Searches from one puzzle's present position.

    It places a side only if that is the recipe's key, unless it may use `any_side`. With a `patience`, it
    finds nothing more once it has tried the steps from that many positions.
    """

    def __init__(
        self, tables: KitchenTables, puzzle: Puzzle, *,
        middles: bool = False, any_side: bool = False, patience: float = inf,
    ) -> None:  # fmt: skip
        self._rows, self._puzzle, self.patience = tables.ingredients, puzzle.copy(), patience
        spans = [self._rows[course.meat].span(course.state) for course in puzzle.courses]
        self._wanted = [middle(span) if middles else span for span in spans]
        keys = {course.key for course in puzzle.courses}
        sides = [
            name for name, count in puzzle.stock.items()
            if count and self._rows[name].side and (any_side or name in keys)
        ]  # fmt: skip
        self._layouts = Layouts(tables, self._puzzle, sides)
        self._efforts = cache(self._new_efforts)
        self._effort = cache(self._new_effort)
        self._hopeless: dict[Position, int] = {}

    def shortest(self) -> list[Move] | None:
        for moves in range(1, self._puzzle.moves_left + 1):
            for plan in self.plans(moves):
                return plan
        return None

    def plans(self, moves: int) -> Iterator[list[Move]]:
        """Every way to serve the dish in at most this many moves."""
        for casting in castings(self._puzzle):
            start = self._start(casting)
            for steps in self._search(start, moves) if self._may_fit(start, moves) else ():
                yield self._as_moves(steps, casting)

    def close(self) -> None:
        """Its caches refer to it, so their megabyte would wait for a full garbage collection."""
        for cached in (self._layouts.outcomes, self._efforts, self._effort):
            cached.cache_clear()
        self._hopeless.clear()

    def _start(self, casting: Casting) -> Position:
        puzzle, side = self._puzzle, self._puzzle.side
        pieces = [Piece("", BOARD) if number is None else puzzle.pieces[number] for number in casting]
        layout = Layout(
            meats=tuple(piece.station if isinstance(piece.station, int) else RESTING for piece in pieces),
            locked=frozenset(
                course
                for course, piece in enumerate(pieces, puzzle.plated)
                if lacks_key(piece, puzzle.courses[course])
            ),
            keyed=self._layouts.keyed,
            side=side.ingredient if side else "",
            side_at=BOARD if side is None else PLATE if side.station is None else side.station,
        )
        return layout, tuple(piece.progress for piece in pieces), side.progress if side else 0

    def _search(self, position: Position, moves: int) -> Iterator[tuple[Step, ...]]:
        if not position[1]:
            yield ()
            return
        if self.patience <= 0:
            return
        self.patience -= 1
        found = False
        for step, after in self._successors(position):
            if self._hopeless.get(after, -1) >= moves - 1:
                continue
            if not self._may_fit(after, moves - 1):
                self._hopeless[after] = moves - 1
                continue
            for rest in self._search(after, moves - 1):
                found = True
                yield (step, *rest)
        if not found:
            self._hopeless[position] = moves

    def _successors(self, position: Position) -> Iterator[tuple[Step, Position]]:
        layout, taken, side_taken = position
        ready = taken[0] in self._wanted[-len(taken)]
        for step, after, heats, side_heat in self._layouts.outcomes(layout):
            if step.to == PLATE and not ready:
                continue
            cooked = tuple(map(add, taken[1:] if step.to == PLATE else taken, heats))
            if side_heat and side_taken + side_heat >= self._rows[after.side].time:
                yield step, (after._replace(side_at=PLATE), cooked, 0)
            else:
                yield step, (after, cooked, side_taken + side_heat)

    def _may_fit(self, position: Position, moves: int) -> bool:
        """False only if no plan exists. Each course is served after the last, and uses up moves."""
        layout, taken, _ = position
        served_at, spent = -1, 0
        for place, progress, (efforts, extra) in zip(layout.meats, taken, self._efforts(layout), strict=True):
            effort = efforts[place, progress]
            spent += extra
            for move in range(served_at + 1, moves):
                if spent + effort[move] <= move + 1:
                    served_at = move
                    spent += min(effort[move:moves])
                    break
            else:
                return False
        return True

    def _new_efforts(self, layout: Layout) -> list[tuple[Effort, int]]:
        """For each course to come: its effort, and the moves that putting out its key will add."""
        first = self._layouts.first_course(layout)
        sides = [layout.side] * (layout.side_at >= 0) if layout.side else self._layouts.sides
        key_is_out = layout.keyed or layout.side == self._layouts.key
        needs_key = None if key_is_out else min(layout.locked, default=None)
        return [
            (self._effort(course, first, tuple(sides)), int(course == needs_key))
            for course in range(first, len(self._wanted))
        ]

    def _new_effort(self, course: int, first: int, sides: Sequence[str]) -> Effort:
        puzzle = self._puzzle
        others = [each.meat for number, each in enumerate(puzzle.courses[first:], first) if number != course]
        heats = {
            home: possible_heats(
                puzzle,
                home,
                [
                    self._rows[name].beside
                    for name in (*others, *sides)
                    if name in (*puzzle.stations[home].accepts, *sides)
                ],
            )
            for home in self._layouts.homes[course]
        }
        return Effort(self._wanted[course], heats, bool(puzzle.resting_places), puzzle.moves_left)

    def _as_moves(self, steps: tuple[Step, ...], casting: Casting) -> list[Move]:
        puzzle = self._puzzle
        pieces = dict(enumerate(casting, puzzle.plated))
        count = len(puzzle.pieces)
        moves: list[Move] = []
        for course, extra, to in steps:
            if course is None:
                moves.append(Place(extra, to) if extra else Wait())
            elif (piece := pieces[course]) is None:
                moves.append(Place(puzzle.courses[course].meat, to))
                pieces[course] = count
                count += 1
            else:
                moves.append(
                    Serve(piece) if to == PLATE else SetAside(piece) if to == RESTING else Shift(piece, to)
                )
        return moves
