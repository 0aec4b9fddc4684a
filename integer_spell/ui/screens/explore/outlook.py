"""How the pair stand against the depth, and the fights that they have passed by on this floor."""

from fractions import Fraction
from itertools import count

from integer_spell.content.locale import Translator
from integer_spell.rules.battle.encounter import monsters_met
from integer_spell.rules.battle.ending import experience_for
from integer_spell.rules.dungeon.descent import region_at
from integer_spell.rules.dungeon.sight import visible_monsters
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.itinerary import is_boss_depth
from integer_spell.rules.engine.monsters import grown
from integer_spell.rules.state.cells import has, mask_of, surround
from integer_spell.rules.state.units import Monster
from integer_spell.ui.base import theme
from integer_spell.ui.screens.explore.facts import Description, Fact

# Of the floors' experience. Whoever fights what they meet keeps up with the level that it gives.
_FAIR_SHARE = Fraction(5, 6)


def fair_level(context: Context) -> int:
    """The level from a fair share of the earlier floors' fights. It is 1 where the tables cannot tell."""
    if not context.tuning.fights or context.dungeon.floors:
        return 1
    floors = range(1, context.run.depth)
    experience = _FAIR_SHARE * sum(_experience_on(context, depth) for depth in floors)
    step = context.tuning.level_experience
    return next(level for level in count(1) if step * level * (level + 1) // 2 > experience)


def _experience_on(context: Context, depth: int) -> int:
    content, region = context.content, region_at(context, depth)
    bands = [b for b in content.encounters.values() if b.region in (region, "") and b.min_depth <= depth]
    total = sum(band.weight * content.monsters[each].experience for band in bands for each in band.members)
    has_boss = is_boss_depth(context.dungeon, depth)
    fights = context.tuning.fights - has_boss
    boss = content.monsters[content.regions[region].boss].experience * has_boss
    return grown(context.tuning, total * fights // max(1, sum(band.weight for band in bands)) + boss, depth)


def known_monsters(context: Context) -> list[Monster]:
    """Those in sight, and those that were seen asleep or standing guard."""
    floor, in_sight = context.run.floor, {monster.id for monster in visible_monsters(context)}
    return [
        monster
        for monster in floor.monsters
        if monster.id in in_sight
        or (monster.movement in ("still", "sleep") and has(floor.seen, monster.cell))
    ]


def would_be_joined(context: Context, monster: Monster) -> bool:
    """By a band other than its own, of which the pair know."""
    met = {each.id for each in monsters_met(context, monster) if each.band not in (0, monster.band)}
    return bool(met) and any(each.id in met for each in known_monsters(context))


def prey_among(context: Context, monsters: list[Monster]) -> list[Monster]:
    """Those worth a fight for its experience. A boss, its escort and a nemesis are no mere practice."""
    dangerous = surround(mask_of(m.cell for m in context.run.floor.monsters if m.boss or m.nemesis))
    return [
        m for m in monsters if context.row(m).experience and not m.wanderer and not has(dangerous, m.cell)
    ]


def outlook(tr: Translator, context: Context, prey: list[Monster], fair: int) -> Description | None:
    """A warning if the master is under the `fair` level; else the fights that are left, if any."""
    level = context.run.party.master.level
    if context.run.is_taught:
        return None
    amount = experience_for(context, prey)
    fights = (
        Fact(tr("outlook.left", count=len(prey), amount=amount), theme.PARCHMENT),
        Fact(tr("action.hunt"), action="hunt"),
    ) * bool(prey)
    if level < fair:
        warning = Fact(tr("outlook.behind.why", level=level, fair=fair), theme.AMBER)
        advice = fights or (Fact(tr("outlook.behind.how"), theme.MUTED),)
        return Description(tr("outlook.behind.title"), "icon/danger", (warning, *advice))
    return Description(tr("outlook.title"), "icon/struggle", fights) if prey else None
