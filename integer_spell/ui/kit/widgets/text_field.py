"""The one text field, of one line or many."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from arcade import key

from integer_spell.platforms.japanese_keys import JapaneseKey, japanese_key
from integer_spell.ui.base import routes, theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.base.text.editor import Editor
from integer_spell.ui.base.text.romaji import NEXT_SCRIPT, Script
from integer_spell.ui.input.actions import InputAction
from integer_spell.ui.kit.widgets.base import Tip
from integer_spell.ui.kit.widgets.conversion import READING_HINTS, SEGMENT_HINTS, CandidateList, steer
from integer_spell.ui.kit.widgets.text_area import TextArea

_SHORTCUT = key.MOD_CTRL | key.MOD_COMMAND
_JAPANESE = "[ぁ-ヺ一-鿿]"
_KANA_KEYS: dict[int, Script] = {key.F6: "hiragana", key.F7: "katakana"}
# What a motion does to a composition, by whether Shift is held.
_STEERING: dict[int, tuple[InputAction, InputAction]] = {
    key.MOTION_LEFT: ("left", "previous_tab"),
    key.MOTION_RIGHT: ("right", "next_tab"),
    key.MOTION_PREVIOUS_PAGE: ("page_up", "page_up"),
    key.MOTION_NEXT_PAGE: ("page_down", "page_down"),
}
_STEERING_CAPS: dict[InputAction, str] = {
    "down": "Space", "up": "↑", "confirm": "Enter", "right": "← →",
    "previous_tab": "Shift+←", "next_tab": "Shift+→", "back": "Esc",
}  # fmt: skip


class TextField(TextArea):
    """While it has the focus, keys type instead of acting. Enter submits; among many lines, Ctrl+Enter."""

    focusable = True
    takes_text = True
    is_prose = False  # In Japanese it starts in hiragana, until the player chooses otherwise.

    def __init__(
        self, box: Box, text: str = "", *, limit: int = 64, multiline: bool = False, placeholder: str = "",
        on_change: Callable[[str], object] | None = None, on_submit: Callable[[str], object] | None = None,
        numeric: bool = False, style: theme.Style = theme.BODY, tooltip: str = "",
    ) -> None:  # fmt: skip
        super().__init__(box, Editor(text, limit, multiline), placeholder, style, tooltip)
        self.on_change = on_change
        self.on_submit = on_submit
        self.numeric = numeric  # Only a hint: it starts in letters, and the on-screen pad at its digits.
        self.takes_words = not numeric and self.host.tr.language == "ja"
        self.script = "latin" if numeric else self._usual_script
        self._candidates = CandidateList(self.editing, numbered=True)
        self._selecting = False

    @property
    def text(self) -> str:
        return self.editor.text

    @text.setter
    def text(self, text: str) -> None:
        if text != self.editor.text:
            self.editor = Editor(text, self.editor.limit, self.multiline)
            self._follow()

    def select_all(self) -> None:
        """So that typing replaces a suggested text."""
        with self.editing() as editor:
            editor.select_all()

    @contextmanager
    def editing(self) -> Iterator[Editor]:
        """Change the editor as the player would: the field follows, and `on_change` hears of it."""
        before = self.editor.text
        yield self.editor
        self._follow()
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
            self.script = self._usual_script
        self.show_caret()

    def on_blur(self) -> None:
        self._settle()

    def on_action(self, action: InputAction) -> bool:
        if self._steer(action):
            return True
        if action == "confirm" and self.host.input.device == "gamepad":
            self._open_pad()
            return True
        if action in ("page_up", "page_down"):
            return self.scroll_to(self.first + self.page * (1 if action == "page_down" else -1))
        self._settle()
        return action == "confirm" and self.submit()

    def on_key(self, symbol: int, modifiers: int) -> bool:
        composing = self.editor.unaccepted is not None
        if special := japanese_key(symbol):
            self._press_japanese(special)
        elif composing and symbol in _KANA_KEYS:
            self._spell_in(_KANA_KEYS[symbol])
        elif symbol in (key.ENTER, key.NUM_ENTER):
            if modifiers & _SHORTCUT:
                self._settle()
            if self.multiline and not (composing or modifiers & _SHORTCUT):
                with self.editing() as editor:
                    editor.type("\n")
            else:
                self.host.act("confirm")
        elif symbol == key.F2 or (symbol == key.SPACE and modifiers & key.MOD_CTRL):
            self._switch_to(NEXT_SCRIPT[self.script])
        elif modifiers & _SHORTCUT and not modifiers & key.MOD_ALT:  # Ctrl with Alt is AltGr, which types.
            self._shortcut(symbol, bool(modifiers & key.MOD_SHIFT))
        elif composing:
            return False
        else:
            # Up and down leave the field only from its first and last lines.
            at_edge = self.caret_row == (0 if symbol == key.UP else self.row_count - 1)
            return symbol in (key.UP, key.DOWN) and (not at_edge or bool(modifiers & key.MOD_SHIFT))
        return True

    def on_text(self, text: str) -> None:
        if text in ("\r", "\n", "\t") or (text == " " and self._steer("down")):
            return
        if self._candidates.visible and self._candidates.numbered and text in list("123456789"):
            self._candidates.pick(int(text) - 1)
            return
        if self.script != "latin" and re.search(_JAPANESE, text):
            self._switch_to("latin")  # The system's input method is in use, and two would fight.
        with self.editing() as editor:
            if self.script == "latin" or not re.fullmatch("[!-~]", text):
                editor.type(text)
            else:
                editor.compose(text, self.script, self.host.converter if self.script == "hiragana" else None)

    def on_motion(self, motion: int, select: bool) -> None:
        if self.editor.unaccepted and motion in _STEERING:
            action, shifted = _STEERING[motion]
            self._steer(shifted if select else action)
            return
        with self.editing() as editor:
            if motion in (key.MOTION_BACKSPACE, key.MOTION_DELETE):
                editor.erase(1 if motion == key.MOTION_DELETE else -1)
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
            self._switch_to(NEXT_SCRIPT[self.script])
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
            key.MOTION_LEFT: editor.beside_caret(-1),
            key.MOTION_RIGHT: editor.beside_caret(1),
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
                    editor.erase(0)
            elif symbol == key.V:
                editor.paste(self.host.clipboard)
            elif symbol == key.Y or (symbol == key.Z and shift):
                editor.redo()
            elif symbol == key.Z:
                editor.undo()

    def _settle(self) -> None:
        with self.editing() as editor:
            editor.settle()

    def _steer(self, action: InputAction) -> bool:
        if not self.editor.unaccepted:
            return False
        with self.editing() as editor:
            return steer(editor, action)

    def _spell_in(self, script: Script) -> None:
        with self.editing() as editor, editor.composing() as composition:
            composition.spell_in(script)

    def _follow(self) -> None:
        """Show the caret, and a composition's keys and candidates. The pad, if it is open, shows its own."""
        self.show_caret()
        composition = self.editor.unaccepted if self.root.on_top else None
        hints = {} if composition is None else SEGMENT_HINTS if composition.segments else READING_HINTS
        self.own_keys = [
            (action, _STEERING_CAPS[action], self.host.tr(f"ui.kanji.{words}"))
            for action, words in hints.items()
        ]
        start, end = self.editor.attended
        self._candidates.follow(composition, self.span(self.row_of(start), start, end))
        if self._candidates.visible:
            self.root.add(self._candidates)  # Last, so that it lies over everything.

    @property
    def _usual_script(self) -> Script:
        return self.host.script or (
            "hiragana" if self.is_prose and self.host.tr.language == "ja" else "latin"
        )

    def _switch_to(self, script: Script) -> None:
        self._settle()
        self.script = script
        if not self.numeric:
            self.host.script = script

    def _press_japanese(self, pressed: JapaneseKey) -> None:
        if pressed == "on_off":
            self._switch_to("hiragana" if self.script == "latin" else "latin")
        elif pressed == "convert":
            self._steer("down")
        elif pressed == "no_conversion":
            if self.editor.unaccepted:
                self._spell_in("katakana")
        else:
            self._switch_to(pressed)

    def _open_pad(self) -> None:
        self._settle()
        self.host.go(routes.OnScreenPad())
