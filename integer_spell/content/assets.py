"""Finds shipped files by short name, in a checkout and in an install alike."""

import json
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent


def asset_path(name: str) -> Path:
    """A file or folder under assets/, such as "tables/monsters.csv"."""
    return _ROOT / "assets" / name


def tiled_path(name: str) -> Path:
    """A file or folder under tiled/, such as "floors"."""
    return _ROOT / "tiled" / name


@cache
def pictures_on(sheet: str) -> frozenset[str]:
    """Their keys: on the sheet "icons", the likes of "status/burning" and "effect/heat"."""
    return frozenset(json.loads(asset_path(f"images/{sheet}.json").read_bytes()))


def examples_path() -> Path:
    """The folder that holds the example pack's."""
    return _ROOT / "examples"
