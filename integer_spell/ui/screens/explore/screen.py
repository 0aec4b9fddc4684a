"""The exploration screen's controls."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from integer_spell.rules.state.cells import neighbour
from integer_spell.rules.state.commands import Command, Move, MoveOn, Rest, TakeStairs, Wait
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.theorems import WorkedOut
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.rules.theorems.offers import lectern_here
from integer_spell.rules.theorems.proving import theorems_of
from integer_spell.rules.vocabulary import STEPS, Cell, Direction
from integer_spell.ui.base import routes
from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import DIRECTIONS, SLOT_ACTIONS, Confirm, InputAction, theme
from integer_spell.ui.kit.overlays.history import HistoryScreen
from integer_spell.ui.map.scene import STEP_SECONDS
from integer_spell.ui.screens.explore import trips
from integer_spell.ui.screens.explore.field_casting import doors_in_touch, open_casting, open_rune_door
from integer_spell.ui.screens.explore.hud import Hud
from integer_spell.ui.screens.explore.look import LookScreen
from integer_spell.ui.screens.explore.stage import FloorStage
from integer_spell.ui.shared.theorems.request import open_request

_HINTS: tuple[Hint, ...] = ("explore", "travel", "rest", "wait", "look", "cast", "spellbook", "party")
_LESSER_HINTS: tuple[Hint, ...] = ("item", "history", "pause", "memo", "codex", "help")
_ROUTES: dict[InputAction, routes.Route] = {
    "spellbook": routes.Spellbook(),
    "codex": routes.Spellbook(tab="codex"),
    "memo": routes.Memo(),
    "party": routes.Party(),
    "item": routes.Party(tab="items"),
}
_TRIP_STEP_SECONDS = 0.085


class ExploreScreen(FloorStage):
    repeat_delay = 0.18
    repeat_interval = STEP_SECONDS

    def __init__(self, events: Sequence[Event] = ()) -> None:
        super().__init__(events)
        self.trip: trips.Trip | None = None
        self._until_step = 0.0
        self._interrupted = False

    def build(self) -> None:
        self.hud = self.add(Hud(self.journal, self.walk_to))

    def present(self, events: Sequence[Event], aloud: bool = True) -> None:
        super().present(events, aloud)
        offer = self._confirm_offer()
        self.hud.offer(offer[0] if offer else "")
        lesson: tuple[Hint, ...] = ("skip_lesson",) if self.run.depth == LESSON_DEPTH else ()
        asking: tuple[Hint, ...] = ("ask",) if theorems_of(self.game, self.run.party.master) else ()
        self.show_keys(*lesson, *_HINTS, *asking, *_LESSER_HINTS)

    def do(self, command: Command) -> list[Event] | None:
        if (events := self.send(command)) is not None:
            self.show_outcome(events)
        return events

    def on_action(self, action: InputAction) -> bool:
        if action != "confirm":
            self.forget_mouse()
        if action in DIRECTIONS:
            self._step(cast("Direction", action))
        elif action == "confirm":
            if offer := self._confirm_offer():
                offer[1]()
        elif action == "wait":
            self._stop_holding_at(self.do(Wait()) or ())
        elif action == "rest":
            self.do(Rest())
        elif action == "explore":
            self._set_out(trips.exploring(self.game))
        elif action == "travel":
            self._set_out(trips.to_stairs(self.game))
        elif action == "cast":
            open_casting(self, self.do)
        elif action in SLOT_ACTIONS:
            open_casting(self, self.do, SLOT_ACTIONS.index(action))
        elif action == "skip_lesson" and self.run.depth == LESSON_DEPTH:
            self.open(Confirm(self.tr("explore.skip_lesson"), lambda: self.do(MoveOn())))
        elif action == "ask" and self.content.theorems:
            open_request(self, self._answered)
        elif action == "look":
            self.open(LookScreen(self.scene, self.walk_to))
        elif action == "history":
            self.open(HistoryScreen("explore", self.journal.history))
        elif action in _ROUTES:
            self.go(_ROUTES[action])
        else:
            return False
        return True

    def on_click(self, x: float, y: float) -> None:
        if self.hud.covers(x, y):
            return
        cell = self.scene.cell_under(x, y)
        if door := next((door for door in doors_in_touch(self.run.floor) if door.cell == cell), None):
            open_rune_door(self, self.do, door)
        elif cell != self.run.floor.cell:
            self.walk_to(cell)
        else:
            self.on_action("confirm" if self._confirm_offer() else "wait")

    def walk_to(self, cell: Cell) -> None:
        floor = self.run.floor
        if cell == floor.cell:
            return
        for direction, step in STEPS.items():
            if neighbour(floor.cell, step) == cell:
                self._step(direction)
                return
        self._set_out(trips.to_cell(self.game, cell))

    def on_open_other(self) -> None:
        self._end_trip()
        self.scene.settle()
        self.forget_mouse()
        self.hud.prompt.visible = False
        self.hud.banner.opacity = 0

    def on_back(self) -> None:
        """Going back stops a trip, and opens the menu only if there was none."""
        if not self._interrupted:
            super().on_back()

    def skip_animations(self) -> bool:
        self._interrupted = self.trip is not None
        self._end_trip()
        return super().skip_animations()

    def update(self, seconds: float) -> None:
        self._until_step -= seconds * self.host.animation_speed
        if self.trip and self._until_step <= 0:
            self._until_step = _TRIP_STEP_SECONDS
            self._travel(self.trip)
        if self.host.top is self:
            super().update(seconds)
            if self.trip and self.trip.goal:
                self.hud.goal.box, self.hud.goal.visible = self.box_of(self.trip.goal), True

    def show_outcome(self, events: Sequence[Event]) -> None:
        self.present(events)
        self.carry_on(events)
        if self.host.top is not self:
            self._end_trip()
            self.scene.settle()

    def _answered(self, integer: int) -> None:
        self.present([WorkedOut(integer)])
        self.go(routes.KeepInSlot(integer))

    def _step(self, direction: Direction) -> None:
        signs = trips.signs_read(self.run.floor)
        try:
            events = self.session.send(Move(direction))
        except Refused as refused:
            if not self.host.input.repeating:
                self.sound.play("bump")
                if refused.reason != "blocked":
                    self.note(f"refusal.{refused.reason}", theme.AMBER)
            return
        self.show_outcome(events)
        self._stop_holding_at(events, signs)

    def _stop_holding_at(self, events: Sequence[Event], signs: int = 0) -> None:
        """Stop a held key from repeating after a new sign, damage, or a monster's notice."""
        if any(trips.interrupts_walk(event, signs) for event in events):
            self.host.input.stop_repeating()

    def _set_out(self, trip: trips.Trip) -> None:
        self.trip, self._until_step = trip, _TRIP_STEP_SECONDS
        self._travel(trip)

    def _travel(self, trip: trips.Trip) -> None:
        try:
            events = self.do(trip.next_step())
            if events is None:
                raise trips.Halt
            if self.trip is trip:
                trip.review(events)
        except trips.Halt as halt:
            self._end_trip()
            if halt.why:
                self.note(f"explore.halt.{halt.why}", theme.AMBER)

    def _end_trip(self) -> None:
        self.trip = None
        self.hud.goal.visible = False

    def _take_stairs(self) -> None:
        """An offer that was left for later would be lost."""
        if any(fixture.offer for fixture in self.run.floor.fixtures):
            self.open(Confirm(self.tr("lectern.left_behind"), partial(self.do, TakeStairs()), risky=True))
        else:
            self.do(TakeStairs())

    def _confirm_offer(self) -> tuple[str, Callable[[], object]] | None:
        """What the confirm key does here: its name and callback. The pair's own cell is tried first."""
        tr, floor = self.tr, self.run.floor
        dead = sorted(floor.corpses_in_touch(), key=lambda corpse: corpse.cell != floor.cell)
        on_stairs = floor.tile(floor.cell) == "stairs"
        stairs = (
            tr(f"explore.stairs.{self.content.dungeons[self.run.dungeon].stairs}"),
            self._take_stairs,
        )
        if lectern_here(self.game):
            return tr("lectern.read"), partial(self.go, routes.Lectern())
        if on_stairs and not floor.sealed:
            return stairs
        if dead:
            return tr("explore.kneel", name=dead[0].name), partial(self.go, routes.Corpse(dead[0].id))
        if doors := doors_in_touch(floor):
            return tr("explore.answer_door"), partial(open_rune_door, self, self.do, doors[0])
        if self.run.party.candidates and not on_stairs:
            return tr("candidates.title"), partial(self.go, routes.Candidates())
        return stairs if on_stairs else None
