"""The ids that rules, tables, saves and translations all share."""

from typing import Literal, get_args

# In the order that picks a magic's main element.
Element = Literal["heat", "cold", "light", "dark", "void"]
Trait = Literal[
    "damage", "heal", "heat_resistance", "cold_resistance", "confusion", "temptation", "vampire",
    "drowsiness", "sleep", "random_elements", "stun", "rewind", "dispel", "purify", "poison",
]  # fmt: skip
Effect = Literal[Element, Trait]
StatusId = Literal[
    "dot", "poisoned", "confused", "tempted", "burning", "frostbite", "frozen", "terrified", "blind",
    "drowsy", "asleep", "sleepless", "stunned", "heat_resistance", "cold_resistance", "guard",
]  # fmt: skip
GearSlot = Literal["head", "left_hand", "right_hand", "foot", "body", "accessory"]
Direction = Literal["up", "down", "left", "right"]
Role = Literal["master", "apprentice"]
Side = Literal["party", "monsters"]
Language = Literal["en", "ja"]
Behaviour = Literal["brute", "caster", "mixed", "healer", "guardian", "hunter"]
Movement = Literal["wander", "patrol", "sleep", "chase", "flank", "still", "shy"]
Temperament = Literal["earnest", "bold", "gentle", "curious"]

ELEMENTS: tuple[Element, ...] = get_args(Element)
TRAITS: tuple[Trait, ...] = get_args(Trait)
EFFECTS: tuple[Effect, ...] = get_args(Effect)
STATUSES: tuple[StatusId, ...] = get_args(StatusId)
GEAR_SLOTS: tuple[GearSlot, ...] = get_args(GearSlot)
TEMPERAMENTS: tuple[Temperament, ...] = get_args(Temperament)

# A cell is (x, y), counted from the floor's top-left corner.
Cell = tuple[int, int]
STEPS: dict[Direction, Cell] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
OPPOSITE: dict[Direction, Direction] = {"up": "down", "down": "up", "left": "right", "right": "left"}
