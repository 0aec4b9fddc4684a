"""The rows of the kitchen's tables."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from integer_spell.rules.tables.rows import Named
from integer_spell.rules.vocabulary import Chance, Count, Id, Positive

Doneness = Literal["raw", "cooked", "well_done", "burnt"]
MealFamily = Literal["digits", "divisors", "bits", "moment", "commands"]

# The solver's speed and the screen's layout both rest on these limits.
MOST_COURSES = 4
MOST_STATIONS = 3
HOTTEST = 5

Span = Annotated[int, Meta(ge=0, le=16)]
Heat = Annotated[int, Meta(ge=1, le=HOTTEST)]
Capacity = Annotated[int, Meta(ge=1, le=3)]
Percent = Annotated[int, Meta(ge=0, le=100)]


class IngredientRow(Named, frozen=True, kw_only=True):
    """Meat is raw until it has taken `time` heat, cooked through for `window` more, well done for
    `grace` more, and then burnt. A side is done when it has taken `time`, and never burns."""

    spice: bool = False
    side: bool = False
    weight: Count = 10
    time: Span = 0
    window: Span = 0
    grace: Span = 0
    # What it adds to the heat that each other piece on its station takes.
    beside: Annotated[int, Meta(ge=-2, le=2)] = 0

    def __post_init__(self) -> None:
        if self.side and (self.spice or not self.time):
            raise ValueError("a side needs a time of at least 1, and cannot be a spice")
        if self.is_meat and not (self.time and self.window and self.grace):
            raise ValueError("a meat needs a time, a window and a grace of at least 1")

    @property
    def is_meat(self) -> bool:
        return not (self.spice or self.side)

    @property
    def is_rare_meat(self) -> bool:
        """Meat that only a region's beast leaves."""
        return self.is_meat and not self.weight

    def span(self, state: Doneness) -> range:
        """The amounts of heat taken that leave this meat in a state."""
        well_done = self.time + self.window
        burnt = well_done + self.grace
        return {
            "raw": range(self.time),
            "cooked": range(self.time, well_done),
            "well_done": range(well_done, burnt),
            "burnt": range(burnt, burnt + HOTTEST),
        }[state]

    def doneness(self, progress: int) -> Doneness:
        edible: tuple[Doneness, ...] = ("raw", "cooked", "well_done")
        return next((state for state in edible if progress in self.span(state)), "burnt")


class StationRow(Named, frozen=True, kw_only=True):
    """A kind of station. Each puzzle rolls its heat and capacity."""

    accepts: Annotated[tuple[Id, ...], Meta(min_length=1)]
    min_heat: Heat
    max_heat: Heat
    min_capacity: Capacity
    max_capacity: Capacity
    # The chance that it turns away one of the meats it usually accepts.
    picky: Chance
    weight: Positive = 10

    def __post_init__(self) -> None:
        if self.min_heat > self.max_heat or self.min_capacity > self.max_capacity:
            raise ValueError("a minimum is above its maximum")


class RecipeRow(Named, frozen=True, kw_only=True):
    """`meats` are served in order, each in its state. The buff is in percent for each star."""

    meats: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=MOST_COURSES)]
    states: tuple[Literal["cooked", "well_done"], ...]
    # The spice or side that its rare meat must share a station with before it can be served.
    key: str = ""
    min_depth: Positive = 1
    # Moves allowed beyond the shortest solution.
    slack: Annotated[int, Meta(ge=1, le=4)] = 2
    hp: Percent = 0
    mp: Percent = 0
    ability: Percent = 0
    focus: Percent = 0
    family: MealFamily | None = None
    family_boost: Percent = 0
    picture: Literal["platter", "skewers", "stew", "pie", "bowl", "roast"] = "platter"

    def __post_init__(self) -> None:
        if len(self.meats) != len(self.states):
            raise ValueError(f"{len(self.meats)} meats need as many states, not {len(self.states)}")
        if bool(self.family) != bool(self.family_boost):
            raise ValueError("a family and a family_boost go together")


class AffinityRow(Struct, frozen=True, kw_only=True):
    """The flavour gained, or lost, when two ingredients meet on a station. Their order is free."""

    first: Id
    second: Id
    flavour: Annotated[int, Meta(ge=-9, le=9)]


class KitchenTables(Struct, frozen=True):
    ingredients: dict[str, IngredientRow]
    stations: dict[str, StationRow]
    recipes: dict[str, RecipeRow]
    affinities: tuple[AffinityRow, ...]

    def affinity(self, one: str, other: str) -> int:
        pairs = ((one, other), (other, one))
        return sum(row.flavour for row in self.affinities if (row.first, row.second) in pairs)
