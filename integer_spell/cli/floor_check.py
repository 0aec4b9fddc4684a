"""`floor check`: all the problems of each floor."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from integer_spell.cli.options import Commands, add_json, add_save_dir
from integer_spell.cli.output import complain, print_json, printable, tally

if TYPE_CHECKING:
    from pytiled_parser import TiledMap

    from integer_spell.content.tiled.floor import FloorFile
    from integer_spell.storage.workbench import Workbench


def add_to(actions: Commands) -> None:
    parser = actions.add_parser("check", help="report the problems of floors")
    parser.add_argument("maps", nargs="*", metavar="MAP", help="a map or a folder; by default, those shipped")
    add_json(parser)
    add_save_dir(parser, "also know the ids in this save folder's tables and story")
    parser.set_defaults(run=run)


def workbench_for(options: Namespace, map_file: Path, opened: "dict[object, Workbench]") -> "Workbench":
    """Tells what it had to pass over, or ids from there would seem to be misspelt. `opened` is filled in."""
    from integer_spell.content.tables.problems import errors_in
    from integer_spell.storage.workbench import Workbench, homes_of

    if (homes := homes_of(map_file, options.save_dir)) not in opened:
        bench = opened[homes] = Workbench(*homes)
        bench.refresh_projects()
        for problem in errors_in(bench.problems):
            complain(printable(str(problem)))
    return opened[homes]


def run(options: Namespace) -> int:
    from integer_spell.content.floor_files import maps_in, shipped_maps

    names = [str(path) for given in options.maps for path in maps_in(Path(given)) or [given]]
    all_ok, benches = True, dict[object, "Workbench"]()
    for name in names or map(str, shipped_maps()):
        floor = workbench_for(options, Path(name), benches).check(Path(name))
        all_ok &= floor.report.ok
        if options.json:
            print_json(_as_json(name, floor))
        else:
            print(*floor.report.problems, f"{name}: {_verdict(floor)}", sep="\n")
    return 0 if all_ok else 1


def _verdict(floor: "FloorFile") -> str:
    return ", ".join(["ok" if floor.report.ok else "cannot be played", *tally(floor.report.problems)])


def _as_json(name: str, floor: "FloorFile") -> dict[str, Any]:
    from msgspec.structs import asdict

    from integer_spell.rules.state.plan import TYPE_OF_SYMBOL

    return {
        "path": name,
        "ok": floor.report.ok,
        "tiletypes": [[TYPE_OF_SYMBOL[symbol] for symbol in row] for row in floor.plan.rows]
        if floor.plan
        else [],
        "objects": _objects(floor.tiled_map) if floor.tiled_map else [],
        "problems": [asdict(problem) | {"message": problem.located()} for problem in floor.report.problems],
    }


def _objects(tiled_map: "TiledMap") -> list[dict[str, Any]]:
    from integer_spell.content.tiled.layers import objects_of
    from integer_spell.content.tiled.tiles import box_of

    return [
        {
            "name": placed.name,
            "class": placed.class_,
            "box": [int(edge) if edge == int(edge) else edge for edge in box_of(placed, tiled_map)],
            "properties": {
                name: tuple(value) if isinstance(value, tuple) else value
                for name, value in placed.properties.items()
            },
        }
        for _, placed in objects_of(tiled_map)
    ]
