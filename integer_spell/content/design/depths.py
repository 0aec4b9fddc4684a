"""Whether any dungeon has a depth at which a floor can be met."""

from collections.abc import Iterator, Sequence

from integer_spell.rules.engine.itinerary import (
    REGION_FLOORS,
    floors_called,
    is_boss_depth,
    region_in_order,
)
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.tables.rows import DungeonRow


def listings_of(floor_id: str, dungeons: Sequence[DungeonRow]) -> list[tuple[DungeonRow, int]]:
    """Each dungeon that lists the floor, with the depth."""
    return [
        (dungeon, depth)
        for dungeon in dungeons
        for depth, name in enumerate(dungeon.floors, 1)
        if floors_called(name, [floor_id])
    ]


def depth_faults(plan: FloorPlan, dungeons: Sequence[DungeonRow]) -> Iterator[str]:
    listings = listings_of(plan.id, dungeons)
    for dungeon, depth in listings:
        if plan.role == "boss" and not is_boss_depth(dungeon, depth):
            yield (
                f"its role is boss, but {dungeon.id} lists it at depth {depth}, which has no boss; "
                f"add {depth} to that dungeon's boss_depths"
            )
    if not listings and (reason := _why_never_drawn(plan, dungeons)):
        advice = "a dungeon's row can set its own floors, boss_depths and last_depth"
        yield f"{reason}, so the floor is never drawn; {advice}"


def _why_never_drawn(plan: FloorPlan, dungeons: Sequence[DungeonRow]) -> str:
    """Empty if it can be. A weight of 0 is a designer's way to shelve a floor, and so no fault."""
    first, last = max(plan.min_depth, 1), plan.max_depth
    span = f"from min_depth {plan.min_depth} " + (f"to max_depth {last}" if last else "on")
    if last and last < first:
        return f"no depth lies {span}"
    if plan.role in ("lesson", "first"):
        return ""
    depths = [
        (dungeon, depth)
        for dungeon in dungeons
        for depth in _one_round(dungeon, max(first, len(dungeon.floors) + 1))
        if depth <= (last or depth) and is_boss_depth(dungeon, depth) == (plan.role == "boss")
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
    length, last = REGION_FLOORS * (len(dungeon.regions) + 2), dungeon.last_depth
    yield from range(first, first + length)
    for boss in (*dungeon.boss_depths, last):
        yield from range(max(first, boss - REGION_FLOORS), boss + REGION_FLOORS)


def _regions_at(dungeon: DungeonRow, depth: int) -> set[str]:
    regions = dungeon.regions
    orders = [regions[turn:] + regions[:turn] for turn in range(len(regions) if dungeon.dealt else 1)]
    return {region_in_order(dungeon, order, depth) for order in orders}
