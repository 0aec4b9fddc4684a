"""The Drake's body alone, and each of its heads in each bearing, with its worth on its collar."""

from typing import get_args

import numpy as np
from PIL import Image, ImageDraw

from assets.art.palette import PALETTE
from assets.art.pixels import from_grid
from assets.art.sheets.boss_games.digits import BOLD
from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.monsters.drake import HEADS, Bearing, drake_with, face_top


def _drake(t: int, bearings: dict[int, Bearing]) -> Image.Image:
    canvas = Canvas(80)
    drake_with(canvas, t, bearings)
    return canvas.picture()


def _added(whole: Image.Image, body: Image.Image) -> Image.Image:
    """Only what the head changes, so that its neck stays behind the shoulders."""
    pixels = np.array(whole)
    pixels[(pixels == np.asarray(body)).all(axis=2)] = 0
    return Image.fromarray(pixels)


def _collar(worth: int, raised: bool) -> Image.Image:
    rim, face, ink = "yYa" if raised else "416"
    width = 7 * len(str(worth)) + (3 if worth > 9 else 5)
    collar = Image.new("RGBA", (width, 14))
    pen = ImageDraw.Draw(collar)
    pen.rounded_rectangle((0, 0, width - 1, 13), 2, PALETTE[rim], PALETTE["0"])
    pen.rectangle((2, 2, width - 3, 11), PALETTE[face])
    for place, digit in enumerate(str(worth)):
        collar.alpha_composite(from_grid(BOLD[digit], {"7": ink}), ((2 if worth > 9 else 3) + 7 * place, 3))
    return collar


def pictures() -> dict[str, Image.Image]:
    made = {}
    for t in (0, 1):
        body = made[f"battle/headless_drake/{t}"] = _drake(t, {})
        for place, head in enumerate(HEADS):
            worth = 16 >> place
            for bearing in get_args(Bearing):
                part = _added(_drake(t, {place: bearing}), body)
                made[f"game/head/{worth}/{bearing}/{t}"] = part
                if t == 0:
                    raised = bearing == "raised"
                    collar, layer = _collar(worth, raised), Image.new("RGBA", body.size)
                    top = head.top + 23 if raised else face_top(head, bearing, t) - 15
                    layer.paste(collar, (head.x - (collar.width - 1) // 2, top))
                    made[f"game/collar/{worth}/{bearing}"] = layer
    return made
