"""A codex for each law, and for each state that a designer has left it in."""

import re
from collections.abc import Iterable

from integer_spell.rules.engine.law import Law
from integer_spell.rules.state.codex import Codex
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.magic import Discovered
from integer_spell.rules.state.spellbook import Spellbook
from integer_spell.storage.disk import Changes
from integer_spell.storage.envelope import Format
from integer_spell.storage.store import Store


def _merged(one: Codex, other: Codex) -> Codex:
    effects = one.integers | other.integers
    integers = {
        e: list(dict.fromkeys([*one.integers.get(e, ()), *other.integers.get(e, ())])) for e in effects
    }
    return Codex(integers, list(dict.fromkeys([*one.chains, *other.chains])))


CODEX = Format("codex", Codex, merge=_merged)


class Codices:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._loaded: dict[str, Codex] = {}
        self._changed: set[str] = set()

    def of(self, law: Law) -> Codex:
        name = _file_name(law)
        if name not in self._loaded:
            own = self._store.read_or_skip(name, CODEX) or Codex()
            self._loaded[name] = _merged(own, self._still_true(law, own))
        return self._loaded[name]

    def note(self, law: Law, events: Iterable[Event]) -> None:
        if self.of(law).note(events):
            self._changed.add(_file_name(law))

    def catch_up(self, law: Law, book: Spellbook) -> None:
        """The first release wrote a codex only now and then, and a lost one can be made good this way too."""
        self.note(law, (Discovered(integer, page.effects) for integer, page in book.pages.items()))

    def stored(self) -> list[Codex]:
        """Of every law, as its file has it."""
        found = (self._store.read_or_skip(name, CODEX) for name in self._store.names("codex"))
        return [codex for codex in found if codex]

    def changes(self) -> Changes:
        changed, self._changed = self._changed, set()
        return {name: CODEX.encode(self._loaded[name]) for name in sorted(changed)}

    def _still_true(self, law: Law, own: Codex) -> Codex:
        """What was learned before the law was edited, less whatever is no longer so.

        It is looked for at every launch, since one of those files may have been locked at the last.
        """
        earlier = re.compile(rf"{_stem(law)}(?!-{law.digest})(-[0-9a-f]{{8}})?\.json")
        known = Codex()
        for name in filter(earlier.fullmatch, self._store.names("codex")):
            known = _merged(known, self._store.read_or_skip(name, CODEX) or Codex())
        true = {}
        for effect, integers in known.integers.items():
            noted = set(own.integers.get(effect, ()))
            true[effect] = [n for n in integers if n not in noted and effect in law.magic(n).effects]
        return Codex({effect: integers for effect, integers in true.items() if integers}, known.chains)


def _stem(law: Law) -> str:
    return f"codex/law-{law.key.replace(':', '-')}"


def _file_name(law: Law) -> str:
    """The first release's has no digest in its name."""
    return f"{_stem(law)}-{law.digest}.json"
