"""Decides when the apprentice has something to say, and what. It never touches the run's dice."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count, takewhile
from random import Random
from typing import NamedTuple

from integer_spell.content.locale import Translator
from integer_spell.rules.dungeon.devices import shut_gates, wired_to
from integer_spell.rules.state.cells import cells_in, disc, has
from integer_spell.rules.state.events import floor_magic, magic
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.run import Run
from integer_spell.rules.state.units import Hero
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.map.props import tells

_STEPS_BETWEEN = (45, 90)
_STEPS_BETWEEN_IN_GRIEF = (18, 30)
_WANTS = {"paper": "heat", "thorns": "heat", "brazier": "heat", "water": "cold"}
_MEETING = 3
# Topics so opposed in tone that neither may follow the other.
_AT_ODDS = {"joyful", "distant"}
_PROGRESS = (
    floor_magic.CellStruck, floor_magic.Switched, floor_magic.GateOpened, magic.Discovered, magic.Hinted,
)  # fmt: skip


class Remark(NamedTuple):
    speaker: Hero
    key: str
    fallen: str = ""
    sorrowful: bool = False

    def is_overtaken_by(self, events: Iterable[Event]) -> bool:
        """Advice is dropped once the pair act, or learn something."""
        return self.key.startswith("first_sight.") and any(isinstance(each, _PROGRESS) for each in events)


def is_grieving(run: Run) -> bool:
    """Whether the body of a hero who died in this run is on the floor."""
    return bool(run.floor.bodies)


def _kinds_near(floor: Floor, in_sight: int) -> Iterator[str]:
    """Those that are still to be dealt with."""
    near = in_sight & disc(floor.cell, _MEETING) & ~(floor.flames | floor.embers)
    for gate in shut_gates(floor):
        for fixture in (gate, *wired_to(floor, gate)):
            if has(near, fixture.thing.cell) and not fixture.on and fixture.integer is None:
                yield fixture.thing.kind
    yield from (tile for tile in map(floor.tile, cells_in(near)) if tile in _WANTS)


class Chatter:
    def __init__(self) -> None:
        self._random = Random()
        self._said: Counter[str] = Counter()
        self._greeted: set[str] = set()
        self._steps_left = _STEPS_BETWEEN[0]
        self._last_topic = ""
        self._explained: set[str] = set()
        self._tells_met: set[tuple[int, Cell]] = set()

    def on_meeting(self, run: Run, in_sight: int) -> list[Remark]:
        """Every tell, and what the first obstacle or device of each kind wants and if the pair lack it."""
        if (apprentice := run.party.apprentice) is None:
            return []
        fresh = {(run.depth, cell) for cell in cells_in(tells(run.floor, in_sight))} - self._tells_met
        self._tells_met |= fresh
        unexplained = (kind for kind in _kinds_near(run.floor, in_sight) if kind not in self._explained)
        kind = "secret" if fresh else next(unexplained, None)
        if kind is None:
            return []
        self._explained.add(kind)
        self._steps_left = max(self._steps_left, _STEPS_BETWEEN_IN_GRIEF[0])
        topics, element = [kind], _WANTS.get(kind)
        if element and not any(element in (page.effects or page.hints) for page in run.book.pages.values()):
            topics.append(f"no_{element}")
        return [Remark(apprentice, f"first_sight.{apprentice.temperament}.{topic}") for topic in topics]

    def on_sighting(self, tr: Translator, run: Run, in_sight: int) -> Remark | None:
        """A remark on first seeing corpses, once for each group of them."""
        floor = run.floor
        found = [
            c for c in (*floor.bodies, *floor.corpses) if c.id not in self._greeted and has(in_sight, c.cell)
        ]
        if not found:
            return None
        self._greeted.update(corpse.id for corpse in (floor.corpses if found[0] in floor.corpses else found))
        if found[0] in floor.bodies:
            return self._grief(tr, run)
        return self.about(tr, run, "corpse", found[0].name)

    def on_step(self, tr: Translator, run: Run) -> Remark | None:
        self._steps_left -= 1
        if self._steps_left > 0:
            return None
        if is_grieving(run):
            return self._grief(tr, run)
        party = run.party
        if party.apprentice is None or run.floor.corpses_in_touch():
            return None
        topics: list[str] = [party.mood_name]
        if party.master.hp * 3 < party.master.max_hp:
            topics = ["worried"]
        elif party.mood_name in ("content", "joyful"):
            topics += [party.closeness, f"region.{run.floor.region}"]
        voiced = [
            f"{party.apprentice.temperament}.{topic}"
            for topic in topics
            if {topic, self._last_topic} != _AT_ODDS
        ]
        line, is_worried = self._line(tr, voiced, _STEPS_BETWEEN), topics == ["worried"]
        if self._said[line] > 1 and not is_worried:
            return None  # Silence is better than the same small talk twice.
        self._last_topic = line.split(".")[-2]
        return Remark(party.apprentice, line, sorrowful=is_worried)

    def about(self, tr: Translator, run: Run, topic: str, fallen: str) -> Remark | None:
        if (apprentice := run.party.apprentice) is None:
            return None
        line = self._line(tr, [f"{apprentice.temperament}.{topic}"], _STEPS_BETWEEN)
        return Remark(apprentice, line, fallen, sorrowful=True)

    def _grief(self, tr: Translator, run: Run) -> Remark:
        """A remark about the hero who died. The survivor is always the master by now."""
        master, body = run.party.master, run.floor.bodies[-1]
        topic = f"{master.temperament}.grief" if body.role == "master" else "bereaved"
        return Remark(master, self._line(tr, [topic], _STEPS_BETWEEN_IN_GRIEF), body.name, sorrowful=True)

    def _line(self, tr: Translator, topics: list[str], pause: tuple[int, int]) -> str:
        keys = [
            key for topic in topics for key in takewhile(tr.has, (f"chatter.{topic}.{n}" for n in count(1)))
        ]
        key = min(keys, key=lambda key: (self._said[key], self._random.random()))
        self._said[key] += 1
        self._steps_left = self._random.randint(*pause)
        return key
