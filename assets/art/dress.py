"""Chooses the visual tiles for a grid of tile types: joined terrain, rugs, furniture, clutter and shadows."""

from collections.abc import Collection, Iterator, Sequence
from random import Random

from assets.art.sheets.tilesets import layout

Cell = tuple[int, int]
Layer = dict[Cell, int]

LONGEST_SHELVING = 7
SMALLEST_CARPETED_ROOM = 4
_SUNKEN = ("water", "pit")


def dress(
    region: str,
    tile_types: Sequence[Sequence[str]],
    seed: int,
    *,
    keep_clear: Collection[Cell] = (),
    inlay: Collection[Cell] | None = None,
) -> dict[str, list[list[int | None]]]:
    """Give the layers, bottom first, as rows of the region's local tile ids. Row 0 is the top.

    Cells in `keep_clear` get no clutter. `inlay` names the cells of the second floor material;
    without it, rugs are centred in some of the rooms. Cells are (x, y).
    """
    if region not in layout.REGIONS:
        raise ValueError(f"unknown region {region!r}; the regions are {', '.join(layout.REGIONS)}")
    kinds = {(x, y): kind for y, row in enumerate(tile_types) for x, kind in enumerate(row)}
    for cell, kind in kinds.items():
        if kind not in layout.TILE_TYPES:
            raise ValueError(f"unknown tile type {kind!r} at {cell}")
    covered = {cell for cell, kind in kinds.items() if kind in layout.UNDER}
    kinds |= {cell: layout.UNDER[kinds[cell]] for cell in covered}
    random = Random(f"{region} {seed}")
    furniture = _furniture(kinds, random)
    kinds |= dict.fromkeys(furniture, "furniture")
    shelving = {cell for cell, piece in furniture.items() if piece == layout.SHELVING}
    for cell in _rugs(kinds, shelving, random) if inlay is None else inlay:
        if kinds.get(cell) not in (None, *layout.TERRAINS):
            kinds[cell] = "inlay"
    decorations = _decorations(kinds, random)
    layers = {
        "visual": {cell: _ground(kinds, cell, random) for cell in kinds},
        "details": decorations | _clutter(kinds, {*keep_clear, *covered}, random) | furniture,
        "shadows": _lit(_shadows(kinds), decorations),
    }
    return {
        name: [[layer.get((x, y)) for x in range(len(row))] for y, row in enumerate(tile_types)]
        for name, layer in layers.items()
    }


def _is_wall(kinds: dict[Cell, str], x: int, y: int) -> bool:
    return kinds.get((x, y), "wall") == "wall"


def _ground(kinds: dict[Cell, str], cell: Cell, random: Random) -> int:
    kind, (x, y) = kinds[cell], cell
    if kind not in layout.TERRAINS:
        return random.choices(layout.FLOORS, layout.FLOOR_WEIGHTS)[0]
    # Water runs right up to a wall, with no bank between.
    partners = (kind, "wall") if kind == "water" else (kind,)
    mask = layout.mask_of(lambda dx, dy: kinds.get((x + dx, y + dy), "wall") in partners)
    if mask == layout.SURROUNDED and random.random() < 0.35:
        return layout.second_centre(kind)
    return layout.joined(kind, mask)


def _furniture(kinds: dict[Cell, str], random: Random) -> Layer:
    """Furniture for free-standing walls one cell thick. A row shares one piece, so that colonnades match."""
    pieces = random.sample(layout.LONE_FURNITURE, len(layout.LONE_FURNITURE))
    piece_of_row: dict[int, int] = {}
    furniture: Layer = {}
    for x, y in kinds:
        if not _is_wall(kinds, x, y) or _is_wall(kinds, x - 1, y):
            continue
        end = x
        while kinds.get((end, y)) == "wall":
            end += 1
        run = [(column, y) for column in range(x, end)]
        around = [(x - 1, y), (end, y), *((column, y + dy) for column, _ in run for dy in (-1, 1))]
        beside = [kinds.get(cell, "wall") for cell in around]
        holds_a_door = "door" in beside or "locked_door" in beside
        mostly_sunken = 2 * sum(kind in _SUNKEN for kind in beside) > len(beside)
        if len(run) > LONGEST_SHELVING or "wall" in beside or holds_a_door or mostly_sunken:
            continue
        if len(run) > 1:
            furniture |= dict.fromkeys(run, layout.SHELVING)
        else:
            furniture[x, y] = piece_of_row.setdefault(y, pieces[len(piece_of_row) % len(pieces)])
    return furniture


def _rugs(kinds: dict[Cell, str], shelving: set[Cell], random: Random) -> Iterator[Cell]:
    free = {
        cell for cell, kind in kinds.items() if kind in ("floor", "start", "stairs", "furniture")
    } - shelving
    while room := _largest_room(free):
        columns, rows = room
        free -= {(x, y) for x in columns for y in rows}
        if random.random() < 0.65:
            across, down = (max(1, (len(side) - 2) // 3) for side in room)
            yield from ((x, y) for x in columns[across:-across] for y in rows[down:-down])


def _largest_room(free: set[Cell]) -> tuple[range, range] | None:
    """The columns and rows of the largest rectangle of free cells that is worth a rug."""
    run_to_the_right: dict[Cell, int] = {}
    for x, y in sorted(free, reverse=True):
        run_to_the_right[x, y] = 1 + run_to_the_right.get((x + 1, y), 0)
    best, best_area = None, 0
    for (x, y), width in run_to_the_right.items():
        height = 1
        while (width := min(width, run_to_the_right.get((x, y + height), 0))) >= SMALLEST_CARPETED_ROOM:
            height += 1
            if height >= SMALLEST_CARPETED_ROOM and width * height > best_area:
                best, best_area = (range(x, x + width), range(y, y + height)), width * height
    return best


def _decorations(kinds: dict[Cell, str], random: Random) -> Layer:
    """Lamps at even steps along each wall face, with ornaments and wear between."""
    faces = {(x, y) for x, y in kinds if _is_wall(kinds, x, y) and not _is_wall(kinds, x, y + 1)}
    decorations: Layer = {}
    for x, y in sorted(faces):
        if not (_is_wall(kinds, x - 1, y) and _is_wall(kinds, x + 1, y)):
            continue
        if (x + y) % 4 == 0 and {(x - 1, y), (x + 1, y)} <= faces:
            decorations[x, y] = layout.LAMP
        elif random.random() < (0.9 if (x + y) % 4 == 2 else 0.2):
            decorations[x, y] = random.choice(layout.ORNAMENTS)
        elif random.random() < 0.4:
            decorations[x, y] = random.choice(layout.WEAR)
    return decorations


def _clutter(kinds: dict[Cell, str], keep_clear: set[Cell], random: Random) -> Layer:
    """Place litter along walls and in corners, but never in two cells side by side."""
    clutter: Layer = {}
    for (x, y), kind in kinds.items():
        if kind != "floor" or (x, y) in keep_clear or (x - 1, y) in clutter or (x, y - 1) in clutter:
            continue
        sides = (kinds.get((x + dx, y + dy), "wall") for dx, dy in layout.NEIGHBOURS[::2])
        if random.random() < 0.02 + 0.07 * sum(side in ("wall", "furniture") for side in sides):
            clutter[x, y] = random.choice(layout.CLUTTER)
    return clutter


def _shadows(kinds: dict[Cell, str]) -> Layer:
    """The shadows that walls cast, with the light coming from the upper left."""
    shadows: Layer = {}
    for (x, y), kind in kinds.items():
        if kind in ("wall", "pit"):
            continue
        north, west, corner = (_is_wall(kinds, x + dx, y + dy) for dx, dy in ((0, -1), (-1, 0), (-1, -1)))
        if north:
            shadows[x, y] = layout.SHADOW_BOTH if west else layout.SHADOW_NORTH
        elif west:
            shadows[x, y] = layout.SHADOW_WEST if corner else layout.SHADOW_WEST_START
        elif corner:
            shadows[x, y] = layout.SHADOW_CORNER
    return shadows


def _lit(shadows: Layer, decorations: Layer) -> Layer:
    """Add a pool of light under each lamp."""
    lamps = (cell for cell, tile in decorations.items() if tile == layout.LAMP)
    pools = {(x + dx, y + 1): tile for x, y in lamps for dx, tile in enumerate(layout.LAMPLIGHT, -1)}
    return shadows | {cell: tile for cell, tile in pools.items() if shadows.get(cell) == layout.SHADOW_NORTH}
