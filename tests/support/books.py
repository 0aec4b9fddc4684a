"""Runs with something written in their spellbooks, for the views that show them."""

from integer_spell.rules.state.commands import Cast, SetSlot, WriteMemo
from integer_spell.rules.state.spellbook import LONGEST_MEMO, Page
from integer_spell.rules.vocabulary import EFFECTS
from integer_spell.ui.kit.screen import Screen
from tests.support.schools import forget_school

HUGE, HUGE_NEGATIVE = 9_223_372_036_854_775_807, -9_223_372_036_854_775_808
LARGER_TEXT = [{"language": language, "larger_text": True} for language in ("en", "ja")]
EVERY_SETTING = [
    {"language": language, "larger_text": larger} for language in ("en", "ja") for larger in (False, True)
]


def set_out(ui, dungeon="tower", seed=1, **names):
    """Start a run with a blank book beneath a blank screen, and give it."""
    ui.window.session.start(seed, dungeon, lesson=False, **names)
    forget_school(ui.window.session.game)
    ui.show(Screen())
    return ui.window.session.run


def learn(session, *integers):
    """Cast each at the air, leaving the master's MP as it was."""
    master = session.run.party.master
    for integer in integers:
        mp = master.mp
        session.send(Cast(1, entry=str(integer)))
        master.mp = mp


def fill_to_the_limits(session):
    """The longest names, integers and memos, and pages with more effects than any law gives."""
    learn(session, HUGE, HUGE_NEGATIVE, 1, 17)
    book = session.run.book
    for slot in range(len(book.slots)):
        name = ("W" if slot % 2 else "龍") * 64
        session.send(SetSlot(slot, name, str(HUGE_NEGATIVE + slot), 1_000_000))
    session.send(WriteMemo(HUGE_NEGATIVE, ("Long words 長い覚え書き。\n" * 300)[:LONGEST_MEMO]))
    book.pages[HUGE_NEGATIVE + 1] = Page(effects=EFFECTS[:12])
    book.pages[HUGE - 1] = Page(hints=EFFECTS[:12])


def assert_tidy(ui):
    assert ui.audit() == []
    assert ui.overlaps() == []
