"""Writes the Tiled project from the plan's structs and the tables, so that the two cannot drift apart."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from msgspec import Struct

from integer_spell.content.tiled.fields import choices_of, property_fields
from integer_spell.content.tiled.files import OBJECT_TYPES_FILE
from integer_spell.content.tiled.known_ids import KnownIds
from integer_spell.content.tiled.repair.entries import Json
from integer_spell.content.tiled.things import GATE_PROPERTIES, PATROL_CLASS, THING_CLASSES
from integer_spell.rules.state.plan import THEOREM_PROPERTIES, TILE_TYPES, FloorPlan, Input

PROJECT_FILE = "integer-spell.tiled-project"
MAP_CLASS = "dungeon_floor"
# How a checkout runs the game.
CHECKOUT_COMMAND = ("uv", "run", "integer-spell")

CLASS_COLOURS = {
    "monster": "#e5484d", "boss": "#a01830", "chest": "#f0b030", "item": "#58c070", "key": "#f5e050",
    "sign": "#c09868", "rune_door": "#a070f0", "light": "#ffd8a0", "story": "#60b0f0", "lectern": "#70e0d0",
    "gate": "#40b8e0", "lever": "#80d0f0", "plate": "#d8b070", "brazier": "#f08040", "rune_stone": "#9098f0",
    "secret": "#f0f0d0", PATROL_CLASS: "#ff8070",
}  # fmt: skip
_ENUM_NAMES = {
    "id": "MonsterId",
    "encounter": "EncounterId",
    "item": "ItemId",
    "region": "RegionId",
    **dict.fromkeys(THEOREM_PROPERTIES, "TheoremId"),
}
_SPECIAL: dict[str, tuple[str, Any]] = {
    "chance": ("float", 1),
    "colour": ("color", "#ffffc878"),
    "patrol": ("object", 0),
}
_PLAIN_TYPES = {bool: "bool", int: "int"}


def project_files(known: KnownIds, command: Sequence[str] = CHECKOUT_COMMAND) -> dict[str, str]:
    """The text of the project's files, by name. `command` is what runs the game."""
    enums: dict[str, list[str]] = {"TileType": list(TILE_TYPES)}
    objects = {name: _members(struct, known, enums) for name, struct in THING_CLASSES.items()}
    objects[PATROL_CLASS] = []
    classes = [_class(name, members, ["object", "tile"]) for name, members in objects.items()]
    classes.append(_class(MAP_CLASS, _members(FloorPlan, known, enums), ["map"]))
    classes += [_class(name, [], ["tile"]) for name in TILE_TYPES]
    types = [*(_enum(name, values) for name, values in enums.items()), *classes]
    project = {
        "automappingRulesFile": "",
        "commands": [
            _command("Check floor", command, "check", "F6"),
            _command("Play floor", command, "play", "F5"),
        ],
        "extensionsPath": "extensions",
        "folders": ["."],
        "objectTypesFile": OBJECT_TYPES_FILE,
        "propertyTypes": [{"id": number, **entry} for number, entry in enumerate(types, 1)],
    }
    return {
        PROJECT_FILE: json.dumps(project, indent=2, ensure_ascii=False) + "\n",
        OBJECT_TYPES_FILE: _object_types(objects),
    }


def _members(struct: type[Struct], known: KnownIds, enums: dict[str, list[str]]) -> list[Json]:
    """A class's properties. The enums that they use are added to `enums`."""
    members = []
    for name, field in property_fields(struct).items():
        default = "" if field.default in (None, ()) else field.default
        kind, value = _SPECIAL.get(name, (_PLAIN_TYPES.get(type(default), "string"), default))
        member = {"name": name, "type": kind, "value": value}
        # Scenes stay free text, since a designer writes new ones along with the floor.
        if choices := known[name] if name in _ENUM_NAMES else choices_of(field.type):
            member["propertyType"] = _ENUM_NAMES.get(name, name.title())
            enums[member["propertyType"]] = [*([] if value else [""]), *choices]
        members.append(member)
    if issubclass(struct, Input):
        members += [{"name": name, "type": "object", "value": 0} for name in GATE_PROPERTIES]
    return members


def _enum(name: str, values: list[str]) -> Json:
    return {"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": False}


def _class(name: str, members: list[Json], use_as: list[str]) -> Json:
    colour = "#ff" + CLASS_COLOURS.get(name, "#a0a0a4")[1:]
    return {"name": name, "type": "class", "color": colour, "useAs": use_as, "members": members}


def _command(name: str, command: Sequence[str], action: str, shortcut: str) -> Json:
    return {
        "name": name,
        "command": command[0],
        "arguments": " ".join([*command[1:], "floor", action, "%mapfile"]),
        "workingDirectory": "%mappath",
        "shortcut": shortcut,
        "enabled": True,
        "saveBeforeExecute": True,
        "showOutput": True,
    }


def _object_types(objects: dict[str, list[Json]]) -> str:
    root = ElementTree.Element("objecttypes")
    for name, members in objects.items():
        element = ElementTree.SubElement(root, "objecttype", name=name, color=CLASS_COLOURS[name])
        for member in members:
            attributes = {
                key.lower(): member[key] for key in ("name", "type", "propertyType") if key in member
            }
            default = member["value"] if isinstance(member["value"], str) else json.dumps(member["value"])
            ElementTree.SubElement(element, "property", attributes, default=default)
    ElementTree.indent(root, " ")
    return ElementTree.tostring(root, encoding="UTF-8", xml_declaration=True).decode() + "\n"


def refresh_project(folder: Path, known: KnownIds) -> None:
    """Brings the lists of ids up to date in the project there. All else in it is the designer's."""
    path = folder / PROJECT_FILE
    fresh = json.loads(project_files(known)[PROJECT_FILE])["propertyTypes"]
    lists = {entry["name"]: entry["values"] for entry in fresh if entry["name"] in _ENUM_NAMES.values()}
    # One that is missing, damaged or read-only is no reason to stop. Checking a floor tells of the damage.
    with suppress(OSError, ValueError, LookupError, TypeError):
        project = json.loads(path.read_bytes())
        stale = [
            each
            for each in project["propertyTypes"]
            if each.get("values") != lists.get(each["name"], each.get("values"))
        ]
        for entry in stale:
            entry["values"] = lists[entry["name"]]
        if stale:
            path.write_text(json.dumps(project, indent=2, ensure_ascii=False) + "\n", "utf-8")


def without_commands(project: bytes) -> bytes:
    """For handing on: commands name programs on their maker's machine, and Tiled would run them."""
    try:
        return json.dumps(json.loads(project) | {"commands": []}, indent=2).encode()
    except (ValueError, TypeError, RecursionError):
        return project  # Tiled cannot open it either.
