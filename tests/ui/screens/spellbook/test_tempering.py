import pytest
from msgspec.structs import replace

from integer_spell.content.library import load_content
from integer_spell.rules.state.commands import SetSlot
from integer_spell.rules.state.events.magic import Discovered
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.theorems.proving import theorems_of
from integer_spell.ui.screens.spellbook.screen import SpellbookScreen
from tests.support import battles
from tests.support.books import EVERY_SETTING, HUGE, HUGE_NEGATIVE, assert_tidy, learn, set_out

pytestmark = pytest.mark.usefixtures("session")
COST = load_content().tuning.temper_ink
INK, TEMPER = COST + 3, f"Temper: {COST} ink"
HELD = (Theorem("cross_sum", 7), Theorem("benford", 4), Theorem("doublet", 0))


def breed(ui, first=17, second=8, ink=INK, theorems=HELD, by_hand=True):
    """17 stuns, and 17 OR 8 is 25."""
    run = set_out(ui)
    learn(ui.window.session, second, first)
    run.party.ink, run.party.theorems = ink, theorems
    screen = SpellbookScreen("synthesis")
    if by_hand:
        screen.synthesis.work_on(first, second)
    ui.open(screen)
    return run


@pytest.mark.parametrize("settings", EVERY_SETTING, ids=str)
def test_confirm_alone_tempers_the_spell_that_meets_most(ui, session, settings):
    ui.configure(**settings)
    set_out(ui)
    learn(session, 17, 8, 2, 4, 34, HUGE, HUGE_NEGATIVE)
    run = session.run
    run.party.ink, run.party.theorems = INK, HELD[:1]
    ui.open(SpellbookScreen("synthesis"))
    for _ in range(4):
        assert_tidy(ui)
        assert ui.cut_texts() == []
        ui.press("enter")
    assert run.book.slots[0].integer == 25 and run.book.slots[0].kept and run.party.ink == 3
    assert "25" not in ui.texts()


def test_a_slots_spell_is_suggested_with_the_parent_that_it_lacks(ui, session):
    run = breed(ui, by_hand=False)
    session.send(SetSlot(0, "Mine", "421"))
    learn(session, 5)
    ui.press("q", "e")
    ui.click("421 (in slot 1)")
    assert ui.sees("Cast 416 once in this run") and isinstance(ui.top, SpellbookScreen)
    learn(session, 416)
    ui.press("q", "e")
    ui.click("421 (in slot 1)")
    ui.press("enter", "enter", "enter")
    assert run.book.slots[0].name == "Mine" and run.book.slots[0].kept


def test_the_table_opens_on_the_suggestion_and_leads_back(ui):
    breed(ui, by_hand=False)
    ui.click("Synthesise any two integers")
    assert ui.sees("Result 25")
    ui.click("Suggested spells")
    assert ui.sees("17 OR 8 = 25")


def test_the_cards_follow_the_result(ui):
    breed(ui)
    ui.click("OR")
    assert ui.sees("Result 25") and ui.top.synthesis.cards.reading.multiplier > 1
    ui.click("AND")
    assert ui.sees("digits add to 0, needs 7") and ui.top.synthesis.cards.reading.multiplier == 1


def test_the_mouse_tempers(ui):
    run = breed(ui)
    for target in ("OR", TEMPER, "Stun", "3  "):
        ui.click(target)
    assert ui.sees(f"It costs {COST} of your {INK} ink") and run.party.ink == INK
    ui.click("Temper")
    assert (run.book.slots[2].integer, run.book.slots[2].kept) == (25, "stun")
    assert ui.sees("Ink 3") and ui.sees(f"It takes {COST} ink, and you have 3.")


@pytest.mark.parametrize(("device", "yes"), [("press", "enter"), ("pad", "a")])
def test_the_keyboard_and_the_gamepad_temper(ui, device, yes):
    run = breed(ui)
    getattr(ui, device)("right", "right", yes, "down", "down", "down", yes, yes, yes, yes)
    assert run.book.slots[0].integer == 25 and run.book.slots[0].kept and run.party.ink == 3


def test_a_spell_is_not_tempered_over_by_accident(ui, session):
    run = breed(ui)
    session.send(SetSlot(1, "Mine", "3"))
    for target in ("OR", TEMPER, "Stun", "Mine"):
        ui.click(target)
    assert ui.sees("It replaces Mine.")
    ui.press("enter")
    assert run.book.slots[1].name == "Mine" and run.party.ink == INK


@pytest.mark.parametrize(
    ("second", "operation", "ink", "why"),
    [
        (8, "XOR", INK, "XOR does not temper"),
        (8, "OR", COST - 1, f"you have {COST - 1}"),
        (1, "OR", INK, "parent"),
    ],
)
def test_it_says_why_not_and_plain_synthesis_stays_free(ui, second, operation, ink, why):
    run = breed(ui, second=second, ink=ink)
    ui.click(operation)
    assert why in ui.top.synthesis._verdict.text
    ui.click(TEMPER)
    ui.click("Write in the notebook")
    assert isinstance(ui.top, SpellbookScreen) and run.party.ink == ink and 17 | second in run.book.pages


def test_an_effect_that_the_codex_shows_the_result_to_have_is_not_offered(ui, session):
    breed(ui)
    for target in ("OR", TEMPER, "Light", "3  "):
        ui.click(target)
    assert ui.sees("it may have light already")
    session.codex().note([Discovered(25, session.game.law.magic(25).effects)])
    ui.press("escape", "enter")
    assert "Stun" in ui.texts() and "Light" not in ui.texts()


def test_a_parent_must_have_been_cast_in_this_run(ui):
    run = breed(ui)
    run.book.pages[8] = replace(run.book.pages[8], effects=())
    ui.click("OR")
    assert ui.sees("Cast 8 once in this run")


@pytest.mark.parametrize("settings", EVERY_SETTING, ids=str)
def test_it_fits_with_no_theorems_and_with_many(ui, session, settings):
    ui.configure(**settings)
    breed(ui, HUGE, HUGE_NEGATIVE, theorems=())
    assert_tidy(ui)
    run = breed(ui, theorems=(*HELD, Theorem("descent", 0), Theorem("staircase", 0)))
    run.party.master.gear |= {"head": "iron_helm", "left_hand": "abacus", "body": "sage_robe"}
    assert len(theorems_of(session.game, run.party.master)) == 8
    ui.press("q", "e")
    for operation in ("XOR", "AND", "OR"):
        ui.click(operation)
        assert_tidy(ui)
        assert ui.cut_texts() == []
    ui.press("down", "down", "down")
    for _ in range(4):
        ui.press("enter")
        assert_tidy(ui)
        assert ui.cut_texts() == []
    assert run.party.ink == 3


def test_in_battle_the_cards_show_but_nothing_is_tempered(ui):
    run = battles.set_out_strong(ui)
    learn(ui.window.session, 8, 17)
    run.party.ink, run.party.theorems = INK, HELD
    battles.face(ui, "straw_dummy")
    ui.open(SpellbookScreen("synthesis"))
    ui.click("OR")
    ui.click(TEMPER)
    assert isinstance(ui.top, SpellbookScreen) and ui.sees("digits add to 7")


@pytest.mark.parametrize("settings", EVERY_SETTING, ids=str)
def test_suggestions_fit_at_every_width_of_bits(ui, settings):
    ui.configure(**settings)
    for second in (1 << 13, 1 << 29, 1 << 61):
        breed(ui, second=second, by_hand=False)
        assert ui.top.synthesis.recipes
        assert_tidy(ui)
