"""Follows a floor's files while it is being edited."""

from pathlib import Path
from typing import NamedTuple

from integer_spell.content.tiled.artwork import Artwork
from integer_spell.content.tiled.check import check_floor
from integer_spell.content.tiled.files import Stamp, are_unchanged
from integer_spell.content.tiled.floor import FloorFile
from integer_spell.content.tiled.known_ids import KnownIds
from integer_spell.content.tiled.problems import Problem
from integer_spell.content.tiled.variants import choice_of
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.state.variants import form_of


class GoodFloor(NamedTuple):
    plan: FloorPlan
    file: FloorFile

    def artwork(self, form: FloorPlan) -> Artwork | None:
        """None for a plan that is no form of this one."""
        ours = form_of(self.plan, choice_of(self.plan, form.chosen), form.mirrored)
        return self.file.artwork_in_play(form) if ours.rows == form.rows else None


class FloorWatcher:
    """`good` is the last version that could be played, and `problems` and `ok` tell of the latest save."""

    def __init__(self, path: Path, known: KnownIds) -> None:
        self.path = path
        self.good: GoodFloor | None = None
        self.problems: list[Problem] = []
        self.ok = False
        self._known = known
        self._stamps: dict[Path, Stamp] = {}
        self._read()

    def poll(self) -> bool:
        """Read the floor again if its map or a tileset, template or image has changed, and say if so."""
        if are_unchanged(self._stamps):
            return False
        self._read()
        return True

    def _read(self) -> None:
        floor = check_floor(self.path, self._known)
        self.ok = floor.report.ok
        if floor.plan and self.ok:
            self.good = GoodFloor(floor.plan, floor)
        # Errors come first.
        self.problems = sorted(dict.fromkeys(floor.report.problems), key=lambda problem: problem.severity)
        # Each was taken before its file was read, so a save still under way shows as one more change.
        self._stamps = floor.files.stamps
