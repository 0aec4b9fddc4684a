"""What the exploration screen keeps while other screens are showing. Only the messages are saved."""

from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from integer_spell.arithmetic.sieve import forget_masks
from integer_spell.content.locale import Translator
from integer_spell.rules.dungeon.sight import forget_views
from integer_spell.rules.engine.ways import forget_ways
from integer_spell.rules.game import Game
from integer_spell.rules.state.cells import neighbour
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.vocabulary import STEPS, Cell
from integer_spell.storage.session import Session
from integer_spell.ui.map.scene import FloorScene
from integer_spell.ui.shared.floor.chatter import Chatter
from integer_spell.ui.shared.floor.groundwork import Groundwork
from integer_spell.ui.shared.floor.journal import Journal


@dataclass
class FloorMemory:
    journal: Journal = field(default_factory=Journal)
    chatter: Chatter = field(default_factory=Chatter)
    # Kept so that coming back from a battle does not load the floor again.
    scene: FloorScene | None = None
    groundwork: Groundwork = field(default_factory=Groundwork)
    # The level that this floor calls for.
    fair_level: int = 1
    # The sleeping bands of this floor that the player has agreed to brush past.
    risked_bands: set[int] = field(default_factory=set)
    # The monsters of this floor that have stopped a trip, and the reasons that trips have stopped for.
    heeded: set[int | None] = field(default_factory=set)
    halts: set[str] = field(default_factory=set)
    # The armaments that have been offered on this floor, and those left unworn on an earlier one.
    offered: set[str] = field(default_factory=set)
    declined: set[str] = field(default_factory=set)
    # What the pair have walked into since they last moved or turned. A refused step does not turn them.
    bumped: Cell | None = None
    # How many messages had been written when they were last saved.
    saved: int = 0

    def faced(self, floor: Floor) -> Cell:
        return self.bumped or neighbour(floor.cell, STEPS[floor.facing])

    def leave_floor(self) -> None:
        """For good. What it took is freed at once, so that the camp or the next floor can use it."""
        if self.scene:
            self.scene.release()
        self.scene = self.bumped = None
        self.risked_bands, self.heeded, self.halts = set(), set(), set()
        self.declined, self.offered = self.declined | self.offered, set()
        forget_views()
        forget_ways()
        forget_masks()


_memories: WeakKeyDictionary[Game, FloorMemory] = WeakKeyDictionary()


def memory_of(session: Session) -> FloorMemory:
    if session.game not in _memories:
        _memories[session.game] = memory = FloorMemory()
        memory.journal.recall(session.saved_messages())
    return _memories[session.game]


def save_messages(session: Session, tr: Translator) -> None:
    """Does nothing unless there is a new one, so it can follow every step."""
    if session.has_run and (memory := _memories.get(session.game)) and memory.saved != memory.journal.written:
        memory.saved = memory.journal.written
        session.save_messages(memory.journal.latest(tr))
