"""What a pack holds that the game will never show, so that none of it is passed over in silence."""

import os
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from integer_spell.content.backdrops import backdrop_words
from integer_spell.content.design.depths import listings_of
from integer_spell.content.packs.added_files import AddedFile
from integer_spell.content.packs.manifest import MANIFEST, Pack
from integer_spell.content.story import Story
from integer_spell.content.tables.problems import Problem, quoted, suggestion
from integer_spell.rules.engine.itinerary import floors_called
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.state.variants import every_form
from integer_spell.rules.tables.content import Content

_PARTS = ("tables", "floors", "images", "story")
_FOR_PEOPLE = re.compile(r"readme|licen[cs]e|credits|changelog|notes|説明|はじめに", re.IGNORECASE)
_HOMES = {
    "tables": (".csv", ".tsv", ".xlsx", ".ods"), "floors": (".tmx", ".tmj"), "story": (".txt",),
    "images": (".png", ".jpg", ".jpeg", ".gif"),
}  # fmt: skip


def unused_in(
    pack: Pack,
    content: Content,
    files: Mapping[str, AddedFile],
    story: Story,
    plans: Sequence[FloorPlan],
    read_by_floors: Collection[Path],
) -> Iterator[Problem]:
    remarks = (
        *_strays(pack, read_by_floors),
        *_idle_pictures(content, files, story),
        *_idle_scenes(pack, story, plans),
        *_idle_places(pack, content, plans),
    )
    return (Problem(str(place), cause, severity="warning") for place, cause in remarks)


def _strays(pack: Pack, read_by_floors: Collection[Path]) -> Iterator[tuple[Path, str]]:
    """Each folder is named once."""
    told: set[str] = set()
    for name in pack.files:
        top, path = name.parts[0], pack.folder / name
        in_part = top.lower() in _PARTS and pack.part(top.lower()).name == top
        if in_part and top.lower() == "floors" and name.suffix.lower() in (*_HOMES["tables"], ".txt"):
            in_part = False
        if in_part or top in (MANIFEST, *told) or _FOR_PEOPLE.match(top) or _FOR_PEOPLE.match(name.name):
            continue
        if Path(os.path.normpath(path.absolute())) in read_by_floors:
            continue
        home = next((part for part, endings in _HOMES.items() if name.suffix.lower() in endings), None)
        if len(name.parts) > 1 and top.lower() not in _PARTS:
            told.add(top)
            cause = (
                f"this folder is not used: a pack's are {', '.join(_PARTS)}{suggestion(top.lower(), _PARTS)}"
            )
            yield pack.folder / top, cause
        else:
            yield (
                path,
                f"this file is not used: {f'move it into {home}/' if home else 'take it out of the pack'}",
            )


def _idle_pictures(
    content: Content, files: Mapping[str, AddedFile], story: Story
) -> Iterator[tuple[Path, str]]:
    with_icons = (
        content.theorems, content.powers, content.effects, content.items, content.armaments, content.gifts,
        content.kitchen.ingredients,
    )  # fmt: skip
    monsters = {row.look for row in content.monsters.values()}
    wanted = {
        "monsters": ("monster with a picture of its own", monsters),
        "symbols": ("monster with a picture of its own", monsters),
        "icons": ("theorem, status or thing", {name for table in with_icons for name in table}),
        "backdrops": (
            "region, nor any scene's backdrop,",
            {
                *backdrop_words(),
                *(row.scenery for row in content.regions.values()),
                *(each.backdrop for each in story.files),
            },
        ),
    }
    for name, file in files.items():
        kind, _, subject = name.partition("/")
        if kind not in wanted or subject in (ids := wanted[kind][1]):
            continue
        table, column = (
            (content.regions, "backdrop") if kind == "backdrops" else (content.monsters, "picture")
        )
        if kind != "icons" and subject in table:
            yield file.path, f"this picture is not used: {subject} borrows another; empty its cell {column}"
        else:
            cause = f"no {wanted[kind][0]} is called {quoted(subject)}{suggestion(subject, ids)}"
            yield file.path, f"this picture is not used: {cause}"


def _idle_scenes(pack: Pack, story: Story, plans: Sequence[FloorPlan]) -> Iterator[tuple[Path, str]]:
    things = (thing for plan in plans for form in every_form(plan) for thing in form.things)
    on_floors = {getattr(thing, "scene", "").lower() for thing in things}
    for scene in story.files:
        if pack.holds(scene.path) and not scene.when and scene.short_name not in on_floors:
            advice = (
                "begin it with a line such as 'when: ending DUNGEON', or name it in a floor's story object"
            )
            yield scene.path, f"nothing plays this scene: {advice}"
        elif pack.holds(scene.path) and re.search(r"\.[a-z]{2,3}([_-][a-z]{2})?\Z", scene.name):
            yield scene.path, "it plays in every language; for one, end its name in .en.txt or .ja.txt"


def _idle_places(pack: Pack, content: Content, plans: Sequence[FloorPlan]) -> Iterator[tuple[Path, str]]:
    tables, dungeons = pack.part("tables"), content.dungeons.values()
    visited = {region for row in dungeons for region in (*row.regions, row.summit)}
    for region in content.regions.keys() - visited - {plan.region for plan in plans}:
        yield tables, f"no dungeon has the region {region}; list it in one's regions"
    for law in {row.law for row in content.laws} - {row.law for row in dungeons}:
        yield tables, f"no dungeon has the law {law}; name it in one's row"
    ids = [plan.id for plan in plans]
    for plan in (plan for plan in plans if plan.weight and not listings_of(plan.id, list(dungeons))):
        homes = [row for row in dungeons if plan.region in (*row.regions, row.summit)]
        if homes and all(0 < row.last_depth <= len(row.floors) for row in homes):
            yield tables, f"{plan.id} comes up only after the win; list it in the floors of {homes[0].id}"
    if len(pack.files) == 1:
        yield pack.folder, f"it changes nothing, since it has none of {', '.join(_PARTS)}"
    for row in dungeons:
        late = [name for name in row.floors[row.last_depth or len(row.floors) :] if floors_called(name, ids)]
        if late:
            cause = f"{row.id} is won at depth {row.last_depth}, before its floor {late[0]}"
            yield tables, f"{cause}; to end on its last floor, set last_depth to {len(row.floors)}"
        listed = {floor for name in row.floors for floor in floors_called(name, ids)}
        for plan in (
            plan for plan in plans if plan.id in listed and plan.region not in ("", *row.regions, row.summit)
        ):
            cause = (
                f"{row.id} lists {plan.id}, but that floor's region is {plan.region}, and so are its monsters"
            )
            yield tables, f"{cause}; change the map's property region"
