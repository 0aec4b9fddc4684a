"""The panels, messages and marks that are drawn over the floor."""

from collections.abc import Callable

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.cells import as_array
from integer_spell.rules.state.plan import RuneDoor, Sign
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.kit import PAGE, Box, Button, Label, Panel, Widget, theme
from integer_spell.ui.map.scene import FloorScene
from integer_spell.ui.map.world import CELL
from integer_spell.ui.screens.explore.banner import FloorBanner
from integer_spell.ui.screens.explore.describe import describe, describe_fixture
from integer_spell.ui.screens.explore.facts import Description
from integer_spell.ui.screens.explore.floor_card import FloorCard
from integer_spell.ui.screens.explore.floor_effects import FloorEffects
from integer_spell.ui.screens.explore.info_card import LOOK_ROOM, CellMark, InfoCard
from integer_spell.ui.screens.explore.messages import RecentMessages
from integer_spell.ui.screens.explore.party_card import PartyCards
from integer_spell.ui.screens.explore.puzzles import puzzle_near
from integer_spell.ui.screens.explore.slot_strip import SlotStrip
from integer_spell.ui.screens.explore.theorem_rack import TheoremRack
from integer_spell.ui.shared.floor.journal import Journal

_MESSAGES = Box(14, PAGE.bottom - 178, 440, 170)
_NEARBY = Box(PAGE.centre[0] - 290, 10, 580, 262)
_NEARBY_LOW = _NEARBY._replace(y=356)
_PROMPT = Box(474, PAGE.bottom - 56, 416, 48)
# Clear of the spell dialog and of the conditions above it.
_OVER_DIALOG = LOOK_ROOM._replace(y=10, height=380)
_HIDING = Box(_PROMPT.centre[0] - 130, _PROMPT.y - 54, 260, 50)


def is_top_busy(scene: FloorScene) -> bool:
    """Whether a banner would hide more above the master than below."""
    if scene.master_height:
        return scene.master_height > 0
    rows, row = as_array(scene.in_sight), scene.floor.cell[1]
    return bool(rows[:row].sum() > rows[row + 1 :].sum())


class Hud(Widget):
    def __init__(self, journal: Journal, on_pick: Callable[[Cell], object]) -> None:
        super().__init__()
        self.goal = self.add(CellMark(theme.GOLD))
        self.offered = self.add(CellMark(theme.SKY))
        self.pointer = self.add(CellMark(theme.faded(theme.TEXT, 0.7)))
        self.effects = self.add(FloorEffects())
        self.messages = self.add(RecentMessages(_MESSAGES, journal))
        self.banner = self.add(FloorBanner())
        self.nearby = self.add(InfoCard(_NEARBY, "top", size=19))
        self.party = self.add(PartyCards())
        self.floor = self.add(FloorCard(on_pick))
        self.theorems = self.add(TheoremRack())
        self.slots = self.add(SlotStrip())
        self.hiding = self.add(Panel(_HIDING, frame="plain"))
        self._hidden_for = self.hiding.add(Label(_HIDING.inset(14, 8), "", theme.SMALL, icon="effect/dark"))
        self.puzzle = self.add(InfoCard(LOOK_ROOM, "bottom", size=18))
        self.pointed = self.add(InfoCard(LOOK_ROOM, "bottom"))
        self.prompt = self.add(
            Button(_PROMPT, "", lambda: self.host.act("confirm"), focusable=False, style=theme.Style(20))
        )
        self.prompt.focused = True  # It is what the confirm key presses, so it is lit.

    def show(self, context: Context, scene: FloorScene) -> None:
        for panel in self._in_the_way_of_aiming:
            panel.visible = True
        self.messages.refresh()
        self.party.show(context)
        self.floor.show(context, scene.in_sight)
        self.theorems.show(context)
        self.hiding.visible = scene.floor.hidden > 0
        self._hidden_for.text = self.host.tr("explore.clock.hidden", count=scene.floor.hidden)
        self.puzzle.box = LOOK_ROOM
        self.puzzle.description = puzzle_near(self.host.tr, scene.floor, scene.in_sight)
        self.nearby.description = self._nearby(context)
        self.nearby.box = _NEARBY_LOW if scene.master_height > 0 else _NEARBY
        if self.nearby.description:
            self.banner.dismiss()

    def covers(self, x: float, y: float) -> bool:
        """Whether a panel hides the floor at that point."""
        return any(
            panel.shown and panel.box.contains(x, y)
            for panel in (
                self.floor,
                self.theorems,
                self.theorems.ink,
                self.theorems.placeless,
                self.party.master,
                self.party.guest,
                self.party.apprentice,
            )
        )

    def stand_back(self) -> None:
        """Leave the floor clear for a screen that opens over it."""
        self.prompt.visible = self.offered.visible = self.puzzle.visible = self.hiding.visible = False
        self.banner.opacity = 0

    def keep_in_view(self, puzzle: Description | None) -> None:
        """While its answer is typed, and until the next `show`."""
        if puzzle:
            self.floor.visible = self.theorems.visible = False
            self.puzzle.description, self.puzzle.box, self.puzzle.visible = puzzle, _OVER_DIALOG, True

    def make_room_to_aim(self) -> None:
        """Until the next `show`."""
        for panel in self._in_the_way_of_aiming:
            panel.visible = False

    @property
    def _in_the_way_of_aiming(self) -> tuple[Widget, ...]:
        return self.messages, self.nearby, self.floor, self.theorems, self.slots

    def offer(self, text: str) -> None:
        """Name what the confirm key would do here, if anything."""
        self.prompt.visible = bool(text)
        if text:
            key = self.host.bindings.label(self.host.input.device, "confirm")
            self.prompt.text = self.host.tr("explore.prompt", key=key, text=text)

    def point_at(self, context: Context, scene: FloorScene, cell: Cell | None) -> None:
        self.pointed.description = describe(self.host.tr, context, cell) if cell else None
        in_the_way = cell and LOOK_ROOM.inset(-CELL).contains(*scene.box_of(cell).centre)
        self.pointed.box = LOOK_ROOM._replace(x=_MESSAGES.x) if in_the_way else LOOK_ROOM
        self.puzzle.visible = self.pointed.description is None

    def _nearby(self, context: Context) -> Description | None:
        """A sign underfoot, a rune door in reach, or a sign just stepped off, in that order."""
        floor = context.run.floor
        near = [
            fixture
            for fixture in floor.fixtures
            if isinstance(fixture.thing, Sign if fixture.used else RuneDoor)
            and floor.within_touch(fixture.thing.cell)
        ]
        first = min(near, key=lambda fixture: (fixture.thing.cell != floor.cell, fixture.used), default=None)
        return describe_fixture(self.host.tr, context, first) if first else None
