"""A ward that has held shows an answer, and the screen tells how much a ward lets through."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from integer_spell.arithmetic.conditions import Condition
from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.state.units import Held
from tests.support.battles import cast, face, resume, set_out_strong, watch

LEAVES_6 = (Condition("remainder", (6, 35)),)


def strike(ui, integer):
    cast(ui, integer, 12)
    ui.press("enter")
    watch(ui)


def crack(monster):
    monster.hold(Held("ward", condition=LEAVES_6, rolled=(41,)))


def board_text(ui):
    lines = ui.window.stack[0].scene.board.lines
    return "".join(span.text for line in lines for span in line.text).replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize("larger", [False, True])
@pytest.mark.parametrize(("language", "words"), [("en", "Cracked: 41 breaks it"), ("ja", "ひび：41で破れる")])
def test_a_ward_that_has_held_shows_an_answer_which_breaks_it(ui, language, words, larger):
    set_out_strong(ui, language, alone=True)
    ui.configure(larger_text=larger)
    (dummy,) = face(ui, "straw_dummy", wards=[LEAVES_6])
    assert "41" not in board_text(ui)
    strike(ui, 3)
    assert words in board_text(ui) and ui.audit() == ui.cut_texts() == []
    strike(ui, 5)
    told = ui.window.tr("battle.crack.plain", n=41)
    assert sum(told in line.text for line in ui.top.scene.log.lines) == 1
    ui.top.orders.look(dummy.id)
    assert any(words in text for text in ui.texts())
    ui.press("escape")
    strike(ui, 41)
    assert not dummy.ward and words not in board_text(ui)


def test_the_answer_allows_for_a_nature_that_changes_integers(ui):
    set_out_strong(ui, alone=True)
    content = ui.window.session.content
    kind = next(row.id for row in content.monsters.values() if row.nature == "mirrored")
    (foe,) = face(ui, kind)
    crack(foe)
    resume(ui)
    assert "Cracked: 14 lands as 41 and breaks it" in board_text(ui)
    strike(ui, 14)
    assert not foe.ward


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("count", [3, 9])
def test_a_crowd_still_shows_every_answer(ui, language, count):
    set_out_strong(ui, language)
    ui.configure(larger_text=True)
    for monster in face(ui, *["candle_imp"] * count):
        crack(monster)
    resume(ui)
    assert ui.audit() == ui.cut_texts() == []
    assert sum("41" in text for text in ui.texts()) >= count


@pytest.mark.parametrize(("depth", "share"), [(2, "0.6"), (3, "0.2")])
def test_a_blow_is_told_the_share_that_gets_through_at_this_depth(ui, depth, share):
    set_out_strong(ui).depth = depth
    game = ui.window.session.game
    game.tuning = replace(
        game.tuning, ward_damage=Fraction(1, 5), thin_ward_depth=2, thin_ward_factor=Fraction(3)
    )
    face(ui, "straw_dummy", wards=[LEAVES_6])
    ui.top.orders.command("struggle")
    assert ui.sees(f"Warded: damage ×{share},")
