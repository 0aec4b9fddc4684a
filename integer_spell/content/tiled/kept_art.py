"""A floor's art as the files that it was read from, kept by digest so that later edits cannot change it."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from pytiled_parser import ImageLayer

from integer_spell.content.digests import Digest, digest_of
from integer_spell.content.tiled.files import Files
from integer_spell.content.tiled.floor import FloorFile, read_floor
from integer_spell.content.tiled.layers import every_layer, gids_of
from integer_spell.content.tiled.problems import FloorError, LimitError, MissingFileError
from integer_spell.content.tiled.tiles import tile_of, tileset_of


class Art(Struct, frozen=True):
    """Its digest is what a plan's `art` holds."""

    # The digest of the map, and then of each tileset, template and image.
    files: Annotated[tuple[Digest, ...], Meta(min_length=1, max_length=8192)]
    # Each reference: the file that makes it, its text and the file that it names, by place in `files`.
    links: tuple[tuple[int, str, int], ...]
    version: Literal[1] = 1


def art_of(floor: FloorFile) -> tuple[str, dict[str, bytes]]:
    """The digest of the floor's Art as JSON, and the content of that and of each file, by digest."""
    _read_images(floor)
    places = {path: place for place, path in enumerate(floor.files.contents)}
    files = [(digest_of(content), content) for content in floor.files.contents.values()]
    links = [
        (places[file], reference, places[target])
        for (file, reference), target in floor.files.links.items()
        if target in places
    ]
    links.sort(key=lambda link: link[2])
    listing = msgspec.json.encode(Art(tuple(digest for digest, _ in files), tuple(links)))
    return digest_of(listing), {digest_of(listing): listing, **dict(files)}


def _read_images(floor: FloorFile) -> None:
    """Unless the floor has been checked, nothing has opened them yet."""
    assert floor.tiled_map
    tiled_map, layers = floor.tiled_map, [trail[-1] for trail in every_layer(floor.tiled_map.layers)]
    gids = {gid for layer in layers for gid in gids_of(layer)}
    images: set[Path | None] = {layer.image for layer in layers if isinstance(layer, ImageLayer)}
    for gid in gids:
        tileset, tile = tileset_of(tiled_map, gid), tile_of(tiled_map, gid)
        frames = [(tileset.tiles or {}).get(frame.tile_id) for frame in tile.animation or []]
        images |= {each.image for each in (tileset, tile, *frames) if each}
    for path in sorted(filter(None, images)):
        with suppress(FloorError, LimitError, ValueError):
            floor.files.read_image(path)


class _KeptFiles(Files):
    """Answers from the listing alone. A file is called by its place in it, and no path is ever opened."""

    def __init__(self, art: Art, fetch: Callable[[str], bytes | None]) -> None:
        super().__init__(class_defaults=False)
        self._digests = {Path(str(place)): digest for place, digest in enumerate(art.files)}
        self._targets = {(Path(str(file)), text): Path(str(target)) for file, text, target in art.links}
        self._fetch = fetch

    def beside(self, file: Path, reference: str) -> Path:
        return self._targets.get((file, reference), Path("unkept"))

    def read(self, path: Path, kind: str, largest: int) -> bytes:
        content = self._fetch(self._digests[path]) if path in self._digests else None
        if content is None or len(content) > largest:
            raise MissingFileError(f"a {kind} of the floor was not kept")
        return content


def read_kept(art: Art, fetch: Callable[[str], bytes | None]) -> FloorFile:
    return read_floor(Path("0"), files=_KeptFiles(art, fetch))
