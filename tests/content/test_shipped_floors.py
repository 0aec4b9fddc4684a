"""What must hold of the shipped floors, however they are redrawn."""

from functools import cache

from assets.art.sheets.tilesets import layout
from integer_spell.content.floor_files import shipped_maps
from integer_spell.content.floor_pool import FloorPool
from integer_spell.content.tiled.floor import read_floor
from integer_spell.content.tiled.tiles import FLIPS
from integer_spell.rules.dungeon.circuits import inputs_of
from integer_spell.rules.state.plan import (
    FLAMMABLE,
    BossSpot,
    Gate,
    MonsterSpot,
    RuneDoor,
    Secret,
    Sign,
    StorySpot,
)
from integer_spell.rules.state.variants import every_form


@cache
def dungeon_floors():
    return [plan for plan in FloorPool().plans() if plan.role in ("normal", "boss")]


def answers_to_magic(form):
    """Whether it does so in every run: a thing left to chance does not count."""
    sure = [thing for thing in form.things if thing.chance == 100]
    return any(map(form.cells_of, FLAMMABLE)) or any(
        isinstance(thing, Secret) or (isinstance(thing, Gate) and inputs_of(thing.cell, sure))
        for thing in sure
    )


def rolled_puzzles(form):
    """Each as its mathematics alone, so that one puzzle in two places counts once."""
    for thing in form.things:
        if isinstance(thing, RuneDoor) and thing.double and not thing.condition:
            yield "double rune door"
        elif isinstance(thing, Gate) and (thing.shuffle if thing.condition else thing.roll):
            terms = frozenset(
                getattr(each, "value", None) or getattr(each, "condition", ())
                for each in inputs_of(thing.cell, form.things)
            )
            yield thing.reads, thing.roll, terms


def is_cluttered(tiled_map, cell):
    """Whether an ornament, litter or furniture shows there. Ground painted over it hides it."""
    x, y = cell
    for layer in reversed(tiled_map.layers):
        if layer.visible and hasattr(layer, "data") and (gid := layer.data[y][x] & ~FLIPS):
            tile = gid - max(first for first in tiled_map.tilesets if first <= gid)
            if tile not in (*layout.SHADOWS, *layout.LAMPLIGHT):
                return tile in (*layout.DECORATIONS, *layout.CLUTTER, *layout.FURNITURE)
    return False


def test_nothing_that_the_game_draws_stands_on_clutter():
    cluttered = set()
    for floor in map(read_floor, shipped_maps()):
        for form in every_form(floor.plan):
            tiled_map = floor.artwork(form.chosen).tiled_map
            drawn = [each for each in form.things if not isinstance(each, MonsterSpot | BossSpot | StorySpot)]
            cluttered |= {(form.id, each.cell) for each in drawn if is_cluttered(tiled_map, each.cell)}
    assert cluttered == set()


def test_every_sign_is_whole_in_both_languages():
    """The game adds a hint as a sentence of its own, so no sign may lead up to one."""
    forms = (form for plan in dungeon_floors() for form in every_form(plan))
    signs = {thing for form in forms for thing in form.things if isinstance(thing, Sign)}
    assert signs
    assert [sign for sign in signs if not (sign.text and sign.text_ja) or sign.text.endswith(":")] == []


def test_every_floor_has_two_variant_sets_or_more():
    sets = {plan.id: sum(len(each.alternatives) > 1 for each in plan.variants) for plan in dungeon_floors()}
    assert sets
    assert [name for name, count in sets.items() if count < 2] == []


def test_every_form_has_a_device_a_secret_or_something_to_burn():
    forms = [form for plan in dungeon_floors() for form in every_form(plan)]
    assert [form.full_name for form in forms if not answers_to_magic(form)] == []


def test_every_region_has_four_different_rolled_puzzles_or_more():
    puzzles = {plan.region: set() for plan in dungeon_floors()}
    for plan in dungeon_floors():
        for form in every_form(plan):
            puzzles[plan.region].update(rolled_puzzles(form))
    assert [region for region, found in puzzles.items() if len(found) < 4] == []
