import pytest

from integer_spell.rules.state.commands import SetSlot, WriteMemo
from integer_spell.rules.state.spellbook import Page
from integer_spell.ui.base.sigil import sigil
from integer_spell.ui.screens.spellbook.screen import SpellbookScreen
from tests.support.books import learn, set_out


@pytest.fixture
def book(ui, session):
    book = set_out(ui).book
    learn(session, 170, 17, -7, 4)
    session.send(WriteMemo(4, "スライムに Good"))
    session.send(SetSlot(0, "Spark", "13"))
    book.pages[1395] = Page(hints=("vampire",))
    return book


def listed(ui):
    return [row.value for row in ui.top.notebook.index.menu.rows]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("17", [17, 170]), ("１７", [17, 170]), ("0x11", [17]), ("−7", [-7]), ("stun", [-7, 17]),
        ("dark stun", [-7]), ("すらいむ", [4]), ("GOOD", [4]), ("spark", [13]), ("vampire", [1395]),
        ("undiscovered", [13]), (".*", []),
    ],
)  # fmt: skip
def test_search(ui, book, query, found):
    ui.open(SpellbookScreen())
    ui.press("f")
    ui.type(query)
    assert listed(ui) == found
    assert ui.top.notebook.sheet.integer == next(iter(found), None)


def test_pages_come_newest_first_or_by_value(ui, book):
    ui.open(SpellbookScreen("notebook"))
    assert listed(ui) == [1395, 13, 4, -7, 17, 170]
    ui.pad("up", "up", "a")
    assert listed(ui) == [-7, 4, 13, 17, 170, 1395]


def test_a_hint_is_shown_as_a_hint(ui, book):
    ui.open(SpellbookScreen(integer=1395))
    assert ui.sees("Hint: vampire") and ui.sees("vampire?") and ui.sees("Undiscovered")


def test_five_thousand_pages_draw_only_the_sigils_in_sight(ui, book):
    book.pages |= {n: Page(f"note {n}") for n in range(100_000, 105_000)}
    drawn = sigil.cache_info().misses
    ui.open(SpellbookScreen("notebook"))
    assert ui.sees("5006 pages")
    assert sigil.cache_info().misses - drawn < 12
    ui.press("f")
    ui.type("note 102345")
    assert listed(ui) == [102_345]
