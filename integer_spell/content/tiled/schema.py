"""The parts of Tiled's JSON format that the game reads, with the defaults that Tiled leaves out.

Layers, objects and tilesets stay plain dicts inside their parents and are converted one by one,
so that a fault in one is reported under its name and does not hide the others.
"""

from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct, field

from integer_spell.content.tiled.limits import LARGEST_TILE
from integer_spell.content.tiled.problems import FloorError, quoted

Number = Annotated[float, Meta(ge=-1e7, le=1e7)]
Whole = Annotated[int, Meta(ge=-(10**7), le=10**7)]
Count = Annotated[int, Meta(ge=0, le=2**31)]
Gid = Annotated[int, Meta(ge=0, lt=2**32)]
Json = dict[str, Any]
# A list since Tiled 1.2; before that, a dict of values.
RawProperties = list[Any] | Json
Alignment = Literal[
    "unspecified", "topleft", "top", "topright", "left", "center", "right",
    "bottomleft", "bottom", "bottomright",
]  # fmt: skip
RenderOrder = Literal["right-down", "right-up", "left-down", "left-up"]


class Point(Struct, frozen=True):
    x: Number = 0
    y: Number = 0


class Classed(Struct, kw_only=True):
    """Tiled 1.9 writes `class` where earlier and later versions write `type`."""

    type: str = ""
    class_: str = field(default="", name="class")
    properties: RawProperties = []


class Frame(Struct):
    tileid: Count
    duration: Count = 0


class RawTile(Classed, kw_only=True):
    id: Count
    animation: list[Frame] = []
    image: str = ""
    # The part of its own image that it shows. A size of 0 takes the rest.
    x: Count = 0
    y: Count = 0
    width: Count = 0
    height: Count = 0


class TilesetReference(Struct):
    firstgid: Gid = 1
    source: str = ""


class RawTileset(Struct):
    name: str = ""
    source: str = ""
    tilewidth: Count = 0
    tileheight: Count = 0
    margin: Count = 0
    spacing: Count = 0
    image: str = ""
    transparentcolor: str = ""
    tileoffset: Point = Point()
    objectalignment: Alignment = "unspecified"
    tilerendersize: str = "tile"
    fillmode: str = "stretch"
    tiles: list[RawTile] = []


class RawObject(Classed):
    id: Count = 0
    name: str = ""
    x: Number = 0
    y: Number = 0
    width: Number = 0
    height: Number = 0
    rotation: Number = 0
    opacity: Number = 1
    visible: bool = True
    gid: Gid = 0
    template: str = ""
    polygon: list[Point] = []
    polyline: list[Point] = []
    text: Json | None = None


class RawTemplate(Struct):
    object: Json
    tileset: TilesetReference | None = None


class Chunk(Struct):
    x: Whole
    y: Whole
    width: Count
    height: Count
    data: list[Gid] | str


class RawLayer(Struct):
    type: Literal["tilelayer", "objectgroup", "imagelayer", "group"]
    name: str = ""
    visible: bool = True
    opacity: Number = 1
    tintcolor: str = ""
    mode: str = "normal"
    offsetx: Number = 0
    offsety: Number = 0
    x: Number = 0
    y: Number = 0
    width: Count = 0
    height: Count = 0
    encoding: str = ""
    compression: str = ""
    data: list[Gid] | str = ""
    chunks: list[Chunk] = []
    objects: list[Json] = []
    draworder: str = "topdown"
    image: str = ""
    transparentcolor: str = ""
    repeatx: bool = False
    repeaty: bool = False
    layers: list[Json] = []


class RawMap(Struct):
    width: Count
    height: Count
    tilewidth: Annotated[int, Meta(ge=1, le=LARGEST_TILE)]
    tileheight: Annotated[int, Meta(ge=1, le=LARGEST_TILE)]
    tiledversion: str = ""
    orientation: str = "orthogonal"
    renderorder: RenderOrder = "right-down"
    infinite: bool = False
    tilesets: list[Json] = []
    layers: list[Json] = []
    properties: RawProperties = []


Shape = TypeVar("Shape")


def converted(data: object, shape: type[Shape], what: str) -> Shape:
    try:
        return msgspec.convert(data, shape, strict=False)
    except msgspec.ValidationError as error:
        raise FloorError(f"{what} is not as Tiled saves it: {quoted(str(error), 160)[1:-1]}") from error
