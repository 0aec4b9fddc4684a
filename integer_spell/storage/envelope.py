"""The wrapper around every saved file: its format, its version and a checksum of its data."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Any, Generic, Protocol, TypeVar
from zlib import crc32

import msgspec

from integer_spell.storage.notices import DamagedFileError, NewerFileError

T = TypeVar("T")
DEEPEST = 24
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


class _Counted(Protocol):
    saves: int


Counted = TypeVar("Counted", bound=_Counted)


class _Label(msgspec.Struct):
    """The part of the wrapper that no later version may change."""

    format: str
    version: int


class _Envelope(_Label, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    crc32: int | None = None
    data: msgspec.Raw


@dataclass(frozen=True)
class Format(Generic[T]):
    name: str
    type: type[T]
    version: int = 1
    # Entry n turns the plain data of version n into that of version n + 1.
    migrations: Mapping[int, Callable[[Any], Any]] = field(default_factory=dict)
    # Raises ValueError for data that has the right types and still makes no sense.
    validate: Callable[[T], None] = lambda value: None
    # What two sound copies of one file know between them. If neither is ahead, it must give the first.
    merge: Callable[[T, T], T] = lambda one, other: one
    # A file that people may edit is indented and has no checksum.
    editable: bool = False
    most_bytes: int = 256_000_000

    def belonging(self, fault_in: Callable[[T], str | None]) -> "Format[T]":
        """For one file. A sound file that was copied over it from another counts as damage."""

        def validate(value: T) -> None:
            self.validate(value)
            if fault := fault_in(value):
                raise ValueError(fault)

        return replace(self, validate=validate)

    def encode(self, value: T) -> bytes:
        data = msgspec.json.encode(value)
        checksum = None if self.editable else crc32(data)
        whole = msgspec.json.encode(
            _Envelope(self.name, self.version, crc32=checksum, data=msgspec.Raw(data))
        )
        return (msgspec.json.format(whole) if self.editable else whole) + b"\n"

    def decode(self, content: bytes) -> T:
        """Raises NewerFileError or DamagedFileError."""
        try:
            value = self._decode(content.removeprefix(b"\xef\xbb\xbf"))
            self.validate(value)
        except NewerFileError:
            raise
        except (ValueError, RecursionError) as error:
            raise DamagedFileError(str(error)[:300]) from error
        return value

    def _decode(self, content: bytes) -> T:
        if len(content) > self.most_bytes:
            raise ValueError(f"it is larger than the limit of {self.most_bytes:,} bytes")
        if self.editable and _nesting(content) > DEEPEST:
            raise ValueError(f"it is nested deeper than the limit of {DEEPEST} levels")
        label = msgspec.json.decode(content, type=_Label)
        if label.format != self.name:
            raise ValueError(f"its format is {label.format[:40]!r}, not {self.name!r}")
        if label.version > self.version:
            raise NewerFileError(
                f"it comes from a newer version of the game (format {label.version}, not {self.version})"
            )
        envelope = msgspec.json.decode(content, type=_Envelope)
        if envelope.crc32 not in (None, crc32(envelope.data)):
            raise ValueError("its checksum does not match")
        return msgspec.json.decode(self._upgraded(envelope), type=self.type)

    def _upgraded(self, envelope: _Envelope) -> bytes | msgspec.Raw:
        if envelope.version == self.version:
            return envelope.data
        data = msgspec.json.decode(envelope.data)
        for version in range(envelope.version, self.version):
            if version not in self.migrations:
                raise ValueError(f"there has never been a version {version} of this format")
            try:
                data = self.migrations[version](data)
            except (LookupError, TypeError, AttributeError) as error:
                raise ValueError(f"it is not a sound file of version {version}: {error!r}") from error
        return msgspec.json.encode(data)


def later_saved(one: Counted, other: Counted) -> Counted:
    """The merge of a format that counts its saves."""
    return other if other.saves > one.saves else one


def _nesting(content: bytes) -> int:
    brackets = _STRING.sub(b"", content).translate(None, _NOT_BRACKETS)
    return max(accumulate(1 if bracket in b"[{" else -1 for bracket in brackets), default=0)
