"""Pictures by key, from a pack or from whichever sheet in assets/images holds them."""

import json
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

import arcade
from PIL import Image, ImageDraw

from integer_spell.content.assets import asset_path
from integer_spell.content.packs.added_files import NO_FILES, AddedFiles
from integer_spell.ui.base import theme
from integer_spell.ui.base.added_pictures import BACKDROP, drawn_from, file_for

# Keys that were asked for and got the stand-in, such as a designer's new monster with no art yet.
missing: set[str] = set()

_STAND_IN_SIZES = {
    "backdrop": BACKDROP, "battle": (48, 48), "portrait": (32, 32),
    "effect": (12, 12), "status": (12, 12), "slot": (12, 12), "icon": (12, 12),
}  # fmt: skip
_QUESTION_MARK = (".##.", "#..#", "...#", "..#.", ".#..", "....", ".#..")


def _no_files() -> AddedFiles:
    return NO_FILES


_added_files: Callable[[], AddedFiles] = _no_files


def draw_on(added_files: Callable[[], AddedFiles]) -> None:
    """From now on, the pictures among those files come before the game's own."""
    global _added_files
    _added_files = added_files


def is_added(key: str) -> bool:
    return file_for(key, _added_files()) is not None


def has_picture(key: str) -> bool:
    return key in _index() or is_added(key)


def scenery_key(place: str) -> str:
    """The cave stands in for a place that has no backdrop."""
    return key if has_picture(key := f"backdrop/{place}") else "backdrop/cave"


def picture(key: str) -> arcade.Texture:
    """The texture for a key such as "item/potion", at one texel for each pixel of art."""
    files = _added_files()
    if files.digests and (name := file_for(key, files)) and (added := _added(key, files.digests[name])):
        return added
    if key not in _index():
        missing.add(key)
    return _backdrop(key) if key.startswith("backdrop/") else _figure(key)


@lru_cache(maxsize=128)
def _added(key: str, digest: str) -> arcade.Texture | None:
    """None if it is gone or damaged. It is named by its digest, since a later version has the same key."""
    content = _added_files().fetch(digest)
    try:
        return texture_of(drawn_from(content, key), f"{key}/{digest}") if content else None
    except ValueError:
        return None


def _cut(key: str, read_sheet: Callable[[Path], Image.Image]) -> arcade.Texture:
    if key in _index():
        sheet, left, top, width, height = _index()[key]
        image = read_sheet(sheet).crop((left, top, left + width, top + height)).convert("RGBA")
    else:
        image = _stand_in(key.partition("/")[0])
    return texture_of(image, key)


# Several screens' worth. A battle picture is 9 kB, and there are hundreds.
@lru_cache(maxsize=192)
def _figure(key: str) -> arcade.Texture:
    return _cut(key, _shared_sheet)


@lru_cache(maxsize=1)
def _backdrop(key: str) -> arcade.Texture:
    """A backdrop is as large as a hundred figures, and has a sheet to itself, so only the last is kept."""
    return _cut(key, _read_sheet)


def texture_of(image: Image.Image, name: str) -> arcade.Texture:
    """Wrap an image without the hashing and outline tracing that arcade does by default."""
    return arcade.Texture(image, hash=name, hit_box_algorithm=arcade.hitbox.algo_bounding_box)


@cache
def _index() -> dict[str, tuple[Path, int, int, int, int]]:
    return {
        key: (sheet, left, top, width, height)
        for path in sorted(asset_path("images").glob("*.json"))
        for sheet in [path.with_suffix(".png")]
        for key, (left, top, width, height) in json.loads(path.read_text(encoding="utf-8")).items()
    }


def _read_sheet(path: Path) -> Image.Image:
    with Image.open(path) as image:
        return image.copy()  # As indexed colour, it takes a quarter of the memory.


_shared_sheet = cache(_read_sheet)


def _stand_in(kind: str) -> Image.Image:
    """The picture for a missing key: a figure with a question mark, or for a backdrop a plain dark fill."""
    size = _STAND_IN_SIZES.get(kind, (16, 16))
    if kind == "backdrop":
        return Image.new("RGBA", size, theme.NIGHT)
    side = 12 if size[0] == 12 else 16
    image = Image.new("RGBA", (side, side))
    pen = ImageDraw.Draw(image)
    shape = (1, 0, side - 2, side - 1)
    pen.rounded_rectangle(shape, side // 2 - 3, theme.SLATE, theme.VIOLET, corners=(True, True, False, False))
    for y, row in enumerate(_QUESTION_MARK, side // 2 - 3):
        pen.point([(x, y) for x, mark in enumerate(row, side // 2 - 2) if mark == "#"], theme.GOLD)
    return image.resize(size, Image.Resampling.NEAREST)
