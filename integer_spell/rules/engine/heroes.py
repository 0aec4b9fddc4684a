"""Making heroes, and working out their stats from level, armaments and the last meal."""

from collections.abc import Mapping
from typing import NamedTuple

from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.events.party import LevelGained
from integer_spell.rules.state.meal import Meal
from integer_spell.rules.state.units import APPRENTICE, LONGEST_HERO_NAME, MASTER, Held, Hero, Look
from integer_spell.rules.tables.content import Content
from integer_spell.rules.vocabulary import GEAR_SLOTS, TEMPERAMENTS, GearSlot, Language, Role

_APPRENTICE_LOOKS: tuple[Look, ...] = ("apprentice0", "apprentice1", "apprentice2", "apprentice3")


class Stats(NamedTuple):
    max_hp: int
    max_mp: int
    ability: int
    reach: int


def _stats(content: Content, hero: Hero, gear: Mapping[GearSlot, str], meal: Meal) -> Stats:
    tuning, gained = content.tuning, hero.level - 1
    worn = [content.armaments[armament] for armament in gear.values()]

    def stat(name: str) -> int:
        plain = getattr(tuning, f"{hero.tag}_{name}") + getattr(tuning, f"level_{name}") * gained
        armed = plain + sum(getattr(row, name) for row in worn)
        return max(1, int((armed * (100 + getattr(meal, name)) + 50) // 100))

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


def draw_name(content: Content, dice: Dice, language: Language, taken: str = "") -> str:
    names = [row.name_in(language)[:LONGEST_HERO_NAME] for row in content.names.values()]
    # One roll whatever the names, so that the language never changes the run.
    first = dice.roll(len(names) - 1) if names else 0
    return next((name for name in names[first:] + names[:first] if name != taken), "?")


def new_hero(content: Content, dice: Dice, role: Role, name: str, level: int = 1, not_like: str = "") -> Hero:
    """Fresh, and in the starting gear. `not_like` keeps an apprentice from looking like the master."""
    looks = [look for look in _APPRENTICE_LOOKS if look != not_like]
    hero = Hero(
        id=MASTER if role == "master" else APPRENTICE,
        tag=role,
        name=name,
        look="master" if role == "master" else dice.pick(looks),
        temperament=dice.pick(TEMPERAMENTS),
        level=level,
        gear={row.slot: row.id for row in content.armaments.values() if row.starting in (role, "both")},
        hp=0, max_hp=0, mp=0, max_mp=0, ability=0,
    )  # fmt: skip
    refresh_stats(content, hero, Meal())
    hero.hp, hero.mp = hero.max_hp, hero.max_mp
    return hero


def recruit_level(context: Context) -> int:
    return max(1, context.run.party.master.level - context.tuning.recruit_levels_behind)


def experience_needed(context: Context, hero: Hero) -> int:
    """For the next level, counted from the start of this one."""
    return context.tuning.level_experience * hero.level


def gain_experience(context: Context, hero: Hero, experience: int) -> None:
    hero.experience += experience
    level, max_hp, max_mp = hero.level, hero.max_hp, hero.max_mp
    while hero.experience >= (needed := experience_needed(context, hero)):
        hero.experience -= needed
        hero.level += 1
    if hero.level > level:
        refresh_stats(context.content, hero, context.run.party.meal)
        hero.mp += hero.max_mp - max_mp
        # Only healing raises the down.
        if not hero.down:
            hero.hp += hero.max_hp - max_hp
        context.emit(LevelGained(hero.id, hero.level))
