"""The map figures of the party and of the monsters in sight."""

import math

import arcade

from integer_spell.rules.dungeon.sight import visible_monsters
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.units import FIRST_MONSTER, Unit
from integer_spell.rules.vocabulary import Cell, Direction
from integer_spell.ui.base import theme
from integer_spell.ui.base.aura import Marking, marking_of
from integer_spell.ui.base.likeness import likeness
from integer_spell.ui.map.figure import MapFigure
from integer_spell.ui.map.file import file_of
from integer_spell.ui.map.routes import route
from integer_spell.ui.map.world import Point

HIDDEN_MARKING = Marking(theme.faded(theme.VIOLET, 0.8), (96, 78, 150, 215))


class Figures:
    def __init__(self) -> None:
        self.by_unit: dict[int, MapFigure] = {}
        self.sprites: list[arcade.BasicSprite] = []
        self.monsters: list[MapFigure] = []
        self._runners: list[MapFigure] = []
        self._stride = 0
        self._beat = 0
        self._waiting_at: Cell | None = None

    def sync(self, context: Context) -> None:
        floor, party = context.run.floor, context.run.party
        earlier, self.by_unit = self.by_unit, {}

        def place(unit: Unit, look: str, cell: Cell, facing: Direction, aside: Point = (0, 0)) -> MapFigure:
            figure = earlier.get(unit.id)
            marking = HIDDEN_MARKING if floor.hidden and unit.id < FIRST_MONSTER else marking_of(unit)
            if figure is None or (figure.look, figure.marking) != (look, marking):
                figure = MapFigure(look, figure.cell if figure else cell, marking)
            figure.go(cell, facing, aside)
            self.by_unit[unit.id] = figure
            return figure

        monsters = visible_monsters(context)
        for hero, cell, facing, aside in reversed(file_of(floor, party, {each.cell for each in monsters})):
            figure = place(hero, likeness(hero.look, hero.age), cell, facing, aside)
            if hero is party.apprentice and (figure.errand or self._waiting_at != floor.waiting_at):
                figure.errand = list(route(figure.cell, cell, floor.terrain.walkable & ~floor.shut)[1:])
        self._waiting_at = floor.waiting_at
        nearest_first = sorted(monsters, key=lambda monster: math.dist(monster.cell, floor.cell))
        springer = next((monster for monster in nearest_first if monster.poised), None)
        for monster in monsters:
            figure = place(monster, context.row(monster).look, monster.cell, monster.facing)
            figure.mark_as(monster, springs=monster is springer)
            if monster.poised and math.dist(figure.cell, monster.cell) > 1:
                figure.leap = 0.0
        self.monsters = [self.by_unit[monster.id] for monster in monsters]
        self._stride = floor.steps % 2
        self._arrange()

    def glide(self, progress: float) -> None:
        for unit, figure in self.by_unit.items():
            # One that stays where it is was placed as the step began.
            if (progress and not figure.moving) or figure.keeps_own_pace:
                continue
            figure.glide(progress)
            if unit < FIRST_MONSTER:
                figure.pose(1 + self._stride if figure.moving and progress < 0.7 else 0)
            else:
                figure.pose((self._beat + unit) % 2)

    def run(self, seconds: float) -> bool:
        """True while an apprentice is running to a plate, or back from one, or a flanker is leaping."""
        if not self._runners:
            return False
        for figure in self._runners:
            figure.run(seconds)
        if not all(figure.keeps_own_pace for figure in self._runners):
            self._arrange()
        return True

    def fidget(self, beat: int) -> None:
        self._beat = beat
        for unit, figure in self.by_unit.items():
            if unit >= FIRST_MONSTER:
                figure.pose((beat + unit) % 2)

    def _arrange(self) -> None:
        """Put the sprites in drawing order: shadows, then bodies from the back, then marks."""
        figures = sorted(self.by_unit.values(), key=lambda figure: figure.depth)
        self._runners = [figure for figure in figures if figure.keeps_own_pace]
        self.sprites = [
            *(figure.shadow for figure in figures),
            *(part for figure in figures for part in (figure.aura, figure.body) if part),
            *(mark for figure in figures for mark in figure.marks),
        ]
