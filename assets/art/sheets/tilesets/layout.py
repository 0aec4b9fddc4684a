"""Where each tile sits. Every region shares this layout, so a floor can swap its tileset."""

from collections.abc import Callable

REGIONS = ("library", "clockworks", "observatory", "cistern", "ossuary", "forge", "limit")
GROUNDS = ("hot_ground", "cold_ground", "bright_ground", "dark_ground")
# The game draws these itself, since spells change them. A floor's art shows what lies under each.
UNDER = {"paper": "floor", "thorns": "floor", "ice": "water"}
TILE_TYPES = (
    "floor", "wall", "start", "stairs", "water", "pit", "door", "locked_door", "spikes", "drain", *GROUNDS,
    *UNDER,
)  # fmt: skip

COLUMNS = 16
FLOORS = range(8)
FLOOR_WEIGHTS = (10, 10, 10, 10, 2, 2, 1, 1)
SHADOW_NORTH, SHADOW_WEST, SHADOW_BOTH, SHADOW_CORNER, SHADOW_WEST_START = SHADOWS = range(8, 13)
LAMPLIGHT = range(13, 16)  # The north shadow with a pool of light, three cells wide.
DECORATIONS = range(16, 24)
LAMP, ORNAMENTS, WEAR = DECORATIONS[0], DECORATIONS[1:6], DECORATIONS[6:]
CLUTTER = range(24, 32)
FURNITURE = range(32, 38)
SHELVING, LONE_FURNITURE = FURNITURE[0], FURNITURE[1:]

# A mask has one bit for each neighbour of the same terrain, clockwise from north as in Tiled's wang ids.
NEIGHBOURS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
SURROUNDED = 255
TERRAINS = ("wall", "water", "pit", "inlay", *GROUNDS)
WATER_FRAMES = 4
_FIRST_BLOCK = _BLOCK = 48
TILE_COUNT = _FIRST_BLOCK + _BLOCK * (len(TERRAINS) + WATER_FRAMES - 1)


def mask_of(joins: Callable[[int, int], bool]) -> int:
    """The mask of the neighbours for which `joins(dx, dy)` holds. A corner needs both sides next to it."""
    return sum(
        1 << bit
        for bit, (dx, dy) in enumerate(NEIGHBOURS)
        if joins(dx, dy) and (not (dx and dy) or (joins(dx, 0) and joins(0, dy)))
    )


def has(mask: int, dx: int, dy: int) -> bool:
    return (dx, dy) == (0, 0) or bool(mask >> NEIGHBOURS.index((dx, dy)) & 1)


def _is_possible(mask: int) -> bool:
    return mask == mask_of(lambda dx, dy: has(mask, dx, dy))


MASKS = tuple(filter(_is_possible, range(256)))


def joined(terrain: str, mask: int, frame: int = 0) -> int:
    """The tile of a terrain that meets the neighbours in `mask`. Only water has later frames."""
    block = len(TERRAINS) + frame - 1 if frame else TERRAINS.index(terrain)
    return _FIRST_BLOCK + _BLOCK * block + MASKS.index(mask)


def second_centre(terrain: str, frame: int = 0) -> int:
    """A second picture for a fully surrounded tile, which varies wide areas."""
    return joined(terrain, SURROUNDED, frame) + 1
