"""What chests hold and monsters leave, and the hints on signs and loose pages."""

from typing import get_args

from integer_spell.rules.context import Context
from integer_spell.rules.dice import Dice
from integer_spell.rules.dungeon.plan import Chest, LooseItem
from integer_spell.rules.events.dungeon import Found
from integer_spell.rules.events.magic import Hinted
from integer_spell.rules.magic.notebook import keep_hint
from integer_spell.rules.party.state import adjust_count
from integer_spell.rules.tables import ArmamentRow, ItemRow, LawEffect, MonsterRow
from integer_spell.rules.vocabulary import Effect

GAME_MEAT = "game"
# A rich chest draws from this much deeper.
_RICH_DEPTHS = 3
_HINTED: tuple[Effect, ...] = (*get_args(LawEffect), "rewind", "void")


def is_treasure(game: Context, name: str) -> bool:
    return name in ("key", "page") or name in game.content.items or name in game.content.armaments


def draw_treasure(game: Context, dice: Dice, holder: Chest | LooseItem) -> str:
    rich = isinstance(holder, Chest) and holder.rich
    armament = rich or (isinstance(holder, Chest) and dice.chance(game.tuning.armament_share))
    depth = max(1, game.run.depth) + _RICH_DEPTHS * rich
    table = game.content.armaments if armament else game.content.items
    rows: list[ArmamentRow | ItemRow] = [
        row for row in table.values() if row.weight and row.min_depth <= depth
    ]
    # Armaments of the deeper kinds crowd out those that the pair have long outgrown.
    weights = [row.weight * (row.min_depth + 1 if armament else 1) for row in rows]
    return dice.weighted(rows, weights).id if rows else "page"


def draw_hint(game: Context, dice: Dice, effect: Effect | None) -> tuple[int | None, Effect]:
    """An integer that has the effect under the law in force: one that is new to the pair, if any is."""
    effect = effect or dice.pick(_HINTED)
    examples = game.law.examples(effect)
    fresh = [integer for integer in examples if integer not in game.run.book.pages] or examples
    return (dice.pick(fresh) if fresh else None), effect


def take_treasure(game: Context, name: str) -> None:
    party = game.run.party
    if name == "key":
        game.run.floor.keys += 1
        game.emit(Found("key"))
    elif name in game.content.items:
        adjust_count(party.items, name, 1)
        game.emit(Found("item", name))
    elif name in game.content.armaments:
        adjust_count(party.armaments, name, 1)
        game.emit(Found("armament", name))
    else:
        _read_page(game)


def _read_page(game: Context) -> None:
    for effect in game.dice.shuffled(_HINTED):
        integer, _ = draw_hint(game, game.dice, effect)
        if integer is not None and integer not in game.run.book.pages:
            keep_hint(game, Hinted(integer, (effect,), "page"))
            return


def open_chest(game: Context, chest: Chest) -> None:
    take_treasure(game, chest.item)
    if game.dice.chance(game.region.pages):
        _read_page(game)
    if game.dice.chance(game.tuning.chest_food):
        _find_ingredient(game)


def drop_food(game: Context, monster: MonsterRow) -> None:
    if monster.kind == "beast":
        _find_ingredient(game, GAME_MEAT)
    elif monster.experience and game.dice.chance(game.tuning.monster_food):
        _find_ingredient(game)


def _find_ingredient(game: Context, name: str = "") -> None:
    ingredients = game.content.kitchen.ingredients
    if not name and (rows := [row for row in ingredients.values() if row.weight]):
        name = game.dice.weighted(rows, [row.weight for row in rows]).id
    if name in ingredients:
        adjust_count(game.run.party.pantry, name, 1)
        game.emit(Found("ingredient", name))
