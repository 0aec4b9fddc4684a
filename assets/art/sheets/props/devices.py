"""Gates, and the levers, plates, braziers and stones that open them."""

from pathlib import Path

from PIL import Image

from assets.art.sheets.tilesets.canvas import SIZE, Canvas, read_grids

# How far the bars have risen in each picture of a gate.
_RISEN = {"gate": 0, "gate_rising/0": 2, "gate_rising/1": 5, "gate_rising/2": 8, "gate_open": 10}
_LINTEL = 3


def pictures() -> dict[str, Image.Image]:
    grids = read_grids(Path(__file__).with_suffix(".txt"))
    canvases = {name: Canvas().stamp(grid) for name, grid in grids.items() if not name.startswith("gate")}
    for name, risen in _RISEN.items():
        canvases[name] = _gate(Canvas(), grids["gate_bars"], grids["gate_frame"], risen)
        slot = Canvas().stamp(grids["gate_slot_side"])
        canvases[f"{name}_side"] = _gate(slot, grids["gate_bars_side"], grids["gate_frame_side"], risen)
    return {f"prop/{name}": canvas.picture() for name, canvas in canvases.items()}


def _gate(canvas: Canvas, bars: str, frame: str, risen: int) -> Canvas:
    return canvas.stamp(bars, 0, -risen).box(0, 0, SIZE, _LINTEL, ".").stamp(frame)
