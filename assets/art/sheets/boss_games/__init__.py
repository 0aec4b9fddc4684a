"""The pieces of the bosses' games, which the battle screen lays over each boss."""

from assets.art.pixels import save_sheet
from assets.art.sheets.boss_games import digits, heads, pieces


def build() -> None:
    save_sheet("boss_games", heads.pictures() | pieces.pictures() | digits.pictures(), width=480)
