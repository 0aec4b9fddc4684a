"""The ids and kinds of value that rules, tables, saves and translations all share."""

from fractions import Fraction
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from integer_spell.arithmetic.entry import HIGHEST, LOWEST

# In the order that picks a magic's main element.
Element = Literal["heat", "cold", "light", "dark", "void"]
# The traits that the rules know by name. A table may add others, which do what the powers table says.
BuiltInTrait = Literal[
    "damage", "heal", "heat_resistance", "cold_resistance", "confusion", "temptation", "vampire",
    "drowsiness", "sleep", "random_elements", "stun", "rewind", "dispel", "purify", "poison",
]  # fmt: skip
BuiltInEffect = Literal[Element, BuiltInTrait]
Trait = str
# An element or a trait.
Effect = str
GearSlot = Literal["head", "left_hand", "right_hand", "foot", "body", "accessory"]
Direction = Literal["up", "down", "left", "right"]
Role = Literal["master", "apprentice", "guest"]
Side = Literal["party", "monsters"]
RegionTheme = Literal["library", "clockworks", "observatory", "cistern", "ossuary", "forge", "limit"]
Language = Literal["en", "ja"]
# With "moves", a monster announces rows of the moves table. With any other, it chooses as it acts.
Behaviour = Literal["brute", "caster", "mixed", "healer", "guardian", "hunter", "moves"]
MoveKind = Literal["blow", "spell", "guard", "call", "bolster"]
Movement = Literal["wander", "patrol", "sleep", "chase", "flank", "still", "shy"]
KitchenRules = Literal["first_edition", "doneness"]
Temperament = Literal["earnest", "bold", "gentle", "curious"]
Look = Literal[
    "master", "apprentice0", "apprentice1", "apprentice2", "apprentice3",
    "apprentice4", "apprentice5", "apprentice6", "apprentice7",
]  # fmt: skip

ELEMENTS: tuple[Element, ...] = get_args(Element)
TRAITS: tuple[Trait, ...] = get_args(BuiltInTrait)
EFFECTS: tuple[Effect, ...] = get_args(BuiltInEffect)
GEAR_SLOTS: tuple[GearSlot, ...] = get_args(GearSlot)
TEMPERAMENTS: tuple[Temperament, ...] = get_args(Temperament)

# A cell is (x, y), counted from the floor's top-left corner.
Cell = tuple[int, int]
STEPS: dict[Direction, Cell] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
OPPOSITE: dict[Direction, Direction] = {"up": "down", "down": "up", "left": "right", "right": "left"}


class Within(Struct, frozen=True):
    """The range of a Fraction column, ends included."""

    lowest: int
    highest: int


Id = Annotated[str, Meta(pattern=r"\A[a-z][a-z0-9_]{0,39}\Z")]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Positive = Annotated[int, Meta(ge=1, le=1_000_000)]
Bonus = Annotated[int, Meta(ge=-1000, le=1000)]
Rank = Annotated[int, Meta(ge=1, le=3)]
Integer = Annotated[int, Meta(ge=LOWEST, le=HIGHEST)]
Chance = Annotated[Fraction, Within(0, 1)]
Multiplier = Annotated[Fraction, Within(0, 100)]
Resistance = Annotated[Fraction, Within(-1, 1)]
