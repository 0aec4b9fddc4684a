"""A puzzle's state and the moves that change it. All of it goes into the save."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from integer_spell.rules.state.meal import Meal
from integer_spell.rules.tables.kitchen import Doneness
from integer_spell.rules.vocabulary import KitchenRules

Outcome = Literal["served", "out_of_moves", "burnt", "stray", "given_up"]
# A station's number, or the resting board.
Spot = int | Literal["resting"]


class Course(Struct, frozen=True):
    meat: str
    state: Doneness
    # The spice or side that the meat must have shared a station with, if any.
    key: str = ""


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
    station: Spot | None
    progress: int = 0
    # The ingredients whose affinity with this piece has been counted.
    met: tuple[str, ...] = ()


class SideDish(Struct, frozen=True):
    """It takes a place on its station until it is done, and then goes to the plate by itself."""

    ingredient: str
    # None once it is on the plate.
    station: int | None
    progress: int = 0


class Puzzle(Struct, kw_only=True):
    # What it was dealt by, and is scored by.
    rules: KitchenRules = "first_edition"
    recipe: str
    courses: tuple[Course, ...]
    buff_per_star: Meal
    stations: list[Station]
    resting_places: int = 0
    # What is still on the board, and what has left it.
    stock: dict[str, int]
    used: dict[str, int] = {}
    pieces: list[Piece] = []
    side: SideDish | None = None
    plated: int = 0
    moves: int = 0
    limit: int
    # The points that each course on the plate earned for its doneness.
    marks: tuple[int, ...] = ()
    flavour: int = 0
    # The scores that earn a second and a third star. The first edition has the next two goals instead.
    star_scores: tuple[int, ...] = ()
    par: int = 0
    flavour_goal: int = 0
    outcome: Outcome | None = None
    # Stars, from 1 to 3, once it is served.
    quality: int = 0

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
    def buff(self) -> Meal:
        return self.buff_per_star.times(self.quality)

    @property
    def unserved(self) -> list[int]:
        """The numbers of the pieces that are cooking or resting."""
        return [number for number, piece in enumerate(self.pieces) if piece.station is not None]

    def on(self, spot: Spot) -> list[int]:
        """The numbers of the pieces of meat there."""
        return [number for number, piece in enumerate(self.pieces) if piece.station == spot]

    def side_on(self, station: int) -> SideDish | None:
        return self.side if self.side and self.side.station == station else None

    def sharing(self, station: int) -> list[str]:
        """The meats and the side that take a station's places."""
        side = self.side_on(station)
        return [
            *(self.pieces[piece].meat for piece in self.on(station)),
            *([side.ingredient] if side else []),
        ]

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
    """Put a meat, a side or a spice from the board on a station."""

    ingredient: str
    station: int


class Shift(Struct, frozen=True, tag="shift"):
    piece: int
    station: int


class SetAside(Struct, frozen=True, tag="set_aside"):
    """Take a piece off the heat for good, to rest."""

    piece: int


class Serve(Struct, frozen=True, tag="serve"):
    """Put a piece on the plate."""

    piece: int


class Wait(Struct, frozen=True, tag="wait"):
    pass


class Cast(Struct, frozen=True, tag="cast"):
    """A spell on a station: 1 for heat, -1 for cold, 0 for neither or both."""

    station: int
    change: Literal[-1, 0, 1]


class GiveUp(Struct, frozen=True, tag="give_up"):
    pass


Move = Place | Shift | SetAside | Serve | Wait | Cast | GiveUp
