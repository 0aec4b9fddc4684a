"""Writes a run's replay as it is played."""

import re
from typing import Self

import msgspec
from backports import zstd

from integer_spell.rules.state.run import RULES_VERSION, Setup
from integer_spell.storage.archive import packed
from integer_spell.storage.notices import BusyFileError, Notice, StorageError
from integer_spell.storage.replays.base85 import in_base_85
from integer_spell.storage.replays.frames import Frame, FrameStream
from integer_spell.storage.replays.lines import REPLAY, Kept, Played, ReplayLine, Sitting, Why, replay_name
from integer_spell.storage.replays.reading import is_sound_replay
from integer_spell.storage.run_content import ContentDigests, digest_of_set
from integer_spell.storage.saved_run import RUN_NAME, SavedRun
from integer_spell.storage.store import Store

# Of frames on one line, before they are packed. A run that is saved only at its end reaches it.
_LINE_BYTES = 4_000_000
# A save that was cut short leaves the replay ahead of the run, but by fewer commands than this.
_MOST_AHEAD = 20
# A careful search packs a third tighter than the usual one. The small tables keep it within 2 MB of memory.
_PACKING: dict[int, int] = {
    zstd.CompressionParameter.compression_level: 13,
    zstd.CompressionParameter.min_match: 6,
    zstd.CompressionParameter.search_log: 6,
    zstd.CompressionParameter.window_log: 19,
    zstd.CompressionParameter.hash_log: 15,
    zstd.CompressionParameter.chain_log: 16,
}
_CONTENT_LEVEL = 9


class Recorder:
    """Holds the whole file, and hands it to the store when the run is saved."""

    def __init__(self, store: Store, setup: Setup) -> None:
        self._store, self._setup, self._name = store, setup, replay_name(setup.generation)
        self._log = bytearray(REPLAY.encode(setup))
        # While the file of a resumed run cannot be read: how long it should be. New lines wait in `_log`.
        self._unread_bytes: int | None = None
        self._packer: zstd.ZstdCompressor | None = None
        self._stream = FrameStream()
        self._packed, self._commands, self._unpacked_bytes = b"", 0, 0

    @classmethod
    def resumed(cls, store: Store, saved: SavedRun) -> Self:
        """Goes on after whatever the file holds."""
        run = saved.run
        recorder = cls(store, Setup(seed=run.seed, dungeon=run.dungeon, generation=run.generation, id=run.id))
        recorder._log, recorder._unread_bytes = bytearray(), saved.replay_bytes
        try:
            recorder._read_earlier(saved.replay_bytes)
        except BusyFileError as error:
            store.tell(Notice("file_busy", str(error.path), error.cause))
        return recorder

    @property
    def sitting_open(self) -> bool:
        return self._packer is not None

    def open_sitting(self, why: Why, sets: tuple[bytes, bytes], opening: Frame) -> None:
        self._end_line()
        digests = ContentDigests(*map(digest_of_set, sets))
        for digest, content in zip((digests.tables, digests.floors), sets, strict=True):
            if f'{{"type":"Kept","digest":"{digest}"'.encode() not in self._log:
                self._add_line(Kept(digest, packed(content, _CONTENT_LEVEL)))
        self._add_line(Sitting(why, REPLAY.version, RULES_VERSION, digests))
        self._packer, self._stream = zstd.ZstdCompressor(options=_PACKING), FrameStream()
        self.add(opening)

    def add(self, frame: Frame) -> None:
        assert self._packer
        text = self._stream.encode(frame)
        self._packed += self._packer.compress(text)
        self._commands += frame.command is not None
        self._unpacked_bytes += len(text)
        if self._unpacked_bytes > _LINE_BYTES:
            self._end_line()

    def write(self) -> int:
        """Gives the length that the file should now have."""
        self._end_line()
        if self._unread_bytes is not None:
            try:
                self._read_earlier(self._unread_bytes)
            except BusyFileError:
                return self._unread_bytes + len(self._log)
        self._store.write_log(self._name, self._log)
        return len(self._log)

    def _read_earlier(self, expected: int) -> None:
        earlier = self._store.read_log(
            self._name, lambda log: not self._is_another_runs(log) and is_sound_replay(log), expected
        )
        if self._is_another_runs(earlier):
            earlier = b""
        if len(earlier) < expected:
            self._store.tell(Notice("replay_gap", self._name))
        elif _is_far_ahead(earlier[expected:]):
            self._store.tell(Notice("older_run", RUN_NAME))
        self._log[:0], self._unread_bytes = earlier or REPLAY.encode(self._setup), None

    def _is_another_runs(self, log: bytes) -> bool:
        """As when two machines share a folder. One whose first line is damaged is of no use either."""
        try:
            return REPLAY.decode(log.partition(b"\n")[0]).id != self._setup.id
        except StorageError:
            return True

    def _end_line(self) -> None:
        if self._packer and self._unpacked_bytes:
            frames = self._packed + self._packer.flush(self._packer.FLUSH_BLOCK)
            self._add_line(Played(self._commands, in_base_85(frames)))
            self._packed, self._commands, self._unpacked_bytes = b"", 0, 0

    def _add_line(self, line: ReplayLine) -> None:
        self._log += msgspec.json.encode(line) + b"\n"


def _is_far_ahead(lines: bytes) -> bool:
    sittings = re.findall(rb'^\{"type":"(?:Sitting|Versions)"', lines, re.MULTILINE)
    commands = re.findall(rb"^\[(\d{1,9})", lines, re.MULTILINE)
    return len(sittings) > 1 or sum(map(int, commands)) > _MOST_AHEAD
