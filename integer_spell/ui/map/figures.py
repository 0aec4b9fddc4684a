"""The map figures of the pair and of the monsters in sight."""

import arcade

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.cells import has
from integer_spell.rules.state.units import APPRENTICE, FIRST_MONSTER, MASTER
from integer_spell.rules.tables.rows import MonsterRow
from integer_spell.rules.vocabulary import Cell, Direction
from integer_spell.ui.base.likeness import likeness
from integer_spell.ui.map.figure import MapFigure

_AT_THE_SHOULDER = (-24, 9)


def look_of(row: MonsterRow) -> str:
    return row.picture or row.id


class Figures:
    def __init__(self) -> None:
        self.by_unit: dict[int, MapFigure] = {}
        self._sprites = arcade.SpriteList[arcade.BasicSprite]()
        self._stride = 0
        self._beat = 0

    def sync(self, context: Context, in_sight: int) -> None:
        floor, party = context.run.floor, context.run.party
        earlier, self.by_unit = self.by_unit, {}

        def place(unit: int, look: str, cell: Cell, facing: Direction) -> MapFigure:
            figure = (
                earlier[unit] if unit in earlier and earlier[unit].look == look else MapFigure(look, cell)
            )
            figure.go(cell, facing)
            self.by_unit[unit] = figure
            return figure

        if party.apprentice:
            look = likeness(party.apprentice.look, party.apprentice.age)
            follower = place(APPRENTICE, look, floor.follower_cell, floor.follower_facing)
            if floor.follower_cell == floor.cell:
                follower.go(floor.cell, floor.follower_facing, _AT_THE_SHOULDER)
        place(MASTER, likeness(party.master.look, party.master.age), floor.cell, floor.facing)
        for monster in floor.monsters:
            if has(in_sight, monster.cell):
                place(monster.id, look_of(context.row(monster)), monster.cell, monster.facing).mark_as(
                    monster
                )
        self._stride = floor.steps % 2
        self._arrange()

    def glide(self, progress: float) -> None:
        for unit, figure in self.by_unit.items():
            figure.glide(progress)
            if unit < FIRST_MONSTER:
                figure.pose(1 + self._stride if figure.moving and progress < 0.7 else 0)
            else:
                figure.pose((self._beat + unit) % 2)

    def fidget(self, beat: int) -> None:
        self._beat = beat
        for unit, figure in self.by_unit.items():
            if unit >= FIRST_MONSTER:
                figure.pose((beat + unit) % 2)

    def draw(self) -> None:
        self._sprites.draw(pixelated=True)

    def _arrange(self) -> None:
        """Put the sprites in drawing order: shadows, then bodies from the back, then marks."""
        figures = sorted(self.by_unit.values(), key=lambda figure: figure.depth)
        while self._sprites:
            self._sprites.pop()
        self._sprites.extend(figure.shadow for figure in figures)
        self._sprites.extend(figure.body for figure in figures)
        self._sprites.extend(mark for figure in figures for mark in figure.marks)
