"""The columns beside the floor, and the few marks that are drawn on it."""

from collections.abc import Callable, Iterable
from functools import partial
from math import dist

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.cells import has
from integer_spell.rules.state.floor import Fixture, Floor
from integer_spell.rules.state.plan import RuneDoor, Sign
from integer_spell.rules.state.units import Monster
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.kit import DIRECTIONS, Box, Widget, theme
from integer_spell.ui.kit.widgets.toasts import Toasts
from integer_spell.ui.map.camera import VIEW
from integer_spell.ui.map.scene import FloorScene
from integer_spell.ui.screens.explore.banner import FloorBanner
from integer_spell.ui.screens.explore.describe import describe_fixture
from integer_spell.ui.screens.explore.facts import Description, Fact
from integer_spell.ui.screens.explore.floor_effects import FloorEffects
from integer_spell.ui.screens.explore.handiwork import device_in_touch
from integer_spell.ui.screens.explore.info_card import CellMark
from integer_spell.ui.screens.explore.layout import ABOVE_SLOTS, FLOOR_CARD, GAP, RIGHT
from integer_spell.ui.screens.explore.loot import Loot
from integer_spell.ui.screens.explore.messages import RecentMessages
from integer_spell.ui.screens.explore.outlook import known_monsters, outlook, prey_among
from integer_spell.ui.screens.explore.party_card import PartyCards
from integer_spell.ui.screens.explore.puzzles import puzzle_near
from integer_spell.ui.screens.explore.sidebar import Sidebar
from integer_spell.ui.screens.explore.slot_strip import SlotStrip
from integer_spell.ui.screens.explore.trips import signs_read
from integer_spell.ui.screens.explore.view_frame import Beacons, ViewFrame
from integer_spell.ui.shared.floor.journal import Journal
from integer_spell.ui.shared.ideas import Idea
from integer_spell.ui.shared.lesson import has_met_slots, in_lesson, is_first_floor, sign_at_hand

_LOWEST_MESSAGES = 80


class Hud(Widget):
    def __init__(self, journal: Journal, toasts: Toasts, on_pick: Callable[[Cell], object]) -> None:
        super().__init__()
        self.goal = self.add(CellMark(theme.GOLD))
        self.offered = self.add(CellMark(theme.SKY))
        self.pointer = self.add(CellMark(theme.faded(theme.TEXT, 0.7)))
        self.effects = self.add(FloorEffects())
        self.banner = self.add(FloorBanner())
        self.beacons = self.add(Beacons())
        self.add(ViewFrame())
        self.messages = self.add(RecentMessages(journal, toasts))
        self.party = self.add(PartyCards())
        self.slots = self.add(SlotStrip())
        self.side = self.add(Sidebar(on_pick))
        self.prey: list[Monster] = []
        # The last sign that a trip has walked past. Its card stays up until the player moves on.
        self.sign_passed: Cell | None = None

    def show(self, context: Context, scene: FloorScene, loot: Loot, fair_level: int, faced: Cell) -> None:
        tr, side, floor, monsters = self.host.tr, self.side, scene.floor, known_monsters(context)
        self.messages.visible = side.visible = True
        self.slots.visible = has_met_slots(context.run)
        side.covered = 0
        self.beacons.scene, self.prey = scene, prey_among(context, monsters)
        self.messages.refresh()
        self.show_party(context, fair_level)
        side.floor.show(context, scene.in_sight, monsters)
        side.theorems.show(context)
        hidden = Description(tr("explore.clock.hidden", count=floor.hidden), "effect/dark", ())
        region = Description(
            tr.name(context.region), "icon/stairs", (Fact(tr.description(context.region), theme.MUTED),)
        )
        side.hiding.description = hidden if floor.hidden else None
        door = _nearest_in_touch(
            floor, (f for f in floor.fixtures if isinstance(f.thing, RuneDoor) and not f.used)
        )
        side.puzzle.description = (
            describe_fixture(tr, context, door)
            if door
            else puzzle_near(tr, floor, scene.in_sight, first=device_in_touch(floor, faced))
        )
        side.nearby.description = self._nearby(context)
        side.loot.description = loot.card
        side.outlook.description = outlook(tr, context, self.prey, fair_level)
        side.region.description = None if in_lesson(context.run) or is_first_floor(context.run) else region
        # A sign underfoot comes before its puzzle, until a switch beside it has been thrown.
        is_begun = _nearest_in_touch(floor, (each for each in floor.fixtures if each.on))
        is_reading = has(signs_read(floor), floor.cell) and not (door or is_begun)
        side.foremost = side.loot if loot.is_fresh else None if is_reading else side.puzzle

    def update(self, seconds: float) -> None:
        """The screen has no frames of its own under a dialog, so it is from here that the floor makes way."""
        scene = self.beacons.scene
        if scene and scene.open_part != VIEW and scene.camera.ease(seconds * self.host.animation_speed):
            self.repaint()

    def show_party(self, context: Context, fair_level: int) -> None:
        self.party.show(context, fair_level)
        self.messages.box = ABOVE_SLOTS.cut_top(self.party.bottom - ABOVE_SLOTS.y, gap=GAP)[1]

    @property
    def dialog_toast_room(self) -> Box:
        """For a dialog's refusals: over the minimap, unless a card to be read has taken its place."""
        return FLOOR_CARD if self.side.floor.visible else self.messages.box

    def stand_back(self) -> None:
        """Leave the floor clear for a screen that opens over it."""
        self.side.prompt.visible = self.offered.visible = False
        self.banner.opacity = 0
        self.side.arrange()

    def rise_above(self, top: float) -> None:
        """Make way for a dialog with that top edge, until the next `show`."""
        self.slots.visible = False
        self.messages.box = self.messages.box._replace(height=top - GAP - self.messages.box.y)
        self.messages.visible = self.messages.box.height >= _LOWEST_MESSAGES
        self.side.covered = RIGHT.bottom - top + GAP
        self.side.arrange()

    def make_room_to_aim(self) -> Box:
        """Until the next `show`. Returns the room that it leaves under the party."""
        self.messages.visible = self.slots.visible = self.side.visible = False
        return self.messages.box._replace(height=self.slots.box.bottom - self.messages.box.y)

    def offer(self, text: str) -> None:
        """Name what the confirm key would do here, if anything."""
        prompt = self.side.prompt
        prompt.visible = bool(text)
        if text:
            key = self.host.bindings.label(self.host.input.device, "confirm")
            prompt.text = self.host.tr("explore.prompt", key=key, text=text)
        self.side.arrange()

    def point_out(self, about: Description | None) -> None:
        if about != self.side.pointed.description:
            self.side.pointed.description = about
            self.side.arrange()

    def _nearby(self, context: Context) -> Description | None:
        """A sign underfoot, just stepped off or walked past. The lesson's stay up longer."""
        run, floor = context.run, context.run.floor
        read = [f for f in floor.fixtures if f.used and isinstance(f.thing, Sign)]
        passed = next((each for each in read if each.thing.cell == self.sign_passed), None)
        if sign := sign_at_hand(run) if run.is_taught else _nearest_in_touch(floor, read) or passed:
            return describe_fixture(self.host.tr, context, sign)
        return self._how_to_walk() if in_lesson(run) and not signs_read(floor) else None

    def place_of(self, idea: Idea) -> Box:
        shown: dict[Idea, Widget] = {
            "candle": self.party.master, "bond": self.party.apprentice, "wanderers": self.side.floor.clock,
        }  # fmt: skip
        return shown[idea].box.inset(-3)

    def _how_to_walk(self) -> Description:
        tr, key_of = self.host.tr, partial(self.host.bindings.label, self.host.input.device)
        text = tr("explore.log.how_to_walk", walk="\u00a0".join(map(key_of, DIRECTIONS)), menu=key_of("back"))
        return Description(tr("newgame.lesson"), "icon/page", (Fact(text, theme.SEPIA),), parchment=True)


def _nearest_in_touch(floor: Floor, fixtures: Iterable[Fixture]) -> Fixture | None:
    near = (each for each in fixtures if floor.within_touch(each.thing.cell))
    return min(near, key=lambda each: dist(each.thing.cell, floor.cell), default=None)
