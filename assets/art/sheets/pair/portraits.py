"""Portraits. A mood changes the eyes and mouth and adds a mark, so it reads at a glance."""

from pathlib import Path

from PIL import Image

from assets.art.sheets.icons.stamps import read_grids
from assets.art.sheets.pair.people import MASTER, Doll, Person

GRIDS = read_grids(Path(__file__).with_suffix(".txt"))
MOODS = ("joyful", "content", "uneasy", "sulking", "grieving")
MARK_CORNERS = {"joyful": (1, 1), "uneasy": (25, 8), "sulking": (23, 2), "grieving": (1, 1)}


def portrait(person: Person, mood: str) -> Image.Image:
    head = Doll(person, GRIDS, (30, 31))
    head.add("face", 6, 10)
    head.add("hair", 0, 0)
    head.add(f"look/{mood}", 7, 13)
    doll = Doll(person, GRIDS, (32, 32))
    doll.add("shoulders", 4, 26, outline=True)
    doll.add(head.picture, 1, 2 if mood == "grieving" else 1, outline=True)
    if mood in MARK_CORNERS:
        doll.add(f"mark/{mood}", *MARK_CORNERS[mood], outline=True)
    return doll.picture


def pictures(person: Person) -> dict[str, Image.Image]:
    return {
        f"portrait/{person.id}/{mood}{bond}": portrait(
            person, mood if mood in MOODS and person is not MASTER else "content"
        )
        for mood in (*MOODS, "asleep", "resolute")
        for bond in ("", "/distant", "/close", "/devoted")
    }
