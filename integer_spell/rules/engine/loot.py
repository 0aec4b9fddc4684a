"""What chests hold and monsters leave, and the hints on signs and loose pages."""

from collections.abc import Callable
from typing import Literal, get_args

from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.ink import change_ink
from integer_spell.rules.engine.notebook import keep_hint
from integer_spell.rules.state.events.dungeon import Found
from integer_spell.rules.state.events.magic import Hinted
from integer_spell.rules.state.party import adjust_count
from integer_spell.rules.state.plan import Chest, LooseItem, Secret
from integer_spell.rules.tables.kitchen import IngredientRow
from integer_spell.rules.tables.rows import ArmamentRow, ItemRow, LawEffect, MonsterRow
from integer_spell.rules.vocabulary import BuiltInEffect, Effect

GAME_MEAT = "game"
# A rich chest draws from this much deeper.
_RICH_DEPTHS = 3
HINTED_EFFECTS: tuple[BuiltInEffect, ...] = (*get_args(LawEffect), "rewind", "void")


def is_treasure(context: Context, name: str) -> bool:
    return name in ("key", "page") or name in context.content.items or name in context.content.armaments


def draw_treasure(context: Context, dice: Dice, holder: Chest | LooseItem | Secret) -> str:
    rich = not isinstance(holder, LooseItem) and holder.rich
    armament = rich or (not isinstance(holder, LooseItem) and dice.chance(context.tuning.armament_share))
    depth = max(1, context.run.depth) + _RICH_DEPTHS * rich
    table = context.content.armaments if armament else context.content.items
    rows: list[ArmamentRow | ItemRow] = [
        row for row in table.values() if row.weight and row.min_depth <= depth
    ]
    # Armaments of the deeper kinds crowd out those that the pair have long outgrown.
    weights = [row.weight * (row.min_depth + 1 if armament else 1) for row in rows]
    return dice.weighted(rows, weights).id if rows else "page"


def draw_hint(context: Context, dice: Dice, effect: Effect) -> int | None:
    """An integer that has the effect under the law in force: one that is new to the pair, if any is."""
    examples = context.law.examples(effect)
    fresh = [integer for integer in examples if integer not in context.run.book.pages] or examples
    return dice.pick(fresh) if fresh else None


def take_treasure(context: Context, name: str) -> None:
    if name == "key":
        context.run.floor.keys += 1
        context.emit(Found("key"))
    elif name in context.content.items or name in context.content.armaments:
        take_things(context, name)
    else:
        _read_page(context)


def take_things(context: Context, name: str, count: int = 1) -> None:
    """Items, armaments or ingredients."""
    if name in context.content.items:
        _take(context, "item", name, count)
    else:
        _take(context, "armament" if name in context.content.armaments else "ingredient", name, count)


def _take(context: Context, kind: Literal["item", "armament", "ingredient"], name: str, count: int) -> None:
    party = context.run.party
    bags = {"item": party.items, "armament": party.armaments, "ingredient": party.pantry}
    adjust_count(bags[kind], name, count)
    context.emit(Found(kind, name, count))


def _read_page(context: Context) -> None:
    for effect in context.dice.shuffled((*HINTED_EFFECTS, *context.law.added)):
        integer = draw_hint(context, context.dice, effect)
        if integer is not None and integer not in context.run.book.pages:
            keep_hint(context, Hinted(integer, (effect,), "page"))
            return


def open_chest(context: Context, chest: Chest) -> None:
    take_treasure(context, chest.item)
    change_ink(context, context.tuning.chest_ink, "chest")
    if context.dice.chance(context.region.pages):
        _read_page(context)
    if context.dice.chance(context.tuning.chest_food):
        _find_ingredient(context)


def drop_food(context: Context, monster: MonsterRow) -> None:
    if monster.kind == "beast":
        _stock(context, GAME_MEAT)
        _find_key(context)
    elif monster.experience and context.dice.chance(context.tuning.monster_food):
        _find_ingredient(context)
    if monster.kind == "boss":
        for _ in range(context.tuning.boss_meats):
            _find_ingredient(context, lambda row: row.is_meat)
        for _ in range(context.tuning.boss_sides):
            _find_ingredient(context, lambda row: row.side)


def _find_key(context: Context) -> None:
    """Game comes with the spice or side that one of its recipes needs."""
    recipes = context.content.kitchen.recipes.values()
    if keys := [row.key for row in recipes if row.key and row.min_depth <= context.run.depth]:
        _stock(context, context.dice.pick(keys))


def _find_ingredient(context: Context, wanted: Callable[[IngredientRow], bool] = lambda row: True) -> None:
    if rows := [row for row in context.content.kitchen.ingredients.values() if row.weight and wanted(row)]:
        _stock(context, context.dice.weighted(rows, [row.weight for row in rows]).id)


def _stock(context: Context, ingredient: str) -> None:
    if ingredient in context.content.kitchen.ingredients:
        _take(context, "ingredient", ingredient, 1)
