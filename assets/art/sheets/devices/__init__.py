"""Gates and what opens them, fire, the tells of secrets, and the marks of charmed monsters."""

from pathlib import Path

from PIL import Image

from assets.art.pixels import save_sheet
from assets.art.sheets.devices.fire import FRAMES, TALL, fire
from assets.art.sheets.tilesets.canvas import SIZE, Canvas, points, read_grids

# How far the bars have risen in each picture of a gate.
_RISEN = {"gate": 0, "gate_rising_1": 2, "gate_rising_2": 4, "gate_rising_3": 7, "gate_open": 9}
_LINTEL = 3
# How far the rays of a secret's star reach in each frame.
_RAYS = (2, 4, 6, 5, 3, 2)
_SPARKS = ((2, 3), (13, 12), (13, 2), (2, 13), (11, 4), (4, 11))
# Where each wisp of a draught leaves the crack.
_WISPS = ((7, 4), (5, 8), (8, 12))


def build() -> None:
    save_sheet("devices", pictures(), width=192)


def pictures() -> dict[str, Image.Image]:
    grids = read_grids(Path(__file__).with_name("devices.txt"))
    canvases = {name: Canvas().stamp(grid) for name, grid in grids.items() if not name.startswith("gate")}
    for name, risen in _RISEN.items():
        canvases[name] = _gate(Canvas(), grids["gate_bars"], grids["gate_frame"], risen)
        slot = Canvas().stamp(grids["gate_slot_side"])
        canvases[f"{name}_side"] = _gate(slot, grids["gate_bars_side"], grids["gate_frame_side"], risen)
    del canvases["crack"]
    props = {name: canvas.picture() for name, canvas in canvases.items()}
    for frame in range(FRAMES):
        props[f"crack/{frame}"] = _draught(grids["crack"], frame).picture()
        props[f"glint/{frame}"] = _glint(frame).picture()
        props[f"flames/{frame}"] = fire(frame, width=16, height=21, foot=TALL)
        props[f"embers/{frame}"] = fire(frame, width=14, height=10, foot=TALL - 2)
        burning = props[f"brazier_on/{frame}"] = Image.new("RGBA", (SIZE, TALL))
        burning.paste(props["brazier"], (0, TALL - SIZE))
        burning.alpha_composite(fire(frame, width=12, height=14, foot=TALL - 8))
    return {f"prop/{name}": picture for name, picture in props.items()} | _glyphs()


def _gate(canvas: Canvas, bars: str, frame: str, risen: int) -> Canvas:
    return canvas.stamp(bars, 0, -risen).box(0, 0, SIZE, _LINTEL, ".").stamp(frame)


def _glint(frame: int) -> Canvas:
    """A star that swells to fill its cell. The outline keeps it plain on pale ground."""
    reach, core = _RAYS[frame], _RAYS[frame] // 3
    canvas = Canvas().box(7 - reach, 7, 2 * reach + 1, 1, "Y").box(7, 7 - reach, 1, 2 * reach + 1, "Y")
    for x, y in points():
        if (steps := abs(x - 7) + abs(y - 7)) <= core + 1:
            canvas[x, y] = "7" if steps <= core else "Y"
    x, y = _SPARKS[frame]
    return canvas.stamp(".7 777 .7", x - 1, y - 1).outline("b")


def _draught(crack: str, frame: int) -> Canvas:
    """Light pulses in the crack, and wisps of air blow out of it."""
    canvas = Canvas().stamp(crack.replace("7", "yY77Yy"[frame])).outline("coyyoc"[frame]).outline()
    for number, (x, y) in enumerate(_WISPS):
        flown = (frame + 2 * number) % FRAMES
        way = -1 if number % 2 else 1
        for along in range(flown + 1, flown + 5):
            canvas[x + way * along, y - along // 4] = "7" if along > flown + 2 else "I"
    return canvas


def _glyphs() -> dict[str, Image.Image]:
    """The shapes that pair inputs with their gates: hollow when off. The game tints them."""
    glyphs = {}
    for name, grid in read_grids(Path(__file__).with_name("glyphs.txt")).items():
        solid, hollow = (Canvas().stamp(grid, 1, 1).outline() for _ in range(2))
        for x in range(SIZE):
            for y in range(SIZE):
                if solid[x - 1, y] == solid[x + 1, y] == solid[x, y - 1] == solid[x, y + 1] == "7":
                    hollow[x, y] = "0"
        glyphs[f"glyph/{name}/on"] = solid.picture().crop((0, 0, 9, 9))
        glyphs[f"glyph/{name}/off"] = hollow.picture().crop((0, 0, 9, 9))
    return glyphs
