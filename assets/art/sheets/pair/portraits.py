"""Portraits. A mood changes the eyes and mouth and adds a mark, so it reads at a glance.

A distant apprentice looks away, a close one blushes, and a devoted one also wears the master's ribbon.
"""

from itertools import product
from pathlib import Path
from typing import get_args

from PIL import Image

from assets.art.sheets.icons.stamps import read_grids
from assets.art.sheets.pair.people import MASTER, Doll, Person
from integer_spell.rules.state.party import Closeness
from integer_spell.rules.state.units import FRAIL
from integer_spell.ui.shared.portraits import EXPRESSIONS, Expression, portrait_key

GRIDS = read_grids(Path(__file__).with_suffix(".txt"))
MARK_CORNERS = {
    "joyful": (1, 1), "uneasy": (25, 8), "sulking": (23, 2),
    "grieving": (1, 1), "asleep": (1, 1), "resolute": (1, 1),
}  # fmt: skip


def head(person: Person, mood: Expression, closeness: Closeness) -> Image.Image:
    doll = Doll(person, GRIDS, (30, 31))
    doll.add_centred("face", 10)
    doll.add_if_any("lines", 6, 12)
    doll.add("hair", 0, 0)
    doll.add_if_any("keepsake", 0, 0)
    doll.add_if_any("beard", 6, 18)
    doll.add_if_any("glasses", 6, 15)
    if closeness in ("close", "devoted"):
        doll.add("blush", 6, 20)
    own = f"look/{mood}/{closeness}"
    doll.add(own if doll.has(own) else f"look/{mood}", 7, 13)
    return doll.picture


def portrait(person: Person, mood: Expression, closeness: Closeness) -> Image.Image:
    doll = Doll(person, GRIDS, (32, 32))
    if person.is_apprentice or person.is_founder:
        doll.add_centred("shoulders", 26, outline=True)
    else:
        doll.add_centred("mantle", 32 - doll.part("mantle").height, outline=True)
    stoop = 2 if person.age == FRAIL else 0
    doll.add(head(person, mood, closeness), 1, 1 + max(stoop, mood == "grieving"), outline=True)
    if closeness == "devoted":
        doll.add("token", 2, 24, outline=True)
    if mood in MARK_CORNERS:
        doll.add(f"mark/{mood}", *MARK_CORNERS[mood], outline=True)
    return doll.picture


def pictures(person: Person) -> dict[str, Image.Image]:
    steps: tuple[Closeness, ...] = get_args(Closeness) if person.is_apprentice else ("trusting",)
    return {
        # Where nobody ages, the founder has one face.
        portrait_key(person.look, person.age, mood, closeness): portrait(
            person, "content" if person == MASTER else mood, closeness
        )
        for closeness, mood in product(steps, EXPRESSIONS)
    }
