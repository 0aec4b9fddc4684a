"""Converting to kanji in a text field or on the pad: what each action does, and the list of candidates."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import PAGE, Box
from integer_spell.ui.base.text.composition import Composition
from integer_spell.ui.base.text.editor import Editor
from integer_spell.ui.input.actions import InputAction
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.render.painter import Painter

# Each action's words in the locale, before and after converting.
READING_HINTS: dict[InputAction, str] = {"down": "convert", "confirm": "accept", "back": "discard"}
SEGMENT_HINTS: dict[InputAction, str] = {
    "down": "next", "up": "previous", "confirm": "accept", "right": "segment",
    "previous_tab": "shorter", "next_tab": "longer", "back": "revert",
}  # fmt: skip
_PAGE_LENGTH = 7
_BORDER = 6
_NUMBER_WIDTH = 28
_FOOT_HEIGHT = 26
_NARROWEST, _WIDEST = 170, 640


def steer(editor: Editor, action: InputAction) -> bool:
    """Do an action to a composition that awaits acceptance. True if it was one of its own."""
    if not editor.unaccepted:
        return False
    if action == "confirm":
        editor.settle()
        return True
    with editor.composing() as composition:
        return (
            _steer_segments(composition, action)
            if composition.segments
            else _steer_reading(composition, action)
        )


def _steer_reading(composition: Composition, action: InputAction) -> bool:
    if action in ("down", "up"):
        composition.convert()
    elif action in ("left", "right"):
        composition.move(composition.caret + (1 if action == "right" else -1))
    elif action == "back":
        composition.clear()
    else:
        return False
    return True


def _steer_segments(composition: Composition, action: InputAction) -> bool:
    if action in ("down", "up"):
        composition.choose(composition.choice + (1 if action == "down" else -1))
    elif action in ("page_down", "page_up"):
        pages = -(-len(composition.candidates) // _PAGE_LENGTH)
        page = composition.choice // _PAGE_LENGTH + (1 if action == "page_down" else -1)
        composition.choose(page % pages * _PAGE_LENGTH)
    elif action in ("left", "right"):
        composition.go_to(composition.current + (1 if action == "right" else -1))
    elif action in ("previous_tab", "next_tab"):
        composition.resize(1 if action == "next_tab" else -1)
    elif action == "back":
        composition.revert()
    else:
        return False
    return True


class CandidateList(Widget):
    """A page of the current segment's spellings. Numbers show once digits pick, and no longer type."""

    clickable = True
    opaque = True

    def __init__(self, editing: Callable[[], AbstractContextManager[Editor]], numbered: bool) -> None:
        super().__init__()
        self._editing = editing
        self._may_number = numbered
        self.visible = self.numbered = False
        self.candidates: list[str] = []
        self.choice = 0
        self.pointed: int | None = None

    def follow(self, composition: Composition | None, segment: Box) -> None:
        """Lie under the segment, or over it where there is no room, with the words in line with it."""
        self.visible = bool(composition and composition.segments)
        if not (composition and self.visible):
            return
        self.candidates, self.choice = composition.candidates, composition.choice
        self.numbered = self._may_number and composition.browsing
        face = self.font(theme.BODY)
        width = max(map(face.width, self.candidates)) + _NUMBER_WIDTH + 2 * _BORDER + 10
        width = min(max(width, _NARROWEST), _WIDEST)
        height = min(len(self.candidates), _PAGE_LENGTH) * self._row_height + _FOOT_HEIGHT + 2 * _BORDER
        top = segment.bottom + 4 if segment.bottom + 4 + height <= PAGE.bottom else segment.y - 4 - height
        left = max(0, min(segment.x - _NUMBER_WIDTH - _BORDER, PAGE.right - width))
        self.box = Box(round(left), round(top), round(width), height)

    def pick(self, row: int) -> None:
        """Take a candidate of this page and go on to the next segment, or accept them all after the last."""
        if row >= len(self._rows):
            return
        with self._editing() as editor:
            with editor.composing() as composition:
                composition.choose(self._first + row)
            steer(editor, "right" if composition.current + 1 < len(composition.segments) else "confirm")

    def paint(self, painter: Painter) -> None:
        painter.fill(self.box.inset(3), theme.INK)
        painter.frame(self.box, "tip")
        for row, box in enumerate(self._rows):
            chosen = self._first + row == self.choice
            number, word = box.cut_left(_NUMBER_WIDTH)
            if chosen:
                painter.fill(box, theme.NAVY)
                painter.outline(box, theme.GOLD, 1)
            if self.numbered:
                painter.text(str(row + 1), number, theme.SMALL, theme.MUTED, align="centre")
            lit = chosen or (self.hovered and row == self.pointed)
            painter.text(self.candidates[self._first + row], word, colour=theme.GOLD if lit else theme.TEXT)
        back, count, on = self._foot
        painter.text(
            f"{self.choice + 1} / {len(self.candidates)}", count, theme.Style(14), theme.MUTED, align="centre"
        )
        if len(self.candidates) > _PAGE_LENGTH:
            painter.text("▲", back, theme.Style(14), theme.AMBER, align="centre")
            painter.text("▼", on, theme.Style(14), theme.AMBER, align="centre")

    def on_hover(self, x: float, y: float) -> None:
        self.pointed = next((row for row, box in enumerate(self._rows) if box.contains(x, y)), None)

    def on_click(self, x: float, y: float) -> None:
        self.on_hover(x, y)
        back, _, on = self._foot
        if self.pointed is not None:
            self.pick(self.pointed)
        elif back.contains(x, y) or on.contains(x, y):
            self._steer("page_down" if on.contains(x, y) else "page_up")

    def on_scroll(self, rows: int) -> bool:
        self._steer("down" if rows > 0 else "up")
        return True

    def _steer(self, action: InputAction) -> None:
        with self._editing() as editor:
            steer(editor, action)

    @property
    def _first(self) -> int:
        return self.choice - self.choice % _PAGE_LENGTH

    @property
    def _row_height(self) -> int:
        return self.font(theme.BODY).line_height + 2

    @property
    def _rows(self) -> list[Box]:
        first = self.box.inset(_BORDER).cut_top(self._row_height)[0]
        count = min(_PAGE_LENGTH, len(self.candidates) - self._first)
        return [first.moved(0, row * first.height) for row in range(count)]

    @property
    def _foot(self) -> tuple[Box, Box, Box]:
        back, rest = self.box.inset(_BORDER).cut_bottom(_FOOT_HEIGHT)[0].cut_left(36)
        on, count = rest.cut_right(36)
        return back, count, on
