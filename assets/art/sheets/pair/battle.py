"""Battle poses, facing left."""

from pathlib import Path

from PIL import Image

from assets.art.sheets.icons.stamps import read_grids
from assets.art.sheets.pair.people import MASTER, Doll, Person

GRIDS = read_grids(Path(__file__).with_suffix(".txt"))
SIZE = (32, 40)


def head(person: Person, look: str, *, hat: bool = True) -> Image.Image:
    doll = Doll(person, GRIDS, (24, 26))
    doll.add("face", 5, 11)
    doll.add("hair", 2, 4)
    doll.add(f"eyes/{look}", 5, 15)
    if hat and person is MASTER:
        doll.add("hat", 0, 0)
    return doll.picture


def standing(person: Person, look: str, lean: int = 0, dip: int = 0, lift: int = 0) -> Image.Image:
    """`lean` and `dip` move the head right and down; `lift` raises the hand and what it holds."""
    doll = Doll(person, GRIDS, SIZE)
    doll.add("body", 9 + max(lean, 0) // 2, 22, outline=True)
    doll.add(head(person, look), 6 + lean, 1 + dip, outline=True)
    hand = 28 + dip - lift
    tool = doll.part("tool")
    below_hand = 11 if person is MASTER else 4
    doll.add(tool, 5 - tool.width // 2 + max(lean, 0), hand + below_hand - dip - tool.height, outline=True)
    doll.add("arm/raised" if lift else "arm", 4 + max(lean, 0), hand - 2 + bool(lift))
    return doll.picture


def casting(person: Person) -> Image.Image:
    doll = Doll(person, GRIDS, SIZE)
    doll.add(standing(person, "shout", lean=-1, lift=6), 0, 0)
    doll.add("sparks", 0, 0 if person is MASTER else 4)
    return doll.picture


def fallen(person: Person) -> Image.Image:
    doll = Doll(person, GRIDS, SIZE)
    doll.add("heap", 14, 31, outline=True)
    doll.add(head(person, "shut", hat=False).crop((0, 0, 24, 21)), -1, 18, outline=True)
    doll.add("limp_arm", 12, 36, outline=True)
    if person is MASTER:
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
