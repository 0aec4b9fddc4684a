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
def icon_names() -> frozenset[str]:
    """Such as "status/burning" and "effect/heat"."""
    return frozenset(json.loads(asset_path("images/icons.json").read_bytes()))
