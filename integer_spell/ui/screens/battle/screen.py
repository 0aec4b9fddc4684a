"""The battle screen: it sends the player's command, animates the events, and leaves when the battle ends."""

from collections.abc import Sequence
from functools import partial

from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.battle import (
    BattleStarted,
    BattleWon,
    Chained,
    Countered,
    Fled,
    TurnKept,
    WardBroken,
)
from integer_spell.rules.state.events.magic import Discovered
from integer_spell.rules.state.events.party import ActedAlone, BondChanged, HeroDied
from integer_spell.rules.state.units import FIRST_MONSTER
from integer_spell.ui.base import routes
from integer_spell.ui.kit import SLOT_ACTIONS, InputAction
from integer_spell.ui.kit.overlays.history import HistoryScreen
from integer_spell.ui.screens.battle.animation.playback import EventPlayback
from integer_spell.ui.screens.battle.first_sights import opening_occasions, place_of, turn_occasions
from integer_spell.ui.screens.battle.layout import TOASTS
from integer_spell.ui.screens.battle.music import battle_theme
from integer_spell.ui.screens.battle.orders import OrderMenu
from integer_spell.ui.screens.battle.roster import Roster
from integer_spell.ui.screens.battle.scene import BattleScene
from integer_spell.ui.screens.battle.spoils import SpoilsScreen
from integer_spell.ui.shared import flow
from integer_spell.ui.shared.chains import open_chain
from integer_spell.ui.shared.floor.memory import memory_of
from integer_spell.ui.shared.ideas import Idea, first_due, is_untold, note_counter, note_ward_broken
from integer_spell.ui.shared.introduction import introduce
from integer_spell.ui.shared.lesson import keys_introduced
from integer_spell.ui.shared.play_screen import PlayScreen


class BattleScreen(PlayScreen):
    input_context = "battle"
    holds_tidings = True
    toast_room = TOASTS

    def __init__(self, events: Sequence[Event] = ()) -> None:
        super().__init__(events)
        opening = next((event for event in events if isinstance(event, BattleStarted)), None)
        self.scene = BattleScene(Roster(self.game, opening))
        self.orders = OrderMenu(self, self.scene)
        self.playback = EventPlayback(self.scene)
        # The events from the battle's end onwards, which the next screen is given.
        self._ending: list[Event] = []
        self._highlights: list[Event] = []
        self._spoils_due = self._music_on = self._has_had_card = False
        # True while events are being shown. The run is already past them, so no order is taken.
        self._waiting = opening is not None
        self._occasions: dict[Idea, object] = (
            opening_occasions(self.game) if opening and self.run.battle else {}
        )
        if opening:
            self.host.toasts.withdraw_all()  # They were about the floor.
            self._play(events[events.index(opening) :])

    def build(self) -> None:
        self.add(self.scene).build(self.orders.pick, self.orders.hover, lambda: self.orders.command("adopt"))
        self.orders.build()

    def refresh(self) -> None:
        self.foremost_keys = keys_introduced(self.run)
        self.scene.board.chain = None if self._waiting else open_chain(self.session)
        if self._waiting:
            self.orders.rest()
        else:
            self.orders.resume()

    def update(self, seconds: float) -> None:
        if not self._music_on:
            self._music_on = True
            self.sound.music(battle_theme(self.scene.roster.monsters))
        if self.settings.animation_speed == "instant":
            self.playback.finish()
        self.playback.advance(seconds * self.host.animation_speed)
        if self._waiting and not self.playback.busy:
            self._go_on()

    @property
    def busy(self) -> bool:
        return self._waiting

    def show_outcome(self, events: Sequence[Event]) -> None:
        self._play(events)
        self.refresh()
        # The last theorem's scene. The animation waits beneath it.
        flow.tell_story(self.host, [event for event in events if event not in self._ending])

    def act(self, action: InputAction) -> None:
        """Confirm may skip to a proposal, but must not adopt it unseen."""
        if action == "confirm" and self._waiting and self.run.battle and self.run.battle.proposal:
            self.skip_animations()
        else:
            super().act(action)

    def skip_animations(self) -> bool:
        """The key that skips also does its usual action, unless skipping left this screen."""
        if not self._waiting:
            return False
        self.playback.finish()
        self._go_on()
        return self.host.top is not self

    def on_action(self, action: InputAction) -> bool:
        orders, fighting = self.orders, self.run.phase == "battle"
        if action in SLOT_ACTIONS:
            orders.open_spells(slot=SLOT_ACTIONS.index(action))
        elif action in ("enough", "at_focus"):
            orders.fit_strength(to_focus=action == "at_focus")
        elif action == "recast" and fighting:
            orders.recast()
        elif action == "decline" and fighting:
            orders.offer("struggle")
        elif action == "ask" and fighting:
            orders.ask_apprentice()
        elif action == "look":
            orders.look()
        elif action == "history":
            self.open(HistoryScreen("battle", self.scene.log.history))
        elif action in ("spellbook", "codex"):
            self.go(routes.Spellbook(tab="codex" if action == "codex" else "slots"))
        elif action == "memo":
            self.go(routes.Memo())
        else:
            return orders.command(action)
        return True

    def on_back(self) -> None:
        if self.orders.step == "command":
            super().on_back()
        else:
            self.orders.go_back()

    def _play(self, events: Sequence[Event]) -> None:
        ends = (place for place, event in enumerate(events) if isinstance(event, BattleWon | Fled | HeroDied))
        end = next(ends, len(events))
        if any(isinstance(event, ActedAlone) for event in events):
            self._occasions = {"mood": True}
        if any(isinstance(event, Countered) and event.unit >= FIRST_MONSTER for event in events):
            note_counter(self.session)
            if any(isinstance(event, TurnKept) for event in events):
                self._occasions = {"swift": True}
        if any(isinstance(event, WardBroken) for event in events):
            note_ward_broken(self.session)
        self._ending += events[end:]
        self._highlights += [
            each for each in events[:end] if isinstance(each, Discovered | Chained | BondChanged)
        ]
        self._spoils_due = any(isinstance(event, BattleWon) for event in events)
        self._waiting = True
        self.playback.start(events)

    def _go_on(self) -> None:
        if self._spoils_due:
            self._spoils_due = False
            self.scene.banner.dismiss()
            self.scene.roster.recall_casts()
            self.orders.rest(skippable=False)
            told = [each for each in (*self._highlights, *self._ending) if not is_untold(self.session, each)]
            self.open(SpoilsScreen(self.scene, told, self._go_on))
        elif self.run.phase in ("battle", "aftermath"):
            self._waiting = False
            self.scene.catch_up()
            if self.run.phase == "aftermath":
                self.sound.music("death")
            self.refresh()
            occasions, self._occasions = self._occasions, {}
            if self.run.phase == "battle" and not self._has_had_card:
                idea = first_due(self.session, turn_occasions(self.session, occasions))
                self._has_had_card = idea is not None
                introduce(self, idea, partial(place_of, self.scene))
        else:
            memory_of(self.session).journal.keep_fight(self.scene.log.history(self.tr))
            self.carry_on(self._ending)
