"""Battle poses, facing left."""

from pathlib import Path

from PIL import Image

from assets.art.sheets.icons.stamps import read_grids
from assets.art.sheets.pair.people import Doll, Person
from integer_spell.rules.state.units import FRAIL

GRIDS = read_grids(Path(__file__).with_suffix(".txt"))
SIZE = (32, 40)


def head(person: Person, look: str, *, hat: bool = True) -> Image.Image:
    doll = Doll(person, GRIDS, (24, 26))
    doll.add("face", 5, 11)
    doll.add("hair", 2, 4)
    doll.add_if_any("keepsake", 2, 4)
    doll.add_if_any("beard", 5, 17)
    doll.add_if_any("glasses", 5, 15)
    doll.add(f"eyes/{look}", 5, 15)
    if hat:
        doll.add_if_any("hat", 0, 0)
    return doll.picture


def _tool(doll: Doll) -> tuple[Image.Image, int]:
    """What they hold, and how far it reaches below the hand. Each heir has their own staff."""
    person = doll.person
    if person.age == FRAIL:
        return doll.part("cane"), 9
    if person.is_founder or person.is_apprentice:
        return doll.part("tool"), 11 if person.is_founder else 4
    finial, shaft = doll.part("finial"), doll.part("shaft")
    staff = Image.new("RGBA", (shaft.width, finial.height + shaft.height))
    staff.paste(finial)
    staff.paste(shaft, (0, finial.height))
    return staff, 12


def standing(person: Person, look: str, lean: int = 0, dip: int = 0, lift: int = 0) -> Image.Image:
    """`lean` and `dip` move the head right and down; `lift` raises the hand and what it holds."""
    doll = Doll(person, GRIDS, SIZE)
    # An heir grows taller than they were, and everybody ends bent.
    body, (head_left, head_top), hand = "body", (6, 1), 28
    if person.age == FRAIL:
        head_left, head_top, hand = 4, 5, 30
    elif not (person.is_founder or person.is_apprentice):
        body, head_top, hand = f"body/{person.cut}", -1, 27
    doll.add(body, 9 + max(lean, 0) // 2, SIZE[1] - 1 - doll.part(body).height, outline=True)
    doll.add(head(person, look), head_left + lean, head_top + dip, outline=True)
    hand += dip - lift
    tool, below_hand = _tool(doll)
    doll.add(tool, 5 - tool.width // 2 + max(lean, 0), hand + below_hand - dip - tool.height, outline=True)
    doll.add("arm/raised" if lift else "arm", 4 + max(lean, 0), hand - 2 + bool(lift))
    return doll.picture


def casting(person: Person) -> Image.Image:
    doll = Doll(person, GRIDS, SIZE)
    doll.add(standing(person, "shout", lean=-1, lift=6), 0, 0)
    doll.add("sparks", 0, 4 if person.is_apprentice or person.age == FRAIL else 0)
    return doll.picture


def fallen(person: Person) -> Image.Image:
    doll = Doll(person, GRIDS, SIZE)
    doll.add("heap", 14, 31, outline=True)
    doll.add(head(person, "shut", hat=False).crop((0, 0, 24, 21)), -1, 18, outline=True)
    doll.add("limp_arm", 12, 36, outline=True)
    if person.is_founder:
        doll.add("fallen_hat", 16, 25, outline=True)
    return doll.picture


def pictures(person: Person) -> dict[str, Image.Image]:
    poses = {
        "0": standing(person, "open"),
        "1": standing(person, "open", dip=1),
        "cast": casting(person),
        "hurt": standing(person, "wince", lean=2, dip=1),
        "down": fallen(person),
    }
    return {f"battle/{person.id}/{pose}": picture for pose, picture in poses.items()}
