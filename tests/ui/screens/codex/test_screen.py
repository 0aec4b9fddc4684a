import pytest

from integer_spell.content.wording import condition_text
from integer_spell.rules.state.run import MonsterLore
from integer_spell.rules.vocabulary import EFFECTS, ELEMENTS
from integer_spell.ui.base import pictures
from integer_spell.ui.kit.screen import Screen
from integer_spell.ui.screens.codex.screen import CodexScreen
from tests.support import battles
from tests.support.books import HUGE, HUGE_NEGATIVE, assert_tidy, learn, set_out


def open_at(ui, effect):
    ui.show(Screen())
    ui.open(CodexScreen())
    tab = ui.top.tab
    steps = EFFECTS.index(effect) - tab.menu.index
    ui.press(*["down" if steps > 0 else "up"] * abs(steps))


def test_it_opens_before_any_run_and_names_nothing(ui, session):
    ui.open(CodexScreen())
    for tally in ("effects solved", "chains found", "monsters met"):
        assert ui.sees(f"0 of {len(ui.top.tab.menu.rows)} {tally}")
        assert {row.text for row in ui.top.tab.menu.rows} == {"? ? ?"}
        assert_tidy(ui)
        ui.press("e")


def test_the_third_integer_names_the_condition(ui, session):
    set_out(ui)
    # The school has taught them 3.
    learn(session, -23)
    open_at(ui, "stun")
    assert ui.sees("3, −23") and ui.sees("One more will tell") and not ui.sees("prime")
    learn(session, 13)
    open_at(ui, "stun")
    assert ui.sees("The integer is prime") and ui.sees("The square root of")


@pytest.mark.parametrize(("integer", "effect"), [(0, "void"), (6, "rewind")])
def test_one_integer_is_enough_for_zero_and_six(ui, session, integer, effect):
    set_out(ui)
    learn(session, integer)
    open_at(ui, effect)
    assert ui.sees(f"The integer is exactly {integer}")


def test_each_law_met_has_its_own_volume_after_the_runs_have_ended(ui, session):
    set_out(ui)
    learn(session, 8, 17, 32)
    set_out(ui, "underground")
    learn(session, 9, 16, 25)
    set_out(ui, "labyrinth", seed=77)
    (dealt,) = session.game.law.conditions["heat"]
    learn(session, *session.game.law.examples("heat")[:3])
    session.abandon()
    open_at(ui, "heat")
    assert ui.sees("seed 77") and ui.sees(condition_text(ui.window.tr, dealt).split("(")[0])
    ui.pad("right")
    assert ui.sees("The Underground's law") and ui.sees("4 × 4 = 16")
    ui.click("The Underground's law")
    assert ui.sees("is a Leyland number") and ui.sees("8, 17, 32")


def test_the_bestiary_fills_in_as_a_monster_is_met_and_fought(ui):
    session = battles.set_out(ui)
    battles.meet(ui, "ink_slime")
    screen = ui.open(CodexScreen("bestiary"))
    assert ui.sees("Ink Slime") and ui.sees("Defeat one") and not ui.sees("%") and not ui.sees("Bookworm")
    session.run.bestiary["ink_slime"] = MonsterLore(2, 1, ("dark",), (-9,))
    screen.refresh()
    dark = round(session.content.monsters["ink_slime"].dark * 100)
    assert [text for text in ui.texts() if text.endswith("%")] == [f"+{dark}%"]
    assert ui.sees("−9") and ui.sees("On the first floor")


@pytest.mark.parametrize(
    ("language", "dungeon"), [("en", "tower"), ("ja", "underground"), ("ja", "tower"), ("en", "underground")]
)
def test_every_lesson_fits_in_larger_text(ui, session, language, dungeon):
    ui.configure(language=language, larger_text=True)
    set_out(ui, dungeon)
    law = session.game.law
    learn(session, HUGE, HUGE_NEGATIVE, *(n for effect in EFFECTS for n in law.examples(effect)))
    session.codex().integers["stun"] += range(HUGE - 300, HUGE)
    ui.open(CodexScreen())
    for _ in EFFECTS:
        assert_tidy(ui)
        assert ui.cut_texts() == []
        ui.press("down")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_chain_and_monster_fits_in_larger_text(ui, session, language):
    ui.configure(language=language, larger_text=True)
    run, content, missing = set_out(ui), session.content, set(pictures.missing)
    session.codex().chains += content.chains
    run.bestiary |= dict.fromkeys(content.monsters, MonsterLore(9999, 9999, ELEMENTS, (HUGE_NEGATIVE, 17)))
    ui.open(CodexScreen("chains"))
    for rows in (content.chains, content.monsters):
        for row in rows.values():
            assert ui.sees(ui.window.tr.description(row)) and ui.cut_texts() == [] and ui.overlaps() == []
            ui.press("down")
        assert_tidy(ui)
        ui.press("e")
    assert pictures.missing == missing


def test_an_unknown_chain_shows_only_its_first_half(ui, session):
    set_out(ui)
    ui.open(CodexScreen("chains"))
    assert "Heat" in ui.texts() and "Cold" not in ui.texts() and not ui.sees("Shatter")
    session.codex().chains.append("shatter")
    ui.press("down", "up")
    assert "Heat" in ui.texts() and "Cold" in ui.texts()
