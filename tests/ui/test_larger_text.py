"""Captions in tight places stay whole, and grow with the rest."""

import pytest

from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.state.spellbook import Page, Spell
from integer_spell.rules.state.theorems import Theorem
from integer_spell.ui.screens.lectern.cards import Shelf
from integer_spell.ui.shared.theorems.cards import TheoremCards
from integer_spell.ui.shared.theorems.plate import Plate
from tests.support import situations
from tests.support.battles import face, set_out_strong
from tests.support.explore import enter, slot_with
from tests.support.lecterns import before_lectern

WORDIEST = tuple(map(Theorem, ("zeckendorf", "semiprime", "zigzag", "all_different", "twin_primes")))


def size_of(ui, text):
    ui.step()
    drawn = [each for widget in ui.window.visible_widgets() for each in widget.painting.texts]
    return min(each.size for each in drawn if text in each.text and not each.cut)


def growth(ui, show):
    """In pixels. `show` brings a caption on screen and returns it."""
    sizes = []
    for larger in (False, True):
        ui.configure(larger_text=larger)
        sizes.append(size_of(ui, show()))
    return sizes[1] - sizes[0]


def test_a_slot_shows_six_digits_and_a_sign(ui):
    def show():
        screen = enter(ui, "@....>")
        screen.run.book.slots[0] = Spell("Trial", -123459, 5)
        screen.refresh()
        return "−123459"

    assert growth(ui, show) >= 2


def test_a_monsters_hp_and_the_apprentices_proposal_grow(ui):
    def hp():
        set_out_strong(ui)
        face(ui, "straw_dummy", hp=77)
        return "77 / 77"

    def proposal():
        ui.top.scene.speech.say("portrait/master/content", "So.", "Cast 149\nstrength 25")
        return "Cast 149"

    assert growth(ui, hp) == growth(ui, proposal) == 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_long_list_of_effects_is_shortened_rather_than_shrunk(ui, language):
    def show():
        screen = enter(ui, "@....>")
        screen.run.book.pages[slot_with(screen, "cold")] = Page("", tuple(screen.content.effects)[:12])
        ui.press("b")
        return " +"

    ui.configure(language=language)
    assert growth(ui, show) == 3


def test_a_long_title_among_many_tabs_gets_more_room(ui):
    ui.configure(language="ja", larger_text=True)
    enter(ui, "@....>")
    ui.press("f1")
    assert size_of(ui, "探索の呪文") >= 20


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_wordiest_theorems_grow_on_the_plate_the_shelf_and_in_battle(ui, language):
    def smallest(kind, having=""):
        ui.step(2, seconds=1)
        assert ui.audit(draw=False) == ui.cut_texts() == []
        widgets = (each for each in ui.window.visible_widgets() if isinstance(each, kind))
        return min(drawn.size for each in widgets for drawn in each.painting.texts if having in drawn.text)

    sizes = []
    for larger in (False, True):
        ui.configure(language=language, larger_text=larger)
        run = before_lectern(ui, offered=WORDIEST[:3], held=WORDIEST)
        run.party.bosses_beaten = 2
        ui.press("right")
        at_lectern = smallest(Plate, "10010"), smallest(Shelf)
        set_out_strong(ui, language).party.theorems = WORDIEST[:4]
        face(ui, "straw_dummy")
        sizes.append((*at_lectern, smallest(TheoremCards)))
    assert all(larger - usual >= 2 for usual, larger in zip(*sizes, strict=True)), sizes


@pytest.mark.parametrize("held", [1, 3, 5])
def test_a_cards_tag_does_not_break_inside_a_japanese_word(ui, held):
    ui.configure(larger_text=True)
    set_out_strong(ui, "ja").party.theorems = (Theorem("school_primes"), *WORDIEST[: held - 1])
    face(ui, "straw_dummy")
    assert any("マナ還元" in line for line in ui.lines())


def test_the_last_theorems_switch_leaves_the_ranks_named(ui):
    ui.configure(larger_text=True)
    ui.window.session = situations.new_session()
    situations.last_theorem(ui)
    ui.press("escape")
    drawn = [each for widget in ui.window.visible_widgets() for each in widget.painting.texts]
    names = [each.extent for each in drawn if each.text == ui.window.tr("battle.rank.1")]
    assert len(names) == 2 and all(name.y >= ui.top.switch.box.bottom for name in names)
