"""Table sets, floors, pictures and notebooks, each stored once under its digest and never changed."""

from backports import zstd

from integer_spell.content.digests import digest_of
from integer_spell.storage.envelope import Format
from integer_spell.storage.notices import Notice
from integer_spell.storage.store import Store

LARGEST_PIECE = 256_000_000
KEPT = Format("kept", bytes)


def packed(content: bytes, level: int | None = None) -> bytes:
    return zstd.compress(content, level)


def unpacked(data: bytes, digest: str) -> bytes:
    """Raises ValueError unless it is what the digest says."""
    try:
        content = zstd.ZstdDecompressor().decompress(data, LARGEST_PIECE)
    except zstd.ZstdError as error:
        raise ValueError("it cannot be unpacked") from error
    if digest_of(content) != digest:
        raise ValueError("its content does not match its digest")
    return content


def kept_name(digest: str) -> str:
    return f"kept/{digest}.json"


def kept_format(name: str) -> Format[bytes]:
    def fault_in(data: bytes) -> None:
        unpacked(data, name.removeprefix("kept/").removesuffix(".json"))

    return KEPT.belonging(fault_in)


class Archive:
    def __init__(self, store: Store) -> None:
        self._store = store

    def put(self, content: bytes) -> str:
        digest = digest_of(content)
        if not self.has(digest):
            self._store.keep(kept_name(digest), lambda: KEPT.encode(packed(content)))
        return digest

    def has(self, digest: str) -> bool:
        return self._store.has(kept_name(digest))

    def get(self, digest: str) -> bytes | None:
        """Raises NewerFileError and BusyFileError."""
        name = kept_name(digest)
        data = self._store.read(name, kept_format(name))
        return None if data is None else unpacked(data, digest)

    def get_or_skip(self, digest: str) -> bytes | None:
        """Tells the player if it cannot be had."""
        name = kept_name(digest)
        if not self.has(digest):
            self._store.tell(Notice("file_missing", name))
        data = self._store.read_or_skip(name, kept_format(name))
        return None if data is None else unpacked(data, digest)
