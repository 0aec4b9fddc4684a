import msgspec
import pytest

from integer_spell.rules.state.codex import Codex
from integer_spell.rules.state.commands import SetSlot
from integer_spell.rules.state.events.magic import Discovered
from integer_spell.ui.screens.spellbook.screen import SpellbookScreen
from integer_spell.ui.shared.knowledge import page_for
from tests.support import battles
from tests.support.books import learn, set_out
from tests.support.schools import forget_school


@pytest.fixture
def run(ui, session):
    """The run after one in which 17 was cast."""
    set_out(ui)
    learn(session, 17)
    run = set_out(ui, seed=2)
    forget_school(session.game)
    session.send(SetSlot(0, "Old", "17"))
    assert not run.book.known(17)
    return run


@pytest.mark.parametrize("tab", ["slots", "notebook"])
def test_the_spellbook_shows_what_the_codex_knows(ui, run, tab):
    ui.open(SpellbookScreen(tab))
    assert ui.sees("Codex: ") and "stun" in ui.texts() and not ui.sees("Undiscovered")


def test_the_notebook_is_searched_by_what_it_shows(ui, run):
    ui.open(SpellbookScreen("notebook"))
    ui.press("f")
    ui.type("stun")
    assert [row.value for row in ui.top.notebook.index.menu.rows] == [17]


def test_the_codex_gives_way_to_the_notebook(session, run):
    from_codex = page_for(session, 17)
    learn(session, 17)
    assert page_for(session, 17) is run.book.pages[17] and from_codex.effects == run.book.known(17)


def test_another_law_has_its_own_codex(ui, session, run):
    set_out(ui, "underground")
    assert page_for(session, 17).effects == ()


def test_a_look_up_neither_searches_the_lists_nor_is_stored():
    class Unsearchable(list):
        def __contains__(self, item):
            raise AssertionError

    codex = Codex({"heal": Unsearchable(range(0, 100_000, 2))})
    assert codex.effects_of(99_998) == {"heal"} and codex.effects_of(7) == set()
    codex.note([Discovered(-2, ("heal", "dark"))])
    assert codex.effects_of(-2) == {"heal", "dark"}
    assert set(msgspec.to_builtins(codex)) == {"integers", "chains"}


def test_the_spell_dialog_and_the_aiming_notes_show_what_the_codex_knows(ui):
    battles.set_out_strong(ui)
    session = ui.window.session
    session.codex().note([Discovered(17, session.game.law.magic(17).effects)])
    battles.face(ui, "straw_dummy")
    ui.press("c")
    ui.type("17")
    assert "Codex" in ui.texts() and not ui.sees("Undiscovered")
    ui.press("enter")
    assert ui.sees("Codex: ") and not ui.sees("Undiscovered")
