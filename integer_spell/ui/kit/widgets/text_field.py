"""The one text field, of one line or many."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from arcade import key

from integer_spell.ui.base import routes, theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.base.text.editor import Editor
from integer_spell.ui.base.text.romaji import NEXT_SCRIPT
from integer_spell.ui.input.actions import InputAction
from integer_spell.ui.kit.widgets.base import Tip
from integer_spell.ui.kit.widgets.text_area import TextArea

_SHORTCUT = key.MOD_CTRL | key.MOD_COMMAND


class TextField(TextArea):
    """While it has the focus, keys type instead of acting. Enter submits; among many lines, Ctrl+Enter."""

    focusable = True
    takes_text = True

    def __init__(
        self, box: Box, text: str = "", *, limit: int = 64, multiline: bool = False, placeholder: str = "",
        on_change: Callable[[str], object] | None = None, on_submit: Callable[[str], object] | None = None,
        numeric: bool = False, style: theme.Style = theme.BODY, tooltip: str = "",
    ) -> None:  # fmt: skip
        super().__init__(box, Editor(text, limit, multiline), placeholder, style, tooltip)
        self.on_change = on_change
        self.on_submit = on_submit
        self.numeric = numeric  # Only a hint: it starts in letters, and the on-screen pad at its digits.
        self.script = "latin" if numeric else self.host.script
        self._selecting = False

    @property
    def text(self) -> str:
        return self.editor.text

    @text.setter
    def text(self, text: str) -> None:
        if text != self.editor.text:
            self.editor = Editor(text, self.editor.limit, self.multiline)
            self.show_caret()

    def select_all(self) -> None:
        """So that typing replaces a suggested text."""
        with self.editing() as editor:
            editor.select_all()

    @contextmanager
    def editing(self) -> Iterator[Editor]:
        """Change the editor as the player would: the field follows, and `on_change` hears of it."""
        before = self.editor.text
        yield self.editor
        self.show_caret()
        if self.editor.overflowed:
            self.editor.overflowed = False
            self.host.refuse(self.host.tr("ui.field.full", limit=self.editor.limit))
        if self.editor.text != before and self.on_change:
            self.on_change(self.editor.text)

    def submit(self) -> bool:
        self._settle()
        if self.on_submit:
            self.on_submit(self.text)
        return self.on_submit is not None

    def tips(self) -> list[Tip]:
        tr, (switch, pad) = self.host.tr, self.tools
        return [Tip(tr("ui.field.script"), switch), Tip(tr("ui.field.pad"), pad), *super().tips()]

    def on_focus(self) -> None:
        if not self.numeric:
            self.script = self.host.script
        self.show_caret()

    def on_blur(self) -> None:
        self._settle()

    def on_action(self, action: InputAction) -> bool:
        if action == "confirm" and self.host.input.device == "gamepad":
            self._open_pad()
            return True
        if action in ("page_up", "page_down"):
            return self.scroll_to(self.first + self.page * (1 if action == "page_down" else -1))
        self._settle()
        return action == "confirm" and self.submit()

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if symbol in (key.ENTER, key.NUM_ENTER):
            if self.multiline and not modifiers & _SHORTCUT:
                with self.editing() as editor:
                    editor.type("\n")
            else:
                self.host.act("confirm")
        elif symbol == key.F2 or (symbol == key.SPACE and modifiers & key.MOD_CTRL):
            self._switch_script()
        elif modifiers & _SHORTCUT and not modifiers & key.MOD_ALT:  # Ctrl with Alt is AltGr, which types.
            self._shortcut(symbol, bool(modifiers & key.MOD_SHIFT))
        else:
            # Up and down leave the field only from its first and last lines.
            at_edge = self.caret_row == (0 if symbol == key.UP else self.row_count - 1)
            return symbol in (key.UP, key.DOWN) and (not at_edge or bool(modifiers & key.MOD_SHIFT))
        return True

    def on_text(self, text: str) -> None:
        if text not in ("\r", "\n", "\t"):
            with self.editing() as editor:
                editor.type(text, self.script)

    def on_motion(self, motion: int, select: bool) -> None:
        with self.editing() as editor:
            if motion in (key.MOTION_BACKSPACE, key.MOTION_DELETE):
                editor.erase(editor.caret + (1 if motion == key.MOTION_DELETE else -1))
            elif motion in (key.MOTION_LEFT, key.MOTION_RIGHT) and editor.selected_text and not select:
                editor.move(editor.selection[motion == key.MOTION_RIGHT])
            elif (place := self._destination(motion)) is not None:
                editor.move(place, select)

    def on_click(self, x: float, y: float) -> None:
        switch, pad = self.tools
        self._selecting = False
        if self.grab_scroll_bar(x, y):
            return
        if switch.contains(x, y):
            self._switch_script()
        elif pad.contains(x, y):
            self._open_pad()
        else:
            self._selecting = True
            self._point(x, y, select=False)

    def on_drag(self, x: float, y: float) -> None:
        if not self.drag_scroll_bar(y) and self._selecting:
            self._point(x, y, select=True)

    def _point(self, x: float, y: float, select: bool) -> None:
        with self.editing() as editor:
            editor.move(
                self.place_at(self.first + int((y - self.room.y) // self.face.line_height), x), select
            )

    def _destination(self, motion: int) -> int | None:
        editor, row = self.editor, self.caret_row
        rows = {
            key.MOTION_UP: -1,
            key.MOTION_DOWN: 1,
            key.MOTION_PREVIOUS_PAGE: -self.page,
            key.MOTION_NEXT_PAGE: self.page,
        }
        if motion in rows:
            return self.place_at(row + rows[motion], self.x_of(self.lines[row], editor.caret))
        if motion in (key.MOTION_PREVIOUS_WORD, key.MOTION_NEXT_WORD):
            return editor.word_edge(1 if motion == key.MOTION_NEXT_WORD else -1)
        return {
            key.MOTION_LEFT: editor.caret - 1,
            key.MOTION_RIGHT: editor.caret + 1,
            key.MOTION_BEGINNING_OF_LINE: self.lines[row].start if self.multiline else 0,
            key.MOTION_END_OF_LINE: self.place_at(row, float("inf")) if self.multiline else len(editor.text),
            key.MOTION_BEGINNING_OF_FILE: 0,
            key.MOTION_END_OF_FILE: len(editor.text),
        }.get(motion)

    def _shortcut(self, symbol: int, shift: bool) -> None:
        with self.editing() as editor:
            if symbol == key.A:
                editor.select_all()
            elif symbol in (key.C, key.X) and editor.selected_text:
                self.host.clipboard = editor.selected_text
                if symbol == key.X:
                    editor.erase(editor.caret)
            elif symbol == key.V:
                editor.paste(self.host.clipboard)
            elif symbol == key.Y or (symbol == key.Z and shift):
                editor.redo()
            elif symbol == key.Z:
                editor.undo()

    def _settle(self) -> None:
        with self.editing() as editor:
            editor.settle()

    def _switch_script(self) -> None:
        self._settle()
        self.script = NEXT_SCRIPT[self.script]
        if not self.numeric:
            self.host.script = self.script

    def _open_pad(self) -> None:
        self._settle()
        self.host.go(routes.OnScreenPad())
