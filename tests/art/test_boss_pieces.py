import json

from PIL import Image

from assets.art import pixels
from assets.art.palette import PALETTE
from assets.art.sheets import boss_games


def read_sheet(folder):
    with Image.open(folder / "boss_games.png") as image:
        return image.convert("RGBA"), json.loads((folder / "boss_games.json").read_text(encoding="utf-8"))


def test_only_palette_colours_are_used():
    sheet, _ = read_sheet(pixels.IMAGES)
    assert {colour for _, colour in sheet.getcolors()} <= set(PALETTE.values())


def test_the_committed_sheet_is_what_the_source_builds(tmp_path, monkeypatch):
    committed = read_sheet(pixels.IMAGES)
    monkeypatch.setattr(pixels, "IMAGES", tmp_path)
    boss_games.build()
    assert read_sheet(tmp_path) == committed
