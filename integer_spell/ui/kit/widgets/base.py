"""The base of every widget: a box that paints itself again whenever one of its attributes changes."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple, TypeVar, cast

import arcade

from integer_spell.ui.base.geometry import CANVAS, Box
from integer_spell.ui.base.text.fonts import Font, font
from integer_spell.ui.base.theme import Style
from integer_spell.ui.input.actions import InputAction
from integer_spell.ui.kit.widgets.host import WidgetHost
from integer_spell.ui.render.painter import Painter
from integer_spell.ui.render.renderer import Painting

AnyWidget = TypeVar("AnyWidget", bound="Widget")
_UNSET = object()


class Tip(NamedTuple):
    text: str
    about: Box


class Widget:
    """On its own, an invisible group. Children lie over their parent, in canvas coordinates like it."""

    focusable = False
    clickable = False
    opaque = False  # The mouse does not reach widgets behind it.
    takes_text = False
    takes_words = False  # Whether the key bar says how to type Japanese in it.
    # Actions, with their keys and words, that take the key bar over while it has the focus.
    own_keys: Sequence[tuple[InputAction, str, str]] = ()
    on_top = False  # True of the root of the top screen.

    def __init__(self, box: Box = CANVAS, *, tooltip: str = "") -> None:
        self._parent: Widget | None = None
        self._children: list[Widget] = []
        self._removed = False
        self._walked: tuple[Widget, ...] | None = None
        self._updating: tuple[Widget, ...] | None = None
        self.painting: Painting | None = None
        self.box = box
        self.tooltip = tooltip
        self.visible = True
        self.focused = False
        self.hovered = False

    if not TYPE_CHECKING:  # Hidden, or mypy would accept any misspelt attribute.

        def __setattr__(self, name: str, value: object) -> None:
            if self.__dict__.get(name, _UNSET) is value:
                return
            if name[0] != "_" and name != "painting" and getattr(self, name, _UNSET) != value:
                self.__dict__["painting"] = None
                if name == "visible":
                    self._forget_order()
            object.__setattr__(self, name, value)

    @property
    def host(self) -> WidgetHost:
        return cast(WidgetHost, arcade.get_window())

    @property
    def root(self) -> Widget:
        """The outermost widget that holds this one: on a screen, the screen's `root`."""
        return self._parent.root if self._parent else self

    @property
    def shown(self) -> bool:
        return self.visible and not self._removed and (self._parent is None or self._parent.shown)

    def font(self, style: Style) -> Font:
        return font(round(style.size * self.host.text_scale), style.serif)

    def repaint(self) -> None:
        """Needed only after changing a list in place, or an attribute whose name starts with `_`."""
        self.painting = None

    def add(self, child: AnyWidget) -> AnyWidget:
        child.remove()
        child._parent, child._removed = self, False
        self._children.append(child)
        self._forget_order()
        return child

    def remove(self) -> None:
        if self._parent:
            self._parent._children.remove(self)
            self._parent._forget_order()
            self._parent, self._removed = None, True

    def clear(self) -> None:
        for child in list(self._children):
            child.remove()

    def walk(self) -> tuple[Widget, ...]:
        """This widget and its descendants, back to front, leaving out the hidden."""
        if not self.visible:
            return ()
        if not self._children:
            return (self,)
        if self._walked is None:
            self._walked = (self, *chain.from_iterable(child.walk() for child in self._children))
        return self._walked

    def updating(self) -> tuple[Widget, ...]:
        """Those of `walk` that have an `update` of their own."""
        if self._updating is None:
            self._updating = tuple(each for each in self.walk() if type(each).update is not Widget.update)
        return self._updating

    def _forget_order(self) -> None:
        self._walked = self._updating = None
        if self._parent:
            self._parent._forget_order()

    def tips(self) -> list[Tip]:
        """The tooltips that the inspect key steps through."""
        return [Tip(self.tooltip, self.box)] if self.tooltip else []

    def tip_at(self, x: float, y: float) -> Tip | None:
        return next((tip for tip in self.tips() if tip.about.contains(x, y)), None)

    def paint(self, painter: Painter) -> None: ...

    def update(self, seconds: float) -> None: ...

    def on_action(self, action: InputAction) -> bool:
        """An action while this has the focus. True if it was handled."""
        return False

    def on_shortcut(self, action: InputAction) -> bool:
        """An action that neither the focused widget nor the screen wanted."""
        return False

    def on_edge(self, action: InputAction) -> None:
        """A direction in which there is no other widget to move the focus to."""

    def on_key(self, symbol: int, modifiers: int) -> bool:
        """A key, before it becomes an action."""
        return False

    def on_text(self, text: str) -> None: ...

    def on_motion(self, motion: int, select: bool) -> None: ...

    def on_focus(self) -> None: ...

    def on_blur(self) -> None: ...

    def on_hover(self, x: float, y: float) -> None: ...

    def on_click(self, x: float, y: float) -> None: ...

    def on_drag(self, x: float, y: float) -> None: ...

    def on_scroll(self, rows: int) -> bool:
        return False
