"""A full screen of tabs, each of which is an object of its own."""

from __future__ import annotations

from collections.abc import Mapping

from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import PAGE, Box, InputAction, Tabs, Widget
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.scenery import scenery_of

_BACKDROP_BRIGHTNESS = 0.3


class Tab:
    """One tab. It outlives its widgets, so it can keep a cursor or a search while another tab is shown."""

    def __init__(self, screen: TabbedScreen) -> None:
        self.screen = screen

    def build(self, box: Box) -> None:
        """Add widgets to the screen."""

    def refresh(self) -> None: ...

    def on_focus(self) -> None:
        """The focus has moved to another of its widgets."""

    def hints(self) -> list[Hint]:
        """Asked for again whenever the focus moves."""
        return []

    def on_action(self, action: InputAction) -> bool:
        return False


class TabbedScreen(PlayScreen):
    """A tab's title is the text `<titles>.<its name>`."""

    titles = ""

    def __init__(self, tabs: Mapping[str, Tab], current: str) -> None:
        super().__init__()
        self.tabs = tabs
        self.current = current
        self._built = False

    @property
    def tab(self) -> Tab:
        return self.tabs[self.current]

    def build(self) -> None:
        self._built = False
        self.add(
            scenery_of(self.game.region.scenery if self.session.has_run else "library", _BACKDROP_BRIGHTNESS)
        )
        strip, body = PAGE.inset(16, 8).cut_top(44, gap=10)
        names = self.tabs_on_show()
        titles = [self.tr(f"{self.titles}.{name}") for name in names]
        self.add(Tabs(strip, titles, lambda index: self.turn_to(names[index]), names.index(self.current)))
        self.tab.build(body)
        self._built = True

    def tabs_on_show(self) -> list[str]:
        return list(self.tabs)

    def refresh(self) -> None:
        self.tab.refresh()
        self.show_hints()

    def turn_to(self, name: str) -> None:
        self.focus(None)
        self.current = name
        self.rebuild()

    def focus(self, widget: Widget | None) -> None:
        super().focus(widget)
        if widget and self._built:
            self.tab.on_focus()
            self.show_hints()

    def on_action(self, action: InputAction) -> bool:
        return self.tab.on_action(action)

    def show_hints(self) -> None:
        turning: list[Hint] = [] if self.typing else ["previous_tab", "next_tab"]
        self.show_keys(*self.tab.hints(), *turning, "back")
