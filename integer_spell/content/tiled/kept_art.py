"""A floor's art as the files that it was read from, kept by digest so that later edits cannot change it."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from integer_spell.content.digests import Digest, digest_of
from integer_spell.content.tiled.files import Files
from integer_spell.content.tiled.floor import FloorFile, read_floor
from integer_spell.content.tiled.limits import LARGEST_IMAGE_FILE
from integer_spell.content.tiled.problems import FloorError, LimitError, MissingFileError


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
    digests = {digest_of(content): content for content in floor.files.contents.values()}
    links = [
        (places[file], reference, places[target])
        for (file, reference), target in floor.files.links.items()
        if target in places
    ]
    listing = msgspec.json.encode(Art(tuple(map(digest_of, floor.files.contents.values())), tuple(links)))
    return digest_of(listing), {digest_of(listing): listing, **digests}


def _read_images(floor: FloorFile) -> None:
    """Unless the floor has been checked, nothing has opened them yet."""
    assert floor.tidy
    layers = floor.tidy.layers
    tiles = {
        tile
        for layer in layers
        for tile in (*layer.cells.values(), *(each.tile for each in layer.objects))
        if tile
    }
    references = {(floor.tidy.file, layer.image) for layer in layers}
    for tile in tiles:
        tileset, details = tile.tileset, tile.tileset.tiles.get(tile.id)
        frames = [tileset.tiles.get(frame.tileid) for frame in details.animation] if details else []
        references |= {(tileset.file, each.image) for each in (tileset.raw, details, *frames) if each}
    for file, reference in sorted(references):
        if reference and not reference.startswith("data:"):
            with suppress(FloorError, LimitError):
                floor.files.read(floor.files.beside(file, reference), "image", LARGEST_IMAGE_FILE)


class _KeptFiles(Files):
    """Answers from the listing alone. A file is called by its place in it, and no path is ever opened."""

    def __init__(self, art: Art, fetch: Callable[[str], bytes | None]) -> None:
        super().__init__()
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
