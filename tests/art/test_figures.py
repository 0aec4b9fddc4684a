"""The pair, icons, gear, theorems and backdrops: complete, on the palette and built from their sources."""

import csv
import json
from functools import cache
from itertools import combinations, product

import numpy as np
import pytest
from PIL import Image

from assets.art import pixels
from assets.art.palette import PALETTE
from assets.art.sheets import backdrops, gear, icons, pair, theorems
from assets.art.sheets.icons.stamps import read_icons
from integer_spell.content.library import load_content
from integer_spell.rules.vocabulary import EFFECTS, GEAR_SLOTS, STEPS

COMMITTED = pixels.IMAGES
SHEETS = ("pair", "icons", "gear", "theorems", *(f"backdrop_{scene}" for scene in backdrops.SCENES))
APPRENTICES = [f"apprentice{number}" for number in range(4)]
PEOPLE = ["master", *APPRENTICES]
MOODS = ("joyful", "content", "uneasy", "sulking", "grieving")
POSES = ("0", "1", "cast", "hurt", "down")
INTERFACE = """struggle spell item guard flee ward chain hp mp ability bond mood key page memo stairs skull
unknown cursor check lock star meal blow heavy_blow chant counter nature call bolster danger focus think
ink theorem temper melt redraw"""
PLACES = """library clockworks observatory cistern ossuary forge limit title camp grave tower cave gate summit
bedside"""


def keys(*parts):
    return ["/".join(choice) for choice in product(*parts)]


def table_ids(name):
    with (pixels.PROJECT / "assets" / "tables" / f"{name}.csv").open(
        encoding="utf-8-sig", newline=""
    ) as file:
        return [row["id"] for row in csv.DictReader(file)]


STATUS_ICONS = dict.fromkeys(row.icon or row.id for row in load_content().powers.values() if row.is_status)
FAMILIES = {
    "map": (keys(["map"], PEOPLE, STEPS, "012"), (16, 16)),
    "battle": (keys(["battle"], PEOPLE, POSES), (32, 40)),
    "portrait": (["portrait/master/content", *keys(["portrait"], APPRENTICES, MOODS)], (32, 32)),
    "effect": (keys(["effect"], EFFECTS), (12, 12)),
    "status": (keys(["status"], STATUS_ICONS), (12, 12)),
    "slot": (keys(["slot"], GEAR_SLOTS), (12, 12)),
    "icon": (keys(["icon"], INTERFACE.split()), (12, 12)),
    "item": (keys(["item"], table_ids("items")), (16, 16)),
    "armament": (keys(["armament"], table_ids("armaments")), (16, 16)),
    "backdrop": (keys(["backdrop"], PLACES.split()), (427, 240)),
}


def read_sheet(folder, name):
    with Image.open(folder / f"{name}.png") as sheet:
        boxes = json.loads((folder / f"{name}.json").read_text(encoding="utf-8"))
        return {key: sheet.crop((x, y, x + w, y + h)).convert("RGBA") for key, (x, y, w, h) in boxes.items()}


@cache
def pictures():
    return {key: picture for name in SHEETS for key, picture in read_sheet(COMMITTED, name).items()}


@pytest.mark.parametrize("family", FAMILIES)
def test_every_key_has_a_picture_of_its_own_at_the_right_size(family):
    wanted, size = FAMILIES[family]
    assert {key: pictures()[key].size for key in wanted} == dict.fromkeys(wanted, size)
    assert len({pictures()[key].tobytes() for key in wanted}) == len(wanted)


def test_only_palette_colours_are_used():
    for key, picture in pictures().items():
        assert {colour for _, colour in picture.getcolors()} <= set(PALETTE.values()), key


@pytest.mark.parametrize("family", ["effect", "status", "slot", "icon", "item", "armament"])
def test_icons_differ_in_shape_and_not_only_in_colour(family):
    def shape(key):
        """Clear, or darker or lighter than the icon's average: what is left without hue."""
        grey, alpha = np.moveaxis(np.array(pictures()[key].convert("LA")), 2, 0)
        return np.where(alpha, 1 + (grey > grey[alpha > 0].mean()), 0)

    shapes = {key: shape(key) for key in FAMILIES[family][0]}
    alike = [(a, b) for a, b in combinations(shapes, 2) if (shapes[a] != shapes[b]).sum() < 12]
    assert alike == []


@pytest.mark.parametrize(
    "source", [pair, icons, gear, theorems, backdrops], ids=lambda source: source.__name__
)
def test_committed_sheets_are_what_their_sources_build(source, tmp_path, monkeypatch):
    monkeypatch.setattr(pixels, "IMAGES", tmp_path)
    source.build()
    names = [path.stem for path in tmp_path.glob("*.png")]
    assert names
    for name in names:
        assert read_sheet(tmp_path, name) == read_sheet(COMMITTED, name), f"{name} needs rebuilding"


def test_an_icon_too_large_for_its_square_is_refused_by_name(tmp_path):
    path = tmp_path / "wide.txt"
    path.write_text("[icon/wide]\n77777777777\n", encoding="utf-8")
    with pytest.raises(ValueError, match=r"wide\.txt: icon/wide"):
        read_icons(path, size=12)
