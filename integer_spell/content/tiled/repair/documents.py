"""Fault: the library stops at a byte order mark, expands XML entities, and names no file in its errors."""

import codecs
from pathlib import Path
from xml.etree import ElementTree

import msgspec

from integer_spell.content.tiled import limits
from integer_spell.content.tiled.files import named
from integer_spell.content.tiled.problems import FloorError, LimitError, quoted
from integer_spell.content.tiled.repair.entries import Json
from integer_spell.content.tiled.repair.xml_form import as_json


def parse_document(data: bytes, path: Path, kind: str) -> Json:
    """A map, tileset or template in Tiled's JSON shape. What it holds decides its format, not its name."""
    name = named(kind, path)
    try:
        wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = data.decode("utf-16" if wide else "utf-8-sig").strip()
        if not text:
            raise FloorError(f"{name} is empty")
        if text.startswith("<"):
            if "<!ENTITY" in text:
                raise LimitError(f"{name} defines XML entities, which are not allowed")
            document = as_json(ElementTree.fromstring(text))
        elif text.startswith("{"):
            document = msgspec.json.decode(text)
        else:
            raise FloorError(f"{name} is neither Tiled's XML nor its JSON")
    except UnicodeError as error:
        raise FloorError(f"{name} is not UTF-8 text, as Tiled saves it") from error
    except (ElementTree.ParseError, msgspec.DecodeError) as error:
        raise FloorError(f"{name} is damaged or half written: {error}") from error
    except RecursionError as error:
        raise LimitError(f"{name} nests deeper than the limit of {limits.DEEPEST_NESTING}") from error
    if document.get("type", kind) != kind:
        raise FloorError(f"{name} holds a {quoted(document['type'])}, not a {kind}")
    return document
