"""The pictures of the example pack, which holds only the finished files."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image

from assets.art.pixels import PROJECT
from assets.art.sheets.fox_shrine import backdrop, monsters, tiles
from assets.art.sheets.icons.stamps import read_icons
from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.tilesets import save_region

PACK = PROJECT / "examples" / "fox_shrine"
_FRAMES = 2


def build(pack: Path = PACK) -> None:
    pictures = {
        "floors/tilesets/landmarks": tiles.landmarks(),
        "images/backdrops/shrine": backdrop.draw().picture(),
        **_small_pictures("icons"),
        **_small_pictures("symbols"),
        **{
            f"images/monsters/{paint.__name__}": _strip(paint, size) for paint, size in monsters.SIZES.items()
        },
    }
    for name, picture in pictures.items():
        path = pack / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        picture.save(path, optimize=True)
    save_region(pack / "floors" / "tilesets", tiles.SHRINE)


def _small_pictures(kind: str) -> dict[str, Image.Image]:
    drawings = read_icons(Path(__file__).with_name(f"{kind}.txt"), size=16)
    return {f"images/{kind}/{name}": drawing for name, drawing in drawings.items()}


def _strip(paint: Callable[[Canvas, int], None], size: int) -> Image.Image:
    strip = Image.new("RGBA", (size * _FRAMES, size))
    for frame in range(_FRAMES):
        canvas = Canvas(size)
        paint(canvas, frame)
        strip.paste(canvas.picture(), (size * frame, 0))
    return strip
