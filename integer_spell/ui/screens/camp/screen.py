"""The camp: how to spend the evening, the books, a new apprentice, and the way on."""

from collections.abc import Callable, Sequence
from functools import partial

from integer_spell.rules.camp.stay import camp_trigger
from integer_spell.rules.engine.age import is_last_night
from integer_spell.rules.state.commands import CloseBook, MoveOn, Rest, Study, Teach
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.dungeon import Rested, SceneReached
from integer_spell.rules.state.events.party import BondChanged, Taught
from integer_spell.rules.state.events.theorems import TheoremStudied
from integer_spell.rules.state.run import Pastime
from integer_spell.ui.base import routes
from integer_spell.ui.kit import (
    CANVAS,
    SLOT_ACTIONS,
    Backdrop,
    Box,
    Button,
    Confirm,
    Fill,
    Hotspot,
    Icon,
    InputAction,
    Label,
    Panel,
    Pick,
    theme,
)
from integer_spell.ui.screens.camp.cards import CampHeroCard, Pantry, PastimeCard
from integer_spell.ui.screens.camp.prospects import pastimes_offered, prospect_of
from integer_spell.ui.screens.camp.warnings import is_cooking, time_left, warnings_on_leaving
from integer_spell.ui.shared import flow
from integer_spell.ui.shared.bond import BondMeter, bond_gain_text
from integer_spell.ui.shared.candle import Candle
from integer_spell.ui.shared.floor.memory import memory_of
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.portraits import figure_key
from integer_spell.ui.shared.record_words import depth_text
from integer_spell.ui.shared.theorems.study import studied_text, study_rows

_HEROES, _CANDLE, _BOND = Box(20, 100, 600, 90), Box(20, 194, 296, 78), Box(324, 194, 296, 40)
_TIME = Box(846, 394, 420, 40)
_CARDS, _CARD_WIDTH, _GAP = Box(10, 474, 1260, 154), 309, 8
_BUTTONS = Box(10, 634, 1260, 46)
# The things in the backdrop that can be clicked. None of them spends the evening by itself.
_PLACES = {
    "spellbook": Box(488, 414, 46, 44), "cook": Box(580, 300, 176, 140), "leave": Box(895, 200, 250, 180),
}  # fmt: skip
_MASTER, _APPRENTICE = Box(528, 346, 96, 120), Box(720, 346, 96, 120)
_BREATHS_A_SECOND = 1.5


class CampScreen(PlayScreen):
    input_context = "explore"
    help_page = "line"
    toast_room = Box(640, 110, 626, 270)

    def __init__(self, events: Sequence[Event] = ()) -> None:
        super().__init__(events)
        self._age = 0.0
        if time_left(self.game):
            self.ignore_hasty_confirms()
        self._resume_cooking = is_cooking(self.game)

    def build(self) -> None:
        self.add(Backdrop("backdrop/camp"))
        self.dawn = self.add(Fill(CANVAS, theme.faded(theme.TAN, 0.22)))
        self.heading = self.add(Label(Box(22, 6, 640, 60), "", theme.TITLE, theme.GOLD))
        floor = depth_text(self.tr, self.content, self.run.dungeon, self.run.depth)
        where = self.tr("camp.where", region=self.tr.name(self.game.region), floor=floor)
        self.add(Label(Box(24, 66, 640, 28), where, theme.Style(20, outlined=True)))
        self.heroes = [self.add(CampHeroCard(box)) for box in _HEROES.columns(2, gap=8)]
        self._candle_panel = self.add(Panel(_CANDLE, frame="plain"))
        self.candle = self._candle_panel.add(Candle(_CANDLE.inset(26, 7)))
        self._bond_panel = self.add(Panel(_BOND, frame="plain"))
        self.bond = self._bond_panel.add(BondMeter(self._bond_panel.inner))
        self.pantry = self.add(Pantry(Box(690, 14, 576, 44)))
        self.figures = [self.add(Icon(_MASTER, flip=True)), self.add(Icon(_APPRENTICE))]
        self.time = self.add(Label(_TIME, "", theme.Style(22, outlined=True), theme.GOLD, align="right"))
        self._add_choices()
        self.focus(self.buttons[self._first_choice()])

    def _first_choice(self) -> str:
        """While time is left, a pastime that shows its choices before it takes any."""
        game = self.game
        if not game.tuning.pastimes:
            return "sleep"
        browsable: list[Pastime] = [each for each in pastimes_offered(game) if each in ("cook", "study")]
        is_evening = time_left(game) and not game.camp.morning
        open_to = (each for each in browsable if not prospect_of(self.tr, game, each).why_not)
        return next(open_to, "party") if is_evening else "leave"

    def _add_choices(self) -> None:
        pastimes: dict[Pastime, Callable[[], object]] = {
            "sleep": partial(self.do, Rest()), "cook": self._cook,
            "teach": partial(self.do, Teach()), "study": self._study,
        }  # fmt: skip
        offered = pastimes_offered(self.game)
        row = _CARDS.centred(len(offered) * (_CARD_WIDTH + _GAP) - _GAP, _CARDS.height)
        self.cards = [
            self.add(PastimeCard(box, pastime, pastimes[pastime]))
            for box, pastime in zip(row.columns(len(offered), _GAP), offered, strict=True)
        ]
        self.buttons: dict[str, Button] = {card.pastime: card for card in self.cards}
        others: dict[str, tuple[str, Callable[[], object]]] = {
            "talk": ("icon/bond", self._talk),
            "spellbook": ("icon/spell", lambda: self.go(routes.Spellbook())),
            "party": ("icon/guard", lambda: self.go(routes.Party())),
            **({"close_book": ("mark/crown", self._close_book)} if self.run.won else {}),
            "leave": ("icon/stairs", self._leave),
        }
        for box, (name, (icon, act)) in zip(_BUTTONS.columns(len(others), _GAP), others.items(), strict=True):
            self.buttons[name] = self.add(Button(box, self.tr(f"camp.{name}"), act, icon=icon))
        for name, box in _PLACES.items():
            button = self.buttons[name]
            self.add(Hotspot(box, button.press, on_point=partial(self.focus, button)))

    def refresh(self) -> None:
        tr, game, party = self.tr, self.game, self.run.party
        is_last, is_morning = is_last_night(game), game.camp.morning
        self.sound.music("camp")
        self.dawn.visible = is_morning
        self.heading.text = tr(
            "camp.morning" if is_morning else "camp.last_night" if is_last else "camp.title"
        )
        for card, hero in zip(self.heroes, (party.master, party.apprentice), strict=True):
            card.show(party, hero)
        self.candle.show(game)
        self.bond.show(party)
        self._candle_panel.visible, self._bond_panel.visible = self.candle.visible, bool(party.apprentice)
        order = self.content.kitchen.ingredients
        self.pantry.counts = [(name, party.pantry[name]) for name in order if name in party.pantry]
        for pastime in self.cards:
            pastime.show(prospect_of(tr, game, pastime.pastime))
            pastime.visible = not is_morning
        self.time.visible, left = bool(game.tuning.pastimes) and not is_morning, time_left(game)
        self.time.text = tr("camp.time", count=left) if left else tr("camp.no_time")
        self.buttons["talk"].text = tr("candidates.title" if party.candidates else "camp.talk")
        leave = self.buttons["leave"]
        leave.text = tr("camp.to_bed" if is_last else "camp.leave")
        leave.icon = "candle/1" if is_last else "icon/stairs"
        self._show_figures()
        numbered = [
            (key, tr(f"camp.pastime.{card.pastime}"))
            for key, card in zip(SLOT_ACTIONS, self.cards, strict=False)
            if card.visible
        ]
        self.show_keys("confirm", *numbered, "spellbook", "party", "inspect", "help", "pause")

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._show_figures()
        if self._resume_cooking:
            self._resume_cooking = False
            # A quick click may have opened the kitchen first, and finished the dish.
            if is_cooking(self.game):
                self._cook()

    def on_action(self, action: InputAction) -> bool:
        numbered = dict(zip(SLOT_ACTIONS, self.cards, strict=False))
        if button := numbered.get(action) or self.buttons.get("sleep" if action == "rest" else action):
            button.press()
        return button is not None

    def show_outcome(self, events: Sequence[Event]) -> None:
        if self.run.camp:  # Otherwise the next screen is given them, and keeps the record.
            memory_of(self.session).journal.record(self.tr, self.game, events)
            for event in events:
                self._tell(event)
        self.carry_on(events)
        if self.host.top is self:
            self.refresh()

    def _tell(self, event: Event) -> None:
        match event:
            case Rested():
                self.sound.play("rest")
                self.host.effects.fade_in()
            case Taught():
                self.sound.play("level")
            case BondChanged():
                self.toast(bond_gain_text(self.tr, event))
            case TheoremStudied(theorem):
                self.sound.play("discover")
                self.toast(studied_text(self.tr, self.game, theorem))

    def _show_figures(self) -> None:
        party, frame = self.run.party, int(self._age * _BREATHS_A_SECOND) % 2
        beside = party.apprentice or next(iter(party.candidates), None)
        for figure, hero in zip(self.figures, (party.master, beside), strict=True):
            figure.picture = figure_key(hero.look, hero.age, "1" if frame else "0") if hero else None

    def _cook(self) -> None:
        # Where camp is no choice the pair sleep at the first move, and sleeping now shows the true MP.
        if not self.game.tuning.pastimes and not self.game.camp.rested:
            self.send(Rest())
        self.go(routes.Kitchen())

    def _study(self) -> None:
        rows = study_rows(self.tr, self.game)
        self.open(Pick(self.tr("camp.study_which"), rows, lambda each: self.do(Study(each)), width=1080))

    def _talk(self) -> None:
        if self.run.party.candidates:
            self.go(routes.Candidates())
        else:
            flow.tell_story(self.host, [SceneReached(camp_trigger(self.game))], asked=True)

    def _close_book(self) -> None:
        question, close = self.tr("camp.close_book_sure"), partial(self.do, CloseBook())
        self.open(Confirm(question, close, yes=self.tr("camp.close_book"), risky=True))

    def _leave(self) -> None:
        tr, is_last = self.tr, is_last_night(self.game)
        if is_last and self.run.party.apprentice is None:
            self.go(routes.Candidates())
            self.refuse(tr("refusal.needs_an_heir"))
        elif warnings := "\n".join(warnings_on_leaving(tr, self.game)):
            title, yes = ("last_night", "good_night") if is_last else ("leave_sure", "leave")
            self.open(
                Confirm(warnings, self._move_on, title=tr(f"camp.{title}"), yes=tr(f"camp.{yes}"), risky=True)
            )
        else:
            self._move_on()

    def _move_on(self) -> None:
        if not is_last_night(self.game):
            self.sound.play("stairs")
        self.do(MoveOn())
