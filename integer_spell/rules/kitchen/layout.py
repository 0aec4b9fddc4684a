"""The solver's view of a kitchen: where things lie, and the steps from there. Timers are kept apart.

Few layouts come up in a search and each comes up often, so what follows from one is worked out once.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from integer_spell.rules.kitchen.heat import CARRY_OVER, shared_heat
from integer_spell.rules.state.puzzle import Puzzle
from integer_spell.rules.tables.kitchen import KitchenTables

# Places that are not stations.
BOARD, RESTING, PLATE = -1, -2, -3


class Layout(NamedTuple):
    # The place of the meat for each course not yet served.
    meats: tuple[int, ...]
    # The courses whose meat has yet to meet its key, and the stations seasoned with that key.
    locked: frozenset[int]
    keyed: frozenset[int]
    side: str
    side_at: int


class Step(NamedTuple):
    """A course's meat, or else a spice or side, goes to a place. With neither, it is a wait."""

    course: int | None = None
    extra: str = ""
    to: int = BOARD


class Outcome(NamedTuple):
    step: Step
    layout: Layout
    # The heat that each meat takes in this move, and that the side does.
    heats: tuple[int, ...]
    side_heat: int


class Layouts:
    """Only a key is ever placed as a spice, since no other changes what can be served."""

    def __init__(self, tables: KitchenTables, puzzle: Puzzle, sides: Sequence[str]) -> None:
        self._puzzle, self._rows = puzzle, tables.ingredients
        self.sides = sides
        self.key = next((course.key for course in puzzle.courses if course.key), "")
        self.homes = [
            [number for number, station in enumerate(puzzle.stations) if course.meat in station.accepts]
            for course in puzzle.courses
        ]
        self.keyed = frozenset(n for n, station in enumerate(puzzle.stations) if station.spice == self.key)
        self.outcomes = cache(self._outcomes)

    def first_course(self, layout: Layout) -> int:
        return len(self._puzzle.courses) - len(layout.meats)

    def _outcomes(self, layout: Layout) -> list[Outcome]:
        return [self._outcome(step, self._unlocked(after)) for step, after in self._steps(layout)]

    def _steps(self, layout: Layout) -> Iterator[tuple[Step, Layout]]:
        """In the order that they are tried, which the first edition's goals depend on."""
        first, meats = self.first_course(layout), layout.meats

        def moved(course: int, to: int) -> tuple[Step, Layout]:
            index = course - first
            return Step(course, to=to), layout._replace(meats=(*meats[:index], to, *meats[index + 1 :]))

        if meats[0] != BOARD and first not in layout.locked:
            yield Step(first, to=PLATE), layout._replace(meats=meats[1:])
        yield Step(), layout
        for course, place in enumerate(meats, first):
            for home in self.homes[course] if place != RESTING else ():
                if home != place and self._has_room(layout, home):
                    yield moved(course, home)
            if (
                place >= 0
                and course not in layout.locked
                and meats.count(RESTING) < self._puzzle.resting_places
            ):
                yield moved(course, RESTING)
        yield from self._extras(layout)

    def _extras(self, layout: Layout) -> Iterator[tuple[Step, Layout]]:
        puzzle = self._puzzle
        has_key_spice = (
            layout.locked
            and self._rows[self.key].spice
            and puzzle.stock.get(self.key, 0) > len(layout.keyed - self.keyed)
        )
        for number, station in enumerate(puzzle.stations):
            if has_key_spice and station.spice is None and number not in layout.keyed:
                yield Step(extra=self.key, to=number), layout._replace(keyed=layout.keyed | {number})
            if not layout.side and self._has_room(layout, number):
                for side in self.sides:
                    yield Step(extra=side, to=number), layout._replace(side=side, side_at=number)

    def _has_room(self, layout: Layout, station: int) -> bool:
        taken = layout.meats.count(station) + (layout.side_at == station)
        return taken < self._puzzle.stations[station].capacity

    def _unlocked(self, layout: Layout) -> Layout:
        with_key = {*layout.keyed, *([layout.side_at] if layout.side == self.key else [])}
        places = enumerate(layout.meats, self.first_course(layout))
        met = {course for course, place in places if place >= 0 and place in with_key}
        return layout._replace(locked=layout.locked - met) if met else layout

    def _outcome(self, step: Step, layout: Layout) -> Outcome:
        first = self.first_course(layout)
        lying = [
            (course.meat, place)
            for course, place in zip(self._puzzle.courses[first:], layout.meats, strict=True)
        ]
        lying.append((layout.side, layout.side_at))

        def heat(name: str, place: int) -> int:
            if place < 0:
                return 0
            besides = sum(self._rows[other].beside for other, at in lying if at == place)
            return shared_heat(self._puzzle.stations[place].heat, besides - self._rows[name].beside)

        *heats, side_heat = (heat(name, place) for name, place in lying)
        if step.to == RESTING and step.course is not None:
            heats[step.course - first] = CARRY_OVER
        return Outcome(step, layout, tuple(heats), side_heat)
