"""The notebook's index: a search field over the list of its pages."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from integer_spell.content.wording import signed
from integer_spell.rules.state.spellbook import Page
from integer_spell.rules.vocabulary import Effect
from integer_spell.ui.kit import (
    PAGE,
    Box,
    Button,
    InputAction,
    Label,
    Menu,
    Panel,
    Row,
    TextField,
    Widget,
    theme,
)
from integer_spell.ui.screens.spellbook.search import Search
from integer_spell.ui.shared.knowledge import page_for
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.words import knowledge_line, knowledge_text

_ROW_HEIGHT = 60
_ROOM_FOR_BOTH = 320


@dataclass
class Bookmark:
    """The index's page, search and order, kept when its widgets are rebuilt."""

    integer: int | None = None
    query: str = ""
    by_value: bool = False


class PageIndex(Widget):
    def __init__(
        self, box: Box, screen: PlayScreen, bookmark: Bookmark, *,
        on_select: Callable[[int | None], object] | None = None,
        on_choose: Callable[[int], object] | None = None,
    ) -> None:  # fmt: skip
        super().__init__(box)
        self._screen, self._bookmark, self._on_select = screen, bookmark, on_select
        tr = screen.tr

        @cache
        def words(kind: type[Page], effects: tuple[Effect, ...], hints: tuple[Effect, ...]) -> str:
            return knowledge_text(tr, screen.content, kind(effects=effects, hints=hints))

        @cache
        def line(kind: type[Page], effects: tuple[Effect, ...], hints: tuple[Effect, ...]) -> str:
            return knowledge_line(
                tr,
                screen.content,
                kind(effects=effects, hints=hints),
                self.menu.font(theme.SMALL),
                self.menu.note_width,
            )

        self._describe: Callable[[Page], str] = lambda page: line(type(page), page.effects, page.hints)
        self._search = Search(
            screen.run.book,
            lambda page: words(type(page), page.effects, page.hints),
            partial(page_for, screen.session),
        )
        self._rows: dict[int, Row] = {}
        head, rest = box.cut_top(36, gap=6)
        top, rest = rest.cut_top(46, gap=4)
        self.search = self.add(
            TextField(
                top, bookmark.query, placeholder=tr("book.search"), on_change=self._searched,
                on_submit=lambda _: screen.focus(self.menu),
            )
        )  # fmt: skip
        self.menu = self.add(
            Menu(rest, on_choose=on_choose, on_select=self._selected, row_height=_ROW_HEIGHT)
        )
        order, count = head.cut_right(190, gap=8)
        self._count = self.add(Label(count, style=theme.SMALL, colour=theme.MUTED, icon="icon/page"))
        self._order = self.add(Button(order, "", self._reorder, style=theme.SMALL))

    def refresh(self) -> None:
        self._rows.clear()
        self._list()
        self.menu.select(self._bookmark.integer)
        self._selected(self.menu.value)

    def _list(self) -> None:
        tr, pages, mark = self._screen.tr, self._screen.run.book.pages, self._bookmark
        found = self._search.find(mark.query, mark.by_value)
        self.menu.rows = [self._rows.get(integer) or self._row(integer) for integer in found]
        self.menu.empty = tr("book.no_match" if pages else "book.no_pages")
        self._count.text = tr(
            "book.found" if mark.query else "book.pages", found=len(found), count=len(pages)
        )
        self._order.text = tr("book.by_value" if mark.by_value else "book.newest_first")

    def _row(self, integer: int) -> Row:
        book = self._screen.run.book
        page = page_for(self._screen.session, integer)
        name = next((spell.name for spell in book.slots if spell and spell.integer == integer), "")
        if name and self.font(theme.BODY).width(signed(integer) + name) > _ROOM_FOR_BOTH:
            name = f"[{(book.slot_of(integer) or 0) + 1}]"  # Or the integer would be cut short.
        colour = theme.TEXT if page.effects else theme.TAN if page.hints else theme.MUTED
        row = Row(
            signed(integer), integer, icon=integer, detail=name, note=self._describe(page), colour=colour
        )
        self._rows[integer] = row
        return row

    def _searched(self, query: str) -> None:
        self._bookmark.query = query
        self._list()
        self.menu.index = 0
        self._selected(self.menu.value)

    def _reorder(self) -> None:
        self._bookmark.by_value = not self._bookmark.by_value
        self._searched(self._bookmark.query)

    def _selected(self, integer: int | None) -> None:
        self._bookmark.integer = integer
        if self._on_select:
            self._on_select(integer)


class PagePicker(PlayScreen):
    """Closes, then calls back with the integer of the chosen page."""

    input_context = "spellbook"
    overlay = True

    def __init__(self, title: str, on_choose: Callable[[int], object], start: int | None = None) -> None:
        super().__init__()
        self.title, self.on_choose, self.bookmark = title, on_choose, Bookmark(start)

    def build(self) -> None:
        panel = self.add(Panel(PAGE.centred(560, 654), self.title))
        self.index = panel.add(PageIndex(panel.inner, self, self.bookmark, on_choose=self._choose))
        self.focus(self.index.menu)
        self.show_keys("confirm", "search", "back")

    def refresh(self) -> None:
        self.index.refresh()

    def on_action(self, action: InputAction) -> bool:
        if action == "search":
            self.focus(self.index.search)
        return action == "search"

    def _choose(self, integer: int) -> None:
        self.close()
        self.on_choose(integer)
