"""Completes each layer, with its tile data decoded and its objects filled in."""

from pathlib import Path
from typing import Literal

from integer_spell.content.tiled import limits
from integer_spell.content.tiled.files import Files
from integer_spell.content.tiled.problems import FloorError, LimitError, Report, quoted
from integer_spell.content.tiled.repair.cells import BYTES_PER_CELL, decode_cells
from integer_spell.content.tiled.repair.entries import Colour, Count, Json, completer
from integer_spell.content.tiled.repair.objects import Objects
from integer_spell.content.tiled.repair.properties import repaired_properties
from integer_spell.content.tiled.repair.tilesets import Tilesets

_Kind = Literal["tilelayer", "objectgroup", "imagelayer", "group"]
_layer = completer(
    "it", type=_Kind, name="", visible=True, opacity=1.0, tintcolor=Colour, mode="normal", x=0.0, y=0.0,
    offsetx=0.0, offsety=0.0, parallaxx=1.0, parallaxy=1.0, layers=[], objects=[], draworder="topdown",
    image=str, transparentcolor=Colour, repeatx=False, repeaty=False, **{"class": ""},
)  # fmt: skip
_Compression = Literal["zlib", "gzip", "zstd"]
_tiles = completer("it", encoding=Literal["csv", "base64"], compression=_Compression, chunks=[])
_chunk = completer("it", x=0.0, y=0.0, width=0, height=0, data=list[Count] | str)
_NO_CELLS: Json = {"data": [], "width": 1, "height": 0}


class Layers:
    def __init__(self, raw_map: Json, file: Path, files: Files, tilesets: Tilesets) -> None:
        self._map, self._file, self._files, self._tilesets = raw_map, file, files, tilesets
        self._objects = Objects(file, files, tilesets)

    def repaired(self, entries: list[Json], report: Report, depth: int = 0) -> list[Json]:
        if depth > limits.DEEPEST_NESTING:
            raise LimitError(f"groups nest deeper than the limit of {limits.DEEPEST_NESTING}")
        self._files.budget.spend("layers", len(entries))
        layers = []
        for entry in entries:
            name = entry.get("name")
            here = report.at(layer=name if isinstance(name, str) else "")
            with here.catching():
                layer = _layer(entry) | {"properties": repaired_properties(entry)}
                if "type" not in layer:
                    raise FloorError("it does not say what type of layer it is")
                if layer["mode"] != "normal":  # Fault: it drops the mode, which arcade could not draw.
                    here.warn(f"the blend mode {quoted(layer['mode'])} is drawn as 'normal'")
                if layer["type"] == "group":
                    layer["layers"] = self.repaired(layer["layers"], report, depth + 1)
                layer["objects"] = self._objects.repaired(layer["objects"], here)
                if layer["type"] == "tilelayer":
                    layer |= _NO_CELLS
                    with here.catching():
                        layer |= self._cells(entry, here)
                if layer["type"] == "imagelayer" and not (layer["offsetx"] or layer["offsety"]):
                    # Fault: it ignores where Tiled kept an image's place before there were offsets.
                    layer |= {"offsetx": layer["x"], "offsety": layer["y"]}
                # Fault: an image layer with no image crashes it.
                if layer["type"] != "imagelayer" or "image" in layer:
                    layers.append(self._files.with_image(layer, self._file))
        return layers

    def _cells(self, entry: Json, report: Report) -> Json:
        tiles = _tiles(entry)
        if tiles["chunks"]:
            return {"chunks": [self._decoded(_chunk(chunk), tiles, report) for chunk in tiles["chunks"]]}
        whole = _chunk(entry)
        if not (data := whole.get("data")) or (isinstance(data, str) and data.isspace()):
            return {}
        whole |= {side: whole[side] or self._map[side] for side in ("width", "height")}
        whole = self._decoded(whole, tiles, report)
        return whole | {"startx": whole["x"], "starty": whole["y"]}

    def _decoded(self, chunk: Json, tiles: Json, report: Report) -> Json:
        count = chunk["width"] * chunk["height"]
        self._files.budget.spend("tile data", count * BYTES_PER_CELL)
        packing = tiles.get("encoding", "csv"), tiles.get("compression", "")
        gids = decode_cells(chunk.get("data", ""), count, *packing)
        usable = {gid: self._tilesets.usable(gid, report) for gid in set(gids)}
        return chunk | {"x": int(chunk["x"]), "y": int(chunk["y"]), "data": [usable[gid] for gid in gids]}
