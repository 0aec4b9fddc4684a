"""What the player must read in a battle keeps its size, its place and its name."""

from fractions import Fraction

import pytest

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import MASTER, Intent
from integer_spell.ui.base.text.spans import plain
from integer_spell.ui.kit import Panel
from integer_spell.ui.screens.battle.board_layout import STYLE
from integer_spell.ui.screens.battle.first_sights import place_of
from integer_spell.ui.shared.introduction import IntroductionScreen
from tests.support.battles import cast, face, resume, set_out_strong, watch
from tests.support.powers import give


def cast_at(ui, integer, foe, strength=10):
    cast(ui, integer, strength)
    ui.click(ui.top.scene.stage.centre(foe.id))
    watch(ui)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("larger_text", [False, True])
def test_three_wards_beside_natures_each_have_a_line_at_full_size(ui, language, larger_text):
    ui.configure(larger_text=larger_text)
    set_out_strong(ui, language).party.theorems = Theorem("euclid"), Theorem("benford", 5)
    wards = list(map(parse_requirement, ("multiple_of 7", "digit_sum 14", "between 200 400")))
    intents = [Intent("spell", "", MASTER, 5, against) for against in (37, 97, 145)]
    face(ui, "candle_imp", "paste_sprite", "tin_sentry", intents=intents, wards=wards)
    board = ui.top.scene.board
    ui.press("c")
    ui.type("563")
    assert [line.icon == "icon/ward" and bool(line.finding) for line in board.lines] == [False, True] * 3
    assert {drawn.size for drawn in board.painting.texts} == {board.font(STYLE).size}
    assert (ui.audit(), ui.cut_texts()) == ([], [])


def test_foes_keep_their_letters_when_a_slime_splits_and_when_the_battle_is_resumed(ui):
    set_out_strong(ui, alone=True)
    slime, *twins = face(ui, "ink_slime", "straw_dummy", "straw_dummy")
    cast_at(ui, 9, slime)
    letters = ui.top.scene.roster.letters
    assert [letters[twin.id] for twin in twins] == ["A", "B"] and sorted(letters.values()) == list("ABCD")
    assert resume(ui).scene.roster.letters == letters


@pytest.mark.parametrize("language", LANGUAGES)
def test_one_that_is_alone_of_its_kind_gains_no_letter_when_a_slime_splits(ui, language):
    ui.configure(larger_text=True)
    set_out_strong(ui, language, alone=True)
    slime, *others = face(ui, "ink_slime", "straw_dummy", "bookworm")
    cast_at(ui, 9, slime)
    roster, tr = ui.top.scene.roster, ui.window.tr
    assert [roster.letters[each.id] for each in roster.monsters] == ["A", "", "", "B"]
    board = "".join(plain(line.text) for line in ui.top.scene.board.lines)
    assert all(roster.name(tr, each.id) in board for each in others)


def test_a_foes_guard_is_not_taken_for_its_resistance(ui):
    set_out_strong(ui, alone=True)
    (dummy,) = face(ui, "straw_dummy")
    give(dummy, "guard", 0, rolled=(50,) * 5)
    resume(ui)
    cast_at(ui, 9, dummy)
    assert "(1 − 0.5 guard)" in plain(ui.top.scene.log.history(ui.window.tr))


def test_the_theorems_total_allows_for_a_familiar_integer(ui):
    set_out_strong(ui, alone=True).party.theorems = (Theorem("euclid"),)
    face(ui, "straw_dummy", intents=[Intent("guard", "", MASTER, 1)])
    cast(ui, 13, 10)
    cards = ui.top.scene.theorems
    fresh = cards.reading.multiplier
    ui.press("enter")
    watch(ui)
    cast(ui, 13, 10)
    assert cards.reading.multiplier == fresh * Fraction(3, 5)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("larger_text", [False, True])
def test_while_notes_share_the_log_a_discovery_has_no_banner_and_other_news_covers_nothing(
    ui, language, larger_text
):
    ui.configure(larger_text=larger_text)
    set_out_strong(ui, language, alone=True)
    face(ui, "straw_dummy")
    cast(ui, 9, 10)
    ui.press("enter")
    ui.press("up", "up")
    scene = ui.top.scene
    assert not scene.banner.visible and ui.sees("Discovered 9" if language == "en" else "発見")
    scene.banner.announce("Phase 2", "", "icon/ward")
    ui.wait(0.5)
    panel = scene.log_panel
    assert scene.banner.visible and panel.is_shared and panel.log.visible
    assert not any(scene.banner.box.overlaps(each.box) for each in (scene.stage, panel.log, panel.notes))
    assert ui.audit() == ui.overlaps() == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_card_on_ranks_keeps_off_their_names(ui, language):
    ui.configure(larger_text=True)
    set_out_strong(ui, language)
    face(ui, "straw_dummy")
    place = place_of(ui.top.scene, "ranks")
    card = ui.open(IntroductionScreen("ranks", place))
    assert not any(each.box.overlaps(place) for each in card.root.walk() if isinstance(each, Panel))
