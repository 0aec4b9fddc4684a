"""What the living can do for the dead, and take from them."""

from copy import copy
from typing import Literal

from msgspec.structs import replace

from integer_spell.rules.commands import CopySpell, LayToRest, ReadCorpse, TakeArmament
from integer_spell.rules.context import Context
from integer_spell.rules.dungeon.graves import Corpse
from integer_spell.rules.dungeon.loot import take_treasure
from integer_spell.rules.events.dungeon import CorpseChanged, CorpseRead
from integer_spell.rules.magic.force import Force
from integer_spell.rules.magic.notebook import (
    check_slot,
    discover,
    page_of,
    put_in_slot,
    with_lines,
    write_page,
)
from integer_spell.rules.magic.spellbook import LONGEST_MEMO, Spell
from integer_spell.rules.party.death import welcome
from integer_spell.rules.party.feelings import change_bond, change_mood
from integer_spell.rules.party.heroes import new_hero, recruit_level
from integer_spell.rules.refusal import Refused

_DEFAULT_STRENGTH = 10


def _in_touch(game: Context, corpse_id: str) -> Corpse:
    for corpse in game.run.floor.corpses_in_touch():
        if corpse.id == corpse_id:
            return corpse
    raise Refused("no_corpse_here")


def _is_recorded(game: Context, corpse: Corpse) -> bool:
    return any(other is corpse for other in game.run.floor.corpses)


def _changed(
    game: Context, corpse: Corpse, how: Literal["looted", "healed", "risen", "laid_to_rest"]
) -> None:
    floor = game.run.floor
    change = CorpseChanged(copy(corpse), how, _is_recorded(game, corpse))
    game.emit(change)
    if change.gone:
        floor.corpses = [other for other in floor.corpses if other is not corpse]
        floor.bodies = [other for other in floor.bodies if other is not corpse]


def read_corpse(game: Context, command: ReadCorpse) -> None:
    """A spellbook from another law passes on its text, but no discoveries."""
    corpse = _in_touch(game, command.corpse)
    if corpse.id not in game.run.floor.corpses_read:
        game.run.floor.corpses_read.append(corpse.id)
    pages = corpse.book.pages if corpse.book.law == game.law.key else {}
    discoveries = sum(discover(game, integer) for integer, page in pages.items() if page.effects)
    game.emit(CorpseRead(corpse.id, discoveries))


def copy_spell(game: Context, command: CopySpell) -> None:
    corpse, integer = _in_touch(game, command.corpse), command.integer
    if corpse.id not in game.run.floor.corpses_read:
        raise Refused("corpse_unread")
    spell = next((spell for spell in corpse.book.slots if spell and spell.integer == integer), None)
    if spell is None and integer not in corpse.book.pages:
        raise Refused("not_in_notebook", integer=integer)
    if command.slot is not None:
        check_slot(game, command.slot)
    page = page_of(game, integer)
    theirs = corpse.book.pages[integer].memo if integer in corpse.book.pages else ""
    # Their memo comes over as they wrote it, unless ours has lines of its own to keep.
    lines = theirs.split("\n")
    memo = theirs if set(page.memo.splitlines()) <= set(lines) else with_lines(page.memo, lines)
    if not set(lines) - {""} <= set(memo.split("\n")):
        raise Refused("memo_full", most=LONGEST_MEMO)
    write_page(game, integer, replace(page, memo=memo))
    if command.slot is not None:
        put_in_slot(game, command.slot, spell or Spell(str(integer), integer, _DEFAULT_STRENGTH))


def take_armament(game: Context, command: TakeArmament) -> None:
    corpse = _in_touch(game, command.corpse)
    if corpse.looted:
        raise Refused("already_looted")
    armament = corpse.gear.get(command.slot)
    if armament not in game.content.armaments or armament is None:
        raise Refused("nothing_worn")
    corpse.gear = {slot: worn for slot, worn in corpse.gear.items() if slot != command.slot}
    corpse.looted = True
    take_treasure(game, armament)
    _changed(game, corpse, "looted")


def lay_to_rest(game: Context, command: LayToRest) -> None:
    _changed(game, _in_touch(game, command.corpse), "laid_to_rest")
    change_bond(game, game.tuning.burial_bond)
    change_mood(game, game.tuning.burial_mood, "burial")


def healable_corpse(game: Context, corpse_id: str, integer: int) -> Corpse:
    corpse = _in_touch(game, corpse_id)
    if not _is_recorded(game, corpse):
        raise Refused("beyond_healing")
    if (known := game.run.book.known(integer)) and "heal" not in known:
        raise Refused("target_down")
    return corpse


def cast_on_corpse(game: Context, corpse: Corpse, force: Force) -> None:
    """The dead resist nothing, so a heal pays off its whole strength."""
    if "heal" not in force.traits:
        return
    hp = corpse.hp + force.strength
    corpse.hp = min(hp, 0)
    _changed(game, corpse, "risen" if hp > 0 else "healed")
    if hp > 0 and game.run.party.apprentice is None:
        # In plain gear and at a recruit's level, or dying well-armed would be a way to farm.
        risen = new_hero(game.content, game.dice, "apprentice", corpse.name, recruit_level(game))
        risen.look, risen.temperament, risen.hp = corpse.look, corpse.temperament, min(hp, risen.max_hp)
        welcome(game, risen, risen=True)
