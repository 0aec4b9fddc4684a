"""Dialogs. Each closes before it calls back, so the callback may open another screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import PAGE
from integer_spell.ui.base.text import spans
from integer_spell.ui.base.text.wrapping import wrap
from integer_spell.ui.kit.screen import Screen
from integer_spell.ui.kit.widgets.button import Button
from integer_spell.ui.kit.widgets.label import Label
from integer_spell.ui.kit.widgets.menu import Menu, Row
from integer_spell.ui.kit.widgets.panel import TITLE_HEIGHT, Panel
from integer_spell.ui.kit.widgets.scroll_text import ScrollText
from integer_spell.ui.kit.widgets.scrolling import SCROLL_BAR_WIDTH
from integer_spell.ui.kit.widgets.text_field import TextField

Callback = Callable[[], object]
_WIDTH = 660
_BUTTON_HEIGHT = 46
_TALLEST_TEXT = 420


class Dialog(Screen):
    """A message and a row of buttons; with none given, just "OK". Going back calls `on_cancel`."""

    overlay = True

    def __init__(
        self, title: str, text: spans.Text, buttons: Sequence[tuple[str, Callback | None]] = (), *,
        default: int = 0, on_cancel: Callback | None = None,
    ) -> None:  # fmt: skip
        super().__init__()
        self.title = title
        self.text = text
        self.buttons = buttons or [(self.tr("ui.ok"), on_cancel)]
        self.default = default
        self.on_cancel = on_cancel

    def build(self) -> None:
        face = self.root.font(theme.BODY)
        lines = wrap(spans.plain(self.text), face, _WIDTH - 48 - SCROLL_BAR_WIDTH)
        text_height = min(_TALLEST_TEXT, len(lines) * face.line_height)
        height = text_height + _BUTTON_HEIGHT + 66 + TITLE_HEIGHT * bool(self.title)
        panel = self.add(Panel(PAGE.centred(_WIDTH, height), self.title))
        foot, body = panel.inner.inset(3).cut_bottom(_BUTTON_HEIGHT, gap=18)
        panel.add(ScrollText(body, self.text))
        count = len(self.buttons)
        places = foot.centred(min(foot.width, 240 * count), foot.height).columns(count, gap=12)
        buttons = [
            panel.add(Button(place, text, partial(self._answer, callback)))
            for place, (text, callback) in zip(places, self.buttons, strict=True)
        ]
        self.focus(buttons[self.default])

    def on_back(self) -> None:
        self._answer(self.on_cancel)

    def _answer(self, callback: Callback | None) -> None:
        self.close()
        if callback:
            callback()


class Confirm(Dialog):
    """Yes or no. A `risky` question starts on no."""

    def __init__(
        self, question: str, on_yes: Callback, *, title: str = "", yes: str = "", risky: bool = False
    ) -> None:
        super().__init__(title, question, default=int(risky))
        self.buttons = [(yes or self.tr("ui.yes"), on_yes), (self.tr("ui.cancel" if yes else "ui.no"), None)]


class Pick(Screen):
    """A list to choose one row from. The callback gets that row's value."""

    overlay = True

    def __init__(
        self,
        title: str,
        rows: Sequence[Row],
        on_choose: Callable[[Any], object],
        *,
        width: int = 520,
        empty: str = "",
    ) -> None:
        super().__init__()
        self.title = title
        self.rows = rows
        self.on_choose = on_choose
        self.panel_width = width
        self.empty = empty

    def build(self) -> None:
        row_height = 58 if any(row.note for row in self.rows) else 40
        height = (
            min(max(1, len(self.rows)), 520 // row_height) * row_height + 36 + TITLE_HEIGHT * bool(self.title)
        )
        panel = self.panel = self.add(Panel(PAGE.centred(self.panel_width, height), self.title))
        self.menu = panel.add(
            Menu(panel.inner, self.rows, self._choose, row_height=row_height, empty=self.empty)
        )

    def on_click(self, x: float, y: float) -> None:
        if not self.panel.box.contains(x, y):
            self.on_back()

    def _choose(self, value: Any) -> None:
        self.close()
        self.on_choose(value)


class Prompt(Screen):
    """Asks for text. If `check` returns a reason, it is shown and the dialog stays open."""

    overlay = True

    def __init__(
        self, title: str, text: str, on_submit: Callable[[str], object], *, limit: int = 64,
        check: Callable[[str], str | None] | None = None,
    ) -> None:  # fmt: skip
        super().__init__()
        self.title = title
        self.text = text
        self.on_submit = on_submit
        self.limit = limit
        self.check = check

    def build(self) -> None:
        panel = self.add(Panel(PAGE.centred(_WIDTH, 236), self.title))
        foot, body = panel.inner.inset(3).cut_bottom(_BUTTON_HEIGHT)
        note, body = body.cut_bottom(50)
        self.field = panel.add(
            TextField(body, self.text, limit=self.limit, on_change=self._changed, on_submit=self._submit)
        )
        self.field.select_all()
        self.note = panel.add(Label(note.inset(0, 4), self.tr("ui.field.keys"), theme.SMALL, theme.MUTED))
        accept, cancel = foot.centred(480, foot.height).columns(2, gap=12)
        panel.add(Button(accept, self.tr("ui.ok"), self.field.submit))
        panel.add(Button(cancel, self.tr("ui.cancel"), self.on_back))

    def _changed(self, text: str) -> None:
        self.text = text
        self.note.text, self.note.colour = self.tr("ui.field.keys"), theme.MUTED

    def _submit(self, text: str) -> None:
        if self.check and (reason := self.check(text)):
            self.sound.play("refuse")
            self.note.text, self.note.colour = reason, theme.AMBER
            return
        self.close()
        self.on_submit(text)
