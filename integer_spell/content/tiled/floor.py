"""Reads one floor file into the rules' plan, collecting its problems instead of raising them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pytiled_parser import TiledMap, TileLayer

from integer_spell.content.tiled.artwork import Artwork, make_artwork
from integer_spell.content.tiled.fields import read_fields
from integer_spell.content.tiled.files import Files
from integer_spell.content.tiled.grid import read_rows
from integer_spell.content.tiled.layers import Within, cells_of, every_layer, paint
from integer_spell.content.tiled.problems import FloorError, LimitError, Report
from integer_spell.content.tiled.repair.whole_map import read_map
from integer_spell.content.tiled.things import Found, read_things, with_things
from integer_spell.content.tiled.unused import warn_of_unused
from integer_spell.content.tiled.variants import choice_of, read_variants
from integer_spell.rules.state.plan import SIZE, FloorPlan
from integer_spell.rules.state.variants import form_of


@dataclass
class FloorFile:
    """`tiled_map` and `plan` hold as much as could be read. They are fit to play only if `report.ok`."""

    report: Report
    files: Files = field(default_factory=Files)
    tiled_map: TiledMap | None = None
    plan: FloorPlan | None = None
    found: list[Found] = field(default_factory=list)

    def artwork(
        self,
        chosen: Sequence[str] | None = None,
        mirrored: bool = False,
        *,
        tiletypes: bool = False,
        things: bool = False,
    ) -> Artwork | None:
        """Of the form with the alternatives `chosen`, or else of those that Tiled shows.

        None, with the cause in the report, if the floor or one of its pictures has an error.
        """
        if not self.tiled_map or not self.plan:
            return None
        choice = zip(self.plan.variants, choice_of(self.plan, chosen or ()), strict=True)
        shown = None if chosen is None else {Within(each.name, one.name) for each, one in choice}
        try:
            artwork = make_artwork(
                self.tiled_map, self.files, self.report, shown, mirrored, tiletypes=tiletypes, things=things
            )
        except LimitError as error:
            self.report.error(str(error))
            return None
        return artwork if self.report.ok else None

    def artwork_in_play(self, form: FloorPlan | None = None) -> Artwork | None:
        """Also None if only tile types were painted, so that the game's plain tiles stand in."""
        artwork = self.artwork(form.chosen, form.mirrored) if form else self.artwork(())
        return artwork if artwork and not artwork.is_blank else None


def refitted(floor: FloorFile, form: FloorPlan) -> FloorFile:
    """Repaints each cell whose type differs in `form` like the nearest cell that has that type.

    For a plan that the first release stored without its art, and whose map has been edited since.
    """
    rows = tuple(row[::-1] for row in form.rows) if form.mirrored else form.rows
    drawn = form_of(floor.plan, choice_of(floor.plan, form.chosen)).rows if floor.plan else rows
    if not floor.tiled_map or drawn == rows:
        return floor
    cells = [(x, y) for y in range(SIZE) for x in range(SIZE)]
    alike = [(x, y) for x, y in cells if drawn[y][x] == rows[y][x]]
    models = {}
    for x, y in set(cells) - set(alike):
        fitting = [(mx, my) for mx, my in alike if rows[my][mx] == rows[y][x]]
        # A wall's looks depend on its row more than on its column.
        models[x, y] = min(fitting, key=lambda at: abs(at[0] - x) + 2 * abs(at[1] - y), default=None)
    for *_, layer in every_layer(floor.tiled_map.layers):
        if isinstance(layer, TileLayer):
            gids = {cell: gid for cell, gid in cells_of(layer).items() if max(map(abs, cell)) < 2 * SIZE}
            paint(layer, gids | {cell: gids.get(model, 0) if model else 0 for cell, model in models.items()})
    return floor


def read_floor(path: Path, floor_id: str | None = None, files: Files | None = None) -> FloorFile:
    """Finds the faults in how a floor is written. `check.check_floor` also finds those of its design."""
    floor = FloorFile(Report(path), files or Files())
    report = floor.report
    try:
        tiled_map = read_map(path, floor.files, report)
        rows, variants = read_rows(tiled_map, report), read_variants(tiled_map, report)
        floor.found = read_things(tiled_map, report)
    except (FloorError, LimitError) as error:
        report.error(str(error))
        return floor
    warn_of_unused(tiled_map, report)
    settings = read_fields(FloorPlan, tiled_map.properties or {}, report)
    plan = FloorPlan(id=floor_id or path.stem, rows=rows, variants=variants, **settings)
    floor.tiled_map, floor.plan = tiled_map, with_things(plan, floor.found)
    return floor
