"""The codex: what has been learned of one law, over all runs."""

from functools import cached_property

from msgspec import Struct

from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.battle import Chained
from integer_spell.rules.state.events.magic import Discovered
from integer_spell.rules.vocabulary import Effect

_ONE_OF_A_KIND: tuple[Effect, ...] = ("void", "rewind")


def integers_needed(effect: Effect) -> int:
    """How many integers must be known to have the effect before its condition is named."""
    return 1 if effect in _ONE_OF_A_KIND else 3


class Codex(Struct, dict=True):
    integers: dict[Effect, list[int]] = {}
    chains: list[str] = []

    @cached_property
    def _known(self) -> dict[Effect, set[int]]:
        """The lists keep the order of discovery, and these make a look-up quick."""
        return {effect: set(integers) for effect, integers in self.integers.items()}

    def explains(self, effect: Effect) -> bool:
        return len(self.integers.get(effect, ())) >= integers_needed(effect)

    def note(self, event: Event) -> bool:
        """Enter what the event reveals. True if that was news."""
        if isinstance(event, Chained) and event.chain not in self.chains:
            self.chains.append(event.chain)
            return True
        news = False
        if isinstance(event, Discovered):
            for effect in event.effects:
                if event.integer not in (known := self._known.setdefault(effect, set())):
                    known.add(event.integer)
                    self.integers.setdefault(effect, []).append(event.integer)
                    news = True
        return news
