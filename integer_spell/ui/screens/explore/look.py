"""A cursor to look round the floor with, for the keyboard and the gamepad."""

from collections.abc import Callable

from integer_spell.rules.dungeon.sight import visible_monsters
from integer_spell.rules.state.cells import bit, cells_in, has
from integer_spell.rules.state.plan import Light
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.kit import DIRECTIONS, InputAction, theme
from integer_spell.ui.map.camera import VIEW
from integer_spell.ui.map.props import fixture_picture
from integer_spell.ui.map.scene import FloorScene
from integer_spell.ui.screens.explore.describe import describe
from integer_spell.ui.screens.explore.facts import Description, Fact
from integer_spell.ui.screens.explore.info_card import CellMark
from integer_spell.ui.shared.play_screen import PlayScreen


class LookScreen(PlayScreen):
    input_context = "explore"
    overlay = True
    dims = False

    def __init__(
        self, scene: FloorScene, on_point: Callable[[Description], object], on_walk: Callable[[Cell], object]
    ) -> None:
        super().__init__()
        self._scene, self._on_point, self._on_walk = scene, on_point, on_walk
        self._sights = self._worth_a_look()
        self.cell = self._sights[0] if self._sights else scene.floor.cell

    def build(self) -> None:
        self.mark = self.add(CellMark(theme.GOLD))
        self.show_keys(
            ("look", self.tr("explore.look.next")), ("confirm", self.tr("explore.look.walk")), "back"
        )

    def refresh(self) -> None:
        tr, floor = self.tr, self._scene.floor
        name = "wall" if floor.tile(self.cell) == "wall" else "floor"
        name, picture = (name, f"tile/{name}") if has(floor.seen, self.cell) else ("unseen", "icon/unknown")
        plain = Description(
            tr(f"explore.thing.{name}.name"), picture, (Fact(tr("explore.look.how"), theme.MUTED),)
        )
        self._on_point(describe(tr, self.game, self.cell) or plain)
        self._scene.pan_to(self.cell)
        self.mark.box, self.mark.visible = self._scene.box_of(self.cell), True

    def update(self, seconds: float) -> None:
        if self._scene.update(seconds, self.host.animation_speed):
            self.mark.box = self._scene.box_of(self.cell)
            self.redraw()

    def on_action(self, action: InputAction) -> bool:
        if action in DIRECTIONS:
            dx, dy = DIRECTIONS[action]
            self._point_at((self.cell[0] + dx, self.cell[1] + dy))
        elif action == "look" and self._sights:
            place = self._sights.index(self.cell) + 1 if self.cell in self._sights else 0
            self._point_at(self._sights[place % len(self._sights)])
        elif action == "confirm":
            self.close()
            self._on_walk(self.cell)
        else:
            return False
        return True

    def on_click(self, x: float, y: float) -> None:
        if VIEW.contains(x, y):
            self._point_at(self._scene.cell_under(x, y))

    def _point_at(self, cell: Cell) -> None:
        if bit(cell):
            self.cell = cell
            self.sound.play("move")
            self.refresh()

    def _worth_a_look(self) -> list[Cell]:
        """The cells that the look key steps through: monsters, then other things, each nearest first."""
        floor = self._scene.floor

        def distance(cell: Cell) -> int:
            return abs(cell[0] - floor.cell[0]) + abs(cell[1] - floor.cell[1])

        monsters = [monster.cell for monster in visible_monsters(self.game)]
        things = [corpse.cell for corpse in (*floor.corpses, *floor.bodies)]
        things += cells_in(floor.terrain.stairs)
        things += [
            fixture.thing.cell
            for fixture in floor.fixtures
            if not fixture.used
            and not isinstance(fixture.thing, Light)
            and fixture_picture(self.game, fixture)
        ]
        seen = [cell for cell in things if has(floor.seen, cell)]
        return list(dict.fromkeys(sorted(monsters, key=distance) + sorted(seen, key=distance)))
