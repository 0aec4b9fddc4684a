"""The candle of a master's years, from whole at 10 to snuffed at 0."""

from PIL import Image

from assets.art.sheets.icons.stamps import outlined
from assets.art.sheets.line.parts import part

# Pixels of wax at each step.
_HEIGHTS = (4, 4, 5, 7, 9, 11, 13, 14, 15, 16, 17)
_DISH = 25


def _candle(step: int) -> Image.Image:
    picture, height = Image.new("RGBA", (14, 30)), _HEIGHTS[step]
    top = _DISH - height
    for row in range(top, _DISH):
        picture.alpha_composite(part("wax/row"), (3, row))
    picture.alpha_composite(part("wax/top").crop((0, 0, 6, height)), (3, top))
    if step <= 5:
        picture.alpha_composite(part("wax/pool"), (1, _DISH - 1))
    picture.alpha_composite(part("holder"), (0, _DISH))
    light = part({0: "wick", 1: "flame/guttering"}.get(step, "flame"))
    picture.alpha_composite(light, (6 - light.width // 2, top - light.height))
    picture = outlined(picture)
    if step == 0:
        picture.alpha_composite(part("smoke"), (4, top - 13))
    return picture


def pictures() -> dict[str, Image.Image]:
    return {f"candle/{step}": _candle(step) for step in range(len(_HEIGHTS))}
