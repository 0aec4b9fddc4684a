"""What the living can do for the dead, and take from them."""

from copy import copy

from msgspec.structs import replace

from integer_spell.rules.dungeon.nemesis import disturb
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.feelings import change_bond, change_mood
from integer_spell.rules.engine.hits import Force
from integer_spell.rules.engine.ink import change_ink
from integer_spell.rules.engine.loot import take_things, take_treasure
from integer_spell.rules.engine.notebook import (
    check_slot,
    crossed_out,
    page_of,
    put_in_slot,
    with_lines,
    write_discoveries,
    write_page,
)
from integer_spell.rules.engine.recruits import (
    names_in_line,
    new_hero,
    recruit_level,
    refreshed,
    unlike,
    welcome,
)
from integer_spell.rules.state.commands import CopySpell, LayToRest, ReadCorpse, TakeArmament, TakeFromPack
from integer_spell.rules.state.events.dungeon import CorpseChange, CorpseChanged, CorpseRead, SceneReached
from integer_spell.rules.state.events.party import GuestRose
from integer_spell.rules.state.graves import INK, Corpse
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.spellbook import LONGEST_MEMO, Page, Spell
from integer_spell.rules.state.units import Hero
from integer_spell.rules.vocabulary import GearSlot, Role

_DEFAULT_STRENGTH = 10


def _in_touch(context: Context, corpse_id: str) -> Corpse:
    for corpse in context.run.floor.corpses_in_touch():
        if corpse.id == corpse_id:
            return corpse
    raise Refused("no_corpse_here")


def is_recorded(context: Context, corpse: Corpse) -> bool:
    """True for a corpse from a death record, and False for a hero who died in this run."""
    return any(other is corpse for other in context.run.floor.corpses)


def _changed(context: Context, corpse: Corpse, how: CorpseChange) -> None:
    floor = context.run.floor
    change = CorpseChanged(copy(corpse), how, is_recorded(context, corpse))
    context.emit(change)
    if how != "laid_to_rest":
        disturb(context, corpse)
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


def takes_left(context: Context, corpse: Corpse) -> int:
    return 0 if corpse.looted else max(0, context.tuning.corpse_takes - corpse.taken)


def worn_by(context: Context, corpse: Corpse) -> dict[GearSlot, str]:
    """Less what the tables no longer have."""
    return {slot: worn for slot, worn in corpse.gear.items() if worn in context.content.armaments}


def carried_by(context: Context, corpse: Corpse) -> dict[str, int]:
    """Less what the tables no longer have, or have no use for."""
    content = context.content
    known = {
        *content.items,
        *content.armaments,
        *content.kitchen.ingredients,
        INK if content.theorems else "",
    }
    return {thing: count for thing, count in corpse.pack.items() if thing and thing in known}


def _to_loot(context: Context, corpse_id: str) -> Corpse:
    corpse = _in_touch(context, corpse_id)
    if not takes_left(context, corpse):
        raise Refused("already_looted")
    return corpse


def _count_take(context: Context, corpse: Corpse) -> None:
    if takes_left(context, corpse) == 1:
        corpse.looted = True
    else:
        corpse.taken += 1
    _changed(context, corpse, "looted")


def take_armament(context: Context, command: TakeArmament) -> None:
    corpse = _to_loot(context, command.corpse)
    if (armament := worn_by(context, corpse).get(command.slot)) is None:
        raise Refused("nothing_worn")
    corpse.gear = {slot: worn for slot, worn in corpse.gear.items() if slot != command.slot}
    take_treasure(context, armament)
    _count_take(context, corpse)


def take_from_pack(context: Context, command: TakeFromPack) -> None:
    corpse = _to_loot(context, command.corpse)
    if (count := carried_by(context, corpse).get(command.thing)) is None:
        raise Refused("not_carried")
    corpse.pack = {thing: number for thing, number in corpse.pack.items() if thing != command.thing}
    if command.thing == INK:
        change_ink(context, count, "corpse")
    else:
        take_things(context, command.thing, count)
    _count_take(context, corpse)


def lay_to_rest(context: Context, command: LayToRest) -> None:
    _changed(context, _in_touch(context, command.corpse), "laid_to_rest")
    change_bond(context, context.tuning.burial_bond, "burial")
    change_mood(context, context.tuning.burial_mood, "burial")


def why_not_heal(context: Context, corpse: Corpse) -> Refused | None:
    party = context.run.party
    if corpse.lost or not is_recorded(context, corpse):
        return Refused("beyond_healing")
    return Refused("has_guest", name=party.guest.name) if party.guest and party.apprentice else None


def strength_to_raise(corpse: Corpse) -> int:
    return 1 - corpse.hp


def healable_corpse(context: Context, corpse_id: str, integer: int) -> Corpse:
    corpse = _in_touch(context, corpse_id)
    if refusal := why_not_heal(context, corpse):
        raise refusal
    if (known := context.run.book.known(integer)) and "heal" not in known:
        raise Refused("target_down")
    return corpse


def cast_on_corpse(context: Context, corpse: Corpse, force: Force) -> None:
    """The dead resist nothing, so a heal pays off its whole strength."""
    if "heal" not in force.traits:
        return
    hp, party = corpse.hp + force.strength, context.run.party
    corpse.hp = min(hp, 0)
    _changed(context, corpse, "risen" if hp > 0 else "healed")
    if hp > 0 and party.apprentice is None:
        welcome(context, _risen(context, corpse, "apprentice", hp), risen=True)
    elif hp > 0 and context.tuning.guests:
        guest = party.guest = _risen(context, corpse, "guest", hp)
        context.emit(GuestRose(guest.snapshot()))
        context.emit(SceneReached("guest", fallen=guest.name))


def _risen(context: Context, corpse: Corpse, role: Role, hp: int) -> Hero:
    """In plain gear and at a recruit's level, or dying well-armed would be a way to farm."""
    name = unlike(corpse.name, names_in_line(context.run))
    hero = new_hero(context.content, context.dice, role, name, recruit_level(context))
    hero.look, hero.temperament, hero.age = corpse.look, corpse.temperament, corpse.age
    hero.last_heard = context.run.party.master.last_heard
    if context.tuning.guests:
        # Whole enough to be of use, since the heal that is offered leaves nothing over.
        refreshed(context.content, hero, context.run.party.meal)
        hp += hero.max_hp // 2
    hero.hp = min(hp, hero.max_hp)
    return hero
