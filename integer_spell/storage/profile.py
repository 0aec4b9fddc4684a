"""What outlasts a run: the count of generations, the bestiary, and a codex for each law."""

from msgspec import Struct

from integer_spell.rules.state.codex import Codex
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.magic import Discovered
from integer_spell.rules.state.run import MonsterLore, Run
from integer_spell.storage.disk import Changes
from integer_spell.storage.envelope import Format
from integer_spell.storage.store import Store


class Profile(Struct, kw_only=True):
    # The number of the latest generation to set out.
    generation: int = 0
    lesson_given: bool = False
    best_score: int = 0
    # By dungeon.
    best_depths: dict[str, int] = {}
    bestiary: dict[str, MonsterLore] = {}

    def remember(self, run: Run) -> None:
        self.best_score = max(self.best_score, run.score)
        self.best_depths[run.dungeon] = max(self.best_depths.get(run.dungeon, 0), run.depth)
        self.bestiary |= run.bestiary


PROFILE_NAME = "profile.json"
PROFILE = Format("profile", Profile)
CODEX = Format("codex", Codex)


class Codices:
    """A codex grows with the notebook, so new integers are written only when the whole notebook is."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._loaded: dict[str, Codex] = {}
        self._changed: set[str] = set()

    def of(self, law: str) -> Codex:
        if law not in self._loaded:
            self._loaded[law] = self._store.read_or_skip(_file_name(law), CODEX) or Codex()
        return self._loaded[law]

    def note(self, law: str, event: Event) -> bool:
        """True if the event was news."""
        if news := self.of(law).note(event):
            self._changed.add(law)
        return news

    def catch_up(self, law: str, run: Run, integers: list[int]) -> None:
        """Enter what a resumed run had learned since its codex was last written."""
        for integer in integers:
            self.note(law, Discovered(integer, run.book.known(integer)))

    def changes(self) -> Changes:
        changed, self._changed = self._changed, set()
        return {_file_name(law): CODEX.encode(self._loaded[law]) for law in sorted(changed)}


def _file_name(law: str) -> str:
    return f"codex/law-{law.replace(':', '-')}.json"
