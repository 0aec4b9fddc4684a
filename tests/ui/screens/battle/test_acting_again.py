"""A counter that meets two theorems takes no turn, and the screen says so before and after."""

import pytest
from msgspec.structs import replace

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.spellbook import AT_FOCUS, Spell
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import APPRENTICE, MASTER, Intent
from integer_spell.ui.shared.introduction import IntroductionScreen
from tests.support.battles import cast, face, resume, set_out_strong, watch
from tests.support.heirs import grow_old

# Against 37: 63 meets neither, 163 is prime, and 563 also starts with 5.
TWO = (Theorem("euclid"), Theorem("benford", 5))


def face_a_caster(ui, theorems=TWO, language="en", against=37, **options):
    run = set_out_strong(ui, language)
    run.party.theorems = theorems
    run.party.master.ability += 1
    intents = [Intent("spell", "", MASTER, 5, against), Intent("guard", "", MASTER, 1)]
    return face(ui, "straw_dummy", "straw_dummy", intents=intents, **options)[0]


@pytest.mark.parametrize(
    ("theorems", "against", "advice"),
    [
        (TWO, 37, "Counter: end in 63. With 2 theorems, act again."),
        (TWO, 97, "Counter with 3. End in 03 with 2 theorems to act again."),
        ((Theorem("euclid"), Theorem("last_word", 7)), 37, "type a minus sign and end in 37"),
        (TWO[:1], 37, None),
        ((Theorem("euclid"), Theorem("last_word", 1)), 37, None),
    ],
)
def test_the_board_gives_the_ending_only_if_some_integer_would_keep_the_turn(ui, theorems, against, advice):
    face_a_caster(ui, theorems, against=against)
    assert ui.sees(advice) if advice else ui.sees("Counter with 63.") and not ui.sees("act again")


def test_nothing_is_said_where_every_counter_takes_a_turn(ui):
    face_a_caster(ui)
    game = ui.window.session.game
    game.tuning = replace(game.tuning, swift_counter_theorems=0)
    resume(ui)
    cast(ui, 563, 12)
    assert ui.sees("Counters! Sum 600") and not ui.sees("act again")


@pytest.mark.parametrize(
    ("integer", "words"), [(63, "0 of 2 theorems"), (163, "1 of 2"), (563, "act again!")]
)
def test_typing_counts_the_theorems(ui, integer, words):
    face_a_caster(ui)
    ui.press("c")
    ui.type(str(integer))
    assert ui.sees(f"Counters · {words}")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("integer", "strength", "hp", "keeps"),
    [
        (563, 12, 900, True),
        (563, 12, 1, True),
        (163, 12, 900, False),
        (563, 3, 900, False),
        (563, 60, 900, False),
    ],
)
def test_the_turn_is_kept_just_when_the_screen_said_so(ui, language, integer, strength, hp, keeps):
    face_a_caster(ui, language=language, hp=hp)
    tr = ui.window.tr
    cast(ui, integer, strength)
    assert ui.sees(tr("battle.swift.keeps", name="Ada")) == keeps
    assert any(chip.again for chip in ui.top.scene.strip.chips) == keeps
    ui.press("enter")
    watch(ui)
    assert (ui.top.orders.actor.id == MASTER) == keeps == (("play", "again") in ui.window.sound.heard)
    assert ui.sees(tr("battle.log.turn_kept", name="Ada")) == keeps
    assert [chip.unit for chip in ui.top.scene.strip.chips if chip.acting] == [ui.top.orders.actor.id]
    assert ui.audit() == []


def test_slots_say_how_near_they_are(ui):
    face_a_caster(ui)
    slots = ui.window.session.run.book.slots
    slots[:3] = [Spell(name=str(n), integer=n, strength=AT_FOCUS) for n in (563, 163, 5)]
    ui.press("c")
    marks = [card.note and card.note.text for card in ui.top.chooser.slots[:3]]
    assert marks == ["act again!", "counter: 1/2", None] and ui.sees("counter: 1/2")


def test_a_proposal_says_that_it_would_take_no_turn(ui):
    foe = face_a_caster(ui)
    ui.press("g")
    watch(ui)
    battle = ui.window.session.run.battle
    assert battle.actor_id == APPRENTICE
    battle.proposal = replace(battle.proposal, action=Cast(15, foe.id, entry="563"))
    assert resume(ui).scene.speech.action.endswith("act again!")


@pytest.mark.parametrize(("integer", "keeps"), [(35, True), (37, False), (40, False)])
def test_noether_keeps_the_turn_if_the_ward_breaks(ui, integer, keeps):
    face_a_caster(ui, (Theorem("noether"),), wards=[parse_requirement("multiple_of 5")])
    cast(ui, integer, 12)
    ui.hover(ui.top.scene.stage.centre(ui.window.session.run.battle.monsters[0].id))
    assert ui.sees("breaks it · act again!") == keeps
    ui.press("enter")
    watch(ui)
    assert (ui.top.orders.actor.id == MASTER) == keeps


@pytest.mark.parametrize(("wards", "is_told"), [([], True), ([parse_requirement("multiple_of 7")], False)])
def test_the_card_waits_for_a_caster_with_no_other_puzzle(ui, wards, is_told):
    face_a_caster(ui, wards=wards)
    ui.window.session.run.depth = 3
    ui.window.session.note_guidance("theorem", "nature", "ward", "counter", "chant")
    resume(ui).show_outcome([])
    ui.step(2)
    assert getattr(ui.top, "idea", None) == ("swift" if is_told else None)


def test_a_newcomer_hears_of_it_once_and_only_after_a_plain_counter(ui):
    foe = face_a_caster(ui)
    session = ui.window.session
    session.run.depth = 3
    session.note_guidance("theorem", "nature", "status", "familiar", "chain", "chant")
    resume(ui)
    assert not ui.sees("act again")
    session.run.battle.monsters[1].intent = replace(foe.intent, integer=11)
    cast(ui, 63, 12)
    assert not ui.sees("act again")
    ui.press("enter")
    watch(ui)
    assert isinstance(ui.top, IntroductionScreen) and ui.top.idea == "swift"
    ui.wait(0.6)
    ui.press("enter")
    assert ui.sees("end in 89") and "swift" in session.profile.ideas_met


def test_the_last_theorem_promises_no_counter_and_no_other_turn(ui):
    face_a_caster(ui, wards=[parse_requirement("multiple_of 4")])
    game = ui.window.session.game
    grow_old(game, 3)
    game.run.book.slots[0] = Spell("Swift", 563, AT_FOCUS)
    resume(ui)
    ui.press("c")
    ui.type("563")
    assert ui.sees("act again") and ui.sees("Counters")
    ui.click("The last theorem…")
    assert not ui.sees("act again") and not ui.sees("Counter") and ui.sees("It holds")
    ui.type("2")
    assert ui.sees("5632 breaks it")
    ui.press("escape")
    assert ui.sees("act again") and ui.sees("Fits, but does no damage")


def test_a_newcomer_who_keeps_the_turn_unawares_is_told_why_at_any_depth(ui):
    face_a_caster(ui)
    ui.window.session.run.depth = 8
    ui.window.session.note_guidance()
    cast(ui, 563, 12)
    ui.press("enter")
    watch(ui)
    assert isinstance(ui.top, IntroductionScreen) and ui.top.idea == "swift"


@pytest.mark.parametrize(
    ("integer", "words"), [(-963, "Wrong sign: 963 counters"), (-37, "A sum of 0"), (-937, "Counters")]
)
def test_a_negative_is_given_its_own_ending(ui, integer, words):
    face_a_caster(ui)
    ui.press("c")
    ui.type(str(integer))
    assert ui.sees("counter if they end in 37, as −137") and not ui.sees("end in 63") and ui.sees(words)
    ui.press("enter")
    assert ui.sees(words)
