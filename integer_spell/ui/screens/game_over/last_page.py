"""What both ends of a run show: its page, on which the player writes its last words, and the ways on."""

from collections.abc import Callable, Sequence

from integer_spell.rules.state.commands import SayLastWords
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.graves import LONGEST_LAST_WORDS
from integer_spell.storage.chronicle import Generation, generation_of
from integer_spell.ui.base import routes
from integer_spell.ui.kit import (
    Backdrop,
    Box,
    Button,
    InputAction,
    Label,
    Painter,
    Panel,
    TextField,
    Widget,
    theme,
)
from integer_spell.ui.screens.game_over.notes import Note
from integer_spell.ui.shared.generation.page import LEAF, MARGIN, GenerationPage
from integer_spell.ui.shared.generation.picture import save_picture
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.schools.specimen import Specimen

_BUTTON_HEIGHT, _BUTTON_GAP = 40, 4


class _Quill(TextField):
    """Once it has words and has lost the focus, it lets the page show them in ink."""

    on_put_down: Callable[[], None]

    @property
    def is_open(self) -> bool:
        return self.focused or not self.text

    def on_blur(self) -> None:
        super().on_blur()
        self.on_put_down()

    def paint(self, painter: Painter) -> None:
        if self.is_open:
            super().paint(painter)


class LastPageScreen(PlayScreen):
    help_page = "chronicle"
    backdrop: str
    # The table of the locale that has its prompt for last words.
    words: str

    def __init__(self, events: Sequence[Event] = ()) -> None:
        super().__init__(events)
        self._specimen = Specimen(self.session.tables_for(self._entry())).game
        self._unsaid: str | None = None

    def fill_margin(self, panel: Panel, room: Box) -> None:
        """Tell, beside the page, what is particular to this end."""

    def best_score_note(self) -> list[Note]:
        is_best = self.run.score >= max(1, self.session.profile.best_score)
        return (
            [Note("icon/star", self.tr("gameover.best_score"))] if is_best and self.run.generation > 1 else []
        )

    def build(self) -> None:
        tr = self.tr
        self.add(Backdrop(self.backdrop, brightness=0.6))
        self._leaf = self.add(Widget(LEAF))
        self._write_page()
        prompt, line = self.page.last_words.box.inset(40, 0).cut_top(22)
        text = tr(f"{self.words}.last_words", name=self.page.entry.speaker)
        self._prompt = self.add(Label(prompt, text, theme.Style(16), theme.WINE, align="centre"))
        self.field = self.add(
            _Quill(
                line, self.run.last_words if self._unsaid is None else self._unsaid, limit=LONGEST_LAST_WORDS,
                placeholder=tr(f"{self.words}.silence"), style=theme.Style(18), on_change=self._typed,
                on_submit=lambda _: self.focus(self.onward),
            )
        )  # fmt: skip
        self.field.on_put_down = self._say_words
        panel = self.add(Panel(MARGIN))
        foot, room = panel.inner.inset(-4, 0).cut_bottom(3 * _BUTTON_HEIGHT + 2 * _BUTTON_GAP, gap=8)
        onward, chronicle, back = foot.rows(3, gap=_BUTTON_GAP)
        self.onward = panel.add(
            Button(onward, tr("gameover.next"), lambda: self.go(routes.NewGeneration()), icon="icon/star")
        )
        panel.add(
            Button(chronicle, tr("chronicle.title"), lambda: self.go(routes.Chronicle()), icon="icon/page")
        )
        panel.add(Button(back, tr("gameover.to_title"), self.on_back))
        self.fill_margin(panel, room)
        self.show_keys("confirm", "next_focus", "picture", "inspect", ("back", tr("gameover.to_title")))

    def update(self, seconds: float) -> None:
        self._prompt.visible = self.field.is_open
        self.page.last_words.visible = not self.field.is_open

    def show_outcome(self, events: Sequence[Event]) -> None:
        super().show_outcome(events)
        self.focus(self.onward)
        self.update(0)

    def on_action(self, action: InputAction) -> bool:
        if action == "picture":
            self._say_words()
            save_picture(self, self._specimen, self.page.entry)
        return action == "picture"

    def on_back(self) -> None:
        self.go(routes.Title())

    def on_open_other(self) -> None:
        self._say_words()

    def on_leave(self) -> None:
        self._say_words()

    def _entry(self) -> Generation:
        """A replay that is being watched has no chronicle."""
        return self.session.chronicle.entry_of(self.run) or generation_of(self.run)

    def _write_page(self) -> None:
        self._leaf.clear()
        self.page = self._leaf.add(GenerationPage(self._specimen, self._entry()))
        self.page.last_words.visible = False

    def _typed(self, words: str) -> None:
        self._unsaid = words

    def _say_words(self) -> None:
        words, self._unsaid = self._unsaid, None
        if words is not None and self.send(SayLastWords(words.strip())) is not None:
            self._write_page()
