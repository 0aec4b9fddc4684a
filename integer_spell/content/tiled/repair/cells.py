"""Fault: the library unpacks tile data with no limit, cannot unpack zstd, and never counts the cells."""

import base64
import struct
import zlib
from collections.abc import Sequence

import msgspec
from backports import zstd

from integer_spell.content.tiled.problems import FloorError, LimitError
from integer_spell.content.tiled.repair.entries import Count

BYTES_PER_CELL = 4


def decode_cells(data: list[int] | str, count: int, encoding: str, compression: str) -> Sequence[int]:
    """The `count` global tile ids that the data holds, row by row."""
    gids: Sequence[int]
    try:
        if isinstance(data, list):
            gids = data
        elif encoding == "base64":
            packed = _unpacked(base64.b64decode(data), compression, count * BYTES_PER_CELL)
            gids = struct.unpack_from(f"<{len(packed) // BYTES_PER_CELL}I", packed)
        else:  # Between brackets CSV is a JSON array, which msgspec reads and checks in one quick pass.
            gids = msgspec.json.decode(f"[{data.strip().removesuffix(',')}]", type=list[Count])
    except (ValueError, msgspec.DecodeError, zlib.error, zstd.ZstdError) as error:
        raise FloorError(f"its tile data is damaged: {error}") from error
    if len(gids) != count:
        raise FloorError(f"its tile data has {len(gids)} cells where there should be {count}")
    return gids


def _unpacked(data: bytes, compression: str, size: int) -> bytes:
    if not compression:
        return data
    unpacker = zstd.ZstdDecompressor() if compression == "zstd" else zlib.decompressobj(zlib.MAX_WBITS | 32)
    # Asking for one byte too many shows up a bomb without setting it off.
    if len(data := unpacker.decompress(data, size + 1)) > size:
        raise LimitError(f"a layer's tile data decompresses to more than its limit of {size} bytes")
    return data
