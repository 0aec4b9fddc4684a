"""What the living can do for the dead, and take from them."""

from copy import copy
from typing import Literal

from msgspec.structs import replace

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.death import welcome
from integer_spell.rules.engine.feelings import change_bond, change_mood
from integer_spell.rules.engine.heroes import new_hero, recruit_level
from integer_spell.rules.engine.hits import Force
from integer_spell.rules.engine.loot import take_treasure
from integer_spell.rules.engine.notebook import (
    check_slot,
    crossed_out,
    page_of,
    put_in_slot,
    with_lines,
    write_discoveries,
    write_page,
)
from integer_spell.rules.state.commands import CopySpell, LayToRest, ReadCorpse, TakeArmament
from integer_spell.rules.state.events.dungeon import CorpseChanged, CorpseRead
from integer_spell.rules.state.graves import Corpse
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.spellbook import LONGEST_MEMO, Page, Spell

_DEFAULT_STRENGTH = 10


def _in_touch(context: Context, corpse_id: str) -> Corpse:
    for corpse in context.run.floor.corpses_in_touch():
        if corpse.id == corpse_id:
            return corpse
    raise Refused("no_corpse_here")


def _is_recorded(context: Context, corpse: Corpse) -> bool:
    return any(other is corpse for other in context.run.floor.corpses)


def _changed(
    context: Context, corpse: Corpse, how: Literal["looted", "healed", "risen", "laid_to_rest"]
) -> None:
    floor = context.run.floor
    change = CorpseChanged(copy(corpse), how, _is_recorded(context, corpse))
    context.emit(change)
    if change.gone:
        floor.corpses = [other for other in floor.corpses if other is not corpse]
        floor.bodies = [other for other in floor.bodies if other is not corpse]


def read_corpse(context: Context, command: ReadCorpse) -> None:
    """A spellbook from another law passes on its text, but no discoveries."""
    corpse = _in_touch(context, command.corpse)
    if corpse.id not in context.run.floor.corpses_read:
        context.run.floor.corpses_read.append(corpse.id)
    book, law = corpse.book, context.law
    pages = book.pages if book.law == law.key else {}
    known = {integer for integer, page in context.run.book.pages.items() if page.effects}
    news = {integer: page.effects for integer, page in pages.items() if page.effects and integer not in known}
    # Working out a long book would be slow, so it is taken at its word if the law is just as it was.
    if book.law_digest != law.digest:
        news = {integer: law.magic(integer).effects for integer in news}
    write_discoveries(context, news)
    context.emit(CorpseRead(corpse.id, len(news)))


def memo_of(context: Context, corpse: Corpse, integer: int) -> str:
    """What the corpse's book says of the integer, crossed out where an edit of the law has made it untrue."""
    page = corpse.book.pages.get(integer, Page())
    edited = corpse.book.law == context.law.key and corpse.book.law_digest != context.law.digest
    stale = edited and page.effects not in ((), context.law.magic(integer).effects)
    return crossed_out(context.content, page) if stale else page.memo


def copy_spell(context: Context, command: CopySpell) -> None:
    corpse, integer = _in_touch(context, command.corpse), command.integer
    if corpse.id not in context.run.floor.corpses_read:
        raise Refused("corpse_unread")
    spell = next((spell for spell in corpse.book.slots if spell and spell.integer == integer), None)
    if spell is None and integer not in corpse.book.pages:
        raise Refused("not_in_notebook", integer=integer)
    if command.slot is not None:
        check_slot(context, command.slot)
    page = page_of(context, integer)
    theirs = memo_of(context, corpse, integer)
    # Their memo comes over as they wrote it, unless ours has lines of its own to keep.
    lines = theirs.split("\n")
    memo = theirs if set(page.memo.splitlines()) <= set(lines) else with_lines(page.memo, lines)
    if not set(lines) - {""} <= set(memo.split("\n")):
        raise Refused("memo_full", most=LONGEST_MEMO)
    write_page(context, integer, replace(page, memo=memo))
    if command.slot is not None:
        put_in_slot(context, command.slot, spell or Spell(str(integer), integer, _DEFAULT_STRENGTH))


def take_armament(context: Context, command: TakeArmament) -> None:
    corpse = _in_touch(context, command.corpse)
    if corpse.looted:
        raise Refused("already_looted")
    armament = corpse.gear.get(command.slot)
    if armament not in context.content.armaments or armament is None:
        raise Refused("nothing_worn")
    corpse.gear = {slot: worn for slot, worn in corpse.gear.items() if slot != command.slot}
    corpse.looted = True
    take_treasure(context, armament)
    _changed(context, corpse, "looted")


def lay_to_rest(context: Context, command: LayToRest) -> None:
    _changed(context, _in_touch(context, command.corpse), "laid_to_rest")
    change_bond(context, context.tuning.burial_bond)
    change_mood(context, context.tuning.burial_mood, "burial")


def healable_corpse(context: Context, corpse_id: str, integer: int) -> Corpse:
    corpse = _in_touch(context, corpse_id)
    if not _is_recorded(context, corpse):
        raise Refused("beyond_healing")
    if (known := context.run.book.known(integer)) and "heal" not in known:
        raise Refused("target_down")
    return corpse


def cast_on_corpse(context: Context, corpse: Corpse, force: Force) -> None:
    """The dead resist nothing, so a heal pays off its whole strength."""
    if "heal" not in force.traits:
        return
    hp = corpse.hp + force.strength
    corpse.hp = min(hp, 0)
    _changed(context, corpse, "risen" if hp > 0 else "healed")
    if hp > 0 and context.run.party.apprentice is None:
        # In plain gear and at a recruit's level, or dying well-armed would be a way to farm.
        risen = new_hero(context.content, context.dice, "apprentice", corpse.name, recruit_level(context))
        risen.look, risen.temperament, risen.hp = corpse.look, corpse.temperament, min(hp, risen.max_hp)
        welcome(context, risen, risen=True)
