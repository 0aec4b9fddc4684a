"""Reads one floor file into the rules' plan, collecting its problems instead of raising them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from integer_spell.content.tiled.fields import read_fields
from integer_spell.content.tiled.files import Files
from integer_spell.content.tiled.grid import read_rows, read_symbols
from integer_spell.content.tiled.problems import FloorError, LimitError, Report
from integer_spell.content.tiled.things import Found, read_things, with_things
from integer_spell.content.tiled.tidy import TidyMap, read_tidy_map
from integer_spell.content.tiled.variants import Within, choice_of
from integer_spell.rules.state.plan import SIZE, Alternative, FloorPlan, VariantSet
from integer_spell.rules.state.variants import form_of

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

    def artwork(
        self,
        chosen: Sequence[str] | None = None,
        mirrored: bool = False,
        *,
        tiletypes: bool = False,
        things: bool = False,
    ) -> "Artwork | None":
        """Of the form with the alternatives `chosen`, or else of those that Tiled shows.

        None, with the cause in the report, if the floor or one of its pictures has an error.
        """
        # The simulator reads plans and never needs pytiled-parser.
        from integer_spell.content.tiled.artwork import make_artwork

        if not self.tidy or not self.plan:
            return None
        choice = zip(self.plan.variants, choice_of(self.plan, chosen or ()), strict=True)
        shown = None if chosen is None else {None, *(Within(each.name, one.name) for each, one in choice)}
        try:
            artwork = make_artwork(
                self.tidy, self.report, shown, mirrored, tiletypes=tiletypes, things=things
            )
        except LimitError as error:
            self.report.error(str(error))
            return None
        return artwork if self.report.ok else None

    def artwork_in_play(self, form: FloorPlan | None = None) -> "Artwork | None":
        """Also None if only tile types were painted, so that the game's plain tiles stand in."""
        artwork = self.artwork(form.chosen, form.mirrored) if form else self.artwork(())
        return artwork if artwork and artwork.pictures else None


def refitted(floor: FloorFile, form: FloorPlan) -> FloorFile:
    """Repaints each cell whose type differs in `form` like the nearest cell that has that type.

    For a plan that the first release stored without its art, and whose map has been edited since.
    """
    rows = tuple(row[::-1] for row in form.rows) if form.mirrored else form.rows
    drawn = form_of(floor.plan, choice_of(floor.plan, form.chosen)).rows if floor.plan else rows
    if floor.tidy and drawn != rows:
        cells = [(x, y) for y in range(SIZE) for x in range(SIZE)]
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
        variants = tuple(
            VariantSet(name, tuple(_alternative(tidy, Within(name, one), report) for one in alternatives))
            for name, alternatives in tidy.sets.items()
        )
        floor.found = read_things(tidy, report)
    except (FloorError, LimitError) as error:
        report.error(str(error))
        return floor
    floor.tidy = tidy
    settings = read_fields(FloorPlan, tidy.properties, report)
    floor.plan = with_things(
        FloorPlan(id=floor_id or path.stem, rows=rows, variants=variants, **settings), floor.found
    )
    return floor


def _alternative(tidy: TidyMap, within: Within, report: Report) -> Alternative:
    symbols = read_symbols(tidy, within, report)
    return Alternative(
        within.alternative, tuple((x, y, symbol) for (x, y), symbol in sorted(symbols.items()))
    )
