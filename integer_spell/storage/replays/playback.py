"""Steps through a replay for watching. Recorded frames are shown as they are, whatever the rules now say."""

from collections.abc import Mapping

from msgspec import Struct

from integer_spell.rules.engine.context import World
from integer_spell.rules.state.commands import Command
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.dungeon import FloorEntered
from integer_spell.rules.state.run import Run
from integer_spell.storage.in_force import InForce
from integer_spell.storage.replays.frames import run_in
from integer_spell.storage.replays.lines import checkpoint_of
from integer_spell.storage.replays.reading import RecordedSitting, Replay, game_in
from integer_spell.storage.replays.released import ReleasedPlay
from integer_spell.storage.store import Store


class Playback:
    """`game` is the run so far and `opening` the events of its start. Every method raises ReplayError."""

    def __init__(self, replay: Replay, store: Store, in_force: InForce) -> None:
        self._replay, self._in_force = replay, in_force
        # The pictures and scenes that packs added to the sitting being shown.
        self.files: Mapping[str, str] = {}
        self.length, self.position = replay.length, 0
        self._frames = (
            (sitting, *found) for sitting in replay.sittings for found in replay.frames_of(sitting)
        )
        self._next = next(self._frames, None)
        self._released = ReleasedPlay(replay, store, in_force.folder) if replay.released else None
        if self._released:
            self.game, self.opening = self._released.game, self._released.opening
        elif self._next:
            sitting, number, frame = self._next
            self.game, self.opening = (
                game_in(replay, number, self._world(sitting), run_in(frame, {})),
                frame.events,
            )
            self._next = next(self._frames, None)
        else:
            raise replay.damaged(replay.sittings[0].number, "it has no frames")

    @property
    def finished(self) -> bool:
        return self.position == self.length

    @property
    def upcoming(self) -> Command | None:
        """What `step` will show. None at the end, and between two sittings until `next_sitting` is called."""
        return (self._released and self._released.upcoming) or (self._next[2].command if self._next else None)

    def step(self) -> list[Event]:
        self.position += 1
        if self._released and self._released.upcoming:
            return self._released.step()
        assert self._next
        frame, self._next = self._next[2], next(self._frames, None)
        self._show(
            run_in(frame, self.game.run.book.pages), any(isinstance(e, FloorEntered) for e in frame.events)
        )
        return frame.events

    def next_sitting(self) -> bool:
        """Pass the start of any sitting that comes next. True if the run jumped, and must be shown afresh."""
        jumped = False
        while self._next and not self.upcoming:
            (sitting, number, frame), self._next = self._next, next(self._frames, None)
            run = game_in(self._replay, number, world := self._world(sitting), run_in(frame, {})).run
            jump = sitting.head.why == "switch" or checkpoint_of(run) != checkpoint_of(self.game.run)
            self._show(run, new_floor=jump)
            self.game.enter_world(world)
            jumped |= jump
        return jumped

    def _world(self, sitting: RecordedSitting) -> World:
        content = self._replay.content_of(sitting, self._in_force)
        self.files = content.files
        return World(content.tables, tuple)

    def _show(self, run: Run, new_floor: bool) -> None:
        if new_floor:
            self.game.run.floor = run.floor
        _update(self.game.run, run)


def _update(shown: Struct, now: Struct) -> None:
    """Screens hold on to the floor, the battle and their units, so those are changed and not replaced."""
    for name in shown.__struct_fields__:
        before, after = getattr(shown, name), getattr(now, name)
        if name == "monsters":
            earlier = {monster.id: monster for monster in before}
            setattr(shown, name, [_updated(earlier.get(monster.id), monster) for monster in after])
        else:
            setattr(shown, name, _updated(before, after))


def _updated(before: object, after: object) -> object:
    if isinstance(before, Struct) and type(before) is type(after) and not before.__struct_config__.frozen:
        assert isinstance(after, Struct)
        _update(before, after)
        return before
    return after
