"""The exploration screen's controls."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, cast

from integer_spell.content.locale import Translator
from integer_spell.content.wording import signed
from integer_spell.rules.dungeon.aiming import cells_in_range
from integer_spell.rules.dungeon.devices import device_at
from integer_spell.rules.dungeon.travel import in_danger
from integer_spell.rules.engine.age import floors_left
from integer_spell.rules.engine.casting import casting_of, field_caster
from integer_spell.rules.state.cells import has, neighbour
from integer_spell.rules.state.commands import (
    AskToWait,
    CallBack,
    Cast,
    Equip,
    Move,
    MoveOn,
    Pull,
    Rest,
    TakeStairs,
    Wait,
)
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.battle import BattleWon
from integer_spell.rules.state.events.dungeon import FloorEntered, SignRead
from integer_spell.rules.state.events.floor_magic import Stalked
from integer_spell.rules.state.events.theorems import WorkedOut
from integer_spell.rules.state.plan import Brazier, Lever, RuneStone
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.units import Monster
from integer_spell.rules.theorems.offers import lectern_here
from integer_spell.rules.theorems.proving import theorems_of
from integer_spell.rules.vocabulary import STEPS, Cell, Direction
from integer_spell.ui.base import routes
from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import DIRECTIONS, SLOT_ACTIONS, Confirm, InputAction, theme
from integer_spell.ui.kit.overlays.history import HistoryScreen
from integer_spell.ui.map.camera import VIEW
from integer_spell.ui.map.scene import STEP_SECONDS
from integer_spell.ui.screens.explore import trips
from integer_spell.ui.screens.explore.field_casting import (
    doors_in_touch,
    open_casting,
    open_rune_door,
    open_rune_stone,
)
from integer_spell.ui.screens.explore.handiwork import device_in_touch, plate_order, stalker_behind, turning
from integer_spell.ui.screens.explore.healing import harmless_heals, heals, recovery, wounded
from integer_spell.ui.screens.explore.hud import Hud
from integer_spell.ui.screens.explore.look import LookScreen
from integer_spell.ui.screens.explore.loot import wearing_text
from integer_spell.ui.screens.explore.stage import FloorStage
from integer_spell.ui.shared.floor.narration import JournalLine
from integer_spell.ui.shared.ideas import Idea, first_due
from integer_spell.ui.shared.introduction import introduce
from integer_spell.ui.shared.lesson import in_lesson, keys_introduced, signs_teach
from integer_spell.ui.shared.theorems.request import open_request

_HINTS: tuple[Hint, ...] = ("explore", "travel", "rest", "wait", "look", "cast", "spellbook", "party")
_LESSER_HINTS: tuple[Hint, ...] = ("item", "turn", "history", "pause", "memo", "codex", "help")
_ROUTES: dict[InputAction, routes.Route] = {
    "spellbook": routes.Spellbook(),
    "codex": routes.Spellbook(tab="codex"),
    "memo": routes.Memo(),
    "party": routes.Party(),
}
_TRIP_STEP_SECONDS = 0.085


class Offer(NamedTuple):
    """What the confirm key does here, and the cell that it acts on if that could be in doubt."""

    text: str
    take: Callable[[], object]
    cell: Cell | None = None


class ExploreScreen(FloorStage):
    repeat_delay = 0.18
    repeat_interval = STEP_SECONDS

    def __init__(self, events: Sequence[Event] = ()) -> None:
        super().__init__(events)
        self.trip: trips.Trip | None = None
        self._until_step = 0.0
        self._interrupted = False
        # Why the last trip stopped. Any command since then clears it.
        self._last_halt = ""
        self._offer: Offer | None = None
        self._lately: set[type[Event]] = set()

    def build(self) -> None:
        self.hud = self.add(Hud(self.journal, self.host.toasts, self.walk_to))

    def present(self, events: Sequence[Event], aloud: bool = True) -> None:
        super().present(events, aloud)
        self._lately.update(map(type, events))
        self._offer = offer = self._confirm_offer()
        self.hud.offer(offer.text if offer else "")
        self._mark_offer()
        if any(isinstance(event, Stalked) for event in events) and self._stalker_to_face():
            self.note("explore.log.how_to_turn", theme.SKY, button=self.key_of("confirm"))
        timely: list[Hint] = [("wait_here", order.text)] if (order := self._plate_offer()) else []
        is_mending = self._rest_heals()
        timely += [("rest", self.tr("explore.heal.and_rest"))] if is_mending else []
        timely += ["heal"] if wounded(self.game) else []
        timely += ["wear"] if self.loot.offer else []
        hunting: tuple[Hint, ...] = ("hunt",) if self.hud.prey else ()
        lesson: tuple[Hint, ...] = ("skip_lesson",) if in_lesson(self.run) else ()
        asking: tuple[Hint, ...] = ("ask",) if theorems_of(self.game, self.run.party.master) else ()
        self.foremost_keys = keys_introduced(self.run)
        usual = (hint for hint in _HINTS if not (is_mending and hint == "rest"))
        self.show_keys(*lesson, *timely, *usual, *hunting, *asking, *_LESSER_HINTS)

    def on_action(self, action: InputAction) -> bool:
        if action != "confirm":
            self.forget_mouse()
        if action in DIRECTIONS:
            self._step(cast("Direction", action))
        elif action == "confirm":
            if offer := self._confirm_offer():
                offer.take()
            elif self.run.floor.tile(self.run.floor.cell) == "stairs":
                self.do(TakeStairs())  # They are sealed, and the refusal says so.
        elif action == "wait":
            self._stop_holding_at(self.do(Wait()) or ())
        elif action == "rest":
            self._rest()
        elif action == "heal":
            self._heal()
        elif action == "turn":
            self._turn()
        elif action == "wait_here":
            self.do(plate_order(self.run) or AskToWait())
        elif action == "explore":
            self._set_out(trips.exploring(self.game, self.memory.halts, self._is_behind()))
        elif action == "hunt":
            self._set_out(trips.hunting(self.game, self.hud.prey))
        elif action == "wear":
            self._wear()
        elif action == "item":
            carried = (item for item in self.content.items if item in self.run.party.items)
            self.go(routes.Party(thing=next(carried, "")))
        elif action == "travel":
            self._set_out(trips.to_stairs(self.game))
        elif action == "cast":
            open_casting(self, self.do)
        elif action in SLOT_ACTIONS:
            open_casting(self, self.do, SLOT_ACTIONS.index(action))
        elif action == "skip_lesson" and in_lesson(self.run):
            self.open(Confirm(self.tr("explore.skip_lesson"), lambda: self.do(MoveOn())))
        elif action == "ask" and self.content.theorems:
            open_request(self, self._answered)
        elif action == "look":
            self.open(LookScreen(self.scene, self.hud.point_out, self.walk_to))
        elif action == "history":
            self.open(HistoryScreen("explore", self.journal.history))
        elif action in _ROUTES:
            self.go(_ROUTES[action])
        else:
            return False
        return True

    def on_click(self, x: float, y: float) -> None:
        if not VIEW.contains(x, y):
            return
        cell, floor = self.scene.cell_under(x, y), self.run.floor
        is_in_range = has(cells_in_range(self.game), cell)
        if door := next((door for door in doors_in_touch(self.run.floor) if door.cell == cell), None):
            open_rune_door(self, self.do, door)
        elif device_at(floor, cell, Lever) and floor.within_touch(cell) and not floor.monster_at(cell):
            self.do(Pull(cell))
        elif is_in_range and device_at(floor, cell, RuneStone):
            open_rune_stone(self, self.do, cell)
        elif is_in_range and device_at(floor, cell, Brazier):
            open_casting(self, self.do, cell=cell)
        elif cell == floor.waiting_at:
            self.do(CallBack())
        elif cell != floor.cell:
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
        self.hud.stand_back()
        self.toast_room = self.hud.dialog_toast_room  # The messages' room may be the other screen's.

    def on_back(self) -> None:
        """Going back stops a trip, and opens the menu only if there was none."""
        if not self._interrupted:
            super().on_back()

    def skip_animations(self) -> bool:
        self._interrupted = self.trip is not None
        self._end_trip()
        return super().skip_animations()

    def update(self, seconds: float) -> None:
        if self._lately:
            self._introduce()
        self._until_step -= seconds * self.host.animation_speed
        if self.trip and self._until_step <= 0:
            self._until_step = _TRIP_STEP_SECONDS
            self._travel(self.trip)
        if self.host.top is self:
            super().update(seconds)
            self._mark_offer()
            if self.trip and self.trip.goal:
                self.hud.goal.box, self.hud.goal.visible = self.box_of(self.trip.goal), True

    def show_outcome(self, events: Sequence[Event]) -> None:
        self._last_halt = ""
        read = next((event.sign.cell for event in events if isinstance(event, SignRead)), None)
        self.hud.sign_passed = (read or self.hud.sign_passed) if self.trip else None
        self.present(events)
        self.carry_on(events)
        if self.host.top is not self:
            self._end_trip()
            self.scene.settle()
        if self.run.phase == "camp":
            self.memory.leave_floor()

    def _introduce(self) -> None:
        """It waits for a frame of this screen's own, so that scenes come first."""
        lately, self._lately, party = self._lately, set(), self.run.party
        occasions: dict[Idea, object] = {
            "candle": FloorEntered in lately and floors_left(self.game),
            "wanderers": FloorEntered in lately and self.game.tuning.floor_magic,
            "bond": BattleWon in lately and party.apprentice and party.bond,
        }
        introduce(self, first_due(self.session, occasions), lambda idea: self.hud.place_of(idea))

    def _answered(self, integer: int) -> None:
        self.present([WorkedOut(integer)])
        self.go(routes.KeepInSlot(integer))

    def _step(self, direction: Direction) -> None:
        signs = trips.signs_read(self.run.floor)
        try:
            events = self.session.send(Move(direction))
        except Refused as refused:
            if (cell := neighbour(self.run.floor.cell, STEPS[direction])) != self.memory.bumped:
                self.memory.bumped = cell
                self.present(())
            if not self.host.input.repeating:
                self.sound.play("bump")
                if refused.reason != "blocked":
                    self.note(f"refusal.{refused.reason}", theme.AMBER)
                else:
                    self._tell_bump(cell)
            return
        self.show_outcome(events)
        self._stop_holding_at(events, signs)

    def _turn(self) -> None:
        self.memory.bumped = None
        self.do(turning(self.run.floor))

    def _tell_bump(self, cell: Cell) -> None:
        floor = self.run.floor
        kinds = [*(f.thing.kind for f in floor.fixtures_at(cell) if not f.used), floor.tile(cell)]
        if has(floor.flames | floor.embers, cell):
            kinds = ["flames"]
        keys = (f"explore.bump.{kind}" for kind in kinds)
        if self.game.tuning.floor_magic and (key := next(filter(self.tr.has, keys), None)):
            self.note(key, theme.AMBER)

    def _wear(self) -> None:
        if (offer := self.loot.offer) is None:
            self.refuse(self.tr("loot.nothing_better"))
            return
        self.loot.forget(offer.armament.id)
        self.journal.add(
            lambda tr: JournalLine(tr("loot.worn", name=offer.hero.name, thing=tr.name(offer.armament)))
        )
        self.sound.play("equip")
        self.do(Equip(offer.hero.role, offer.armament.id))

    def _is_behind(self) -> bool:
        """Whether the master's level is low for the depth, and a fight that would raise it is in reach."""
        is_low = self.run.party.master.level < self.memory.fair_level
        return is_low and trips.nearest_of(self.game, self.hud.prey) is not None

    def _rest(self) -> None:
        """It heals too, so that one key brings the pair back to full."""
        game, party = self.game, self.run.party
        if not self._rest_heals() or in_danger(game):
            self.do(Rest())
            return
        spent = 0
        for command in recovery(game):
            cost = (
                casting_of(game, field_caster(game, command), command).cost
                if isinstance(command, Cast)
                else 0
            )
            if self.do(command) is None or self.host.top is not self:
                return
            spent += cost
        if wounded(game) and not any(harmless_heals(game)):
            self.note("explore.heal.unknown", theme.AMBER)
        elif wounded(game) or not party.has_full_mp:
            self.note("explore.heal.cut_short", theme.AMBER, mp=spent)
        else:
            self.note("explore.heal.whole", theme.GOOD, mp=spent)

    def _rest_heals(self) -> bool:
        return bool(self.game.tuning.floor_magic and wounded(self.game))

    def _heal(self) -> None:
        game = self.game
        if not wounded(game):
            self.refuse(self.tr("explore.heal.unhurt"))
        elif not any(harmless_heals(game)):
            self.refuse(self.tr("explore.heal.unknown"))
        else:
            for heal in heals(game):
                self.do(heal)
            if wounded(game):
                self.note("explore.heal.no_mp", theme.AMBER)
            elif any(hero.mp * 2 < hero.max_mp for hero in self.run.party.heroes):
                self.note("explore.heal.low_mp", theme.AMBER)

    def _stop_holding_at(self, events: Sequence[Event], signs: int = 0) -> None:
        """Stop a held key from repeating after a new sign, damage, a monster's notice or a stalker."""
        if any(trips.interruption(event, signs) for event in events):
            self.host.input.stop_repeating()

    def _set_out(self, trip: trips.Trip) -> None:
        trip.accepted, trip.risked_bands = self._last_halt, self.memory.risked_bands
        trip.heeded, self.hud.sign_passed = self.memory.heeded, None
        self.trip, self._until_step = trip, _TRIP_STEP_SECONDS
        self._travel(trip)

    def _travel(self, trip: trips.Trip) -> None:
        try:
            events = self.do(trip.next_step())
            if events is None:
                raise trips.Halt
            if self.trip is trip:
                trip.review(events, self._passing())
        except trips.Halt as halt:
            self._end_trip()
            self._last_halt = halt.why
            if halt.why:
                self.memory.halts.add(halt.why)
                self.journal.add(partial(_halt_line, halt.why, halt.things))
                self.show_messages()

    def _passing(self) -> list[str]:
        """A sign that does not teach asks nothing, and nor does a find that is not worth wearing."""
        return ["sign"] * (not signs_teach(self.run)) + ["armament"] * (self.loot.offer is None)

    def _mark_offer(self) -> None:
        cell = self._offer.cell if self._offer else None
        self.hud.offered.visible = cell is not None
        if cell:
            self.hud.offered.box = self.box_of(cell)

    def _end_trip(self) -> None:
        self.trip = None
        self.hud.goal.visible = False

    def _take_stairs(self) -> None:
        """An offer that was left for later would be lost, and so would the floor's experience."""
        if any(fixture.offer for fixture in self.run.floor.fixtures):
            self.open(Confirm(self.tr("lectern.left_behind"), partial(self.do, TakeStairs()), risky=True))
        elif self._is_behind():
            question = self.tr(
                "outlook.behind.leave", level=self.run.party.master.level, fair=self.memory.fair_level
            )
            self.open(Confirm(question, partial(self.do, TakeStairs())))
        else:
            self.do(TakeStairs())

    def _plate_offer(self) -> Offer | None:
        order, apprentice = plate_order(self.run), self.run.party.apprentice
        if order is None or apprentice is None:
            return None
        key = "ask_to_wait" if isinstance(order, AskToWait) else "call_back"
        return Offer(self.tr(f"explore.{key}", name=apprentice.name), partial(self.do, order))

    def _offers_in_touch(self) -> Iterator[Offer]:
        """In the order that holds when none of them is underfoot or faced."""
        tr, floor = self.tr, self.run.floor
        if device := device_in_touch(floor, self.memory.faced(floor)):
            thing, cell = device.thing, device.thing.cell
            if isinstance(thing, Lever):
                text = tr("explore.pull_valued" if thing.value else "explore.pull", n=signed(thing.value))
                yield Offer(text, partial(self.do, Pull(cell)), cell)
            else:
                yield Offer(tr("explore.inscribe"), partial(open_rune_stone, self, self.do, cell), cell)
        for dead in floor.corpses_in_touch():
            kneel = partial(self.go, routes.Corpse(dead.id))
            yield Offer(tr("explore.kneel", name=dead.name), kneel, dead.cell)
        for door in doors_in_touch(floor):
            yield Offer(tr("explore.answer_door"), partial(open_rune_door, self, self.do, door), door.cell)

    def _can_climb(self) -> bool:
        floor = self.run.floor
        return floor.tile(floor.cell) == "stairs" and not floor.sealed

    def _stalker_to_face(self) -> Monster | None:
        return None if self._can_climb() else stalker_behind(self.run.floor)

    def _confirm_offer(self) -> Offer | None:
        """A stalker comes first, unless the stairs are a way out, and then the pair's own cell."""
        tr, floor = self.tr, self.run.floor
        stairs = Offer(tr(f"explore.stairs.{self.game.dungeon.stairs}"), self._take_stairs)
        if stalker := self._stalker_to_face():
            return Offer(tr("explore.face_it"), self._turn, stalker.cell)
        if lectern_here(self.game):
            return Offer(tr("lectern.read"), partial(self.go, routes.Lectern()))
        if self._can_climb():
            return stairs
        if isinstance(plate_order(self.run), AskToWait):
            return self._plate_offer()
        if offers := list(self._offers_in_touch()):
            faced = self.memory.faced(floor)
            return min(offers, key=lambda each: (each.cell != floor.cell, each.cell != faced))
        if self.run.party.candidates:
            return Offer(tr("candidates.title"), partial(self.go, routes.Candidates()))
        # A gamepad has no button to spare for it.
        if (offer := self.loot.offer) and offer.verdict == "better" and not self.key_of("wear"):
            return self._plate_offer() or Offer(wearing_text(tr, offer), self._wear)
        return self._plate_offer()


def _halt_line(why: str, things: Sequence[str], tr: Translator) -> JournalLine:
    names = tr("explore.obstacle.or").join(tr(f"explore.obstacle.{thing}") for thing in things)
    return JournalLine(tr(f"explore.halt.{why}", things=names), theme.AMBER)
