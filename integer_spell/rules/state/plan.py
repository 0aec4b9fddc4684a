"""A floor as its designer made it: a grid of tile types and the things on it. No pictures."""

from functools import lru_cache
from typing import Annotated, Literal, get_args

import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from integer_spell.arithmetic.conditions import MOST_CONDITIONS, Requirement
from integer_spell.rules.vocabulary import BuiltInEffect, Cell, Direction, Element, Movement

SIZE = 32
MOST_THINGS = 1024
LONGEST_TEXT = 1000

TileType = Literal[
    "floor", "wall", "start", "stairs", "water", "pit", "door", "locked_door", "spikes", "drain",
    "hot_ground", "cold_ground", "bright_ground", "dark_ground",
]  # fmt: skip
TILE_TYPES: tuple[TileType, ...] = get_args(TileType)
# A plan stores each row as a string of these, which keeps saves small and readable.
SYMBOLS: dict[TileType, str] = dict(zip(TILE_TYPES, ".#@>~_+=^%hcbd", strict=True))
TYPE_OF_SYMBOL: dict[str, TileType] = {symbol: name for name, symbol in SYMBOLS.items()}
IMPASSABLE: frozenset[TileType] = frozenset({"wall", "water", "pit"})
# A battle on such ground strengthens that element.
GROUND_ELEMENT: dict[TileType, Element] = {
    "hot_ground": "heat", "cold_ground": "cold", "bright_ground": "light", "dark_ground": "dark",
}  # fmt: skip

Coordinate = Annotated[int, Meta(ge=0, lt=SIZE)]
PlanCell = tuple[Coordinate, Coordinate]
Percent = Annotated[int, Meta(ge=0, le=100)]
Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Byte = Annotated[int, Meta(ge=0, le=255)]


class Placed(Struct, frozen=True, kw_only=True, tag_field="class", omit_defaults=True):
    """Anything on an object layer. It appears in `chance` runs out of 100."""

    cell: PlanCell
    chance: Percent = 100


class MonsterSpot(Placed, frozen=True, tag="monster"):
    """One monster by `id`, a band by `encounter`, or else one of the region's bands.

    With no `movement`, it moves as its table row says.
    """

    id: Text = ""
    encounter: Text = ""
    facing: Direction = "down"
    movement: Movement | None = None
    # The corners of its beat, walked in a loop.
    patrol: Annotated[tuple[PlanCell, ...], Meta(max_length=256)] = ()
    # A ward of the designer's choosing, in place of a rolled one.
    ward: Annotated[Requirement, Meta(max_length=MOST_CONDITIONS)] = ()


class BossSpot(Placed, frozen=True, tag="boss"):
    """Where the boss waits at a region's last depth. Without one, it stands by the stairs."""


class Chest(Placed, frozen=True, tag="chest"):
    """`item` is an item's or armament's id, "key" or "page". With none, the seed chooses."""

    item: Text = ""
    rich: bool = False


class LooseItem(Placed, frozen=True, tag="item"):
    item: Text = ""


class Key(Placed, frozen=True, tag="key"):
    """Opens one locked door of this floor."""


class Sign(Placed, frozen=True, tag="sign"):
    """Read by stepping on it. `hint` adds an integer with that effect under the law in force."""

    text: Text = ""
    text_ja: Text = ""
    hint: BuiltInEffect | Literal["any"] | None = None


class RuneDoor(Placed, frozen=True, tag="rune_door"):
    """Blocks its cell until it is hit by an integer that meets `condition`. With none, the seed rolls one."""

    condition: Annotated[Requirement, Meta(max_length=MOST_CONDITIONS)] = ()


class Light(Placed, frozen=True, tag="light"):
    """Cells within `radius` can be seen from any distance. It may hang on a wall."""

    radius: Annotated[int, Meta(ge=1, le=SIZE)] = 3
    colour: tuple[Byte, Byte, Byte] = (255, 200, 120)


class StorySpot(Placed, frozen=True, tag="story"):
    """Plays a scene when first stepped on."""

    scene: Text = ""


class Lectern(Placed, frozen=True, tag="lectern"):
    """Offers theorems to whoever steps up to it. A floor that has none may get one placed."""

    rare: bool = False


Thing = MonsterSpot | BossSpot | Chest | LooseItem | Key | Sign | RuneDoor | Light | StorySpot | Lectern
Row = Annotated[str, Meta(pattern=rf"\A[.#@>~_+=^%hcbd]{{{SIZE}}}\Z")]


class FloorPlan(Struct, frozen=True, kw_only=True):
    # Names the floor in its pool. It is only ever looked up there, never opened as a path.
    id: Text
    rows: Annotated[tuple[Row, ...], Meta(min_length=SIZE, max_length=SIZE)]
    things: Annotated[tuple[Thing, ...], Meta(max_length=MOST_THINGS)] = ()
    title: Text = ""
    title_ja: Text = ""
    # With no region, the floor may come up in any.
    region: Text = ""
    role: Literal["normal", "boss", "lesson"] = "normal"
    min_depth: int = 1
    # 0 sets no limit.
    max_depth: int = 0
    weight: Annotated[int, Meta(ge=0, le=1_000_000)] = 10
    # The digest under which the files of its looks are kept. Empty in what the first release stored.
    art: Annotated[str, Meta(pattern=r"\A([0-9a-f]{32})?\Z")] = ""

    def tile(self, cell: Cell) -> TileType:
        x, y = cell
        return TYPE_OF_SYMBOL[self.rows[y][x]] if 0 <= x < SIZE and 0 <= y < SIZE else "wall"

    def cells_of(self, tile_type: TileType) -> list[Cell]:
        """Every cell of that type, in reading order."""
        return [(x, y) for y, x in np.argwhere(grid_of(self.rows) == SYMBOLS[tile_type]).tolist()]


@lru_cache(maxsize=8)
def grid_of(rows: tuple[str, ...]) -> NDArray[np.str_]:
    """The rows as an array of symbols, indexed [y, x]."""
    return np.array([list(row) for row in rows])
