"""The codex: what has been learned of one law, over all runs."""

from msgspec import Struct

from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.battle import Chained
from integer_spell.rules.state.events.magic import Discovered
from integer_spell.rules.vocabulary import Effect

_ONE_OF_A_KIND: tuple[Effect, ...] = ("void", "rewind")


def integers_needed(effect: Effect) -> int:
    """How many integers must be known to have the effect before its condition is named."""
    return 1 if effect in _ONE_OF_A_KIND else 3


class Codex(Struct):
    integers: dict[Effect, list[int]] = {}
    chains: list[str] = []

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
                if event.integer not in (known := self.integers.setdefault(effect, [])):
                    known.append(event.integer)
                    news = True
        return news
