"""Choosing an apprentice from the candidates, and naming them."""

from functools import partial

from integer_spell.content.wording import refusal_text
from integer_spell.rules.engine.recruits import why_not_named
from integer_spell.rules.state.commands import TakeApprentice
from integer_spell.rules.state.units import LONGEST_HERO_NAME
from integer_spell.ui.kit import (
    SLOT_ACTIONS,
    Box,
    Button,
    InputAction,
    Label,
    Prompt,
    theme,
)
from integer_spell.ui.screens.candidates.card import CandidateCard
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.scenery import scenery_of

_HEAD = Box(36, 10, 1208, 56)
_CARDS, _CARD_WIDTH, _GAP = Box(36, 78, 1208, 540), 384, 28
_LATER = Box(460, 632, 360, 46)
_TITLE = theme.Style(32, serif=True, outlined=True)


class CandidatesScreen(PlayScreen):
    """The choice can be put off: the candidates stay with the party."""

    input_context = "spellbook"
    help_page = "line"

    def __init__(self) -> None:
        super().__init__()
        self._candidates = self.run.party.candidates

    def build(self) -> None:
        tr, count = self.tr, len(self._candidates)
        self.add(scenery_of("camp" if self.run.camp else self.game.region.scenery, 0.4))
        title, about = _HEAD.cut_left(400, gap=12)
        self.add(Label(title, tr("candidates.title"), _TITLE, theme.GOLD))
        words = tr("candidates.about", master=self.run.party.master.name)
        self.add(Label(about, words, theme.Style(18, outlined=True), theme.PARCHMENT))
        boxes = _CARDS.centred(count * (_CARD_WIDTH + _GAP) - _GAP, _CARDS.height).columns(count, _GAP)
        self.cards = [
            self.add(CandidateCard(box, self.game, hero, partial(self._ask_name, place), self.focus))
            for place, (box, hero) in enumerate(zip(boxes, self._candidates, strict=True))
        ]
        self.add(Button(_LATER, tr("candidates.later"), self.close))
        self.show_keys(("confirm", tr("candidates.choose")), "help", ("back", tr("candidates.later")))

    def on_action(self, action: InputAction) -> bool:
        if card := dict(zip(SLOT_ACTIONS, self.cards, strict=False)).get(action):
            self.focus(card)
        return card is not None

    def _ask_name(self, place: int) -> None:
        title, name = self.tr("candidates.name_them"), self._candidates[place].name
        self.open(Prompt(title, name, partial(self._take, place), limit=LONGEST_HERO_NAME, check=self._check))

    def _check(self, name: str) -> str | None:
        refusal = why_not_named(self.game, name.strip())
        return refusal_text(self.tr, refusal) if refusal else None

    def _take(self, place: int, name: str) -> None:
        if (events := self.send(TakeApprentice(name, place))) is None:
            return
        self.sound.play("level")
        self.close()
        beneath = self.host.stack[0]
        assert isinstance(beneath, PlayScreen)
        beneath.show_outcome(events)
