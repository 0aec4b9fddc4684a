"""Follows a floor's files, and the tables around it, while they are being edited."""

from pathlib import Path
from typing import NamedTuple

from integer_spell.content.tiled.artwork import Artwork
from integer_spell.content.tiled.files import Stamp, are_unchanged
from integer_spell.content.tiled.floor import FloorFile
from integer_spell.content.tiled.problems import Problem
from integer_spell.content.tiled.variants import choice_of
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.state.variants import form_of
from integer_spell.storage.workbench import Workbench


class GoodFloor(NamedTuple):
    plan: FloorPlan
    file: FloorFile
    bench: Workbench

    def artwork(self, form: FloorPlan) -> Artwork | None:
        """None for a plan that is no form of this one."""
        ours = form_of(self.plan, choice_of(self.plan, form.chosen), form.mirrored)
        return self.file.artwork_in_play(form) if ours.rows == form.rows else None


class FloorWatcher:
    """`good` is the last version that could be played, and `problems` and `ok` tell of the latest save."""

    def __init__(self, path: Path, bench: Workbench) -> None:
        self.path = path
        self.good: GoodFloor | None = None
        self.problems: list[Problem] = []
        self.ok = False
        self._bench = bench
        self._stamps: dict[Path, Stamp] = {}
        self._read()

    def poll(self) -> bool:
        """Read again if the map, a file that it uses or a table has changed, and say if so."""
        if bench := self._bench.afresh():
            self._bench = bench
            bench.refresh_projects()
        elif are_unchanged(self._stamps):
            return False
        self._read()
        return True

    def _read(self) -> None:
        bench, floor = self._bench, self._bench.check(self.path)
        # As in the game, a table that was broken from the start is passed over. A pack is nothing without it.
        can_go_on = bench.is_whole or not (bench.is_for_pack or (self.good and self.good.bench.is_whole))
        self.ok = floor.report.ok and can_go_on
        if floor.plan and self.ok:
            self.good = GoodFloor(floor.plan, floor, bench)
        of_tables = [Problem(each.severity, each.located(), each.file) for each in bench.problems]
        if can_go_on:
            of_tables = [
                Problem("warning", f"it is passed over: {each.message}", each.file)
                if each.severity == "error"
                else each
                for each in of_tables
            ]
        # Without its tables, a floor's own warnings are mostly of ids that are fine.
        problems = [*of_tables, *(floor.report.problems if can_go_on else ())]
        # Errors come first.
        self.problems = sorted(dict.fromkeys(problems), key=lambda problem: problem.severity)
        # Each was taken before its file was read, so a save still under way shows as one more change.
        self._stamps = floor.files.stamps
