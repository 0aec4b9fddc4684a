"""Rewrites Tiled's XML in the shape of its JSON. Values stay strings, for `entries` to convert.

Fault: the library cannot mix the two formats in templates, and from XML it misreads `<tile>` data, embedded
images, empty image layers, rectangles of no height, and class, list and object properties.
"""

from collections import defaultdict
from xml.etree.ElementTree import Element

from integer_spell.content.tiled.repair.entries import Json

# JSON's name for the list that holds each of these tags.
_LISTS = {"tileset": "tilesets", "tile": "tiles", "object": "objects", "objecttype": "propertyTypes"}


def as_json(root: Element) -> Json:
    document = {child.tag: _entry(child) for child in root} if root.tag == "template" else _entry(root)
    return document | {"type": root.tag}


def _entry(element: Element) -> Json:
    entry: Json = dict(element.attrib)
    lists: dict[str, list[Json]] = defaultdict(list)
    for child in element:
        match child.tag:
            case tag if tag in _LISTS:
                lists[_LISTS[tag]].append(_entry(child))
            case "tileoffset" | "objectgroup" if element.tag in ("tileset", "tile"):
                entry[child.tag] = _entry(child)
            case "layer" | "objectgroup" | "imagelayer" | "group":
                kind = "tilelayer" if child.tag == "layer" else child.tag
                lists["layers"].append(_entry(child) | {"type": kind})
            case "properties":
                entry["properties"] = [_property(each) for each in child]
            case "property":  # Of an object type.
                lists["members"].append(_property(child))
            case "image":
                embedded = child.findtext("data", "").strip()
                entry["image"] = child.get("source") or (embedded and f"data:image;base64,{embedded}")
                entry["transparentcolor"] = child.get("trans", "")
                entry["imagewidth"], entry["imageheight"] = child.get("width", ""), child.get("height", "")
            case "data":
                entry |= child.attrib | {"data": _cells(child)}
                entry["chunks"] = [each.attrib | {"data": _cells(each)} for each in child.findall("chunk")]
            case "animation":
                entry["animation"] = [frame.attrib for frame in child]
            case "polygon" | "polyline":
                pairs = (point.partition(",") for point in child.get("points", "").split())
                entry[child.tag] = [{"x": x, "y": y} for x, _, y in pairs]
            case "text":
                entry["text"] = {"text": child.text or ""}
    return entry | lists


def _property(element: Element) -> Json:
    if element.get("type") in ("class", "list"):
        parts = element.findall("properties/property") or element.findall("item")
        return element.attrib | {"value": [_property(part) for part in parts]}
    return {"value": element.get("default", element.text or "")} | element.attrib


def _cells(element: Element) -> str | list[str]:
    return [tile.get("gid", "0") for tile in element.findall("tile")] or element.text or ""
