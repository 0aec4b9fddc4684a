"""The run's messages. Each is kept as a function of the translator, so the history follows the language."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

from integer_spell.content.locale import Translator
from integer_spell.rules.dungeon.sight import visible, visible_monsters
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.cells import has
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.dungeon import CorpseRead, FloorEntered, RuneDoorHeld, SignRead
from integer_spell.rules.state.events.floor_magic import (
    CellStruck,
    GroundChanged,
    NoiseMade,
    SecretShown,
    StoneStruck,
    Switched,
)
from integer_spell.rules.state.events.magic import Discovered
from integer_spell.rules.state.plan import Input, RuneDoor, Thing
from integer_spell.rules.state.units import Monster
from integer_spell.rules.vocabulary import Cell
from integer_spell.storage.messages import MOST_MESSAGES, Said
from integer_spell.ui.base import theme
from integer_spell.ui.base.text.spans import Span
from integer_spell.ui.shared.floor.devices import has_riddle
from integer_spell.ui.shared.floor.narration import JournalLine, narrate, rune_door_near, school_spell_line

Message = Callable[[Translator], JournalLine | None]
LONGEST_HISTORY = MOST_MESSAGES


def _as_it_was(line: JournalLine, _: Translator) -> JournalLine:
    return line


def _without_spreading(events: list[Event], aimed: Cell | None) -> list[Event]:
    """Fire is told when it is lit, and not again at every step."""
    return [
        event
        for event in events
        if not (isinstance(event, GroundChanged) and event.how == "caught_fire" and aimed not in event.cells)
    ]


def _lit_nothing(context: Context, struck: CellStruck, events: list[Event]) -> bool:
    """Whether a spell with light found no secret, and had no other use."""
    kinds = set(map(type, events))
    is_idle = NoiseMade in kinds or (struck.cell == context.run.floor.cell and SecretShown not in kinds)
    return "light" in struck.elements and is_idle


def _thing_of(context: Context, event: Event, aimed: Cell | None) -> Thing | None:
    """The device in sight, or the door, that an event is about."""
    floor = context.run.floor
    if isinstance(event, Switched | StoneStruck) and has(visible(context), event.cell):
        return next((f.thing for f in floor.fixtures_at(event.cell) if isinstance(f.thing, Input)), None)
    if isinstance(event, SignRead):
        return rune_door_near(floor, event.sign)
    if not isinstance(event, RuneDoorHeld):
        return None
    doors = [
        door
        for door in (fixture.thing for fixture in floor.fixtures if not fixture.used)
        if isinstance(door, RuneDoor)
        and (door.cell == aimed if aimed else floor.within_touch(door.cell))
        and all(condition in door.condition for condition in event.unmet)
    ]
    return max(doors, key=has_riddle, default=None)


class Journal:
    def __init__(self) -> None:
        self._messages: deque[Message] = deque(maxlen=LONGEST_HISTORY)
        self.written = 0
        self._signs_told: set[Cell] = set()
        # The last fight's log, and how many messages had been written before it.
        self._fight: list[Span] = []
        self._before_fight = 0

    def add(self, message: Message) -> None:
        self._messages.append(lru_cache(maxsize=1)(message))
        self.written += 1

    def recall(self, lines: Iterable[Said]) -> None:
        """Begin with the messages saved by an earlier launch. As plain text, they keep their language."""
        self._messages.extend(partial(_as_it_was, JournalLine(*line)) for line in lines)

    def say(self, key: str, colour: theme.Colour = theme.MUTED, **values: object) -> None:
        self.add(lambda tr: JournalLine(tr(key, **values), colour))

    def record(self, tr: Translator, context: Context, events: Iterable[Event]) -> None:
        events = list(events)
        if any(isinstance(event, CorpseRead) for event in events):
            # Reading a spellbook gets one line, not one for each discovery.
            events = [event for event in events if not isinstance(event, Discovered)]
        names: dict[int, str | Monster] = {hero.id: hero.name for hero in context.run.party.heroes}
        names |= {monster.id: monster for monster in visible_monsters(context)}
        aimed = next((event.cell for event in events if isinstance(event, CellStruck)), None)
        is_arrival = any(isinstance(event, FloorEntered) for event in events)
        for event in _without_spreading(events, aimed):
            if is_arrival and isinstance(event, Discovered):
                self.add(partial(school_spell_line, content=context.content, event=event))
                continue
            if self._is_old_news(event):
                continue
            if isinstance(event, CellStruck) and _lit_nothing(context, event, events):
                self.say("explore.log.nothing_hidden")
            thing = _thing_of(context, event, aimed)
            message = partial(narrate, content=context.content, names=names, event=event, thing=thing)
            if message(tr):
                self.add(message)

    def _is_old_news(self, event: Event) -> bool:
        """A sign is told once on a floor. Its card shows it at every crossing."""
        if isinstance(event, FloorEntered):
            self._signs_told.clear()
        elif isinstance(event, SignRead):
            if event.sign.cell in self._signs_told:
                return True
            self._signs_told.add(event.sign.cell)
        return False

    def keep_fight(self, log: Sequence[Span]) -> None:
        """For the history alone, until the next fight ends."""
        self._fight, self._before_fight = [*log, Span("\n", theme.TEXT)], self.written

    def history(self, tr: Translator) -> list[Span]:
        messages = list(self._messages)
        place = max(0, len(messages) - (self.written - self._before_fight))
        before, after = (
            [Span(f"{line.text}\n", line.colour) for line in self._lines(tr, part, LONGEST_HISTORY)]
            for part in ((messages[:place], messages[place:]) if self._fight else (messages, []))
        )
        return [*before, *self._fight, *after]

    def latest(self, tr: Translator, count: int = LONGEST_HISTORY) -> list[JournalLine]:
        return self._lines(tr, self._messages, count)

    @staticmethod
    def _lines(tr: Translator, messages: Sequence[Message], count: int) -> list[JournalLine]:
        """Oldest first. A repeated message is shown once, with its count after a no-break space."""
        runs: list[tuple[JournalLine, int]] = []
        for line in filter(None, (message(tr) for message in reversed(messages))):
            if runs and runs[-1][0] == line:
                runs[-1] = line, runs[-1][1] + 1
            elif len(runs) == count:
                break
            else:
                runs.append((line, 1))
        return [line._replace(text=f"{line.text}\u00a0×{n}") if n > 1 else line for line, n in reversed(runs)]
