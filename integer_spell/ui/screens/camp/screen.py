"""The camp: sleep, talk, a new apprentice, the books, the kitchen, and the way on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from integer_spell.rules.state.commands import MoveOn, Rest, TakeApprentice
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.dungeon import SceneReached
from integer_spell.rules.state.run import Camp
from integer_spell.rules.state.units import LONGEST_HERO_NAME
from integer_spell.ui.base import routes
from integer_spell.ui.kit import (
    Backdrop,
    Box,
    Button,
    Confirm,
    Hotspot,
    Icon,
    InputAction,
    Label,
    Panel,
    Prompt,
    theme,
)
from integer_spell.ui.screens.camp.cards import CampHeroCard, Pantry
from integer_spell.ui.shared.meal import meal_text
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.portraits import figure_key

_CHOICES = Box(10, 536, 1260, 142)
# The things in the backdrop that can be clicked.
_PLACES = {
    "rest": Box(135, 220, 350, 200), "spellbook": Box(488, 414, 46, 44),
    "kitchen": Box(580, 300, 176, 166), "leave": Box(895, 200, 250, 180),
}  # fmt: skip
_MASTER, _APPRENTICE = Box(528, 399, 96, 120), Box(720, 399, 96, 120)
_BREATHS_A_SECOND = 1.5


class CampOption(NamedTuple):
    icon: str
    act: Callable[[], object]


class CampScreen(PlayScreen):
    input_context = "explore"

    def __init__(self, events: Sequence[Event] = ()) -> None:
        super().__init__(events)
        self._age = 0.0
        self._resume_cooking = self._cooking

    @property
    def camp(self) -> Camp:
        assert self.run.camp, "this screen is shown only in the camp phase"
        return self.run.camp

    @property
    def _cooking(self) -> bool:
        puzzle = self.camp.puzzle
        return puzzle is not None and puzzle.moves > 0 and not puzzle.over

    def build(self) -> None:
        tr = self.tr
        self.sound.music("camp")
        self.add(Backdrop("backdrop/camp"))
        self.add(Label(Box(22, 8, 300, 60), tr("camp.title"), theme.TITLE, theme.GOLD))
        where = tr("camp.where", region=tr.name(self.game.region), depth=self.run.depth)
        self.add(Label(Box(24, 68, 640, 28), where, theme.Style(20, outlined=True)))
        self.cards = [self.add(CampHeroCard(box)) for box in Box(20, 104, 600, 90).columns(2, gap=8)]
        self.pantry = self.add(Pantry(Box(690, 14, 576, 44)))
        self.figures = [self.add(Icon(_MASTER, flip=True)), self.add(Icon(_APPRENTICE))]
        self._add_choices()
        self.show_keys("confirm", ("rest", tr("camp.rest")), "spellbook", "party", "pause")

    def _add_choices(self) -> None:
        choices = {
            "rest": CampOption("icon/hp", self._rest),
            "kitchen": CampOption("icon/meal", self._cook),
            "talk": CampOption("icon/bond", self._talk),
            "spellbook": CampOption("icon/spell", lambda: self.go(routes.Spellbook())),
            "party": CampOption("icon/guard", lambda: self.go(routes.Party())),
            "leave": CampOption("icon/stairs", self._leave),
        }
        panel = self.add(Panel(_CHOICES))
        row, about = panel.inner.cut_top(50, gap=4)
        self.about = panel.add(Label(about, align="centre"))
        self.buttons: dict[str, Button] = {}
        for box, (name, choice) in zip(row.columns(len(choices), gap=8), choices.items(), strict=True):
            self.buttons[name] = panel.add(Button(box, self.tr(f"camp.{name}"), choice.act, icon=choice.icon))
        for name, box in _PLACES.items():
            button = self.buttons[name]
            self.add(Hotspot(box, button.press, on_point=partial(self.focus, button)))

    def refresh(self) -> None:
        party, camp = self.run.party, self.camp
        for card, hero in zip(self.cards, (party.master, party.apprentice), strict=True):
            card.show(party, hero)
        order = self.content.kitchen.ingredients
        self.pantry.counts = [(name, party.pantry[name]) for name in order if name in party.pantry]
        self.buttons["talk"].text = self.tr("camp.newcomer" if self.run.party.candidates else "camp.talk")
        self.buttons["rest"].enabled = not camp.rested
        self.buttons["kitchen"].enabled = camp.puzzle is not None and not camp.puzzle.over
        self._show_figures()
        self._describe()

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._show_figures()
        self._describe()
        if self._resume_cooking:
            self._resume_cooking = False
            if self._cooking:  # A quick click may have opened the kitchen first, and finished the dish.
                self._cook()

    def on_action(self, action: InputAction) -> bool:
        if action in self.buttons:
            self.buttons[action].press()
        return action in self.buttons

    def _show_figures(self) -> None:
        party, frame = self.run.party, int(self._age * _BREATHS_A_SECOND) % 2
        for figure, hero in zip(
            self.figures,
            (party.master, party.apprentice or next(iter(self.run.party.candidates), None)),
            strict=True,
        ):
            figure.picture = figure_key(hero.look, hero.age, "1" if frame else "0") if hero else None

    def _describe(self) -> None:
        """Explain the button under the mouse, or else the focused one."""
        for name, button in self.buttons.items():
            button.tooltip = "" if button.enabled else self._about(name)
        name = max(self.buttons, key=lambda name: (self.buttons[name].hovered, self.buttons[name].focused))
        self.about.text = self._about(name)

    def _about(self, name: str) -> str:
        tr, camp, puzzle = self.tr, self.camp, self.camp.puzzle
        if name == "rest" and camp.rested:
            return tr("camp.about.rested")
        if name == "talk" and self.run.party.candidates:
            return tr(
                "camp.about.newcomer",
                name=self.run.party.candidates[0].name,
                level=self.run.party.candidates[0].level,
            )
        if name != "kitchen":
            return tr(f"camp.about.{name}")
        if puzzle is None:
            return tr("camp.about.no_food")
        dish = tr.name(self.content.kitchen.recipes[puzzle.recipe])
        if not puzzle.over:
            return tr("camp.about.kitchen", dish=dish, buff=meal_text(tr, puzzle.buff_per_star))
        if puzzle.served:
            return tr("camp.about.eaten", dish=dish, buff=meal_text(tr, puzzle.buff))
        return tr("refusal.kitchen_over")

    def _rest(self) -> None:
        if self.send(Rest()) is not None:
            self.sound.play("rest")
            self.host.effects.fade_in()
            self.focus(self.buttons["kitchen" if self.buttons["kitchen"].enabled else "leave"])
            self.refresh()

    def _cook(self) -> None:
        # The rules would have the pair sleep at the first move; sleeping now shows the true MP.
        if not self.camp.rested:
            self.send(Rest())
        self.focus(self.buttons["leave"])
        self.go(routes.Kitchen())

    def _talk(self) -> None:
        if newcomer := next(iter(self.run.party.candidates), None):
            self.open(
                Prompt(self.tr("camp.name_them"), newcomer.name, self._welcome, limit=LONGEST_HERO_NAME)
            )
        else:
            self.carry_on([SceneReached(f"camp {self.run.floor.region}")])

    def _welcome(self, name: str) -> None:
        if self.send(TakeApprentice(name)) is not None and (apprentice := self.run.party.apprentice):
            self.sound.play("level")
            self.toast(self.tr("camp.joined", name=apprentice.name))
            self.refresh()

    def _leave(self) -> None:
        if newcomer := next(iter(self.run.party.candidates), None):
            self.open(Confirm(self.tr("camp.leave_alone", name=newcomer.name), self._move_on, risky=True))
        elif self._cooking:
            self.open(Confirm(self.tr("camp.leave_cooking"), self._move_on, risky=True))
        else:
            self._move_on()

    def _move_on(self) -> None:
        if (events := self.send(MoveOn())) is not None:
            self.sound.play("stairs")
            self.carry_on(events)
