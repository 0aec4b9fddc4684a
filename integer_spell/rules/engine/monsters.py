"""Making monsters, and how they grow with depth."""

from fractions import Fraction
from math import isqrt

from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.context import Context
from integer_spell.rules.formula import divide_half_up, round_half_up
from integer_spell.rules.state.units import Held, Monster
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.powers import INBORN_KINDS
from integer_spell.rules.tables.rows import MonsterRow
from integer_spell.rules.tuning import Tuning
from integer_spell.rules.vocabulary import Cell


def grown(tuning: Tuning, stat: int, level: int) -> int:
    """A stat from the monsters table, at the depth `level`."""
    deeper = level - 1
    if not stat or deeper <= 0:
        return stat
    # In integers, since it is asked for very often.
    (line, per_line), (curve, per_curve) = (
        each.as_integer_ratio() for each in (tuning.growth, tuning.growth_squared)
    )
    bottom = per_line * per_curve
    top = stat * (bottom + deeper * (line * per_curve + curve * per_line * deeper))
    return divide_half_up(top, bottom)


def extra_hp(tuning: Tuning, level: int) -> Fraction:
    """As a share. Theorems multiply the pair's damage and not their HP, so HP alone grows faster."""
    deeper = max(0, level - 1)
    return deeper * (tuning.hp_growth + tuning.hp_growth_squared * deeper)


def root_of(depth: int) -> Fraction:
    """The square root to two places, which every machine agrees on."""
    return Fraction(isqrt(max(depth, 1) * 10_000), 100)


def pace_at(tuning: Tuning, depth: int) -> int:
    """Hundredths of a move for each step of the pair."""
    return int(100 * min(tuning.pace + tuning.pace_growth * root_of(depth), tuning.fastest_pace))


def draw_kind(context: Context, dice: Dice, beasts: bool = True) -> MonsterRow | None:
    """One of the region's monsters, by weight."""
    kinds = ("common", "beast") if beasts else ("common",)
    roaming = [row for row in context.content.monsters.values() if row.weight and row.kind in kinds]
    rows = [row for row in roaming if row.region in (context.run.floor.region, "")] or roaming
    return dice.weighted(rows, [row.weight for row in rows]) if rows else None


def hold_nature(content: Content, monster: Monster) -> None:
    """Make the monster's nature that of its row."""
    nature = content.monsters[monster.tag].nature
    monster.powers = tuple(
        held
        for held in monster.powers
        if held.id == nature or content.powers[held.id].kind not in INBORN_KINDS
    )
    if nature and not monster.held(nature):
        monster.hold(Held(nature))


def phase_end(row: MonsterRow, monster: Monster, phase: int) -> int:
    """The HP at which that phase is over. Phase 0 ends at full HP, and the last at none."""
    phases = row.phases or 1
    return monster.max_hp * max(0, phases - phase) // phases


def new_monster(context: Context, row: MonsterRow, cell: Cell, level: int) -> Monster:
    floor = context.run.floor
    hp, mp, ability = (grown(context.tuning, stat, level) for stat in (row.hp, row.mp, row.ability))
    # A boss's row is sized for the builds that first meet it.
    is_returning = row.kind == "boss" and 0 < context.dungeon.last_depth < context.run.depth
    again = 1 + context.tuning.returning_boss_hp * is_returning
    hp = round_half_up(hp * (1 + extra_hp(context.tuning, level)) * again)
    monster = Monster(
        id=floor.next_id, tag=row.id, cell=cell, level=level, movement=row.movement, boss=row.kind == "boss",
        hp=hp, max_hp=hp, mp=mp, max_mp=mp, ability=ability, rank=row.rank, reach=row.reach,
    )  # fmt: skip
    floor.next_id += 1
    hold_nature(context.content, monster)
    return monster


def add_monster(context: Context, row: MonsterRow, cell: Cell, level: int) -> Monster:
    """Put a new one on the floor."""
    monster = new_monster(context, row, cell, level)
    context.run.floor.monsters.append(monster)
    return monster
