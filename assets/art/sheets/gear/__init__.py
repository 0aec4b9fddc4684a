"""Icons of 16 pixels: items and armaments."""

from pathlib import Path

from assets.art.pixels import save_sheet
from assets.art.sheets.icons.stamps import read_icons


def build() -> None:
    icons = {}
    for name in ("armaments", "items"):
        icons.update(read_icons(Path(__file__).with_name(f"{name}.txt"), size=16))
    save_sheet("gear", icons, width=192)
