"""The codex: what has been learned of one law, over all runs."""

from collections import defaultdict
from collections.abc import Iterable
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
    """Its lists only ever grow at the end."""

    integers: dict[Effect, list[int]] = {}
    chains: list[str] = []

    def explains(self, effect: Effect) -> bool:
        return len(self.integers.get(effect, ())) >= integers_needed(effect)

    def effects_of(self, integer: int) -> set[Effect]:
        """Those that list the integer."""
        for effect, listed in self.integers.items():
            indexed = self._index[effect]
            indexed.update(listed[len(indexed) :])
        return {effect for effect, indexed in self._index.items() if integer in indexed}

    @cached_property
    def _index(self) -> defaultdict[Effect, set[int]]:
        """The lists as sets, since they may hold tens of thousands. It is never stored."""
        return defaultdict(set)

    def note(self, events: Iterable[Event]) -> bool:
        """Enter what the events reveal. True if any of it was news."""
        found: defaultdict[Effect, list[int]] = defaultdict(list)
        news = False
        for event in events:
            if type(event) is Discovered:
                for effect in event.effects:
                    found[effect].append(event.integer)
            elif type(event) is Chained and event.chain not in self.chains:
                self.chains.append(event.chain)
                news = True
        for effect, integers in found.items():
            known = self.integers.get(effect, [])
            self.integers[effect] = list(dict.fromkeys(known + integers))
            news |= len(self.integers[effect]) > len(known)
        return news
