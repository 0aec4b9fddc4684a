"""Icons of 16 pixels: one for each theorem, and a plain scroll for a theorem that has none.

Each family has a file and leans to one colour: digits blue, divisors green, bits steel, the moment
violet, commands red and the rare ones gold. Legacies, schools and gifts share the file of the line.
"""

from pathlib import Path

from assets.art.pixels import save_sheet
from assets.art.sheets.icons.stamps import read_icons


def build() -> None:
    icons = {}
    for name in ("digits", "divisors", "bits", "moment", "commands", "rare", "line", "unknown"):
        icons.update(read_icons(Path(__file__).with_name(f"{name}.txt"), size=16))
    save_sheet("theorems", icons, width=192)
