"""A frame: one command, the events that it gave and the run that it left. Watching needs nothing else.

Each holds the whole run but for its pages. It is written as what has changed, which packs to some 65 bytes.
"""

import operator
import re
from fractions import Fraction
from functools import reduce
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from integer_spell.content.digests import Digest
from integer_spell.rules.dungeon.descent import floors_waiting
from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import Command
from integer_spell.rules.state.events import battle, dungeon, floor_magic, kitchen, magic, party, theorems
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.dungeon import CorpseChanged, CorpseRead, FloorEntered
from integer_spell.rules.state.events.magic import PageWritten
from integer_spell.rules.state.run import Run
from integer_spell.rules.state.spellbook import Page
from integer_spell.storage.corpse_pages import pageless
from integer_spell.storage.replays.changes import change_between, changed
from integer_spell.storage.saved_run import without_corpse_pages

_EVENTS = {
    kind
    for module in (battle, dungeon, floor_magic, kitchen, magic, party, theorems)
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, Event) and kind is not Event
}
if TYPE_CHECKING:
    AnyEvent = Event
else:
    AnyEvent = reduce(operator.or_, _EVENTS)


class Frame(Struct, omit_defaults=True):
    command: Command | None
    events: list[AnyEvent]
    run: Run
    # The floor's seen cells, in hexadecimal. In decimal, one more cell would change every digit.
    seen: Annotated[str, Meta(pattern=r"\A[0-9a-f]{256}\Z")]
    # Those that were written.
    pages: dict[int, Page] = {}
    # Of the corpse that the command read, by its id.
    corpse_pages: dict[str, Digest] = {}
    # On a new floor: the floors that death records held ready below it, which its draw had to avoid.
    waiting: dict[int, str] = {}


def _read_fraction(kind: type, text: object) -> Fraction:
    if not (isinstance(text, str) and re.fullmatch(r"-?[0-9]{1,200}(/[1-9][0-9]{0,200})?", text)):
        raise ValueError("a fraction was expected")
    return Fraction(text)


class FrameStream:
    """Writes or reads one sitting's frames in order, each as a line of JSON."""

    def __init__(self) -> None:
        self._state: dict[str, Any] = {}

    def encode(self, frame: Frame) -> bytes:
        parts = msgspec.to_builtins(frame, enc_hook=str, str_keys=True)
        before, self._state = self._state, _take_state(parts)
        return msgspec.json.encode(parts | change_between(before, self._state)) + b"\n"

    def decode(self, line: bytes) -> Frame:
        """Raises ValueError."""
        parts = msgspec.json.decode(line, type=dict[str, Any])
        self._state = changed(self._state, _take_state(parts))
        whole = msgspec.json.encode(parts | self._state)
        return msgspec.json.decode(whole, type=Frame, dec_hook=_read_fraction)


def _take_state(parts: dict[str, Any]) -> dict[str, Any]:
    """Those parts that last from frame to frame."""
    return {name: parts.pop(name) for name in ("run", "seen") if name in parts}


def frame_of(game: Game, command: Command | None, events: list[Event], corpse_pages: dict[str, str]) -> Frame:
    run = game.run
    kinds = set(map(type, events))
    pages = run.book.pages
    if command is not None:
        pages = {event.integer: pages[event.integer] for event in events if type(event) is PageWritten}
    if CorpseRead in kinds:
        # The pages say all that its discoveries do, and a long book has tens of thousands.
        events = events[-1:]
    if CorpseChanged in kinds:
        events = [_without_pages(event) if isinstance(event, CorpseChanged) else event for event in events]
    waiting = floors_waiting(game, run.depth) if FloorEntered in kinds else {}
    return Frame(command, events, _bare(run), f"{run.floor.seen:0256x}", pages, corpse_pages, waiting)


def _bare(run: Run) -> Run:
    run = without_corpse_pages(run)
    run.floor.seen, run.book = 0, replace(run.book, pages={})
    return run


def _without_pages(event: CorpseChanged) -> CorpseChanged:
    return replace(event, corpse=pageless([event.corpse])[0])


def run_in(frame: Frame, pages: dict[int, Page]) -> Run:
    """The run that the frame leaves, given the pages that there were before it. Its corpses have none."""
    pages |= frame.pages
    floor = replace(frame.run.floor, seen=int(frame.seen, 16))
    return replace(frame.run, floor=floor, book=replace(frame.run.book, pages=pages))
