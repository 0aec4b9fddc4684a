"""The digests by which the first release's replays name their tables and floors.

They cover only the columns of that release, so a new table or column never changes them.
"""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import sha256
from typing import Any

import msgspec

from integer_spell.arithmetic.conditions import Condition
from integer_spell.content.assets import asset_path
from integer_spell.rules.tables.content import Content

_KITCHEN = ("ingredients", "stations", "affinities", "recipes")


@cache
def _columns() -> dict[str, Any]:
    return tomllib.loads(asset_path("first_edition/columns.toml").read_text(encoding="utf-8"))


def released_tables_digest(content: Content) -> str:
    tables: dict[str, Any] = {}
    for name, columns in _columns()["tables"].items():
        group, into = (
            (content.kitchen, tables.setdefault("kitchen", {})) if name in _KITCHEN else (content, tables)
        )
        into[name] = _table(getattr(group, name), columns)
    return sha256(repr(tables).encode()).hexdigest()[:16]


def released_floors_digest(plans: Sequence[Mapping[str, object]]) -> str:
    """Of plans as plain data, since their JSON spells out some defaults and decoding would lose those."""
    floors = [{name: plan[name] for name in _columns()["floor"]} for plan in plans]
    return sha256(msgspec.json.encode(floors)).hexdigest()[:16]


def _table(table: Any, columns: list[str]) -> Any:
    if isinstance(table, msgspec.Struct):
        return {name: _cell(getattr(table, name)) for name in columns}
    return [_table(row, columns) for row in (table.values() if isinstance(table, dict) else table)]


def _cell(value: object) -> object:
    if isinstance(value, Condition):
        return {"kind": value.kind, "numbers": list(value.numbers)}
    return [_cell(part) for part in value] if isinstance(value, tuple) else value
