"""Floors for tests: the archive of Tiled's forms, and small maps written on the spot."""

import json
import tarfile
from argparse import ArgumentParser
from functools import cache
from pathlib import Path

from integer_spell.cli import floor as floor_command
from integer_spell.content.assets import tiled_path
from integer_spell.content.steps import Task
from integer_spell.content.tiled.check import check_floor
from integer_spell.rules.state.plan import SIZE, SYMBOLS
from integer_spell.storage.workbench import Workbench

ARCHIVE = Path(__file__).parents[1] / "cases" / "floors.tar.xz"
ART = 101


@cache
def cases():
    """One floor saved in many ways: each case's files, with expected.json and Tiled 1.8.2's truth.png."""
    found = {}
    with tarfile.open(ARCHIVE) as archive:
        for member in archive:
            case, _, name = member.name.partition("/")
            found.setdefault(case, {})[name] = archive.extractfile(member).read()
    return dict(sorted(found.items()))


def unpack(case, folder):
    """Returns the map's path and what is expected of it."""
    for name, data in cases()[case].items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    expected = json.loads(cases()[case]["expected.json"])
    return folder / expected["map"], expected


def tile_layer(name, cells=None, **more):
    data = [(cells or {}).get((x, y), 0) for y in range(SIZE) for x in range(SIZE)]
    return {"type": "tilelayer", "name": name, "width": SIZE, "height": SIZE, "data": data, **more}


def thing(class_, x, y, id=1, **properties):
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    listed = [
        {"name": name, "type": kinds[type(value)], "value": value} for name, value in properties.items()
    ]
    return {
        "id": id,
        "type": class_,
        "x": x * 16,
        "y": y * 16,
        "width": 16,
        "height": 16,
        "properties": listed,
    }


def write_map(path, drawing="@..>", objects=(), extra_layers=(), **changes):
    """A JSON floor whose top-left corner is `drawing`, in a plan's symbols. The rest is wall."""
    gids = {symbol: gid for gid, symbol in enumerate(SYMBOLS.values(), 1)}
    cells = {(x, y): gids[symbol] for y, row in enumerate(drawing.split()) for x, symbol in enumerate(row)}
    document = {
        "type": "map",
        "width": SIZE,
        "height": SIZE,
        "tilewidth": 16,
        "tileheight": 16,
        "tilesets": [
            {"firstgid": 1, "source": str(tiled_path("tilesets/tiletype.tsx"))},
            {"firstgid": ART, "source": str(tiled_path("tilesets/library.tsx"))},
        ],
        "layers": [
            tile_layer("tiletype", cells),
            {"type": "objectgroup", "name": "objects", "objects": list(objects)},
            *extra_layers,
        ],
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document | changes), encoding="utf-8")
    return path


def write_project(folder, **classes):
    """A Tiled project that gives each class those defaults."""
    types = [
        {"name": name, "type": "class", "members": thing("", 0, 0, **defaults)["properties"]}
        for name, defaults in classes.items()
    ]
    (folder / "game.tiled-project").write_text(json.dumps({"folders": ["."], "propertyTypes": types}))


@cache
def shipped_bench():
    return Workbench()


def checked(path):
    return check_floor(path, shipped_bench().known)


def messages(floor, severity):
    return [problem.located() for problem in floor.report.problems if problem.severity == severity]


def run_floor(*arguments):
    parser = ArgumentParser()
    parser.set_defaults(save_dir=None, seed=None, dungeon=None, lang=None)
    floor_command.add_to(parser.add_subparsers())
    options = parser.parse_args(["floor", *map(str, arguments)])
    return options.run(options)


def group(name, *layers, **more):
    return {"type": "group", "name": name, "layers": list(layers), **more}


def objects(*things):
    return {"type": "objectgroup", "name": "objects", "objects": list(things)}


def laid_out(artwork, cell_size=48):
    """Needs a window."""
    from integer_spell.ui.map.tile_map import FloorTileMap

    return Task(FloorTileMap(artwork, cell_size).lay_out()).result()
