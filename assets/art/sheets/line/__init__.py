"""Pictures for the line of masters: the candle, bond, the camp, schools, rigour, feats, gifts and marks."""

from pathlib import Path

from assets.art.pixels import save_sheet
from assets.art.sheets.icons.stamps import read_icons
from assets.art.sheets.line import badges, candle

_HERE = Path(__file__).parent


def build() -> None:
    pictures = {
        **read_icons(_HERE / "camp.txt", size=32),
        **badges.schools(),
        **candle.pictures(),
        **read_icons(_HERE / "icons.txt", size=16),
        **badges.medals(),
        **badges.rigours(),
    }
    save_sheet("line", pictures, width=288)
