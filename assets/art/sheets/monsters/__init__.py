"""Every monster's battle picture and map symbol."""

from PIL import Image

from assets.art.pixels import save_sheet
from assets.art.sheets.monsters import (
    cistern,
    clockworks,
    diagonal,
    forge,
    library,
    limit,
    observatory,
    ossuary,
    tower_bosses,
    underground_bosses,
)
from assets.art.sheets.monsters.canvas import Canvas
from assets.art.sheets.monsters.symbols import map_symbols

_MODULES_BY_SIZE = {
    80: (tower_bosses, underground_bosses, diagonal),
    48: (library, clockworks, observatory, cistern, ossuary, forge, limit),
}


def battle_pictures() -> dict[str, Image.Image]:
    """Every monster's battle frames. Each painting function is named after its monster's id."""
    pictures = {}
    for size, modules in _MODULES_BY_SIZE.items():
        for paint in (painter for module in modules for painter in module.PAINTERS):
            for frame in (0, 1):
                canvas = Canvas(size)
                paint(canvas, frame)
                pictures[f"battle/{paint.__name__}/{frame}"] = canvas.picture()
    return pictures


def build() -> None:
    save_sheet("monsters", battle_pictures() | map_symbols(), width=480)
