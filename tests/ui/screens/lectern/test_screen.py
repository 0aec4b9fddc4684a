import pytest

from integer_spell.rules.state.cells import EVERYWHERE
from integer_spell.rules.state.theorems import Offer, Theorem
from integer_spell.rules.theorems.offers import lectern_here
from integer_spell.storage.session import Session
from integer_spell.ui.base.text.fonts import font
from integer_spell.ui.base.text.wrapping import wrap
from integer_spell.ui.kit import Pick
from integer_spell.ui.screens.battle.spoils import SpoilsScreen
from integer_spell.ui.screens.explore.screen import ExploreScreen
from integer_spell.ui.screens.lectern.screen import LecternScreen
from integer_spell.ui.screens.spellbook.screen import SpellbookScreen
from integer_spell.ui.shared import flow
from tests.support import battles
from tests.support.books import EVERY_SETTING, assert_tidy, learn
from tests.support.explore import finish_trip
from tests.support.lecterns import (
    BENFORD,
    CROSS_SUM,
    EUCLID,
    HILBERT,
    NINES,
    OCCAM,
    at_lectern,
    before_lectern,
)
from tests.support.released import unpack
from tests.support.saves import open_session, play_as


def test_each_card_says_how_it_fits_but_not_the_integer(ui):
    at_lectern(ui, held=[EUCLID])
    assert [card.face.footnote.text for card in ui.top.cards] == [
        "Fits with all you hold. The smallest such spell has 2 digits.",
        "Does not go with Euclid's Primes.",
        "It asks for no fixed digits, so it fits with all you hold.",
    ]
    assert ui.sees("Digits add to 14") and not ui.sees("59")
    assert ui.texts().count("Room for a theorem") == 2


@pytest.mark.parametrize("device", ["keyboard", "mouse", "gamepad"])
def test_one_device_takes_a_theorem_and_goes_on_to_the_slots(ui, device):
    run = at_lectern(ui)
    if device == "mouse":
        ui.click("Casting Out Nines")
        ui.click("Rework slots")
    elif device == "gamepad":
        ui.pad("right", "a", "a")
    else:
        ui.press("2", "enter", "enter")
    assert run.party.theorems == (NINES,)
    assert isinstance(ui.top, SpellbookScreen)
    ui.press("escape")
    assert ui.sees("Theorem taken: Casting Out Nines.") and not ui.sees("Read the lectern")


def test_passing_gives_ink_and_spends_the_lectern(ui):
    run = at_lectern(ui)
    ui.press("down", "enter")
    gain = ui.window.session.content.tuning.pass_ink
    assert (run.party.ink, run.party.theorems) == (gain, ())
    assert ui.sees(f"You gain {gain} ink")
    assert ((2, 1), "prop/lectern_spent") in ui.top.scene.props.shown


def test_redrawing_shows_other_cards_until_the_ink_runs_out(ui, session):
    run = at_lectern(ui, ink=session.content.tuning.redraw_ink)
    ui.click("Redraw for")
    assert run.party.ink == 0 and not ui.sees("Cross Sum")
    faces = [card.face for card in ui.top.cards]
    ui.click("Redraw for")
    assert ui.sees("and you have 0") and [card.face for card in ui.top.cards] == faces


def test_an_offer_left_for_later_opens_by_the_confirm_key(ui):
    at_lectern(ui)
    ui.press("escape")
    assert ui.sees("Read the lectern")
    ui.press("enter")
    assert ui.sees("Cross Sum")


def test_with_no_place_free_one_is_given_up(ui):
    run = at_lectern(ui, [NINES], held=[BENFORD, EUCLID, OCCAM])
    ui.press("enter")
    notes = [row.note for row in ui.top.rows]
    assert "Does not go with Euclid's Primes" in notes[0] and "Fits with all" in notes[1]
    ui.press("down", "enter", "escape")
    assert run.party.theorems == (BENFORD, OCCAM, NINES)
    assert ui.sees("Given up: Euclid's Primes")


def test_hilbert_needs_no_place_and_cannot_be_given_up_while_the_rest_need_it(ui):
    run = at_lectern(ui, [HILBERT], held=[BENFORD, EUCLID, OCCAM])
    ui.press("enter")
    assert HILBERT in run.party.theorems
    at_lectern(ui, [NINES], held=[HILBERT, BENFORD, EUCLID, OCCAM, CROSS_SUM])
    ui.press("enter")
    assert [row.enabled for row in ui.top.rows] == [False, True, True, True, True]


@pytest.mark.parametrize("key", ["x", "t"])
def test_a_trip_stops_at_a_lectern(ui, key):
    run = before_lectern(ui)
    run.floor.seen = EVERYWHERE
    ui.press(key)
    assert isinstance(ui.top, LecternScreen)
    ui.press("escape")
    finish_trip(ui)
    assert run.floor.cell == (2, 1)


def test_a_boss_leaves_a_rare_offer_after_the_spoils(ui):
    run = battles.set_out_strong(ui)
    for hero in run.party.heroes:
        hero.level = 99  # A level gained would take their borrowed HP away again.
    boss = next(row.id for row in ui.window.session.content.monsters.values() if row.kind == "boss")
    battles.meet(ui, boss, hp=1, max_hp=1)
    battles.watch(ui)
    for _ in range(20):
        if run.battle:
            ui.press("f", "enter")
            battles.watch(ui)
    assert isinstance(ui.top, SpoilsScreen)
    for _ in range(5):
        if not isinstance(ui.top, LecternScreen):
            ui.press("escape")
    assert ui.sees("A rare lectern") and all(card.face.is_rare for card in ui.top.cards)


def test_the_offer_waits_after_continue_and_the_lesson_is_remembered(ui, tmp_path):
    with open_session(tmp_path) as session:
        session.start(1, lesson=False)
        play_as(session, "skilled", lambda run: lectern_here(session.game))
        lectern_here(session.game).offer = Offer((CROSS_SUM,))
    with open_session(tmp_path) as ui.window.session:
        assert not ui.window.session.profile.theorems_taught
        flow.enter(ui.window)
        ui.press("enter", "enter")
        assert ui.sees("Try it now")
    with open_session(tmp_path) as session:
        assert session.profile.theorems_taught and CROSS_SUM in session.run.party.theorems


def test_a_run_of_the_first_edition_shows_nothing_of_theorems(ui, tmp_path):
    with Session.open(unpack("aftermath", tmp_path)[0]) as ui.window.session:
        play_as(ui.window.session, "skilled", lambda run: run.phase == "explore")
        flow.enter(ui.window)
        ui.press("u")
        assert isinstance(ui.top, ExploreScreen) and not ui.top.hud.side.theorems.cards
        for keys in (["b"], ["enter"], ["f1"]):
            ui.press(*keys)
            assert not ui.sees("Theorems")


@pytest.mark.parametrize("settings", EVERY_SETTING, ids=str)
def test_every_theorem_fits_a_card_in_four_lines_or_five_larger_ones_and_the_narrowest_place(
    ui, session, settings
):
    ui.configure(**settings)
    rows = [row for row in session.content.theorems.values() if row.family != "armament"]
    theorems = [Theorem(row.id, max(row.rolls, default=0)) for row in rows]
    run = at_lectern(ui)
    for start in range(0, len(theorems), 3):
        offered = tuple(theorems[start : start + 3])
        lectern_here(ui.window.session.game).offer = Offer(offered)
        for held, bosses in ((tuple({HILBERT, *offered}), 2), (offered, 2), (offered, 0)):
            run.party.theorems, run.party.bosses_beaten = held, bosses
            ui.top.rebuild()
            assert ui.audit(draw=False) == ui.cut_texts() == ui.overlaps() == []
        for card in ui.top.cards:
            rule = next(each for each in card.painting.texts if each.text == card.face.rule)
            assert (
                len(wrap(rule.text, font(rule.size, False), rule.room.width))
                <= 4 + ui.window.settings.larger_text
            ), rule.text
    assert_tidy(ui)


def test_the_stairs_ask_before_an_offer_is_left_behind(ui):
    at_lectern(ui)
    run = ui.window.session.run
    ui.press("escape")
    run.floor.cell = run.floor.plan.cells_of("stairs")[0]
    ui.press("enter")
    assert ui.sees("Leave it for good?") and run.depth == 1
    ui.press("left", "enter")
    assert run.depth == 2


def test_down_and_enter_from_a_slots_strength_keeps_the_spell(ui):
    before_lectern(ui)
    ui.press("b", "enter")
    ui.type("Spark\n9\n")
    ui.press("down", "enter")
    assert ui.window.session.run.book.slots[0].integer == 9


def test_a_rare_offer_is_not_taken_by_a_key_that_was_being_hammered(ui, session):
    run = at_lectern(ui, rare=True)
    for _ in range(8):
        ui.press("enter")
        ui.wait(0.2)
    assert run.party.theorems == ()
    ui.wait(0.6)
    ui.press("enter")
    assert run.party.theorems == (CROSS_SUM,)


def test_kana_can_be_composed_in_the_lesson_of_the_first_theorem(ui):
    ui.configure(language="ja")
    at_lectern(ui, [NINES], taught=False)
    ui.press("enter", "enter")
    assert ui.sees("困ったら")
    ui.press("f2")
    ui.type("kana")
    assert ui.top.entry_field.text == "かな" and not ui.sees("困ったら")


def test_ink_buys_study_and_the_offer_stays(ui):
    cost = ui.window.session.content.tuning.study_ink
    run = at_lectern(ui, held=[EUCLID, Theorem("benford", 4, boost=20)], ink=cost + 1)
    ui.press("down", "right", "right", "enter")
    assert ui.sees(f"×1.55 → ×1.86  ·  {cost} ink") and ui.sees(f"{2 * cost} ink")
    ui.press("down", "enter")
    assert run.party.ink == cost + 1
    ui.press("up", "enter")
    assert (run.party.theorems[0], run.party.ink) == (Theorem("euclid", boost=20), 1)
    assert isinstance(ui.top, LecternScreen) and ui.sees("Euclid's Primes is now ×1.86.")


def test_giving_one_up_says_what_becomes_of_its_study(ui):
    at_lectern(ui, held=[Theorem("euclid", boost=20), BENFORD, OCCAM], offered=[CROSS_SUM])
    ui.press("enter")
    assert sum("Its studies pass to the new theorem (×1.55 → ×1.86)." in text for text in ui.texts()) == 1


def test_a_fit_that_no_choice_would_change_is_not_repeated(ui):
    at_lectern(ui, [Theorem("axiom")], held=[BENFORD, EUCLID, OCCAM])
    ui.press("enter")
    assert [row.note for row in ui.top.rows] == ["", "", ""]


def test_a_studied_reward_that_is_no_multiplier_keeps_its_figure(ui):
    at_lectern(ui, held=[Theorem("axiom")], ink=999)
    ui.press("down", "right", "right", "enter", "enter")
    assert ui.sees("The Axiom now also makes its spells ×1.") and ui.sees("focus ×3")


@pytest.mark.parametrize("settings", EVERY_SETTING)
def test_the_choice_of_study_fits(ui, settings):
    ui.configure(**settings)
    at_lectern(ui, held=[EUCLID, Theorem("benford", 4, boost=100), Theorem("doublet")], ink=999)
    assert_tidy(ui)
    ui.press("down", "right", "right", "enter")
    assert ui.sees(ui.window.tr("lectern.study_which"))
    assert_tidy(ui)


@pytest.mark.parametrize(
    ("held", "notes"),
    [
        ("occam", {"long_proof": "Does not go with Occam's Razor.", "contradiction": "fits with all"}),
        ("long_proof", {"occam": "Does not go", "contradiction": "Does not go", "chain_rule": "Does not go"}),
        (
            "induction",
            {"archimedes": "Does not go", "converse": "Does not go", "terra_incognita": "the sign"},
        ),
        (
            "archimedes",
            {"well_ordering": "Does not go", "converse": "fits with all", "potential": "not about"},
        ),
    ],
)
def test_a_card_says_whose_moment_excludes_its_own(ui, held, notes):
    at_lectern(ui, offered=map(Theorem, notes), held=[Theorem(held)])
    for card, note in zip(ui.top.cards, notes.values(), strict=True):
        assert note in card.face.footnote.text


@pytest.mark.parametrize("settings", EVERY_SETTING, ids=str)
def test_with_the_ink_and_the_parents_it_leads_to_a_synthesis_that_tempers(ui, settings):
    ui.configure(**settings)
    session, tr = ui.window.session, ui.window.tr
    cost = session.content.tuning.temper_ink
    for ink in (cost - 1, cost):
        at_lectern(ui, ink=ink)
        learn(session, 17, 8, 1, 0)  # The newest two cannot be tempered.
        ui.press("enter")
        assert ui.sees(tr("lectern.temper_about")) == (ink == cost)
    assert_tidy(ui)
    ui.press("down", "down", "enter")
    ui.press("enter")
    assert isinstance(ui.top, Pick)


def test_a_fixed_first_digit_goes_with_dominoes_only_sometimes(ui):
    at_lectern(ui, offered=[BENFORD], held=[Theorem("domino")])
    assert ui.sees("Goes with Dominoes only sometimes.")


@pytest.mark.parametrize("settings", EVERY_SETTING, ids=str)
def test_a_toast_covers_nothing_on_the_page_of_a_theorem_taken(ui, settings):
    ui.configure(**settings)
    at_lectern(ui, ink=ui.window.session.content.tuning.temper_ink)
    learn(ui.window.session, 17, 8)
    ui.press("enter")
    room = ui.top.toast_room
    texts = [drawn for widget in ui.top.root.walk() for drawn in widget.painting.texts]
    assert texts and [drawn.text for drawn in texts if room.contains(*drawn.extent.centre)] == []


def test_full_places_and_a_loss_of_counted_digits_are_told_before_a_card_is_picked(ui):
    at_lectern(ui, offered=[CROSS_SUM], held=[Theorem("tally", 8), OCCAM])
    # Three eights count at most, and digits that add to 14 have room for one.
    assert ui.sees("Tally Marks: ×2.02 → ×1.34") and not ui.sees("places are full")
    at_lectern(ui, offered=[CROSS_SUM], held=[NINES, OCCAM, EUCLID])
    assert ui.sees("places are full")


def test_a_fit_claims_nothing_of_a_held_theorem_about_the_moment(ui):
    at_lectern(ui, [NINES], held=[BENFORD, Theorem("domino")])
    assert ui.sees("counting only theorems of fixed digits") and not ui.sees("Fits with all")


def test_a_toast_from_the_floor_does_not_cover_the_heading(ui):
    before_lectern(ui)
    ui.press("g")
    assert ui.window.toasts.showing
    ui.press("right")
    ui.step()
    assert isinstance(ui.top, LecternScreen) and not ui.window.toasts.showing
