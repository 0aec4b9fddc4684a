"""Writes a run's replay as it is played."""

import re
from typing import Self

import msgspec
from backports import zstd

from integer_spell.content.digests import digest_of
from integer_spell.rules.state.run import RULES_VERSION, Setup
from integer_spell.storage.archive import packed
from integer_spell.storage.notices import BusyFileError, Notice
from integer_spell.storage.replays.frames import Frame, encode_frame
from integer_spell.storage.replays.lines import REPLAY, Kept, Played, ReplayLine, Sitting, Why, replay_name
from integer_spell.storage.run_content import ContentDigests
from integer_spell.storage.saved_run import RUN_NAME, SavedRun
from integer_spell.storage.store import Store

# Of frames on one line, before they are packed. A run that is saved only at its end reaches it.
_LINE_BYTES = 4_000_000
# A careful search finds a quarter more than the usual one. The small tables keep it within 2 MB of memory.
_PACKING: dict[int, int] = {
    zstd.CompressionParameter.compression_level: 7,
    zstd.CompressionParameter.window_log: 20,
    zstd.CompressionParameter.hash_log: 17,
    zstd.CompressionParameter.chain_log: 16,
}


class Recorder:
    """Holds the whole file, and hands it to the store when the run is saved."""

    def __init__(self, store: Store, setup: Setup, earlier: bytes = b"") -> None:
        self._store, self._name = store, replay_name(setup.generation)
        self._log = bytearray(earlier or REPLAY.encode(setup))
        self._packer: zstd.ZstdCompressor | None = None
        self._packed, self._commands, self._unpacked_bytes = b"", 0, 0

    @classmethod
    def resumed(cls, store: Store, saved: SavedRun) -> Self | None:
        """Goes on after whatever the file holds. None if it cannot be read just now."""
        run, name = saved.run, replay_name(saved.run.generation)
        try:
            log = store.read_log(name)
        except BusyFileError as error:
            store.tell(Notice("file_busy", str(error.path), error.cause))
            return None
        if len(log) < saved.replay_bytes:
            store.tell(Notice("replay_gap", name))
        elif (
            len(re.findall(rb'^\{"type":"(?:Sitting|Versions)"', log[saved.replay_bytes :], re.MULTILINE)) > 1
        ):
            # A save that was cut short leaves the replay a little ahead, but never by a whole sitting.
            store.tell(Notice("older_run", RUN_NAME))
        setup = Setup(seed=run.seed, dungeon=run.dungeon, generation=run.generation, id=run.id)
        return cls(store, setup, log)

    @property
    def sitting_open(self) -> bool:
        return self._packer is not None

    def open_sitting(self, why: Why, sets: tuple[bytes, bytes], opening: Frame) -> None:
        self._end_line()
        digests = ContentDigests(*map(digest_of, sets))
        for digest, content in zip((digests.tables, digests.floors), sets, strict=True):
            if f'{{"type":"Kept","digest":"{digest}"'.encode() not in self._log:
                self._add_line(Kept(digest, packed(content)))
        self._add_line(Sitting(why, REPLAY.version, RULES_VERSION, digests))
        self._packer = zstd.ZstdCompressor(options=_PACKING)
        self.add(opening)

    def add(self, frame: Frame) -> None:
        assert self._packer
        text = encode_frame(frame) + b"\n"
        self._packed += self._packer.compress(text)
        self._commands += frame.command is not None
        self._unpacked_bytes += len(text)
        if self._unpacked_bytes > _LINE_BYTES:
            self._end_line()

    def write(self) -> int:
        """Gives the length of the file."""
        self._end_line()
        self._store.write_log(self._name, bytes(self._log))
        return len(self._log)

    def _end_line(self) -> None:
        if self._packer and self._unpacked_bytes:
            self._add_line(
                Played(self._commands, self._packed + self._packer.flush(self._packer.FLUSH_BLOCK))
            )
            self._packed, self._commands, self._unpacked_bytes = b"", 0, 0

    def _add_line(self, line: ReplayLine) -> None:
        self._log += msgspec.json.encode(line) + b"\n"
