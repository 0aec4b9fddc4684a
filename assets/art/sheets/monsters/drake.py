"""The Doubling Drake, whose five heads are raised and lowered one by one in battle."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from assets.art.sheets.monsters import shading as m
from assets.art.sheets.monsters.canvas import Canvas

Bearing = Literal["raised", "drooping", "helpless"]


class Head(NamedTuple):
    x: int  # Its middle column.
    root: int  # The column at which its neck leaves the shoulders.
    top: int  # Its first row, when it is raised.
    icy: bool


HEADS = (
    Head(9, 30, 11, False),
    Head(24, 34, 4, True),
    Head(40, 40, 1, False),
    Head(56, 46, 4, True),
    Head(70, 50, 11, False),
)
BACK_TO_FRONT = (0, 4, 1, 3, 2)

# The left half of each face, with its middle column.
_FACES: dict[Bearing, str] = {
    "raised": """
        .7...... .f7..... .ef....Y ..ef.ooy ..ceoooy y.oooroo yo00rroo .or000ro .orYY00o ..rrYYro
        ..qrrroo ...qrooo ...qr0oo ...qrrrr ...q7aaa ...q7a12 ...qaa23 ....r7aa .....rrr
    """,
    "drooping": """
        .......y .fe..rry fe.errrc e.rrrrrr ..rrrqrr .crrrrqr .c0rrr0r ..r000qr ..qrrqrr ...qqrrr
        ....qrrr ....qrrr ....qarr ....qqqq ....7aaa
    """,
    "helpless": """
        .......y .fe..rry fe.errrc e.rrrrrr ..r7r7rr .crr7rqr .cr7r7qr ..rrrrqr ..qrrqrr ...qqrrr
        ....qrrr ....qarr ....qqqq ....7aPp ......Pp ......pp
    """,
}
_FIRE = str.maketrans("123", "oyY")
_FROST = str.maketrans("oraq123", "Mm1nMI7")
_SHADED = str.maketrans("o7f", "rfe")


def face_top(head: Head, bearing: Bearing, t: int) -> int:
    """Neighbours nod in turn."""
    nod = (t + head.icy) % 2
    match bearing:
        case "raised":
            return head.top + nod
        case "drooping":
            return 47 + head.top // 3 + t
        case "helpless":
            return 62


def _neck(c: Canvas, head: Head, bearing: Bearing, t: int) -> None:
    x, root, top = head.x + 0.5, head.root + 0.5, face_top(head, bearing, t)
    lean = root - x
    if bearing == "raised":
        spine = ((root, 58), (x + lean * 0.6, 47), (x + lean * 0.1, 36), (x, top + 12))
        c.limb(_path(spine, (5, 4.2, 3.7, 3.6)), m.ICE[:4] if head.icy else m.CLOTH_RED)
        c.limb(_path(spine, (2.2, 1.9, 1.6, 1.6)), "4566" if head.icy else "ccyY", joined=True)
        c.crease("|".join(f"0,{y} 79,{y}" for y in range(top + 20, 58, 3)))
    else:
        spine = ((root, 60), (x + lean * 0.65, top - 6), (x + lean * 0.2, top - 8), (x, top + 4))
        c.limb(_path(spine, (5, 4, 3.8, 3.6)), "1nnm" if head.icy else "aqqr")


def _path(spine: tuple[tuple[float, float], ...], radii: tuple[float, ...]) -> str:
    return " ".join(f"{x},{y},{radius}" for (x, y), radius in zip(spine, radii, strict=True))


def _face(c: Canvas, head: Head, bearing: Bearing, t: int) -> None:
    rows = [half + half[-2::-1].translate(_SHADED) for half in _FACES[bearing].split()]
    c.inlay(head.x - 7, face_top(head, bearing, t), " ".join(rows).translate(_FROST if head.icy else _FIRE))


def _wings_and_tail(c: Canvas, t: int) -> None:
    for flip in (False, True):
        c.pose(about="40.5,0", down=t, flip=flip)
        c.blob("32,62! 24,48 12,40! 5,47 2,61! 7,57 10,65! 15,60 21,68!", "aqqr")
        c.crease("12,41 10,62|12,41 20,65")
        c.limb("30,58,2 21,47,1.5 12,40,1.5! 5,47,1.1 2,60,.6", "aqrr")
    c.pose()
    c.limb(f"54,72,5 66,75,3.2 74,73,2.2 {75 - t},67,1.2", m.CLOTH_RED)
    c.plate(f"{72 - t},69 {75 - t},61 {79 - t},69 {75 - t},67", m.BRASS)


def _trunk(c: Canvas) -> None:
    for flip in (False, True):
        c.pose(about="40.5,0", flip=flip)
        c.blob("17,68 22,60 31,62 31,74 25,79! 14,79! 15,76 19,75!", m.CLOTH_RED)
        c.dots("21,65 23,69", "o.o .q.")
        c.dots("13,77 17,77", ".77 7fe")
    c.pose()
    c.blob("24,60 29,52 40.5,50 52,52 57,60 53,72 40.5,77 28,72", m.CLOTH_RED, joined=True)
    c.patch("34,56 40.5,49 47,56 48,68 40.5,78 33,68", m.BRASS)
    c.crease("|".join(f"33,{y} 40,{y + 1} 47,{y}" for y in range(56, 74, 4)))
    for flip in (False, True):
        c.pose(about="40.5,0", flip=flip)
        c.limb("28,60,4.2 27,68,3.2 30,75,3 30,77,3.4", m.CLOTH_RED)
        c.dots("26,58 27,63", "o.o .q.")
        c.dots("26,77 29,77 32,77", "7f fe")
    c.pose()


def drake_with(c: Canvas, t: int, bearings: Mapping[int, Bearing]) -> None:
    """The body, and only those heads that have a bearing, by their place from the left."""
    heads = [(HEADS[place], bearings[place]) for place in BACK_TO_FRONT if place in bearings]
    _wings_and_tail(c, t)
    for head, bearing in heads:
        _neck(c, head, bearing, t)
    _trunk(c)
    for head, bearing in heads:
        _face(c, head, bearing, t)


def doubling_drake(c: Canvas, t: int) -> None:
    drake_with(c, t, dict.fromkeys(BACK_TO_FRONT, "raised"))
