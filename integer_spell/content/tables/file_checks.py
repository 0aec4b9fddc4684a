"""What the cells that name a picture or a floor need from the files beside the tables."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from integer_spell.content.assets import pictures_on
from integer_spell.content.backdrops import backdrops_with
from integer_spell.content.floor_files import shipped_maps
from integer_spell.content.tables.power_checks import Fault
from integer_spell.content.tables.problems import quoted, suggestion
from integer_spell.rules.engine.itinerary import floors_called
from integer_spell.rules.tables.powers import PowerRow
from integer_spell.rules.tables.rows import DungeonRow, MonsterRow, Named, RegionRow
from integer_spell.rules.tables.theorems import PLACELESS, TheoremRow


class Added(NamedTuple):
    """What packs and the save folder add to the shipped files."""

    # Such as "icons/ember" and "backdrops/cellar".
    pictures: Collection[str] = ()
    # None while they are still being made, so that any may be named.
    floors: Collection[str] | None = ()


def faults_of_status(added: Added, row: PowerRow) -> Iterator[Fault]:
    name = row.icon or row.id
    if row.is_status and row.picture not in pictures_on("icons") and f"icons/{name}" not in added.pictures:
        advice = f"draw one as images/icons/{name}.png, or name another status's in this column"
        yield Fault("icon", f"there is no icon {quoted(row.picture)}; {advice}")


def faults_of_monster(added: Added, row: MonsterRow) -> Iterator[Fault]:
    name = row.look
    if (
        name == row.id
        and f"battle/{name}/0" not in pictures_on("monsters")
        and f"monsters/{name}" not in added.pictures
    ):
        advice = f"draw images/monsters/{name}.png, or name another monster in the column picture"
        yield Fault("id", f"it has no picture, so it shows as a question mark; {advice}", "warning")


def faults_of_gear(kind: str, added: Added, row: Named) -> Iterator[Fault]:
    if f"{kind}/{row.id}" not in pictures_on("gear") and f"icons/{row.id}" not in added.pictures:
        yield Fault("id", f"it shows as a question mark; draw images/icons/{row.id}.png", "warning")


def faults_of_theorem_icon(added: Added, row: TheoremRow) -> Iterator[Fault]:
    is_drawn = f"theorem/{row.id}" in pictures_on("theorems") or f"icons/{row.id}" in added.pictures
    if not is_drawn and row.icon in ("", row.id) and row.family not in PLACELESS:
        advice = f"draw images/icons/{row.id}.png, or name another theorem in the column icon"
        yield Fault("id", f"it has no icon; {advice}", "warning")


def faults_of_backdrop(added: Added, row: RegionRow) -> Iterator[Fault]:
    if row.scenery in (known := backdrops_with(added.pictures)):
        return
    if row.backdrop not in ("", row.id):
        yield Fault(
            "backdrop", f"there is no backdrop {quoted(row.backdrop)}{suggestion(row.backdrop, known)}"
        )
    else:
        advice = f"draw images/backdrops/{row.id}.png, or name another region in the column backdrop"
        yield Fault("id", f"it has no backdrop, so the cave's stands in; {advice}", "warning")


def faults_of_floors(added: Added, row: DungeonRow) -> Iterator[Fault]:
    if added.floors is None or not row.floors:
        return
    known = [*added.floors, *(path.stem for path in shipped_maps())]
    for name in row.floors:
        if not floors_called(name, known):
            near = suggestion(name, [floor.rpartition(":")[2] for floor in known])
            yield Fault("floors", f"no map in floors/ is called {quoted(name)}{near}")
