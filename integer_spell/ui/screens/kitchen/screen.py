"""The kitchen: sends the player's moves to the run, and lets the apprentice comment."""

from collections.abc import Sequence
from functools import partial
from math import inf

from msgspec.structs import replace

from integer_spell.content.wording import signed
from integer_spell.rules.kitchen.legality import objection
from integer_spell.rules.kitchen.orders import courses_of_pieces
from integer_spell.rules.state.commands import AtStation, Cast, Cook
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.magic import Discovered
from integer_spell.rules.state.events.party import MoodChanged
from integer_spell.rules.state.puzzle import GiveUp, Move, Serve, Wait
from integer_spell.ui.kit import (
    SLOT_ACTIONS,
    Box,
    Button,
    Confirm,
    Icon,
    InputAction,
    Label,
    Panel,
    Span,
    Text,
    theme,
)
from integer_spell.ui.screens.kitchen import hand
from integer_spell.ui.screens.kitchen.feedback import react
from integer_spell.ui.screens.kitchen.food import FoodView
from integer_spell.ui.screens.kitchen.guide import guidance, needs_guiding
from integer_spell.ui.screens.kitchen.hand import DropTarget, FromStation, HeldSpell, InHand
from integer_spell.ui.screens.kitchen.hint_search import HintSearch
from integer_spell.ui.screens.kitchen.outlook import Outlook
from integer_spell.ui.screens.kitchen.result import ResultScreen
from integer_spell.ui.screens.kitchen.words import KitchenWords
from integer_spell.ui.screens.kitchen.worktop import Worktop
from integer_spell.ui.shared.casting.screen import DIALOG, CastScreen
from integer_spell.ui.shared.portraits import portrait_of
from integer_spell.ui.shared.words import effects_text, integer_of_cast

_BUTTONS = Box(10, 628, 764, 50)
_ADVICE = Box(780, 524, 490, 156)
_FLICKERS_A_SECOND = 3
_COMMANDS: tuple[InputAction, ...] = ("serve", "wait", "cast", "hint")
# A station's heat moves by one whatever the strength, so the least will do.
_STRENGTH = 1


class KitchenScreen(Worktop):
    toast_room = _ADVICE

    def __init__(self) -> None:
        super().__init__()
        self.host.toasts.withdraw_all()  # They were about the camp.
        self._age = 0.0
        self._described: object = None
        self._search = HintSearch(self.tables)

    @property
    def busy(self) -> bool:
        return self._search.busy or super().busy

    def skip_animations(self) -> bool:
        """A key that follows a request for a hint is meant for that hint."""
        self._search.finish()
        return super().skip_animations()

    def build(self) -> None:
        super().build()
        tr = self.tr
        self.words = KitchenWords(tr, self.tables, self.puzzle)
        *places, last = _BUTTONS.columns(len(_COMMANDS) + 1, gap=4)
        self._buttons = {
            action: self.add(Button(place, tr(f"kitchen.do.{action}"), partial(self.on_action, action)))
            for place, action in zip(places, _COMMANDS, strict=True)
        }
        self.add(Button(last, tr("kitchen.do.give_up"), self._ask_to_give_up))
        panel = self.add(Panel(_ADVICE))
        face, words = _ADVICE.inset(16, 14).cut_left(96, gap=12)
        self.face = panel.add(Icon(face))
        self.advice = panel.add(Label(words, self.words.situation(), theme.SMALL))
        self.focus(self.table.first_meat)
        self._described = self.focused
        self._guide()

    def refresh(self) -> None:
        super().refresh()
        self._keep_timers_above(inf if self.host.top is self else DIALOG.y)
        tr, party = self.tr, self.run.party
        self.face.picture = portrait_of(party, party.apprentice or party.master)
        self.show_keys(
            ("confirm", tr("kitchen.do.put_down" if self.held else "kitchen.do.pick_up")),
            *((action, tr(f"kitchen.do.{action}")) for action in _COMMANDS),
            ("back", tr("ui.cancel" if self.held else "kitchen.to_camp")),
            "pause",
        )

    def update(self, seconds: float) -> None:
        self._search.poll()
        self._age += seconds
        for station in self.table.stations:
            station.flicker = int(self._age * _FLICKERS_A_SECOND) % 2
        if (
            not self.table.is_guided
            and self.focused is not self._described
            and isinstance(self.focused, FoodView)
        ):
            self._say(self.words.about(hand.ingredient_of(self.puzzle, self.focused.food)))

    def on_action(self, action: InputAction) -> bool:
        if action == "wait":
            # A held key would waste moves and burn the meat.
            if not self.host.input.repeating:
                self.do(Cook(Wait()))
        elif action == "serve":
            self._serve()
        elif action == "hint":
            self._search.start(self.puzzle, self._advise)
        elif action == "cast":
            self._keep_timers_above(DIALOG.y)
            self.open(CastScreen(self.run.party.master, self._take_spell, strength=_STRENGTH, either=True))
        elif action in SLOT_ACTIONS:
            self._take_slot(SLOT_ACTIONS.index(action))
        else:
            return super().on_action(action)
        return True

    def pick_up(self, held: InHand) -> None:
        if isinstance(held, HeldSpell):
            # A focused button would take the key that puts the spell down.
            self.focus(self.table.board[0])
            self._say(self.words.aiming(self.session, held), theme.BODY)
        elif not (self.hinted or self.table.is_guided):
            self._say(self.words.about(hand.ingredient_of(self.puzzle, held)))
        super().pick_up(held)

    def put_down(self, held: InHand, target: DropTarget) -> None:
        if not isinstance(held, HeldSpell):
            if isinstance(held, FromStation) and self.puzzle.pieces[held.piece].station == target:
                self.let_go()
            elif move := hand.move_for(held, target):
                self.do(Cook(move))
            else:
                self.refuse(self.tr("kitchen.cook_first"))
        elif not isinstance(target, int):
            self.refuse(self.tr("refusal.kitchen_no_station"))
        else:
            self.do(replace(held.cast, target=AtStation(target)))

    def refuse(self, reason: str) -> None:
        """Show the reason beside the portrait, since a toast would hide part of the puzzle."""
        self.sound.play("refuse")
        self._say([Span(reason, theme.AMBER)], theme.BODY)

    def show_outcome(self, events: Sequence[Event]) -> None:
        self.hinted = None
        puzzle = self.puzzle
        self.let_go()
        if not self.focused:
            self.focus(self.table.first_meat)
        self._say(self.words.situation())
        self._guide()
        for event in events:
            if isinstance(event, Discovered):
                effects = effects_text(self.tr, self.content, event.effects)
                text = self.tr("kitchen.discovered", integer=signed(event.integer), effects=effects)
                self._say(text, theme.BODY)
        react(self, self.table, events, Outlook(self.tr, self.tables, puzzle))
        if puzzle.over:
            self.animations.finish()
            self.sound.play("kitchen_served" if puzzle.served else "kitchen_failed")
            mood = sum(event.change for event in events if isinstance(event, MoodChanged))
            self.open(ResultScreen(puzzle, mood, self.close))

    def _serve(self) -> None:
        """Serve the piece in hand, or else the one that is cooking for the next course."""
        puzzle = self.puzzle
        courses = courses_of_pieces(self.tables, puzzle)

        def fitness(piece: int) -> tuple[bool, ...]:
            food, ready = FromStation(piece), objection(self.tables, puzzle, Serve(piece)) is None
            return (
                food == self.held,
                ready,
                self.hinted == (food, "plate"),
                courses.get(piece) == puzzle.plated,
            )

        self.do(Cook(Serve(max(puzzle.unserved, key=fitness, default=0))))

    def _advise(self, move: Move | None) -> None:
        self._point_out(move)
        self.sound.play("proposal")
        self._say(self.words.advice(move, self.run.party.apprentice), theme.BODY)

    def _guide(self) -> None:
        if needs_guiding(self.session, self.puzzle):
            self._search.start(self.puzzle, self._lead_to)
        else:
            self._search.cancel()
            self._lead_to(None)

    def _lead_to(self, move: Move | None) -> None:
        self.table.is_guided = move is not None
        self._point_out(move)
        if move:
            if not self.hinted:
                self.focus(self._buttons["wait"])
            self._say(guidance(self.words, move), theme.Style(18))

    def _point_out(self, move: Move | None) -> None:
        self.hinted = hand.gesture_for(move)
        self.let_go()
        if self.hinted:
            self.focus(next(view for view in self.table.foods if view.food == self.hinted[0]))

    def _keep_timers_above(self, y: float) -> None:
        for station in self.table.stations:
            station.covered_from = y

    def _take_slot(self, slot: int) -> None:
        slots = self.run.book.slots
        if slot < len(slots) and slots[slot]:
            self._take_spell(Cast(_STRENGTH, slot=slot))
        else:
            self.refuse(self.tr("kitchen.empty_slot"))

    def _take_spell(self, cast: Cast) -> None:
        self.pick_up(HeldSpell(integer_of_cast(self.run, cast), cast))

    def _ask_to_give_up(self) -> None:
        self.open(Confirm(self.tr("kitchen.sure"), partial(self.do, Cook(GiveUp())), risky=True))

    def _say(self, text: Text, style: theme.Style = theme.SMALL) -> None:
        self.advice.text, self.advice.style, self._described = text, style, self.focused
