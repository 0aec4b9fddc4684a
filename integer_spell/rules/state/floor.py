"""The floor that the pair are on. Sets of cells are bit masks: see cells.py."""

from msgspec import Struct

from integer_spell.rules.state.cells import Terrain, cells_in, mask_of, terrain_of
from integer_spell.rules.state.graves import Corpse
from integer_spell.rules.state.plan import (
    BLOCKED,
    SIZE,
    SYMBOLS,
    TYPE_OF_SYMBOL,
    FloorPlan,
    Ground,
    Secret,
    Thing,
)
from integer_spell.rules.state.theorems import Offer
from integer_spell.rules.state.units import FIRST_MONSTER, Monster
from integer_spell.rules.vocabulary import Cell, Direction


class Fixture(Struct, omit_defaults=True):
    """A thing of the plan that this run has, with its blanks filled in."""

    thing: Thing
    # Opened, picked up, read or played.
    used: bool = False
    # The integer that a sign's hint names, or that a rune stone holds.
    integer: int | None = None
    # A lectern's, from when it is first read.
    offer: Offer | None = None
    # A lever's, a plate's or a brazier's.
    on: bool = False


class Floor(Struct, kw_only=True):
    plan: FloorPlan
    region: str
    inherited: bool = False
    cell: Cell
    facing: Direction = "down"
    follower_cell: Cell
    follower_facing: Direction = "down"
    # The follower's last place, where a guest walks. None until the first step.
    rear_cell: Cell | None = None
    rear_facing: Direction = "down"
    monsters: list[Monster] = []
    fixtures: list[Fixture] = []
    # From earlier generations.
    corpses: list[Corpse] = []
    # Of this run's own fallen, who cannot be healed.
    bodies: list[Corpse] = []
    corpses_read: list[str] = []
    corpse_found: bool = False
    boss_met: bool = False
    # Whether a living boss keeps the stairs shut.
    sealed: bool = False
    seen: int = 0
    # Doors, locked doors and rune doors that are still shut.
    shut: int = 0
    lit: int = 0
    keys: int = 0
    steps: int = 0
    # Hundredths of a move that monsters make for each step of the pair.
    pace: int = 0
    wanderers_come: int = 0
    # What the apprentice has worked an integer out for: 0 for the floor, and else a phase of its boss.
    asked: list[int] = []
    next_id: int = FIRST_MONSTER
    # The plan's rows as spells and devices have left them. Empty while they are the same.
    changed_rows: tuple[str, ...] = ()
    # Cells that have just caught fire, and those that will have burnt out after the next step.
    flames: int = 0
    embers: int = 0
    # Steps for which the dark still hides the pair.
    hidden: int = 0
    # The plate on which the apprentice has been asked to wait.
    waiting_at: Cell | None = None

    @property
    def rows(self) -> tuple[str, ...]:
        return self.changed_rows or self.plan.rows

    @property
    def terrain(self) -> Terrain:
        return terrain_of(self.rows)

    @property
    def secrets(self) -> int:
        """The cells of those that are still hidden."""
        return mask_of(f.thing.cell for f in self.fixtures if isinstance(f.thing, Secret) and not f.used)

    def tile(self, cell: Cell) -> Ground:
        """As it is now. The plan's says what it was."""
        x, y = cell
        return TYPE_OF_SYMBOL.get(self.rows[y][x], "blocked") if 0 <= x < SIZE and 0 <= y < SIZE else "wall"

    def change_ground(self, cells: int, ground: Ground) -> None:
        grid = [list(row) for row in self.rows]
        for x, y in cells_in(cells):
            grid[y][x] = BLOCKED if ground == "blocked" else SYMBOLS[ground]
        self.changed_rows = tuple(map("".join, grid))

    def fixtures_at(self, cell: Cell) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.thing.cell == cell]

    def monster_at(self, cell: Cell) -> Monster | None:
        for monster in self.monsters:
            if monster.cell == cell:
                return monster
        return None

    def within_touch(self, cell: Cell) -> bool:
        return max(abs(cell[0] - self.cell[0]), abs(cell[1] - self.cell[1])) <= 1

    def corpses_in_touch(self) -> list[Corpse]:
        return [corpse for corpse in (*self.corpses, *self.bodies) if self.within_touch(corpse.cell)]
