"""Rewrites Tiled's XML in the shape of its JSON. Values stay strings, for `entries` to convert.

Fault: the library cannot mix the two formats in templates, and from XML it misreads `<tile>` data, embedded
images, empty image layers, rectangles of no height, and class, list and object properties.
"""

from typing import Any
from xml.etree.ElementTree import Element

from integer_spell.content.tiled.repair.entries import Json

_LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}


def as_json(root: Element) -> Json:
    document: Json = {}
    if root.tag == "map":
        document = _common(root)
        document["tilesets"] = [_tileset(tileset) for tileset in root.findall("tileset")]
        document["layers"] = _layers(root)
    elif root.tag == "tileset":
        document = _tileset(root)
    elif root.tag == "template":
        document = {child.tag: _object(child) for child in root if child.tag in ("object", "tileset")}
    elif root.tag == "objecttypes":
        document = {"propertyTypes": [_object_type(child) for child in root]}
    return document | {"type": root.tag}


def _common(element: Element) -> Json:
    common: Json = dict(element.attrib)
    if (properties := element.find("properties")) is not None:
        common["properties"] = [_property(child) for child in properties]
    if (image := element.find("image")) is not None:
        embedded = image.findtext("data", "").strip()
        common["image"] = image.get("source") or (embedded and f"data:image;base64,{embedded}")
        common["transparentcolor"] = image.get("trans", "")
        common["imagewidth"], common["imageheight"] = image.get("width", ""), image.get("height", "")
    return common


def _property(element: Element) -> Json:
    kind = element.get("type")
    value: Any
    if kind == "class":
        value = [_property(member) for member in element.findall("properties/property")]
    elif kind == "list":
        value = [_property(item) for item in element.findall("item")]
    else:
        value = element.get("value", element.get("default", element.text or ""))
    return element.attrib | {"value": value}


def _object_type(element: Element) -> Json:
    return element.attrib | {"members": [_property(child) for child in element]}


def _tileset(element: Element) -> Json:
    tileset = _common(element)
    tileset["tiles"] = [_tile(tile) for tile in element.findall("tile")]
    if (offset := element.find("tileoffset")) is not None:
        tileset["tileoffset"] = offset.attrib
    return tileset


def _tile(element: Element) -> Json:
    tile = _common(element)
    tile["animation"] = [frame.attrib for frame in element.findall("animation/frame")]
    if (shapes := element.find("objectgroup")) is not None:
        tile["objectgroup"] = _layer(shapes)
    return tile


def _layers(parent: Element) -> list[Json]:
    return [_layer(child) for child in parent if child.tag in _LAYER_TYPES]


def _layer(element: Element) -> Json:
    layer = _common(element) | {"type": _LAYER_TYPES[element.tag], "layers": _layers(element)}
    layer["objects"] = [_object(child) for child in element.findall("object")]
    if (data := element.find("data")) is not None:
        layer |= {key: data.get(key, "") for key in ("encoding", "compression")}
        layer["chunks"] = [chunk.attrib | {"data": _cells(chunk)} for chunk in data.findall("chunk")]
        layer["data"] = _cells(data)
    return layer


def _cells(element: Element) -> str | list[str]:
    return [tile.get("gid", "0") for tile in element.findall("tile")] or element.text or ""


def _object(element: Element) -> Json:
    placed = _common(element)
    for child in element:
        if child.tag in ("polygon", "polyline"):
            pairs = (point.partition(",") for point in child.get("points", "").split())
            placed[child.tag] = [{"x": x, "y": y} for x, _, y in pairs]
        elif child.tag == "text":
            placed["text"] = {"text": child.text or ""}
    return placed
