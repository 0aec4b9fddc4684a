"""What the player cast ad lib a moment ago. A convenience of the dialog, so it is not saved."""

from dataclasses import dataclass, field
from itertools import chain, islice
from weakref import WeakKeyDictionary

from integer_spell.rules.game import Game
from integer_spell.rules.state.spellbook import Spellbook

_KEPT = 8


@dataclass
class Recent:
    strength: int = 10
    integers: list[int] = field(default_factory=list)

    def note(self, integer: int, strength: int) -> None:
        self.strength = strength
        self.integers = [integer, *(other for other in self.integers if other != integer)][:_KEPT]

    def offered(self, book: Spellbook) -> list[int]:
        """The latest casts, then the newest pages, leaving out what a slot casts for less."""
        latest = chain(self.integers, islice(reversed(book.pages), _KEPT + len(book.slots)))
        return [n for n in dict.fromkeys(latest) if n in book.pages and book.slot_of(n) is None][:_KEPT]


_BY_GAME: WeakKeyDictionary[Game, Recent] = WeakKeyDictionary()


def recent_of(game: Game) -> Recent:
    return _BY_GAME.setdefault(game, Recent())
