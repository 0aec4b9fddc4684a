"""The layout that the codex's three tabs share: a list on the left and a page on the right."""

from typing import Any

from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import Box, Choice, InputAction, Label, Menu, Panel, Row, Widget, theme
from integer_spell.ui.shared.codex.volumes import CodexVolumes
from integer_spell.ui.shared.tabbed_screen import Tab, TabbedScreen


class CodexTab(Tab):
    """With `volumes`, left and right turn from one law's volume to the next."""

    def __init__(self, screen: TabbedScreen, volumes: CodexVolumes | None) -> None:
        super().__init__(screen)
        self.volumes = volumes
        self.chosen: Any = None
        self._volume_choice: Choice | None = None

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def tally(self) -> str:
        raise NotImplementedError

    def write(self, page: Widget, box: Box) -> None:
        """Add the widgets that describe the chosen row."""
        raise NotImplementedError

    def build(self, box: Box) -> None:
        screen = self.screen
        left, right = box.cut_left(440, gap=12)
        panel = screen.add(Panel(left))
        foot, body = panel.inner.cut_bottom(32, gap=4)
        if self.volumes:
            top, body = body.cut_top(46, gap=8)
            titles = self.volumes.titles(screen.tr)
            if len(titles) > 1:
                self._volume_choice = panel.add(Choice(top, titles, self.volumes.index, self._turn))
                self._volume_choice.focusable = False
            else:
                panel.add(Label(top.inset(0, 4), titles[0], theme.HEADING, theme.GOLD, align="centre"))
        self.menu = panel.add(Menu(body, on_select=self._select))
        self._tally = panel.add(Label(foot, style=theme.SMALL, colour=theme.MUTED, icon="icon/star"))
        self._page = screen.add(Panel(right, frame="parchment"))

    def refresh(self) -> None:
        rows = self.menu.rows = self.rows()
        if self.chosen is None:
            self.chosen = next((row.value for row in rows if row.colour != theme.DISABLED), None)
        self.menu.select(self.chosen)
        self._tally.text = self.tally()
        self._select(self.menu.value)

    def hints(self) -> list[Hint]:
        return [("right", self.screen.tr("codex.other_law"))] if self._volume_choice else []

    def on_action(self, action: InputAction) -> bool:
        if action in ("left", "right") and self._volume_choice:
            return self._volume_choice.on_action(action)
        return False

    def unknown_row(self, value: str) -> Row:
        return Row(self.screen.tr("codex.unknown"), value, icon="icon/unknown", colour=theme.DISABLED)

    def write_blank(self, page: Widget, box: Box, key: str) -> None:
        page.add(Label(box.inset(90, 40), self.screen.tr(key), colour=theme.BROWN, align="centre"))

    def _turn(self, index: int) -> None:
        if self.volumes:
            self.volumes.index = index
        self.refresh()

    def _select(self, value: Any) -> None:
        self.chosen = value
        self._page.clear()
        if value is not None:
            self.write(self._page, self._page.inner.inset(9, 6))
        self.screen.show_hints()
