"""Whether any dungeon has a depth at which a floor can be drawn."""

from collections.abc import Iterator, Sequence

from integer_spell.rules.dungeon.descent import is_boss_depth, region_in_order
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.state.run import REGION_FLOORS
from integer_spell.rules.tables.rows import DungeonRow


def why_never_drawn(plan: FloorPlan, dungeons: Sequence[DungeonRow]) -> str:
    """Empty if it can be. A weight of 0 is a designer's way to shelve a floor, and so no fault."""
    first, last = max(plan.min_depth, 1), plan.max_depth
    span = f"from min_depth {plan.min_depth} " + (f"to max_depth {last}" if last else "on")
    if last and last < first:
        return f"no depth lies {span}"
    if plan.role == "lesson":
        return ""
    depths = [
        (dungeon, depth)
        for dungeon in dungeons
        for depth in _one_round(dungeon, first)
        if depth <= (last or depth) and is_boss_depth(depth) == (plan.role == "boss")
    ]
    if not depths:
        role = (
            "no boss depth lies" if plan.role == "boss" else "its role is normal, and only a boss depth lies"
        )
        return f"{role} {span} (bosses are at {REGION_FLOORS}, {2 * REGION_FLOORS} and so on)"
    if plan.region and not any(plan.region in _regions_at(dungeon, depth) for dungeon, depth in depths):
        return f"no dungeon has the region {plan.region!r} at a {plan.role} depth {span}"
    return ""


def _one_round(dungeon: DungeonRow, first: int) -> Iterator[int]:
    """Depths from `first` on, among which is every kind that the dungeon has left."""
    length = REGION_FLOORS * (len(dungeon.regions) + 2)
    yield from range(first, first + length)
    yield from range(max(first, dungeon.last_depth - REGION_FLOORS), dungeon.last_depth + REGION_FLOORS)


def _regions_at(dungeon: DungeonRow, depth: int) -> set[str]:
    regions = dungeon.regions
    orders = [regions[turn:] + regions[:turn] for turn in range(len(regions) if dungeon.dealt else 1)]
    return {region_in_order(dungeon, order, depth) for order in orders}
