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
MOST_GATES = 4
THEOREM_PROPERTIES = ("theorem", "theorem2", "theorem3")
# How far a spell can be aimed on the floor.
SPELL_RANGE = 6
# From how near a secret shows a crack or a glint.
TELL_RANGE = 3
# Of one floor: the product of the sizes of its variant sets.
MOST_FORMS = 256

TileType = Literal[
    "floor", "wall", "start", "stairs", "water", "pit", "door", "locked_door", "spikes", "drain",
    "hot_ground", "cold_ground", "bright_ground", "dark_ground", "paper", "thorns", "ice",
]  # fmt: skip
TILE_TYPES: tuple[TileType, ...] = get_args(TileType)
# In play, a cell is "blocked" while a shut gate, a brazier or a rune stone stands on it.
Ground = Literal[TileType, "blocked"]
# A plan stores each row as a string of these, which keeps saves small and readable.
SYMBOLS: dict[TileType, str] = dict(zip(TILE_TYPES, ".#@>~_+=^%hcbdpti", strict=True))
TYPE_OF_SYMBOL: dict[str, TileType] = {symbol: name for name, symbol in SYMBOLS.items()}
BLOCKED = "o"
IMPASSABLE: frozenset[Ground] = frozenset({"wall", "water", "pit", "paper", "thorns", "blocked"})
FLAMMABLE: tuple[TileType, ...] = ("paper", "thorns")
# A battle on such ground strengthens that element.
GROUND_ELEMENT: dict[Ground, Element] = {
    "hot_ground": "heat", "cold_ground": "cold", "bright_ground": "light", "dark_ground": "dark",
    "ice": "cold",
}  # fmt: skip

Coordinate = Annotated[int, Meta(ge=0, lt=SIZE)]
PlanCell = tuple[Coordinate, Coordinate]
Percent = Annotated[int, Meta(ge=0, le=100)]
Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Conditions = Annotated[Requirement, Meta(max_length=MOST_CONDITIONS)]
Byte = Annotated[int, Meta(ge=0, le=255)]


class Placed(Struct, frozen=True, kw_only=True, tag_field="class", omit_defaults=True):
    """Anything on an object layer. It appears in `chance` runs out of 100."""

    cell: PlanCell
    chance: Percent = 100

    @property
    def kind(self) -> str:
        """Its class in Tiled, such as "rune_stone", under which its words are kept."""
        return str(self.__struct_config__.tag)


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
    ward: Conditions = ()


class BossSpot(Placed, frozen=True, tag="boss"):
    """Where the boss waits at a region's last depth. Without one, it stands by the stairs."""

    # A boss of the designer's choosing, in place of the region's, and a ward for its first phase.
    id: Text = ""
    ward: Conditions = ()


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

    condition: Conditions = ()
    # Shown in place of the condition.
    riddle: Text = ""
    riddle_ja: Text = ""
    # Ids from the wards table, separated by spaces: the kinds to roll from. With none, any of its depth.
    wards: Text = ""
    # Whether a rolled condition has two parts.
    double: bool = False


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
    # Those that its first offer includes, whatever their weights.
    theorem: str = ""
    theorem2: str = ""
    theorem3: str = ""


class Gate(Placed, frozen=True, tag="gate"):
    """Blocks its cell, but not sight, until its inputs open it. Then it stays open.

    It reads one number: the values of the inputs that are on and the integers in its stones, put together
    as `reads` says. Every input with no value must be on, every stone must hold an integer, and the
    number must meet the condition. With no condition and nothing rolled, every input must be on.
    """

    condition: Conditions = ()
    riddle: Text = ""
    riddle_ja: Text = ""
    reads: Literal["sum", "product", "xor"] = "sum"
    # With no condition, the seed rolls one that the inputs can meet: an exact number, or a remainder.
    roll: Literal["exactly", "remainder"] | None = None
    # Whether the seed deals the values of its inputs among them anew.
    shuffle: bool = False


class Input(Placed, frozen=True):
    # The cells of the gates that read it. In Tiled these are object references: `gate`, `gate2` and so on.
    gates: Annotated[tuple[PlanCell, ...], Meta(max_length=MOST_GATES)] = ()


class Switch(Input, frozen=True):
    """With a `value` other than 0, it adds that to what its gates read while it is on."""

    value: Annotated[int, Meta(ge=-(10**9), le=10**9)] = 0


class Lever(Switch, frozen=True, tag="lever"):
    """Pulled by hand, from its cell or beside it."""

    on: bool = False


class Plate(Switch, frozen=True, tag="plate"):
    """On while the master, the apprentice or a monster stands on it."""


class Brazier(Switch, frozen=True, tag="brazier"):
    """Lit by heat and put out by cold. It blocks its cell, and may stand in water or a pit."""

    on: bool = False


class RuneStone(Input, frozen=True, tag="rune_stone"):
    """Holds the last integer cast at it that meets `condition`. It stands as a brazier does."""

    condition: Conditions = ()


class Secret(Placed, frozen=True, tag="secret"):
    """Light shows it: on a wall as a way through, and on open ground as a chest."""

    item: Text = ""
    rich: bool = False


Thing = (
    MonsterSpot | BossSpot | Chest | LooseItem | Key | Sign | RuneDoor | Light | StorySpot | Lectern
    | Gate | Lever | Plate | Brazier | RuneStone | Secret
)  # fmt: skip
# What makes its cell "blocked".
BLOCKING = (Gate, Brazier, RuneStone)


def gives_key(thing: Thing) -> bool:
    return isinstance(thing, Key) or getattr(thing, "item", "") == "key"


Things = Annotated[tuple[Thing, ...], Meta(max_length=MOST_THINGS)]
Row = Annotated[str, Meta(pattern=rf"\A[.#@>~_+=^%hcbdpti]{{{SIZE}}}\Z")]
Symbol = Annotated[str, Meta(pattern=r"\A[.#@>~_+=^%hcbdpti]\Z")]


class Alternative(Struct, frozen=True, omit_defaults=True):
    """One child group of a variant set: the cells that its tiletype layer paints, and its things."""

    name: Text
    cells: Annotated[tuple[tuple[Coordinate, Coordinate, Symbol], ...], Meta(max_length=SIZE * SIZE)] = ()
    things: Things = ()


class VariantSet(Struct, frozen=True):
    name: Text
    alternatives: Annotated[tuple[Alternative, ...], Meta(min_length=1, max_length=MOST_FORMS)]


class FloorPlan(Struct, frozen=True, kw_only=True):
    # Names the floor in its pool. It is only ever looked up there, never opened as a path.
    id: Text
    rows: Annotated[tuple[Row, ...], Meta(min_length=SIZE, max_length=SIZE)]
    things: Things = ()
    title: Text = ""
    title_ja: Text = ""
    # With no region, the floor may come up in any.
    region: Text = ""
    # A floor whose role is "first" is met only on leaving the lesson.
    role: Literal["normal", "boss", "lesson", "first"] = "normal"
    min_depth: int = 1
    # 0 sets no limit.
    max_depth: int = 0
    weight: Annotated[int, Meta(ge=0, le=1_000_000)] = 10
    # The digest under which the files of its looks are kept. Empty in what the first release stored.
    art: Annotated[str, Meta(pattern=r"\A([0-9a-f]{32})?\Z")] = ""
    # The seed picks one alternative of each set, and mirrors a floor left to right if it allows that.
    variants: Annotated[tuple[VariantSet, ...], Meta(max_length=32)] = ()
    mirror: bool = False
    # A plan in play or in a record has no variants left. These say what it was made from.
    chosen: Annotated[tuple[Text, ...], Meta(max_length=32)] = ()
    mirrored: bool = False

    @property
    def full_name(self) -> str:
        """Such as "library_stacks/b,a/mirrored"."""
        return "/".join(filter(None, (self.id, ",".join(self.chosen)))) + "/mirrored" * self.mirrored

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
