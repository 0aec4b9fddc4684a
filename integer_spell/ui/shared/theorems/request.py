"""Asking the apprentice to work out an integer: tick the conditions, and they search."""

from collections.abc import Callable, Iterator

from integer_spell.arithmetic.sieve import BLOCKS
from integer_spell.content.wording import often_text, refusal_text
from integer_spell.rules.state.commands import AskApprentice, Wish
from integer_spell.rules.state.events.theorems import WorkedOut
from integer_spell.rules.theorems.proving import theorems_of
from integer_spell.rules.theorems.search import is_found_in
from integer_spell.rules.theorems.wishes import is_for_the_notebook, most_wishes, why_not_now, wishes_open
from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import PAGE
from integer_spell.ui.base.text.spans import Span
from integer_spell.ui.kit.widgets.icon import Icon
from integer_spell.ui.kit.widgets.label import Label
from integer_spell.ui.kit.widgets.menu import Menu, Row
from integer_spell.ui.kit.widgets.panel import Panel
from integer_spell.ui.shared.codex.headings import capitalised
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.portraits import portrait_of
from integer_spell.ui.shared.theorems.words import reward_tag, theorem_icon, when_text

_ASK = "ask"


def open_request(
    screen: PlayScreen, on_answer: Callable[[int], object], name_of: Callable[[int], str] = str
) -> None:
    """`name_of` names a monster by its id."""
    if refusal := why_not_now(screen.game):
        screen.refuse(refusal_text(screen.tr, refusal))
    elif not wishes_open(screen.game):
        screen.refuse(screen.tr("theorem.request.nothing"))
    else:
        screen.open(RequestScreen(on_answer, name_of))


class RequestScreen(PlayScreen):
    """Closes, then hands `on_answer` the integer. It stays open if there is none."""

    overlay = True

    def __init__(self, on_answer: Callable[[int], object], name_of: Callable[[int], str]) -> None:
        super().__init__()
        self._on_answer, self._name_of = on_answer, name_of
        self._possible = wishes_open(self.game)
        self.ticked: list[Wish] = []
        # The blocks that are still to be sieved. One is done on each frame, so that none is held up.
        self._blocks: Iterator[int] | None = None

    def build(self) -> None:
        tr, apprentice = self.tr, self.run.party.apprentice
        assert apprentice is not None
        height = min(PAGE.height - 20, 250 + 44 * len(self._possible))
        panel = self.add(Panel(PAGE.centred(760, height), tr("theorem.request.title", name=apprentice.name)))
        top, rest = panel.inner.cut_top(100, gap=6)
        face, words = top.cut_left(100, gap=14)
        panel.add(Icon(face, portrait_of(self.run.party, apprentice)))
        self._words = panel.add(Label(words, self._said("about"), theme.Style(18)))
        self.menu = panel.add(Menu(rest, on_choose=self._choose, row_height=44, style=theme.Style(19)))
        self.show_keys(("confirm", tr("theorem.request.tick")), "back")

    def refresh(self) -> None:
        tr = self.tr
        rows = [self._row(wish) for wish in self._possible]
        why_not = "" if self.ticked else tr("theorem.request.tick_first")
        count = f"{len(self.ticked)}/{most_wishes(self.game)}"
        ask = Row(
            tr("theorem.request.ask"),
            _ASK,
            icon="icon/think",
            detail=count,
            colour=theme.GOLD,
            enabled=not why_not,
            tooltip=why_not,
        )
        self.menu.rows = [*rows, ask]

    def _said(self, topic: str) -> str:
        apprentice = self.run.party.apprentice
        assert apprentice is not None
        key = f"chatter.{apprentice.temperament}.request.{topic}"
        often = often_text(self.tr, self.game.tuning.requests)
        return self.tr(key, count=most_wishes(self.game), often=often)

    def _row(self, wish: Wish) -> Row:
        tr, content, ticked = self.tr, self.content, wish in self.ticked
        if wish.unit is None:
            caster = self.game.actor if self.run.battle else self.run.party.master
            theorem = next(each for each in theorems_of(self.game, caster) if each.id == wish.theorem)
            icon, text = (
                theorem_icon(content, content.theorems[theorem.id]),
                capitalised(when_text(tr, content, theorem)),
            )
            detail = reward_tag(tr, self.game, theorem)
        else:
            icon = {"ward": "icon/ward", "counter": "icon/counter", "game": "icon/nature"}[wish.kind]
            text, detail = tr(f"theorem.request.{wish.kind}", name=self._name_of(wish.unit)), ""
        return Row(
            f"{'■' if ticked else '□'}  {text}",
            wish,
            icon=icon,
            detail=detail,
            colour=theme.GOOD if ticked else theme.TEXT,
        )

    def _choose(self, choice: Wish | str) -> None:
        if self._blocks:
            return
        if not isinstance(choice, Wish):
            blocks = () if is_for_the_notebook(self.game, self.ticked) else BLOCKS
            self._blocks, self._words.text = iter(blocks), self._said("thinking")
        elif choice in self.ticked:
            self.ticked.remove(choice)
        elif len(self.ticked) < (most := most_wishes(self.game)):
            self.ticked.append(choice)
            if len(self.ticked) == min(most, len(self._possible)):
                self.menu.index = len(self._possible)
        else:
            self.refuse(self.tr("refusal.too_many_wishes", most=most))
        self.refresh()

    def update(self, seconds: float) -> None:
        if self._blocks is None:
            return
        block, needs = next(self._blocks, None), [self._possible[wish] for wish in self.ticked]
        # The sieve keeps its masks, so the command itself then has next to nothing left to do.
        if block is None or is_found_in(needs, block):
            self._blocks = None
            self._ask()

    def _ask(self) -> None:
        if (events := self.send(AskApprentice(tuple(self.ticked)))) is None:
            self._words.text = self._said("about")
            return
        answer = next((event.integer for event in events if isinstance(event, WorkedOut)), None)
        if answer is None:
            self.sound.play("refuse")
            self._words.text = [Span(self._said("none"), theme.AMBER)]
            return
        self.sound.chord(answer)
        self.close()
        self._on_answer(answer)
