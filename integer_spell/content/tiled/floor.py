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
from integer_spell.rules.state.plan import FloorPlan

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


def read_floor(path: Path, floor_id: str | None = None) -> FloorFile:
    """Finds the faults in how a floor is written. `check.check_floor` also finds those of its design."""
    floor = FloorFile(Report(path))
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
