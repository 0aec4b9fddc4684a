"""The drawings that the candle and the badges are put together from."""

from pathlib import Path

from PIL import Image

from assets.art.pixels import from_grid
from assets.art.sheets.icons.stamps import outlined, read_grids

_GRIDS = read_grids(Path(__file__).with_suffix(".txt"))


def part(name: str, colours: str = "", *, outline: bool = False) -> Image.Image:
    """`colours` fill the stand-ins A, B and C."""
    picture = from_grid(_GRIDS[name], dict(zip("ABC", colours, strict=False)))
    return outlined(picture) if outline else picture


def centred(size: tuple[int, int], *layers: Image.Image) -> Image.Image:
    picture = Image.new("RGBA", size)
    for layer in layers:
        picture.alpha_composite(layer, ((size[0] - layer.width) // 2, (size[1] - layer.height) // 2))
    return picture
