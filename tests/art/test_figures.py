"""The pair, the line, icons, gear and backdrops: complete, on the palette and built from their sources."""

import csv
import json
from functools import cache
from itertools import combinations, product
from typing import get_args

import numpy as np
import pytest
from PIL import Image

from assets.art import pixels
from assets.art.palette import PALETTE
from assets.art.sheets import backdrops, gear, icons, line, pair, theorems
from assets.art.sheets.icons.stamps import read_icons
from integer_spell.content.library import load_content
from integer_spell.rules.state.party import Closeness
from integer_spell.rules.vocabulary import EFFECTS, GEAR_SLOTS

COMMITTED = pixels.IMAGES
SHEETS = ("pair", "line", "icons", "gear", "theorems", *(f"backdrop_{scene}" for scene in backdrops.SCENES))
INTERFACE = """struggle spell item guard flee ward chain hp mp ability bond mood key page memo stairs skull
unknown cursor check lock star meal blow heavy_blow chant counter nature call bolster danger focus think
ink theorem temper melt redraw"""
FEATS = "earned locked depth battle spell theorem line dead kitchen codex summit counter"
GIFTS = "hardy deep_well quick keen devoted mimic counter healer"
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
    "effect": (keys(["effect"], EFFECTS), (12, 12)),
    "status": (keys(["status"], STATUS_ICONS), (12, 12)),
    "slot": (keys(["slot"], GEAR_SLOTS), (12, 12)),
    "icon": (keys(["icon"], INTERFACE.split()), (12, 12)),
    "item": (keys(["item"], table_ids("items")), (16, 16)),
    "armament": (keys(["armament"], table_ids("armaments")), (16, 16)),
    "candle": ([f"candle/{step}" for step in range(11)], (16, 32)),
    "bond": (keys(["bond"], get_args(Closeness)), (16, 16)),
    "camp": (keys(["camp"], ["sleep", "cook", "teach", "study"]), (32, 32)),
    "school": (keys(["school"], ["digits", "primes", "bits", "negative", "sword"]), (32, 32)),
    "rigour": (keys(["rigour"], "12345678"), (16, 16)),
    "feat": (keys(["feat"], FEATS.split()), (16, 16)),
    "gift": (keys(["gift"], GIFTS.split()), (16, 16)),
    "mark": (keys(["mark"], ["nemesis", "guest", "last_theorem", "studied", "crown"]), (16, 16)),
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


@pytest.mark.parametrize(
    "family", ["effect", "status", "slot", "icon", "item", "armament", "bond", "feat", "gift", "mark"]
)
def test_icons_differ_in_shape_and_not_only_in_colour(family):
    def shape(key):
        """Clear, or darker or lighter than the icon's average: what is left without hue."""
        grey, alpha = np.moveaxis(np.array(pictures()[key].convert("LA")), 2, 0)
        return np.where(alpha, 1 + (grey > grey[alpha > 0].mean()), 0)

    shapes = {key: shape(key) for key in FAMILIES[family][0]}
    alike = [(a, b) for a, b in combinations(shapes, 2) if (shapes[a] != shapes[b]).sum() < 12]
    assert alike == []


@pytest.mark.parametrize(
    "source", [pair, line, icons, gear, theorems, backdrops], ids=lambda source: source.__name__
)
def test_committed_sheets_are_what_their_sources_build(source, tmp_path, monkeypatch):
    monkeypatch.setattr(pixels, "IMAGES", tmp_path)
    source.build()
    names = [path.stem for path in tmp_path.glob("*.png")]
    assert names
    for name in names:
        assert read_sheet(tmp_path, name) == read_sheet(COMMITTED, name), f"{name} needs rebuilding"


def test_the_candle_is_shorter_at_every_step_until_it_goes_out():
    tops = [pictures()[f"candle/{step}"].getbbox()[1] for step in range(10, 0, -1)]
    assert tops == sorted(set(tops))


def test_keys_with_the_same_picture_share_a_place_on_the_sheet(tmp_path, monkeypatch):
    monkeypatch.setattr(pixels, "IMAGES", tmp_path)
    drawn = {"a": pixels.from_grid("rr"), "b": pixels.from_grid("mm"), "c": pixels.from_grid("rr")}
    pixels.save_sheet("twins", drawn)
    assert read_sheet(tmp_path, "twins") == drawn
    with Image.open(tmp_path / "twins.png") as sheet:
        assert sheet.size == (4, 1)


def test_an_icon_too_large_for_its_square_is_refused_by_name(tmp_path):
    path = tmp_path / "wide.txt"
    path.write_text("[icon/wide]\n77777777777\n", encoding="utf-8")
    with pytest.raises(ValueError, match=r"wide\.txt: icon/wide"):
        read_icons(path, size=12)
