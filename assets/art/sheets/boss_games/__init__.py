"""The pieces of the bosses' games, which the battle screen lays over each boss."""

from assets.art.pixels import save_sheet
from assets.art.sheets.boss_games import digits, endings, heads, pieces


def build() -> None:
    pictures = endings.pictures() | heads.pictures() | pieces.pictures() | digits.pictures()
    save_sheet("boss_games", pictures, width=480)
