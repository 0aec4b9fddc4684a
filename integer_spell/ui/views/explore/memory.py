"""What the exploration view keeps while other views are showing. None of it is saved."""

from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from integer_spell.rules.context import Context
from integer_spell.ui.map.scene import FloorScene
from integer_spell.ui.views.explore.chatter import Chatter
from integer_spell.ui.views.explore.journal import Journal


@dataclass
class Memory:
    journal: Journal = field(default_factory=Journal)
    chatter: Chatter = field(default_factory=Chatter)
    # Kept so that coming back from a battle does not load the floor again.
    scene: FloorScene | None = None


_memories: WeakKeyDictionary[Context, Memory] = WeakKeyDictionary()


def memory_of(game: Context) -> Memory:
    if game not in _memories:
        _memories[game] = Memory()
    return _memories[game]
