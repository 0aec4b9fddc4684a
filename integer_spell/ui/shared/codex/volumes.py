"""The codex has a volume for each law that the player has met."""

from functools import cached_property
from typing import NamedTuple

from integer_spell.content.locale import Translator
from integer_spell.rules.engine.law import Law, law_of
from integer_spell.rules.state.codex import Codex
from integer_spell.storage.session import Session


class CodexVolume(NamedTuple):
    dungeon: str
    seed: int | None  # Only where each seed deals its own law.


class CodexVolumes:
    """The volumes, and which is open: at first the run's own, or else the latest generation's."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._laws: dict[CodexVolume, Law] = {}
        self.index = 0

    @cached_property
    def all(self) -> list[CodexVolume]:
        session, dungeons = self._session, self._session.content.dungeons
        visits = [(session.run.dungeon, session.run.seed)] if session.has_run else []
        visits += [(entry.dungeon, entry.seed) for entry in session.chronicle.entries()]
        # In case a generation is missing from the chronicle.
        visits += [
            (name, 0) for name in session.profile.best_depths if name in dungeons and not dungeons[name].dealt
        ]
        by_law: dict[object, CodexVolume] = {}
        for name, seed in visits:
            if row := dungeons.get(name):
                volume = CodexVolume(name, seed if row.dealt else None)
                by_law.setdefault(volume if row.dealt else row.law, volume)
        return list(by_law.values()) or [CodexVolume(next(iter(dungeons)), None)]

    @property
    def law(self) -> Law:
        volume = self.all[self.index]
        if volume not in self._laws:
            self._laws[volume] = law_of(self._session.content, volume.dungeon, volume.seed or 0)
        return self._laws[volume]

    @property
    def codex(self) -> Codex:
        return self._session.codex(self.law)

    def titles(self, tr: Translator) -> dict[int, str]:
        dungeons = self._session.content.dungeons
        return {
            index: tr(
                "codex.law" if seed is None else "codex.dealt_law", dungeon=tr.name(dungeons[name]), seed=seed
            )
            for index, (name, seed) in enumerate(self.all)
        }
