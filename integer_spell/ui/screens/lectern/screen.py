"""A lectern's offer: take a theorem, pass for ink, redraw, study, or leave it for later."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from integer_spell.rules.state.commands import PassOffer, Redraw, Study, TakeTheorem
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.theorems import TheoremStudied, TheoremTaken
from integer_spell.rules.state.plan import Lectern
from integer_spell.rules.state.theorems import Offer, Theorem
from integer_spell.rules.theorems.conditions import HAS_EFFECT
from integer_spell.rules.theorems.offers import lectern_here, must_give_up, offer_of, redraw_cost
from integer_spell.rules.theorems.search import is_lasting
from integer_spell.rules.theorems.study import study_cost, worth_studying
from integer_spell.ui.base import routes
from integer_spell.ui.kit import (
    PAGE,
    SLOT_ACTIONS,
    Box,
    Button,
    InputAction,
    Label,
    Panel,
    Pick,
    theme,
)
from integer_spell.ui.screens.lectern.cards import OfferCard, Shelf
from integer_spell.ui.screens.lectern.fit import fit_note, rows_to_give_up
from integer_spell.ui.shared.floor.memory import memory_of
from integer_spell.ui.shared.ideas import first_due, has_met
from integer_spell.ui.shared.introduction import introduce
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.scenery import scenery_of
from integer_spell.ui.shared.theorems.plate import Plate, PlateFace, plate_face
from integer_spell.ui.shared.theorems.study import studied_text, study_rows
from integer_spell.ui.shared.theorems.tempering import edge_text, is_time_to_temper

_HEAD = Box(36, 10, 1208, 50)
_CARDS = Box(36, 80, 1208, 436)
_CARD_WIDTH, _CARD_GAP = 384, 28
_BUTTONS = Box(36, 532, 1208, 46)
_SHELF = Box(8, 583, PAGE.width - 16, 99)
_TITLE = theme.Style(32, serif=True, outlined=True)


class _Choice(NamedTuple):
    text: str
    on_press: Callable[[], object]
    icon: str = ""
    tip: str = ""
    enabled: bool = True


class LecternScreen(PlayScreen):
    """For the unused lectern that the pair stand at."""

    input_context = "spellbook"
    help_page = "theorems"
    toast_room = Box(376, 6, 708, 72)  # Between the title and the ink, above every card.

    def __init__(self) -> None:
        super().__init__()
        lectern = lectern_here(self.game)
        assert lectern is not None and isinstance(lectern.thing, Lectern)
        self._lectern, self._is_rare = lectern, lectern.thing.rare
        self._victim = lectern.offer.won_back_from if lectern.offer else ""
        self.taken: Theorem | None = None
        self.cards: list[OfferCard] = []
        self._teaching = False
        self._is_new = True
        if self._is_rare or self._victim:  # These open straight after a battle.
            self.ignore_hasty_confirms()
        self._idea = first_due(self.session, {"theorem": True, "ink": not self._victim})

    def build(self) -> None:
        tr = self.tr
        self.add(scenery_of(self.game.region.scenery, 0.3))
        title, rest = _HEAD.cut_left(330, gap=10)
        ink, about = rest.cut_right(150, gap=10)
        kind = "won_back" if self._victim else "rare" if self._is_rare else "title"
        self.add(Label(title, tr(f"lectern.{kind}"), _TITLE, theme.GOLD))
        purse = self.add(Panel(ink.inset(0, 3), frame="well", tooltip=tr("lectern.ink_tip")))
        amount = tr("lectern.ink", ink=self.run.party.ink)
        purse.add(Label(purse.box.inset(10, 4), amount, theme.NUMBER, theme.ICE, icon="icon/ink"))
        purse.visible = has_met(self.session, "ink")
        self.add(Shelf(_SHELF, self.game))
        if self.taken:
            self._build_taken(self.taken)
        else:
            key = "won_back_about" if self._victim else "about"
            words = tr(f"lectern.{key}", name=self._victim, digits=self.game.tuning.theorem_digits)
            offer, colour = offer_of(self.game, self._lectern), theme.PARCHMENT
            if any(map(self._takes_a_swap, offer.theorems)):
                full = tr("lectern.full")
                words = tr("ui.between_sentences").join((words, full)) if self._victim else full
                colour = theme.AMBER
            self.add(Label(about, words, theme.Style(17), colour))
            self._build_offer(offer)

    def update(self, seconds: float) -> None:
        if self._is_new:  # A toast left over from the floor would cover the heading.
            self._is_new = False
            self.host.toasts.withdraw_all()
        idea, self._idea = self._idea, None
        introduce(self, idea, lambda idea: (_BUTTONS if idea == "ink" else _SHELF).inset(-4))

    def _build_offer(self, offer: Offer) -> None:
        tr, count = self.tr, len(offer.theorems)
        row = _CARDS.centred(max(1, count) * (_CARD_WIDTH + _CARD_GAP) - _CARD_GAP, _CARDS.height)
        self.cards = [
            self.add(OfferCard(box, self._face(theorem), partial(self._choose, theorem), self.focus))
            for box, theorem in zip(row.columns(max(1, count), _CARD_GAP), offer.theorems, strict=False)
        ]
        for place, card in enumerate(self.cards):
            card.dealt = -0.4 * place
        self._build_buttons(offer)
        self.show_keys(
            ("confirm", tr("lectern.choose")), ("spellbook", tr("lectern.see_slots")), "inspect", "help",
            ("back", tr("lectern.later")),
        )  # fmt: skip

    def _build_buttons(self, offer: Offer) -> None:
        tr, tuning, buttons = self.tr, self.game.tuning, []
        # A first lectern leaves ink out, and nothing is redrawn of what was won back.
        if has_met(self.session, "ink"):
            passing = partial(self.do, PassOffer())
            buttons.append(_Choice(tr("lectern.pass", ink=tuning.pass_ink), passing, "icon/ink"))
            if not self._victim:
                cost = redraw_cost(self.game, offer)
                buttons.append(self._for_ink("redraw", cost, partial(self.do, Redraw()), "icon/redraw"))
            if tuning.study_ink and (held := worth_studying(self.game)):
                cost = min(study_cost(self.game, each) for each in held)
                buttons.append(self._for_ink("study", cost, self._study, "mark/studied"))
        buttons.append(_Choice(tr("lectern.later"), self.close, tip=tr("lectern.later_tip")))
        foot = _BUTTONS.inset(max(0, 3 - len(buttons)) * (_CARD_WIDTH + _CARD_GAP) / 2, 0)
        places = foot.columns(len(buttons), _CARD_GAP if len(buttons) <= 3 else _CARD_GAP // 2)
        for place, (text, on_press, icon, tip, enabled) in zip(places, buttons, strict=True):
            self.add(Button(place, text, on_press, icon=icon, enabled=enabled, tooltip=tip))

    def _for_ink(self, key: str, cost: int, on_press: Callable[[], object], icon: str) -> _Choice:
        ink = self.run.party.ink
        why_not = "" if ink >= cost else self.tr("refusal.not_enough_ink", cost=cost, ink=ink)
        return _Choice(self.tr(f"lectern.{key}", ink=cost), on_press, icon, why_not, not why_not)

    def _study(self) -> None:
        rows = study_rows(self.tr, self.game, for_ink=True)
        self.open(Pick(self.tr("lectern.study_which"), rows, lambda each: self.do(Study(each)), width=1080))

    def _build_taken(self, theorem: Theorem) -> None:
        tr, self.cards = self.tr, []
        card, side = _CARDS.moved(0, 24).centred(940, _CARDS.height).cut_left(_CARD_WIDTH, gap=_CARD_GAP)
        self.add(Plate(card, self._face(theorem)))
        is_at_leisure = not (self._teaching or lectern_here(self.game))
        can_temper = is_at_leisure and has_met(self.session, "ink") and is_time_to_temper(self.game)
        if can_temper:
            side, below = side.inset(0, -24).cut_top(304, gap=8)
        panel = self.add(Panel(side.centred(side.width, min(side.height, 340)), tr("lectern.taken")))
        foot, words = panel.inner.cut_bottom(100, gap=10)
        if lectern_here(self.game):
            panel.add(Label(words, tr("lectern.another"), theme.Style(19)))
            panel.add(Button(foot.cut_bottom(46)[0], tr("lectern.next_offer"), self.on_back))
            self.show_keys("confirm")
            return
        is_by_integer = is_lasting(self.game, theorem) or self.content.theorems[theorem.id].when in (
            "negative",
            HAS_EFFECT,
        )
        step = "lesson" if self._teaching else "rework" if is_by_integer else "moment"
        panel.add(Label(words, tr(f"lectern.next.{step}"), theme.Style(19)))
        go_on, leave = foot.rows(2, gap=8)
        first, second = ("try", "skip") if self._teaching else ("rework", "walk_on")
        panel.add(Button(go_on, tr(f"lectern.{first}"), self._rework, icon="icon/spell"))
        panel.add(Button(leave, tr(f"lectern.{second}"), self.close))
        self.show_keys("confirm", ("spellbook", tr("lectern.rework")), ("back", tr(f"lectern.{second}")))
        if can_temper:
            self._build_tempering(below)

    def _build_tempering(self, box: Box) -> None:
        tr, panel = self.tr, self.add(Panel(box))
        button, words = box.inset(18, 14).cut_bottom(42, gap=4)
        about = tr("ui.between_sentences").join((tr("lectern.temper_about"), edge_text(tr, self.game)))
        panel.add(Label(words, about.strip(), theme.Style(17), theme.PARCHMENT))
        text = tr("lectern.temper", ink=self.game.tuning.temper_ink)
        panel.add(Button(button, text, self._temper, icon="icon/temper"))

    def _temper(self) -> None:
        self.close()
        self.go(routes.Spellbook(tab="synthesis"))

    def on_action(self, action: InputAction) -> bool:
        if action in SLOT_ACTIONS[: len(self.cards)]:
            self.focus(self.cards[SLOT_ACTIONS.index(action)])
        elif action == "spellbook":
            if self.taken:
                self.close()
            self.go(routes.Spellbook())
        else:
            return False
        return True

    def on_back(self) -> None:
        """A boss that was also a nemesis has left a second offer in the same place."""
        self.close()
        if self._lectern.used and lectern_here(self.game):
            self.host.go(routes.Lectern())

    def show_outcome(self, events: Sequence[Event]) -> None:
        memory_of(self.session).journal.record(self.tr, self.game, events)
        self.taken = next((event.theorem for event in events if isinstance(event, TheoremTaken)), None)
        if self.taken:
            self.sound.play("discover")
            self.host.effects.flash(theme.GOLD, 0.25)
        elif self._lectern.used:
            self.sound.play("pickup")
            self.on_back()
            return
        elif improved := next((each.theorem for each in events if isinstance(each, TheoremStudied)), None):
            self.sound.play("discover")
            self.toast(studied_text(self.tr, self.game, improved))
        else:
            self.sound.play("page")
        self.focus(None)
        self.rebuild()

    def _face(self, theorem: Theorem) -> PlateFace:
        others = [each for each in self.run.party.theorems if each.id != theorem.id]
        return plate_face(self.tr, self.game, theorem, fit_note(self.tr, self.game, theorem, others))

    def _takes_a_swap(self, theorem: Theorem) -> bool:
        is_held = any(each.id == theorem.id for each in self.run.party.theorems)
        return not is_held and must_give_up(self.game, theorem)

    def _choose(self, theorem: Theorem) -> None:
        if not self._takes_a_swap(theorem):
            self._take(theorem)
            return
        tr = self.tr
        key = "give_up_for_now" if self.run.party.bosses_beaten < self.game.tuning.boss_places else "give_up"
        title = tr(f"lectern.{key}", name=tr.name(self.content.theorems[theorem.id]))
        self.sound.play("confirm")
        self.open(
            Pick(title, rows_to_give_up(tr, self.game, theorem), partial(self._take, theorem), width=1080)
        )

    def _take(self, theorem: Theorem, give_up: str = "") -> None:
        if (events := self.send(TakeTheorem(theorem.id, give_up))) is None:
            return
        # The lesson is to light a card by typing, so it waits for a theorem that typing can light.
        is_due = not self.session.profile.theorems_taught and not lectern_here(self.game)
        self._teaching = is_due and is_lasting(self.game, theorem)
        if self._teaching:
            self.session.note_theorems_taught()
        self.show_outcome(events)

    def _rework(self) -> None:
        self.close()
        self.go(routes.TheoremLesson(self.taken) if self.taken and self._teaching else routes.Spellbook())
