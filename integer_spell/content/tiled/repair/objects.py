"""Fills in each object's template.

Fault: the library lets a template overrule its object, and loses the tile of one that is in a group.
"""

from pathlib import Path

from integer_spell.content.tiled.files import Files, named
from integer_spell.content.tiled.problems import FloorError, LimitError, Report, label_of
from integer_spell.content.tiled.repair.documents import parse_document
from integer_spell.content.tiled.repair.entries import Json, classed, completer, stated
from integer_spell.content.tiled.repair.properties import repaired_properties
from integer_spell.content.tiled.repair.tilesets import Tilesets

_object = completer(
    "it", id=0, name="", type="", x=0.0, y=0.0, width=0.0, height=0.0, rotation=0.0, opacity=1.0,
    visible=True, gid=0, template="", ellipse=False, point=False, polygon=[], polyline=[], text=Json,
)  # fmt: skip
_template = completer("its template", object=Json, tileset=Json)
_point = completer("a point", x=0.0, y=0.0)
_text = completer("its text", text="")


class Objects:
    def __init__(self, map_file: Path, files: Files, tilesets: Tilesets) -> None:
        self._map_file, self._files, self._tilesets = map_file, files, tilesets
        self._templates: dict[str, Json | FloorError] = {"": {"gid": 0, "properties": []}}

    def repaired(self, entries: list[Json], report: Report) -> list[Json]:
        self._files.budget.spend("objects", len(entries))
        objects = []
        for entry in entries:
            here = report.at(object=label_of(entry.get("id", 0), entry.get("name")))
            with here.catching():
                objects.append(self._repaired(entry, here))
        return objects

    def _repaired(self, entry: Json, report: Report) -> Json:
        own = _object(entry)
        template = self._template(own["template"])
        placed = _object(template | stated(classed(entry)))
        del placed["template"]
        placed["gid"] = self._tilesets.usable(own["gid"], report) if own["gid"] else template["gid"]
        placed["properties"] = template["properties"] + repaired_properties(entry)
        if placed["gid"] and placed["opacity"] < 1:  # Fault: it drops an object's opacity.
            report.warn("its opacity is not used; set that of its layer")
        self._files.budget.spend(
            "details", len(placed["properties"] + placed["polygon"] + placed["polyline"])
        )
        for shape in ("polygon", "polyline"):
            placed[shape] = [_point(point) for point in placed[shape]]
        return placed | {"text": _text(placed["text"])} if "text" in placed else placed

    def _template(self, reference: str) -> Json:
        if reference not in self._templates:
            self._files.budget.spend("templates")
            try:
                self._templates[reference] = self._loaded(self._files.beside(self._map_file, reference))
            except FloorError as error:
                self._templates[reference] = error
        found = self._templates[reference]
        if isinstance(found, FloorError):
            raise found
        return found

    def _loaded(self, path: Path) -> Json:
        template = _template(parse_document(self._files.read_text(path, "template"), path, "template"))
        if "object" not in template:
            raise FloorError(f"{named('template', path)} holds no object")
        placed = _object(classed(template["object"]))
        if placed["template"]:
            raise LimitError(f"{named('template', path)} refers to itself or to another template")
        gid = placed["gid"] and self._tilesets.adopted(placed["gid"], template.get("tileset", {}), path)
        return placed | {"gid": gid, "properties": repaired_properties(template["object"])}
