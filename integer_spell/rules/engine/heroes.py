"""Heroes' stats: from level, armaments, age, a gift and the last camp."""

from collections.abc import Mapping
from typing import NamedTuple

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.events.party import LevelGained
from integer_spell.rules.state.meal import Meal
from integer_spell.rules.state.units import GROWN, MASTER, Held, Hero
from integer_spell.rules.tables.content import Content
from integer_spell.rules.vocabulary import GEAR_SLOTS, GearSlot


class Stats(NamedTuple):
    max_hp: int
    max_mp: int
    ability: int
    reach: int


def hundredths_of(content: Content, hero: Hero, meal: Meal, stat: str) -> int:
    """What the last meal, a gift, sleep and age make of `hp`, `mp`, `ability` or `focus`."""
    tuning, gift, years = content.tuning, content.gifts.get(hero.gift), max(0, hero.age - GROWN)
    share: int = 100 + getattr(meal, stat) + (getattr(gift, stat) if gift else 0)
    if stat == "hp":
        return share + tuning.sleep_hp * hero.slept - tuning.age_hp * years
    return share + tuning.age_focus * years * (stat == "focus")


def _stats(content: Content, hero: Hero, gear: Mapping[GearSlot, str], meal: Meal) -> Stats:
    tuning, gained = content.tuning, hero.level - 1
    worn = [content.armaments[armament] for armament in gear.values()]
    station = "master" if hero.id == MASTER else "apprentice"

    def stat(name: str) -> int:
        plain = getattr(tuning, f"{station}_{name}") + getattr(tuning, f"level_{name}") * gained
        armed = plain + sum(getattr(row, name) for row in worn)
        return max(1, int((armed * hundredths_of(content, hero, meal, name) + 50) // 100))

    return Stats(stat("hp"), stat("mp"), stat("ability"), max((row.reach for row in worn), default=1))


def stats_with(context: Context, hero: Hero, gear: Mapping[GearSlot, str]) -> Stats:
    """What the hero's stats would be in that gear."""
    return _stats(context.content, hero, gear, context.run.party.meal)


def refresh_stats(content: Content, hero: Hero, meal: Meal) -> None:
    hero.max_hp, hero.max_mp, hero.ability, hero.reach = _stats(content, hero, hero.gear, meal)
    hero.hp, hero.mp = min(hero.hp, hero.max_hp), min(hero.mp, hero.max_mp)
    hold_inscriptions(content, hero)


def hold_inscriptions(content: Content, hero: Hero) -> None:
    """Make the hero's inscriptions those of what they wear, in the order of the slots."""
    worn = [content.armaments[hero.gear[slot]] for slot in GEAR_SLOTS if slot in hero.gear]
    rows = [row for row in content.powers.values() if row.kind == "inscription"]
    hero.powers = (
        *(held for held in hero.powers if not held.armament),
        *(Held(row.id, armament=each.id) for each in worn if each.inscription is not None for row in rows),
    )


def grow_into(context: Context, hero: Hero) -> None:
    """Work their stats out anew, and give them whatever their maximums have gained."""
    max_hp, max_mp = hero.max_hp, hero.max_mp
    refresh_stats(context.content, hero, context.run.party.meal)
    hero.mp += max(0, hero.max_mp - max_mp)
    # Only healing raises the down.
    if not hero.down:
        hero.hp += max(0, hero.max_hp - max_hp)


def experience_needed(context: Context, hero: Hero) -> int:
    """For the next level, counted from the start of this one."""
    return context.tuning.level_experience * hero.level


def gain_experience(context: Context, hero: Hero, experience: int) -> None:
    hero.experience += experience
    level = hero.level
    while hero.experience >= (needed := experience_needed(context, hero)):
        hero.experience -= needed
        hero.level += 1
    if hero.level > level:
        grow_into(context, hero)
        context.emit(LevelGained(hero.id, hero.level))
