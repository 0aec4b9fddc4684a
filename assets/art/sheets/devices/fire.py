"""A looping flame of any size: three tongues that rise and sway in turn, and the sparks that leave them."""

import math

from PIL import Image

from assets.art.palette import PALETTE
from assets.art.sheets.tilesets.canvas import SIZE

FRAMES = 6
TALL = 26
# From the rim to the heart.
_HEATS = "rooyyYY7"
# Where each tongue stands across the flame, how wide and tall it is, and when it is tallest. All are shares.
_TONGUES = ((-0.27, 0.27, 0.7, 0.33), (0.27, 0.27, 0.76, 0.66), (0.0, 0.38, 1.0, 0.0))


def fire(frame: int, width: int, height: int, foot: int) -> Image.Image:
    """`foot` is the row just below the flame."""
    picture = Image.new("RGBA", (SIZE, TALL))
    time = frame / FRAMES
    for y in range(foot):
        for x in range(SIZE):
            heat = _heat((x + 0.5 - SIZE / 2) / width, (foot - y - 0.5) / height, time)
            if heat > 0:
                picture.putpixel((x, y), PALETTE[_HEATS[min(int(heat * len(_HEATS)), len(_HEATS) - 1)]])
    for across, _, _, phase in _TONGUES:
        flown = (time + phase) % 1
        x = round(SIZE / 2 + across * width * 1.3 + 1.5 * math.sin(math.tau * flown))
        y = round(foot - height * 0.75 - flown * 9)
        if y >= 0:
            picture.putpixel((min(x, SIZE - 1), y), PALETTE["Yyo"[int(flown * 3)]])
    return picture


def _heat(x: float, y: float, time: float) -> float:
    hottest = 0.0
    for across, width, height, phase in _TONGUES:
        up = y / (height * (0.86 + 0.14 * math.cos(math.tau * (time - phase))))
        if up < 1:
            middle = across + 0.13 * up * math.sin(math.tau * (up * 0.9 - time + phase))
            girth = width * min(0.7 + 1.6 * up, 1.45 * (1 - up) ** 0.9)
            hottest = max(hottest, (1 - abs(x - middle) / girth) * (1.15 - 0.75 * up) * (0.4 + 0.6 * height))
    return hottest
