import pytest

from integer_spell.ui.screens.spellbook.bits import width_for
from integer_spell.ui.screens.spellbook.screen import SpellbookScreen
from tests.support.books import HUGE, HUGE_NEGATIVE, LARGER_TEXT, assert_tidy, learn, set_out


def open_with(ui, first, second):
    run = set_out(ui)
    learn(ui.window.session, second, first)
    screen = SpellbookScreen("synthesis")
    screen.synthesis.work_on(first, second)
    screen.synthesis.operation = "xor"
    ui.open(screen)
    return run.book


def drawn_bits(ui):
    bits = ui.top.synthesis.bits
    width = width_for(bits.rows)
    digits = "".join(drawn.text for drawn in bits.painting.texts if drawn.text in ("0", "1"))[-3 * width :]
    return [digits[row * width : (row + 1) * width] for row in range(3)]


@pytest.mark.parametrize(
    ("operation", "result", "bits"),
    [("AND", 8, "00001000"), ("OR", -2, "11111110"), ("XOR", -10, "11110110")],
)
def test_the_bits_are_drawn_in_twos_complement(ui, session, operation, result, bits):
    book = open_with(ui, 12, -6)
    ui.click(operation)
    assert drawn_bits(ui) == ["00001100", "11111010", bits]
    assert result not in book.pages
    ui.click("Write in the notebook")
    assert result in book.pages and not book.known(result)


def test_all_sixty_four_bits(ui, session):
    open_with(ui, HUGE, HUGE_NEGATIVE)
    assert drawn_bits(ui) == ["0" + "1" * 63, "1" + "0" * 63, "1" * 64]
    assert ui.sees("Result −1")


@pytest.mark.parametrize(
    ("integer", "width"), [(0, 8), (127, 8), (128, 16), (-128, 8), (-129, 16), (1 << 31, 64)]
)
def test_the_width_has_room_for_the_sign(integer, width):
    assert width_for([integer]) == width


def test_the_gamepad_picks_an_operand_and_slots_the_result(ui, session):
    book = open_with(ui, 12, 10)
    learn(session, 3)
    ui.pad("a", "up", "a", "down", "down", "a", "a", "down", "down", "a")
    assert book.slots[0].integer == 3 ^ 10


@pytest.mark.parametrize("settings", LARGER_TEXT, ids=str)
def test_every_width_fits(ui, session, settings):
    ui.configure(**settings)
    for integer in (-100, -30_000, -2_000_000_000, HUGE_NEGATIVE):
        open_with(ui, integer, 5)
        assert_tidy(ui)
        assert ui.cut_texts() == []
