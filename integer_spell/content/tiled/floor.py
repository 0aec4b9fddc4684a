"""Reads one floor file into the rules' plan, collecting its problems instead of raising them."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from integer_spell.content.tiled.fields import read_fields
from integer_spell.content.tiled.files import Files
from integer_spell.content.tiled.grid import read_rows
from integer_spell.content.tiled.problems import FloorError, LimitError, Report
from integer_spell.content.tiled.things import Found, read_things
from integer_spell.content.tiled.tidy import TidyMap, read_tidy_map
from integer_spell.rules.state.plan import SIZE, FloorPlan

if TYPE_CHECKING:
    from integer_spell.content.tiled.artwork import Artwork

MAP_SUFFIXES = (".tmx", ".tmj", ".json")


@dataclass
class FloorFile:
    """`tidy` and `plan` hold as much as could be read. They are fit to play only if `report.ok`."""

    report: Report
    files: Files = field(default_factory=Files)
    tidy: TidyMap | None = None
    plan: FloorPlan | None = None
    found: list[Found] = field(default_factory=list)

    def artwork(self, *, tiletypes: bool = False, things: bool = False) -> "Artwork | None":
        """None, with the cause in the report, if the floor or one of its pictures has an error."""
        # The simulator reads plans and never needs pytiled-parser.
        from integer_spell.content.tiled.artwork import make_artwork

        if not self.tidy:
            return None
        try:
            artwork = make_artwork(self.tidy, self.report, tiletypes=tiletypes, things=things)
        except LimitError as error:
            self.report.error(str(error))
            return None
        return artwork if self.report.ok else None

    def artwork_in_play(self) -> "Artwork | None":
        """Also None if only tile types were painted, so that the game's plain tiles stand in."""
        artwork = self.artwork()
        return artwork if artwork and artwork.pictures else None


def refitted(floor: FloorFile, rows: tuple[str, ...]) -> FloorFile:
    """Repaints each cell whose type differs in `rows` like the nearest cell that has that type.

    For a plan that the first release stored without its art, and whose map has been edited since.
    """
    if floor.plan and floor.tidy and floor.plan.rows != rows:
        drawn, cells = floor.plan.rows, [(x, y) for y in range(SIZE) for x in range(SIZE)]
        alike = [(x, y) for x, y in cells if drawn[y][x] == rows[y][x]]
        for x, y in sorted(set(cells) - set(alike)):
            models = [(mx, my) for mx, my in alike if rows[my][mx] == rows[y][x]]
            # A wall's looks depend on its row more than on its column.
            model = min(models, key=lambda at: abs(at[0] - x) + 2 * abs(at[1] - y), default=None)
            for layer in floor.tidy.layers:
                layer.cells.pop((x, y), None)
                if model and model in layer.cells:
                    layer.cells[x, y] = layer.cells[model]
    return floor


def read_floor(path: Path, floor_id: str | None = None, files: Files | None = None) -> FloorFile:
    """Finds the faults in how a floor is written. `check.check_floor` also finds those of its design."""
    floor = FloorFile(Report(path), files or Files())
    report = floor.report
    try:
        tidy = read_tidy_map(path, floor.files, report)
        rows = read_rows(tidy, report)
        floor.found = read_things(tidy, report)
    except (FloorError, LimitError) as error:
        report.error(str(error))
        return floor
    floor.tidy = tidy
    floor.plan = FloorPlan(
        id=floor_id or path.stem,
        rows=rows,
        things=tuple(thing for thing, _ in floor.found),
        **read_fields(FloorPlan, tidy.properties, report),
    )
    return floor
