"""Builds the Tiled project and its object markers. Run it again when the ids in a table change."""

import json

from PIL import Image

from assets.art.pixels import IMAGES, PROJECT
from integer_spell.content.library import load_content
from integer_spell.content.tiled.known_ids import known_ids
from integer_spell.content.tiled.project import project_files

TILED = PROJECT / "tiled"
SIDE = 16
# The sheet and key of each tile of tiled/templates/markers.tsx, in order.
MARKERS = [
    ("monsters", "map/ink_slime/down/0"),
    ("monsters", "map/archivist/down/0"),
    ("props", "prop/chest"),
    ("gear", "item/potion"),
    ("props", "prop/key"),
    ("props", "prop/sign"),
    ("props", "prop/rune_door"),
    ("props", "prop/light/0"),
    ("props", "prop/story"),
    ("props", "prop/lectern"),
]
# Likewise of devices.tsx. A designer's copy of a tileset is never replaced, so new markers need a new one.
DEVICES = [
    ("devices", f"prop/{name}") for name in ("gate", "lever", "plate", "brazier", "rune_stone", "secret")
]


def build() -> None:
    _save_strip("markers", MARKERS)
    _save_strip("devices", DEVICES)
    for name, text in project_files(known_ids(load_content())).items():
        (TILED / name).write_text(text, encoding="utf-8", newline="")


def _save_strip(name: str, markers: list[tuple[str, str]]) -> None:
    strip = Image.new("RGBA", (SIDE * len(markers), SIDE))
    for place, (sheet, key) in enumerate(markers):
        left, top, _, _ = json.loads((IMAGES / f"{sheet}.json").read_bytes())[key]
        with Image.open(IMAGES / f"{sheet}.png") as image:
            strip.paste(image.crop((left, top, left + SIDE, top + SIDE)).convert("RGBA"), (place * SIDE, 0))
    strip.save(TILED / "templates" / f"{name}.png", optimize=True)
