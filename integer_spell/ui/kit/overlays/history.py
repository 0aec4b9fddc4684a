"""Every message of a floor or of a battle, scrolled to the latest."""

from collections.abc import Callable, Sequence

from integer_spell.content.locale import Translator
from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import PAGE
from integer_spell.ui.base.text.spans import Span
from integer_spell.ui.input.actions import InputAction, InputContext
from integer_spell.ui.kit.screen import Screen
from integer_spell.ui.kit.widgets.panel import Panel
from integer_spell.ui.kit.widgets.scroll_text import ScrollText


class HistoryScreen(Screen):
    overlay = True

    def __init__(self, input_context: InputContext, lines: Callable[[Translator], Sequence[Span]]) -> None:
        super().__init__()
        self.input_context, self._lines = input_context, lines

    def build(self) -> None:
        title = self.tr("battle.history" if self.input_context == "battle" else "action.history")
        panel = self.add(Panel(PAGE.centred(960, 620), title))
        shown = self._lines(self.tr) or self.tr("explore.no_history")
        panel.add(ScrollText(panel.inner, shown, theme.Style(18), follow=True, focusable=True))
        self.show_keys("page_up", "page_down", "back")

    def on_action(self, action: InputAction) -> bool:
        if closing := action in ("history", "confirm"):
            self.close()
        return closing
