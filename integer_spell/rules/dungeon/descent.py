"""Choosing and entering the next floor."""

from copy import copy

from integer_spell.rules.dice import Dice
from integer_spell.rules.dungeon.nemesis import place_nemesis
from integer_spell.rules.dungeon.populate import populate
from integer_spell.rules.dungeon.sight import look_around
from integer_spell.rules.engine.age import burn_candle
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.itinerary import (
    boss_depth_from,
    floors_called,
    is_boss_depth,
    region_in_order,
)
from integer_spell.rules.engine.score import score_depth
from integer_spell.rules.state.cells import bit, has
from integer_spell.rules.state.events.dungeon import FloorEntered
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.rules.state.variants import draw_form

_NO_REPEAT_WITHIN = 10


def region_at(context: Context, depth: int) -> str:
    dungeon = context.dungeon
    regions = (
        Dice.seeded(context.run.seed, "regions").shuffled(dungeon.regions)
        if dungeon.dealt
        else dungeon.regions
    )
    return region_in_order(dungeon, regions, depth)


def floors_waiting(context: Context, depth: int) -> dict[int, str]:
    """By depth, the floors that death records will bring before the region's boss."""
    if depth == LESSON_DEPTH:
        return {}
    depths = range(depth + 1, boss_depth_from(context.dungeon, depth))
    waiting = {later: context.world.floor_waiting_at(context.run.dungeon, later) for later in depths}
    return {later: floor for later, floor in waiting.items() if floor is not None}


def _listed_plan(context: Context, depth: int) -> FloorPlan | None:
    """The floor that the dungeon lists for this depth. Of two namesakes, the later one wins."""
    if not 1 <= depth <= len(context.dungeon.floors):
        return None
    plans = {plan.id: plan for plan in context.world.plans()}
    found = floors_called(context.dungeon.floors[depth - 1], plans)
    return plans[found[-1]] if found else None


def _spoken_for(context: Context, plans: list[FloorPlan]) -> set[str]:
    """Floors that a designer made for another dungeon's list. The game's own, with no colon, serve all."""
    others = (row for row in context.content.dungeons.values() if row is not context.dungeon)
    names = {name for row in others for name in row.floors} - set(context.dungeon.floors)
    added = [plan.id for plan in plans if ":" in plan.id]
    return {floor for name in names for floor in floors_called(name, added)}


def draw_plan(context: Context, depth: int) -> FloorPlan:
    """Each wish narrows the pool only if some floor would be left."""
    if plan := _listed_plan(context, depth):
        return plan
    region, recent = region_at(context, depth), context.run.recent_floors
    role = (
        "lesson" if depth == LESSON_DEPTH else "boss" if is_boss_depth(context.dungeon, depth) else "normal"
    )
    pool = list(context.world.plans())
    spoken_for = _spoken_for(context, pool)
    pool = [plan for plan in pool if plan.id not in spoken_for] or pool
    pool = [plan for plan in pool if (plan.role == "lesson") == (role == "lesson")] or pool
    pool = [plan for plan in pool if plan.weight] or pool
    follows_lesson = role == "normal" and context.run.depth == LESSON_DEPTH and depth == 1
    pool = [plan for plan in pool if (plan.role == "first") == follows_lesson] or pool
    pool = [plan for plan in pool if plan.region in (region, "")] or pool
    pool = [plan for plan in pool if plan.role == role] or pool
    pool = [plan for plan in pool if plan.min_depth <= depth <= (plan.max_depth or depth)] or pool
    pool = [plan for plan in pool if plan.id not in recent] or [min(pool, key=lambda p: recent.index(p.id))]
    waiting = floors_waiting(context, depth).values()
    pool = [plan for plan in pool if plan.id not in waiting] or pool
    dice = Dice.seeded(context.run.seed, "plan", depth)
    return dice.weighted(pool, [max(plan.weight, 1) for plan in pool])


def fresh_plan(context: Context, depth: int) -> FloorPlan:
    """The floor and its form, where no death record brings one. Asking changes nothing."""
    return draw_form(draw_plan(context, depth), Dice.seeded(context.run.seed, "form", depth))


def enter_depth(context: Context, depth: int) -> None:
    run = context.run
    record = context.world.record_at(run.dungeon, depth) if depth != LESSON_DEPTH else None
    if record is not None and not record.corpses:
        record = None
    plan = record.plan if record else fresh_plan(context, depth)
    run.depth = depth
    run.recent_floors = [*(name for name in run.recent_floors if name != plan.id), plan.id][
        -_NO_REPEAT_WITHIN:
    ]
    lay_out(context, plan, inherited=record is not None)
    if record:
        run.floor.corpses = [copy(corpse) for corpse in record.corpses]
        place_nemesis(context)
        run.inherited_depths.append(depth)
    context.emit(FloorEntered(depth, run.floor.inherited))
    if depth != LESSON_DEPTH:
        score_depth(context)
    burn_candle(context)


def lay_out(context: Context, plan: FloorPlan, keep_place: bool = False, inherited: bool = False) -> None:
    """Make the plan the run's floor, as new. With `keep_place`, the pair stay where they are if they can."""
    run, old = context.run, context.run.floor
    start = plan.cells_of("start")[0]
    # What lives on an inherited floor is what this run has at that depth, or a record could hide the summit.
    is_its_own = plan.region in context.content.regions and not (
        inherited and context.tuning.inherited_floors_change
    )
    region = plan.region if is_its_own else region_at(context, run.depth)
    floor = run.floor = Floor(plan=plan, region=region, inherited=inherited, cell=start, follower_cell=start)
    with_boss = is_boss_depth(context.dungeon, run.depth)
    populate(context, Dice.seeded(run.seed, "floor", run.depth), with_boss=with_boss)
    if keep_place and has(floor.terrain.walkable, old.cell):
        floor.shut &= ~bit(old.cell)
        floor.cell, floor.facing, floor.follower_cell, floor.seen = old.cell, old.facing, old.cell, old.seen
        floor.monsters = [monster for monster in floor.monsters if monster.cell != floor.cell or monster.boss]
    look_around(context)
