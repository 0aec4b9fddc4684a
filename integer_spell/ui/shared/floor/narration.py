"""Puts what happens on the floor into words."""

from collections.abc import Mapping
from math import dist
from typing import NamedTuple

from integer_spell.arithmetic.conditions import unmet_by
from integer_spell.content.locale import Translator
from integer_spell.content.wording import miss_text, signed, theorem_name
from integer_spell.rules.state.events import battle, dungeon, floor_magic, magic, party, theorems
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.plan import FloorPlan, RuneDoor, RuneStone, Sign, Thing
from integer_spell.rules.state.units import APPRENTICE, Monster
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.rows import RegionRow
from integer_spell.ui.base import theme
from integer_spell.ui.shared.bond import bond_gain_text
from integer_spell.ui.shared.finds import count_text, found_row
from integer_spell.ui.shared.floor.devices import has_riddle, own_words, riddle_text
from integer_spell.ui.shared.nemesis import titled
from integer_spell.ui.shared.record_words import monster_name
from integer_spell.ui.shared.words import effects_text, status_name

# By unit id. A monster's name depends on the language, so the monster is kept.
Names = Mapping[int, str | Monster]
_BESIDE = 8  # Cells.


class JournalLine(NamedTuple):
    text: str
    colour: theme.Colour = theme.TEXT


def floor_title(tr: Translator, plan: FloorPlan, region: RegionRow) -> str:
    return own_words(tr, plan.title, plan.title_ja) or tr.name(region)


def sign_text(
    tr: Translator, content: Content, sign: Sign, integer: int | None, door: Thing | None = None
) -> str:
    """Beside a rune `door`, a hint says that it is about something else."""
    lines = [own_words(tr, sign.text, sign.text_ja)]
    if integer is not None and sign.hint is not None and sign.hint != "any":
        key = "explore.sign.aside" if door else "explore.sign.hint"
        lines.append(tr(key, n=signed(integer), effects=tr.name(content.effects[sign.hint])))
    return "\n".join(filter(None, lines)) or tr("explore.sign.blank")


def rune_door_near(floor: Floor, sign: Sign) -> Thing | None:
    doors = (each.thing for each in floor.fixtures if isinstance(each.thing, RuneDoor) and not each.used)
    return next((door for door in doors if dist(door.cell, sign.cell) <= _BESIDE), None)


def stone_miss_text(tr: Translator, stone: RuneStone, integer: int) -> str:
    return miss_text(tr, integer, unmet_by(stone.condition, integer))


def school_spell_line(tr: Translator, content: Content, event: magic.Discovered) -> JournalLine:
    effects = effects_text(tr, content, event.effects)
    return JournalLine(tr("explore.log.school_spell", n=signed(event.integer), effects=effects), theme.GOLD)


def narrate(
    tr: Translator, content: Content, names: Names, event: Event, thing: Thing | None = None
) -> JournalLine | None:
    """None for an event that the screen shows well enough without words. `thing` is its door or device."""

    def say(
        key: str, colour: theme.Colour = theme.TEXT, unit: int | None = None, **values: object
    ) -> JournalLine:
        if unit is not None:
            who = names.get(unit, "")
            values["name"] = (
                who if isinstance(who, str) else titled(tr, monster_name(tr, content, who.tag), who)
            )
        return JournalLine(tr(f"explore.log.{key}", **values), colour)

    match event:
        case dungeon.Rested(steps) if steps:
            return say("rested", theme.MUTED, count=steps)
        case dungeon.DoorOpened(kind=kind):
            return say(f"opened.{kind}", theme.MUTED if kind == "door" else theme.GOLD)
        case dungeon.RuneDoorHeld(integer) if isinstance(thing, RuneDoor) and has_riddle(thing):
            return say("riddle_held", theme.AMBER, n=signed(integer), riddle=riddle_text(tr, thing))
        case dungeon.RuneDoorHeld(integer, unmet):
            return say("rune_held", theme.AMBER, why=miss_text(tr, integer, unmet))
        case dungeon.ChestOpened():
            return say("chest", theme.MUTED)
        case dungeon.Found():
            row = found_row(content, event)
            times = count_text(event)
            return say("found", theme.GOLD, thing=tr.name(row) + times) if row else say("key", theme.GOLD)
        case dungeon.SignRead(sign, integer):
            text = sign_text(tr, content, sign, integer, thing)
            return say("sign", theme.PARCHMENT, text=text.replace("\n", " "))
        case dungeon.MonsterNoticed(unit):
            return say("noticed" if unit in names else "noticed_unseen", theme.BAD, unit)
        case dungeon.WandererCame():
            return say("wanderer", theme.BAD)
        case dungeon.StairsOpened():
            return say("stairs_opened", theme.GOLD)
        case dungeon.CorpseRead(discoveries=count) if count:
            return say("corpse_read", theme.ICE, count=count)
        case dungeon.NemesisBeaten(victim=victim):
            return JournalLine(tr("nemesis.avenged", victim=victim), theme.GOLD)
        case dungeon.CorpseChanged(corpse, how) if how != "avenged":
            return say(f"corpse.{how}", theme.ICE, name=corpse.name, hp=signed(corpse.hp))
        case magic.SpellCast(caster, _, integer, strength, cost):
            return say("cast", theme.SKY, caster, n=signed(integer), strength=strength, cost=cost)
        case magic.ItemUsed(user, _, item):
            return say("item", theme.TEXT, user, thing=tr.name(content.items[item]))
        case magic.HpChanged(unit) if unit not in names:
            return None  # A monster out of sight, as one that was fled from may be.
        case magic.HpChanged(unit, change, healing=True):
            return say("healed" if change else "unhurt", theme.GOOD, unit, amount=change)
        case magic.HpChanged(unit, change, cause=cause):
            if change and cause in content.powers and content.powers[cause].is_status:
                return say("ailing", theme.BAD, unit, amount=-change, status=status_name(tr, content, cause))
            key = "spared" if not change else "spikes" if cause == "spikes" else "hurt"
            return say(key, theme.BAD, unit, amount=-change)
        case magic.MpChanged(unit, change, cause="drain"):
            return say("drained", theme.VIOLET, unit, amount=-change)
        case magic.Raised(unit):
            return say("raised", theme.GOOD, unit)
        case magic.StatusGained(unit, status):
            about = tr.description(content.powers[status])
            return say(
                "status_gained", theme.AMBER, unit, status=status_name(tr, content, status), about=about
            )
        case magic.StatusResisted(unit, status):
            return say("status_resisted", theme.MUTED, unit, status=status_name(tr, content, status))
        case magic.StatusEnded(unit, status):
            return say("status_ended", theme.MUTED, unit, status=status_name(tr, content, status))
        case magic.Discovered(integer, effects):
            return say(
                "discovered", theme.GOLD, n=signed(integer), effects=effects_text(tr, content, effects)
            )
        case magic.Hinted(integer, effects, "page"):
            return say("page", theme.PARCHMENT, n=signed(integer), effects=effects_text(tr, content, effects))
        case magic.Hinted(integer):
            return say("noted", theme.MUTED, n=signed(integer))
        case party.MoodChanged(change):
            return say("mood_up" if change > 0 else "mood_down", theme.PINK, APPRENTICE)
        case party.BondChanged():
            return JournalLine(bond_gain_text(tr, event), theme.PINK)
        case party.Aged(master):
            return say(f"aged.{master.age}", theme.AMBER, name=master.name)
        case party.GuestRose(guest):
            return say("guest_rose", theme.GOLD, name=guest.name)
        case party.GuestLeft(guest):
            return say("guest_left", theme.ICE, name=guest.name)
        case party.LevelGained(unit, level):
            return say("level", theme.GOLD, unit, level=level)
        case party.HeroDied(hero, cause):
            return say("died_in_bed" if cause == "age" else "died", theme.BAD, name=hero.name)
        case party.Succeeded(heir=heir, legacy=legacy) if legacy:
            return say("legacy", theme.GOLD, name=heir.name, legacy=theorem_name(tr, content, legacy))
        case party.Succeeded(heir=heir):
            return say("succeeded", theme.GOLD, name=heir.name)
        case party.ApprenticeJoined(apprentice):
            return say("joined", theme.GOLD, name=apprentice.name)
        case battle.BattleWon(experience):
            return say("won" if experience else "won_nothing", theme.GOOD, amount=experience)
        case theorems.InkChanged(change, ink):
            return say("ink_gained" if change > 0 else "ink_spent", theme.ICE, amount=abs(change), ink=ink)
        case theorems.TheoremTaken(taken, given_up):
            name = tr.name(content.theorems[taken.id])
            if given_up:
                return say(
                    "theorem_swapped", theme.GOLD, name=name, old=tr.name(content.theorems[given_up.id])
                )
            return say("theorem_taken", theme.GOLD, name=name)
        case theorems.TheoremStudied(theorem):
            return say("studied", theme.GOLD, name=theorem_name(tr, content, theorem))
        case theorems.WorkedOut(answer) if answer is not None:
            return say("worked_out", theme.SKY, APPRENTICE, n=signed(answer))
        case battle.Fled():
            return say("fled", theme.AMBER)
        case floor_magic.GroundChanged(how, cells):
            return say(f"ground.{how}", theme.TAN, count=len(cells))
        case floor_magic.IceHeld():
            return say("ice_held", theme.AMBER)
        case floor_magic.SecretShown(kind=kind):
            return say(f"secret.{kind}", theme.GOLD)
        case floor_magic.Hid(steps):
            return say("hid", theme.VIOLET, count=steps)
        case floor_magic.CameIntoView():
            return say("came_into_view", theme.AMBER)
        case floor_magic.NoiseMade(drawn=drawn):
            seen = sum(unit in names for unit in drawn)
            return say("noise_heard" if seen else "noise", theme.MUTED, count=seen)
        case floor_magic.Charmed(unit, charm, steps):
            return say(f"charmed.{charm}", theme.GOOD, unit, count=steps)
        case floor_magic.CharmResisted(unit):
            return say("charm_resisted", theme.BAD, unit)
        case floor_magic.Switched(on=on) if thing:
            return say(f"switched.{thing.kind}_{'on' if on else 'off'}", theme.MUTED)
        case floor_magic.StoneStruck(integer=integer, held=True):
            return say("stone_holds", theme.SKY, n=signed(integer))
        case floor_magic.StoneStruck(integer=integer) if isinstance(thing, RuneStone):
            return say("stone_refuses", theme.AMBER, why=stone_miss_text(tr, thing, integer))
        case floor_magic.GateOpened():
            return say("gate_opened", theme.GOLD)
        case floor_magic.ApprenticeWaits():
            return say("waits", theme.TEXT, APPRENTICE)
        case floor_magic.ApprenticeReturned():
            return say("returned", theme.TEXT, APPRENTICE)
        case floor_magic.Stalked(unit):
            return say("stalked", theme.BAD, unit)
    return None
