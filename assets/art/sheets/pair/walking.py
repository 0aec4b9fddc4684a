"""Map symbols: a head for each facing, on a body with three steps."""

from pathlib import Path

from PIL import Image, ImageOps

from assets.art.sheets.icons.stamps import outlined, read_grids
from assets.art.sheets.pair.people import Doll, Person
from integer_spell.rules.state.units import FRAIL, GREY

GRIDS = read_grids(Path(__file__).with_suffix(".txt"))
STAFF_COLUMN = {"down": 0, "up": 12, "left": 0}
# No smaller beard shows at this size.
_FULL_BEARDS = ("apprentice1", "apprentice4")


def frame(person: Person, facing: str, step: int) -> Image.Image:
    doll = Doll(person, GRIDS, (14, 14))
    cut = "robe" if person.robed_when_young or not person.is_apprentice else "tunic"
    doll.add(f"{cut}/{'side' if facing == 'left' else 'front'}/{step}", 0, 9)
    stoop = person.age == FRAIL
    left, top = -(stoop and facing == "left"), int(stoop)
    doll.add(facing, left, top)
    if not (person.is_apprentice or person.is_founder):
        doll.add(f"mantle/{facing}", 0, 9)
    if person.age >= GREY and person.look in _FULL_BEARDS:
        doll.add_if_any(f"beard/{facing}", left, 8 + top)
    if not person.is_apprentice:
        doll.add("staff", STAFF_COLUMN[facing], 6 if step == 1 else 7)
    return outlined(doll.picture)


def pictures(person: Person) -> dict[str, Image.Image]:
    frames = {}
    for facing in ("down", "up", "left", "right"):
        for step in range(3):
            frames[f"map/{person.id}/{facing}/{step}"] = (
                ImageOps.mirror(frame(person, "left", step))
                if facing == "right"
                else frame(person, facing, step)
            )
    return frames
