"""Fault: the library unpacks tile data with no limit, cannot unpack zstd, and never counts the cells."""

import base64
import struct
import zlib
from collections.abc import Sequence

import msgspec

from integer_spell.content.tiled.problems import FloorError, LimitError, quoted
from integer_spell.content.tiled.repair.entries import Count

BYTES_PER_CELL = 4


def decode_cells(data: list[int] | str, count: int, encoding: str, compression: str) -> Sequence[int]:
    """The `count` global tile ids that the data holds, row by row."""
    gids: Sequence[int]
    if isinstance(data, list):
        gids = data
    elif encoding == "base64":
        packed = _unpack(data, compression, count * BYTES_PER_CELL)
        gids = struct.unpack_from(f"<{len(packed) // BYTES_PER_CELL}I", packed)
    elif encoding in ("csv", ""):
        gids = _from_csv(data)
    else:
        raise FloorError(f"its tile data has the unknown encoding {quoted(encoding)}")
    if len(gids) != count:
        raise FloorError(f"its tile data has {len(gids)} cells where there should be {count}")
    return gids


def _from_csv(text: str) -> list[int]:
    # Between brackets it is a JSON array, which msgspec reads and checks in one quick pass.
    try:
        return msgspec.json.decode(f"[{text.strip().removesuffix(',')}]", type=list[Count])
    except msgspec.DecodeError as error:
        raise FloorError("its tile data holds something other than tile numbers") from error


def _unpack(text: str, compression: str, size: int) -> bytes:
    try:
        data = base64.b64decode(text)
        # Asking for one byte too many shows up a bomb without setting it off.
        if compression in ("zlib", "gzip"):
            data = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(data, size + 1)
        elif compression == "zstd":
            data = _unpack_zstd(data, size + 1)
        elif compression:
            raise FloorError(f"its tile data has the unknown compression {quoted(compression)}")
    except (ValueError, zlib.error) as error:
        raise FloorError(f"its tile data is damaged: {error}") from error
    if compression and len(data) > size:
        raise LimitError(f"a layer's tile data decompresses to more than its limit of {size} bytes")
    return data


def _unpack_zstd(data: bytes, most: int) -> bytes:
    from backports import zstd

    try:
        return zstd.ZstdDecompressor().decompress(data, most)
    except zstd.ZstdError as error:
        raise ValueError(error) from error
