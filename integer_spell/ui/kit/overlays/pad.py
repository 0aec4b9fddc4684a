"""The on-screen pad, with which a mouse or a gamepad alone can fill a text field."""

from collections.abc import Callable
from functools import partial

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import PAGE, Box
from integer_spell.ui.input.actions import InputAction
from integer_spell.ui.kit.screen import Screen
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.kit.widgets.button import Button
from integer_spell.ui.kit.widgets.panel import Panel
from integer_spell.ui.kit.widgets.tabs import Tabs
from integer_spell.ui.kit.widgets.text_area import TextArea
from integer_spell.ui.kit.widgets.text_field import TextField
from integer_spell.ui.render.painter import Painter

_HIRAGANA = (
    "あかさたなはまやらわがざだばぱぁゃ",
    "いきしちにひみゆりをぎじぢびぴぃゅ",
    "うくすつぬふむよるんぐずづぶぷぅょ",
    "えけせてねへめーれ、げぜでべぺぇっ",
    "おこそとのほも・ろ。ごぞどぼぽぉゔ",
)  # fmt: skip
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_PAGES = {
    "123": ("789", "456", "123", "-0,"),
    "ABC": ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "abcdefghijklm", "nopqrstuvwxyz", ".,!?'-+=*/():"),
    "あいう": _HIRAGANA,
    "アイウ": tuple(row.translate(_TO_KATAKANA) for row in _HIRAGANA),
}
_WIDEST_KEY = 110
_DIGITS_WIDTH = 430


class PadScreen(Screen):
    """Edits the focused field of the screen beneath directly, so that screen follows each key."""

    overlay = True
    dims = False
    input_context = "spellbook"  # For its two spare gamepad buttons.

    def __init__(self, beneath: Screen) -> None:
        super().__init__()
        field = beneath.focused
        assert isinstance(field, TextField), "only a focused text field opens the pad"
        self.field = field
        self.page = 0 if field.numeric else 2 if self.tr.language == "ja" else 1

    def build(self) -> None:
        field, tr = self.field, self.tr
        panel = self.panel = self.add(Panel(self._place()))
        line, rest = panel.inner.cut_top(field.face.line_height + 18, gap=6)
        self.echo = panel.add(_Echo(line, field))
        strip, rest = rest.cut_top(38, gap=8)
        panel.add(Tabs(strip, list(_PAGES), self._turn, self.page))
        side, grid = rest.cut_right(150 if self.page else 130, gap=12)
        self.keys = panel.add(Widget(grid))
        tools: list[tuple[str, Callable[[], None]]] = [
            (tr("ui.pad.erase"), self._erase),
            (tr("ui.pad.space"), partial(self._type, " ")),
        ]
        if field.multiline:
            tools.append((tr("ui.pad.new_line"), partial(self._type, "\n")))
        tools += [(tr("ui.pad.close"), self.close), (tr("ui.pad.done"), self._done)]
        for place, (text, press) in zip(side.rows(len(tools), gap=4), tools, strict=True):
            panel.add(Button(place, text, press))
        self.show_keys(
            ("confirm", tr("ui.pad.type")), ("new_spell", tr("ui.pad.erase")), ("cast", tr("ui.pad.done")),
            "previous_tab", "next_tab", ("back", tr("ui.pad.close")),
        )  # fmt: skip
        self._lay_keys()

    def on_action(self, action: InputAction) -> bool:
        if action in ("new_spell", "remove"):
            self._erase()
        elif action == "cast":
            self._done()
        return action in ("new_spell", "remove", "cast")

    def on_click(self, x: float, y: float) -> None:
        if not self.panel.box.contains(x, y):
            self.close()

    def _place(self) -> Box:
        """Clear of the field. The digits keep to the right, so that monsters and wards stay in sight."""
        area = PAGE.inset(6, 56).cut_right(_DIGITS_WIDTH)[0] if self.page == 0 else PAGE.inset(140, 6)
        return area.cut_top(400)[0] if self.field.box.centre[1] > PAGE.centre[1] else area.cut_bottom(400)[0]

    def _turn(self, page: int) -> None:
        self.page = page
        self.rebuild()

    def _lay_keys(self) -> None:
        rows = list(_PAGES.values())[self.page]
        grid = self.keys.box.centred(
            min(self.keys.box.width, _WIDEST_KEY * len(rows[0])), self.keys.box.height
        )
        buttons = [
            self.keys.add(Button(place, character, partial(self._type, character)))
            for strip, row in zip(grid.rows(len(rows), gap=4), rows, strict=True)
            for place, character in zip(strip.columns(len(row), gap=3), row, strict=True)
        ]
        self.focus(buttons[0])

    def _type(self, text: str) -> None:
        with self.field.editing() as editor:
            editor.type(text)
        self.echo.repaint()

    def _erase(self) -> None:
        with self.field.editing() as editor:
            editor.erase(editor.caret - 1)
        self.echo.repaint()

    def _done(self) -> None:
        self.close()
        self.field.submit()


class _Echo(Widget):
    """The text before the caret, since the pad may cover the field."""

    def __init__(self, box: Box, field: TextArea) -> None:
        super().__init__(box)
        self.field = field

    def paint(self, painter: Painter) -> None:
        painter.frame(self.box, "well")
        editor, face, room = self.field.editor, self.field.face, self.box.inset(12, 4)
        text = editor.text[: editor.caret].rpartition("\n")[2][-200:]
        while face.width(text) > room.width:
            text = text[1:]
        top = room.centre[1] - face.size / 2
        painter.text_line(text, room.x, top, face, [theme.TEXT] * len(text), room)
        painter.fill(Box(room.x + face.width(text) + 1, top, 2, face.size), theme.GOLD)
