"""Icons of 12 pixels: effects, statuses, gear slots and the interface's own.

Each has its own shape, so that none depends on colour to be told from another.
"""

from pathlib import Path

from assets.art.pixels import save_sheet
from assets.art.sheets.icons.stamps import read_icons


def build() -> None:
    icons = {}
    for name in ("effects", "statuses", "slots", "interface"):
        icons.update(read_icons(Path(__file__).with_name(f"{name}.txt"), size=12))
    save_sheet("icons", icons, width=144)
