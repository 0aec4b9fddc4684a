"""A puzzle's state and the moves that change it. All of it goes into the save."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from integer_spell.rules.state.meal import Meal
from integer_spell.rules.tables.kitchen import Doneness

Outcome = Literal["served", "out_of_moves", "burnt", "stray", "given_up"]


class Course(Struct, frozen=True):
    meat: str
    state: Doneness


class Station(Struct):
    kind: str
    heat: int
    capacity: int
    accepts: tuple[str, ...]
    # A spice stays on its station, and takes no room.
    spice: str | None = None


class Piece(Struct):
    meat: str
    # None once it is on the plate.
    station: int | None
    progress: int = 0
    # The ingredients whose affinity with this piece has been counted.
    met: tuple[str, ...] = ()


class Puzzle(Struct, kw_only=True):
    recipe: str
    courses: tuple[Course, ...]
    buff_per_star: Meal
    stations: list[Station]
    # What is still on the board, and what has left it.
    stock: dict[str, int]
    used: dict[str, int] = {}
    pieces: list[Piece] = []
    plated: int = 0
    moves: int = 0
    limit: int
    # Serving earns a star. So does taking at most `par` moves, and so does reaching `flavour_goal`.
    par: int = 0
    flavour: int = 0
    flavour_goal: int = 0
    outcome: Outcome | None = None

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def served(self) -> bool:
        return self.outcome == "served"

    @property
    def moves_left(self) -> int:
        return self.limit - self.moves

    @property
    def quality(self) -> int:
        """Stars, from 0 to 3."""
        return 1 + (self.moves <= self.par) + (self.flavour >= self.flavour_goal) if self.served else 0

    @property
    def buff(self) -> Meal:
        return self.buff_per_star.times(self.quality)

    def on(self, station: int) -> list[int]:
        """The numbers of the pieces on a station."""
        return [number for number, piece in enumerate(self.pieces) if piece.station == station]

    def calls_for(self, meat: str) -> bool:
        """Whether the recipe has room for one more piece of a meat."""
        return sum(course.meat == meat for course in self.courses) > self.used.get(meat, 0)

    def copy(self) -> Self:
        return replace(
            self,
            stations=[replace(station) for station in self.stations],
            pieces=[replace(piece) for piece in self.pieces],
            stock=dict(self.stock),
            used=dict(self.used),
        )


class Place(Struct, frozen=True, tag="place"):
    """Put a meat or a spice from the board on a station."""

    ingredient: str
    station: int


class Shift(Struct, frozen=True, tag="shift"):
    piece: int
    station: int


class Serve(Struct, frozen=True, tag="serve"):
    """Take a piece off its station and on to the plate."""

    piece: int


class Wait(Struct, frozen=True, tag="wait"):
    pass


class Cast(Struct, frozen=True, tag="cast"):
    """A spell on a station: 1 for heat, -1 for cold, 0 for neither or both."""

    station: int
    change: Literal[-1, 0, 1]


class GiveUp(Struct, frozen=True, tag="give_up"):
    pass


Move = Place | Shift | Serve | Wait | Cast | GiveUp
