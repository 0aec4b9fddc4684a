"""Fault: the library knows nothing of the defaults that a project gives a class, and that no map stores."""

from functools import lru_cache
from pathlib import Path

from pytiled_parser import Properties, TiledMap
from pytiled_parser.parsers.json.properties import parse as parse_properties

from integer_spell.content.tiled.files import Files, class_files_near
from integer_spell.content.tiled.problems import FloorError, Report, quoted
from integer_spell.content.tiled.repair.documents import parse_document
from integer_spell.content.tiled.repair.entries import completer
from integer_spell.content.tiled.repair.properties import repaired_properties
from integer_spell.content.tiled.tiles import saved_by

Defaults = dict[str, Properties]
_project = completer("the project", propertyTypes=[])
_class = completer("a class", name="", members=[])
# An earlier Tiled takes them from objecttypes.xml.
_CLASSES_IN_PROJECT = (1, 9)


def class_defaults(tiled_map: TiledMap, files: Files, report: Report) -> Defaults:
    """By class. Where the two files differ, the one that the map's own Tiled shows wins."""
    early = () < saved_by(tiled_map) < _CLASSES_IN_PROJECT
    defaults: Defaults = {}
    paths = class_files_near(tiled_map.map_file.parent) if files.with_class_defaults else []
    for path in sorted(filter(files.may_read, paths), key=lambda path: (path.suffix == ".xml") == early):
        try:
            classes = _classes_in(files.read_aside(path), path)
        except FloorError as error:
            report.warn(f"{error}, so the defaults of its classes are not used")
            continue
        for name, members in classes.items():
            overruled = [
                key for key, value in defaults.get(name, {}).items() if members.get(key, value) != value
            ]
            if early and overruled:
                report.warn(
                    f"the project and {path.name} differ on the default {quoted(overruled[0])} of "
                    f"{quoted(name)}; a Tiled before 1.9 saved this map, so the latter counts"
                )
            defaults[name] = defaults.get(name, {}) | members
    return defaults


@lru_cache(maxsize=4)
def _classes_in(data: bytes, path: Path) -> Defaults:
    document = parse_document(data, path, "objecttypes" if path.suffix == ".xml" else "project")
    return {
        entry["name"]: parse_properties(repaired_properties({"properties": entry["members"]}))  # type: ignore[arg-type]
        for entry in map(_class, _project(document)["propertyTypes"])
    }
