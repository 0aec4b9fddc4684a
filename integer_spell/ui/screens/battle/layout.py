"""Where things go: the panels, and each unit's feet on the stage."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle, pairwise, product
from typing import NamedTuple

from integer_spell.rules.engine.ranks import RANKS
from integer_spell.rules.state.units import APPRENTICE, GUEST, MASTER, Unit
from integer_spell.rules.vocabulary import Side
from integer_spell.ui.effects.layer import Point
from integer_spell.ui.kit import PAGE, Box

STAGE, _DESK = PAGE.cut_top(486)
COMMANDS, _REST = _DESK.cut_left(340)
CARDS, LOG = _REST.cut_right(320)
STRIP = STAGE.cut_top(54)[0]
STAKE = Box(880, 1, 132, 52)
# The ground and the familiar integers.
CONDITIONS = Box(1020, 2, 256, 50)
SITUATION = Box(8, 56, 828, 147)
SPEECH = Box(844, 56, 428, 140)
# Over the log's oldest lines, since anywhere on the stage it would hide a gauge or a move.
BANNER = Box(LOG.x, LOG.y + 4, LOG.width, 60)
# While notes share the log, it is only a title, so that the log keeps a line.
SLIM_BANNER = BANNER._replace(height=26)
# Where they hide the least: over the ranks' names.
TOASTS = Box(238, 432, 804, 200)
AFTERMATH = Box(150, 216, 620, 180)
THEOREMS = Box(1046, 200, 230, 282)
# Where a hint shares the room of the first two theorems.
THEOREMS_OVER_HINT, HINT = THEOREMS.cut_top(132, gap=4)
TALLY = Box(500, 216, 380, 150)
RANK_LINE = 476

_FAR, _MIDDLE, _NEAR = 274, 346, 404
_NEAR_IN_A_CROWD = 418
_FILE, _BOSS_FILE, _RANK_GAP = 156, 250, 36
_LEFT_EDGE, _FRONT_LINE, _MIDDLE_OF_FEW = 10, 800, 410
_MOST_ABREAST = 6  # A boss counts as two, and so does what stands behind it.
_PARTY_FRONT, _PARTY_STEP = 872, 56
_FAR_TO_NEAR = MASTER, GUEST, APPRENTICE
# Both by how many heroes there are.
_PARTY_ROWS = {1: (378,), 2: (322, 438), 3: (304, 374, 446)}
_STEPS_ASIDE = {1: (0,), 2: (-18, 18)}

_File = list[tuple[Unit, int]]


class RankSpan(NamedTuple):
    side: Side
    rank: int
    left: float
    right: float


class Formation(NamedTuple):
    feet: dict[int, Point]
    spans: list[RankSpan]


def formation_of(units: Iterable[Unit], behind: Mapping[int, int]) -> Formation:
    """Monsters that are down have no place. `behind` is the room to keep clear left of a boss's feet."""
    formation, everyone = Formation({}, []), list(units)
    _place_monsters(
        formation, [unit for unit in everyone if unit.side == "monsters" and not unit.down], behind
    )
    _place_party(formation, [unit for unit in everyone if unit.side == "party"])
    return formation


def _place_party(formation: Formation, heroes: Sequence[Unit]) -> None:
    if not heroes:
        return
    rows = sorted(heroes, key=lambda hero: _FAR_TO_NEAR.index(hero.id))
    lines = [_PARTY_FRONT + _PARTY_STEP * (hero.rank - 1) for hero in rows]
    asides = _STEPS_ASIDE.get(len(rows)) or _clearest_steps(lines)
    for hero, x, aside, y in zip(rows, lines, asides, _PARTY_ROWS[len(rows)], strict=True):
        formation.feet[hero.id] = x + aside, y
    for rank in {hero.rank for hero in heroes}:
        x = _PARTY_FRONT + _PARTY_STEP * (rank - 1)
        formation.spans.append(RankSpan("party", rank, x - _PARTY_STEP / 2, x + _PARTY_STEP / 2))


def _clearest_steps(lines: Sequence[int]) -> tuple[int, ...]:
    """Three stand so close that each must step aside from the next, as little as will leave both in view."""

    def crowding(steps: tuple[int, ...]) -> tuple[int, int]:
        places = (x + step for x, step in zip(lines, steps, strict=True))
        hidden = sum(max(0, _PARTY_STEP - abs(one - other)) for one, other in pairwise(places))
        return hidden, sum(map(abs, steps))

    return min(product((-26, 0, 26), repeat=len(lines)), key=crowding)


def _files(rank: Sequence[Unit], roomy: bool) -> list[_File]:
    """Split a rank into columns, front first, each unit with its y. They zigzag so that all can be seen."""
    # In a crowd a boss stands further back, where its wide plate clears those of the nearest row.
    bosses = [[(unit, _MIDDLE + (54 if roomy else 30))] for unit in rank if unit.boss]
    others = [unit for unit in rank if not unit.boss]
    nearest = _NEAR if roomy else _NEAR_IN_A_CROWD
    if len(others) < 2:
        return [
            *([(unit, nearest if bosses else _MIDDLE + 42)] for unit in others),
            *bosses,
        ]
    if len(others) == 2 and not bosses:
        return [[(others[0], _MIDDLE + 12)], [(others[1], _NEAR)]]
    if roomy:
        return [*([(unit, y)] for unit, y in zip(others, cycle((_MIDDLE + 6, _NEAR, _MIDDLE + 30)))), *bosses]
    *leaders, far, near = others
    files: list[_File] = [[(unit, _MIDDLE)] for unit in leaders]
    return [*files, [(far, _FAR), (near, nearest)], *bosses]


def is_roomy(monsters: Iterable[Unit], behind: Mapping[int, int]) -> bool:
    """Whether all can stand side by side."""
    return sum(1 + monster.boss + 2 * (monster.id in behind) for monster in monsters) <= _MOST_ABREAST


def _place_monsters(formation: Formation, monsters: Sequence[Unit], behind: Mapping[int, int]) -> None:
    roomy = is_roomy(monsters, behind)
    ranks = {
        rank: files for rank in RANKS if (files := _files([m for m in monsters if m.rank == rank], roomy))
    }
    if not ranks:
        return

    def width(file: _File) -> int:
        return _BOSS_FILE if file[0][0].boss else _FILE

    every = [file for files in ranks.values() for file in files]
    wanted = sum(map(width, every)) + _RANK_GAP * (len(ranks) - 1)
    # The room behind a boss is never squeezed, and takes the place of the back half of its file.
    kept = [behind[file[0][0].id] for file in every if file[0][0].id in behind]
    yielding = wanted - len(kept) * _BOSS_FILE / 2
    squeeze = min(1.0, (_FRONT_LINE - _LEFT_EDGE - sum(kept)) / yielding)
    x = min(_FRONT_LINE, max(_MIDDLE_OF_FEW + wanted / 2, _LEFT_EDGE + sum(kept) + yielding))
    for rank, files in ranks.items():
        right = left = x
        for file in files:
            half = width(file) * squeeze / 2
            for unit, y in file:
                formation.feet[unit.id] = round(x - half), y
            left, x = x - 2 * half, x - half - behind.get(file[0][0].id, half)
        formation.spans.append(RankSpan("monsters", rank, left, right))
        x -= _RANK_GAP * squeeze
