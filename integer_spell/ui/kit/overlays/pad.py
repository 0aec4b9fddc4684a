"""The on-screen pad, with which a mouse or a gamepad alone can fill a text field."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import PAGE, Box
from integer_spell.ui.base.text.editor import Editor
from integer_spell.ui.base.text.romaji import in_script
from integer_spell.ui.input.actions import Hint, InputAction
from integer_spell.ui.kit.screen import Screen
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.kit.widgets.button import Button
from integer_spell.ui.kit.widgets.conversion import SEGMENT_HINTS, CandidateList, steer
from integer_spell.ui.kit.widgets.panel import Panel
from integer_spell.ui.kit.widgets.tabs import Tabs
from integer_spell.ui.kit.widgets.text_area import TextArea, underline
from integer_spell.ui.kit.widgets.text_field import TextField
from integer_spell.ui.render.painter import Painter

_HIRAGANA = (
    "あかさたなはまやらわがざだばぱぁゃ",
    "いきしちにひみゆりをぎじぢびぴぃゅ",
    "うくすつぬふむよるんぐずづぶぷぅょ",
    "えけせてねへめーれ、げぜでべぺぇっ",
    "おこそとのほも・ろ。ごぞどぼぽぉゔ",
)  # fmt: skip
_PAGES = {
    "123": ("789", "456", "123", "-0,"),
    "ABC": ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "abcdefghijklm", "nopqrstuvwxyz", ".,!?'-+=*/():"),
    "あいう": _HIRAGANA,
    "アイウ": tuple(in_script(row, "katakana") for row in _HIRAGANA),
}
_HIRAGANA_PAGE = 2
_WIDEST_KEY = 110
_DIGITS_WIDTH = 430


class PadScreen(Screen):
    """Edits the focused field of the screen beneath directly, so that screen follows each key."""

    overlay = True
    dims = False
    input_context = "spellbook"  # For its spare gamepad buttons.

    def __init__(self, beneath: Screen) -> None:
        super().__init__()
        field = beneath.focused
        assert isinstance(field, TextField), "only a focused text field opens the pad"
        self.field = field
        self.page = 0 if field.numeric else _HIRAGANA_PAGE if self.tr.language == "ja" else 1

    def build(self) -> None:
        field, tr = self.field, self.tr
        panel = self.panel = self.add(Panel(self._place()))
        line, rest = panel.inner.cut_top(field.face.line_height + 18, gap=6)
        self.echo = panel.add(_Echo(line, field))
        strip, rest = rest.cut_top(38, gap=8)
        panel.add(Tabs(strip, list(_PAGES), self._turn, self.page))
        side, grid = rest.cut_right(150 if self.page else 130, gap=12)
        self.keys = panel.add(Widget(grid))
        tools: list[tuple[str, Callable[[], object]]] = [
            (tr("ui.pad.erase"), self._erase),
            (tr("ui.pad.space"), partial(self._type, " ")),
        ]
        if self._converts:
            tools[:0] = [
                (tr("ui.kanji.convert"), partial(self._steer, "down")),
                (tr("ui.kanji.accept"), partial(self._steer, "confirm")),
            ]
        if field.multiline:
            tools.append((tr("ui.pad.new_line"), partial(self._type, "\n")))
        tools += [(tr("ui.pad.close"), self.close), (tr("ui.pad.done"), self._done)]
        for place, (text, press) in zip(side.rows(len(tools), gap=4), tools, strict=True):
            panel.add(Button(place, text, press))
        self.candidates = self.add(CandidateList(self._editing, numbered=False))
        self._lay_keys()

    def refresh(self) -> None:
        self.echo.repaint()
        self.candidates.follow(self.field.editor.unaccepted, self.echo.span(*self.field.editor.attended))
        self.show_keys(*self._hints())

    def handle(self, action: InputAction) -> bool:
        """While there are candidates, the actions are theirs before they are the focused key's."""
        return (self.candidates.visible and self._steer(action)) or super().handle(action)

    def on_action(self, action: InputAction) -> bool:
        if action in ("new_spell", "remove"):
            self._erase()
        elif action == "cast":
            self._done()
        elif action in ("synthesise", "spellbook"):
            self._steer("down" if action == "synthesise" else "confirm")
        else:
            return False
        return True

    def on_leave(self) -> None:
        self._steer("confirm")

    def on_click(self, x: float, y: float) -> None:
        if not self.panel.box.contains(x, y):
            self.close()

    @property
    def _converts(self) -> bool:
        return self.page == _HIRAGANA_PAGE and self.host.converter is not None

    def _hints(self) -> list[Hint]:
        tr = self.tr
        if self.candidates.visible:
            return [(action, tr(f"ui.kanji.{words}")) for action, words in SEGMENT_HINTS.items()]
        hints: list[Hint] = [("confirm", tr("ui.pad.type")), ("new_spell", tr("ui.pad.erase"))]
        if self.field.editor.unaccepted:
            hints += [("synthesise", tr("ui.kanji.convert")), ("spellbook", tr("ui.kanji.accept"))]
        return [*hints, ("cast", tr("ui.pad.done")), "previous_tab", "next_tab", ("back", tr("ui.pad.close"))]

    def _place(self) -> Box:
        """Clear of the field. The digits keep to the right, so that monsters and wards stay in sight."""
        area = PAGE.inset(6, 56).cut_right(_DIGITS_WIDTH)[0] if self.page == 0 else PAGE.inset(140, 6)
        return area.cut_top(400)[0] if self.field.box.centre[1] > PAGE.centre[1] else area.cut_bottom(400)[0]

    def _turn(self, page: int) -> None:
        self._steer("confirm")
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

    @contextmanager
    def _editing(self) -> Iterator[Editor]:
        with self.field.editing() as editor:
            yield editor
        self.refresh()

    def _type(self, text: str) -> None:
        with self._editing() as editor:
            if self._converts and not text.isspace():
                editor.compose(text, "hiragana", self.host.converter)
            else:
                editor.type(text)

    def _erase(self) -> None:
        with self._editing() as editor:
            editor.erase(-1)

    def _steer(self, action: InputAction) -> bool:
        with self._editing() as editor:
            return steer(editor, action)

    def _done(self) -> None:
        self.close()
        self.field.submit()


class _Echo(Widget):
    """The text before the caret, since the pad may cover the field."""

    def __init__(self, box: Box, field: TextArea) -> None:
        super().__init__(box)
        self.field = field

    @property
    def _room(self) -> Box:
        return self.box.inset(12, 4)

    @property
    def _shown(self) -> tuple[int, int]:
        """As much of the line as fits, but never without the segment that is being converted."""
        editor, face = self.field.editor, self.field.face
        start, end = max(editor.text.rfind("\n", 0, editor.caret) + 1, editor.caret - 200), editor.caret
        while face.width(editor.text[start:end]) > self._room.width:
            start, end = (start + 1, end) if start < editor.attended[0] else (start, end - 1)
        return start, end

    def span(self, start: int, end: int) -> Box:
        face, (first, last) = self.field.face, self._shown
        left, right = (face.width(self.field.editor.text[first : min(place, last)]) for place in (start, end))
        return Box(
            self._room.x + left, self._room.centre[1] - face.line_height / 2, right - left, face.line_height
        )

    def paint(self, painter: Painter) -> None:
        painter.frame(self.box, "well")
        editor, face, room = self.field.editor, self.field.face, self._room
        underline(painter, editor, self.span)
        text, top = editor.text[slice(*self._shown)], room.centre[1] - face.size / 2
        painter.text_line(text, room.x, top, face, [theme.TEXT] * len(text), room)
        painter.fill(Box(room.x + face.width(text) + 1, top, 2, face.size), theme.GOLD)
