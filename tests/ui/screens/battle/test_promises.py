"""The battle promises only what the pair can be sure of, and says where each thing comes from."""

import pytest

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.state.battle import Proposal
from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.events.magic import StatusGained, StatusResisted
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.rules.state.spellbook import AT_FOCUS, Spell
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import MASTER, Held, Intent
from tests.support.battles import cast, face, resume, set_out_strong, watch

BLOW, CASTS_11 = Intent("blow", "", MASTER, 1), Intent("spell", "", MASTER, 4, 11)
in_each_language = pytest.mark.parametrize("language", LANGUAGES)


def lead(ui, language="en", **options):
    run = set_out_strong(ui, language, **options)
    run.party.master.ability += 1
    return run


def log_after(ui, integer, foe):
    cast(ui, integer, 12)
    ui.click(ui.top.scene.stage.centre(foe.id))
    watch(ui)
    return "".join(span.text for span in ui.top.scene.log.history(ui.window.tr))


@in_each_language
@pytest.mark.parametrize("kind", ["bookworm", "candle_imp"])
def test_any_unseen_nature_takes_the_promise_from_a_counter(ui, language, kind):
    lead(ui, language, seen=False)
    face(ui, kind, intents=[CASTS_11])
    assert ui.sees(ui.window.tr("battle.intent.counter_unless", n=89))
    assert ui.audit() == []


@in_each_language
@pytest.mark.parametrize(("integer", "lost"), [(89, "counter"), (17, "ward"), (177, None), (891, None)])
def test_the_log_says_what_a_changed_integer_cost(ui, language, integer, lost):
    lead(ui, language, seen=False)
    (worm,) = face(ui, "bookworm", intents=[CASTS_11], wards=[parse_requirement("ends_with 7")])
    log, tr, name = (
        log_after(ui, integer, worm),
        ui.window.tr,
        ui.top.scene.roster.name(ui.window.tr, worm.id),
    )
    for what in ("counter", "ward"):
        assert (tr(f"battle.log.spoilt_{what}", cast="", n=integer, name=name) in log) == (what == lost)


@pytest.mark.parametrize("at_the_imp", [True, False])
def test_the_log_says_that_one_who_stepped_in_cost_a_counter(ui, at_the_imp):
    lead(ui, seen=False)
    bookend, imp = face(ui, "bookend", "candle_imp", intents=[BLOW, CASTS_11])
    bookend.rank, imp.rank = 1, 2
    resume(ui)
    log = log_after(ui, 89, imp if at_the_imp else bookend)
    assert ("89 would have countered Candle Imp" in log) == at_the_imp


@pytest.mark.parametrize(
    ("kind", "verdict"), [("spring_viper", "Safe from this"), ("straw_dummy", "Does not fit")]
)
def test_missing_a_harmful_nature_is_safe(ui, kind, verdict):
    lead(ui)
    face(ui, kind, intents=[BLOW])
    cast(ui, 5, 12)
    assert ui.sees(verdict)


def test_a_game_says_what_a_miss_does(ui):
    lead(ui)
    face(ui, "horologist", intents=[BLOW])
    assert ui.sees("A miss does ×0.25.")


@in_each_language
def test_cards_name_their_source_and_one_that_no_spell_can_meet_folds_first(ui, language):
    run = lead(ui, language)
    run.party.theorems = (Theorem("euclid"), Theorem("benford", 5), Theorem("absolute_zero"))
    run.party.legacy = Theorem("legacy", 63, boost=20, author="Emmy")
    run.party.master.gift = "healer"
    run.party.master.gear = {"head": "iron_helm", "accessory": "copper_ring"}
    face(ui, "candle_imp", intents=[BLOW])
    assert all(
        ui.sees(ui.window.tr(f"theorem.source.{each}").strip()) for each in ("legacy", "gift", "armament")
    )
    cards = ui.top.scene.theorems
    assert cards.place_of("iron_helm").width < cards.place_of("copper_ring").width
    assert ui.audit() == []


def test_a_proposal_is_not_taken_for_a_mistyped_slot(ui):
    run = lead(ui)
    run.book.slots[0] = Spell("Bonk", 17, AT_FOCUS)
    run.book.pages.pop(1, None)
    (imp,) = face(ui, "candle_imp", intents=[BLOW])
    cast(ui, 1, 5)
    assert ui.sees("For slot 1")
    run.battle.proposal = Proposal(
        action=Cast(5, imp.id, entry="1"), situation="hurt", tactic="attack", reason=""
    )
    resume(ui)
    assert ui.sees("If adopted") and ui.sees("Undiscovered") and not ui.sees("For slot 1")


@pytest.mark.parametrize("depth", [LESSON_DEPTH, 1])
def test_the_lesson_leaves_out_chances_and_what_a_status_does(ui, depth):
    run, game = lead(ui), ui.window.session.game
    integer = next(n for n in range(3, 999, 2) if "stun" in game.law.magic(n).traits)
    discover(game, integer)
    (imp,) = face(ui, "candle_imp", intents=[BLOW])
    run.depth = depth
    cast(ui, integer, 5)
    assert ui.sees("Chance:") == (depth != LESSON_DEPTH)
    ui.top.scene.tell(StatusGained(imp.id, "stunned", 1))
    log = "".join(span.text for span in ui.top.scene.log.history(ui.window.tr))
    assert "Stunned" in log and ("Loses the next action" in log) == (depth != LESSON_DEPTH)


def test_a_second_stun_is_not_said_to_be_impossible_while_the_first_holds(ui):
    lead(ui)
    (imp,) = face(ui, "candle_imp", intents=[BLOW])
    scene = ui.top.scene
    scene.tell(StatusResisted(imp.id, "stunned", "immune"))
    scene.roster.units[imp.id].hold(Held("stunned", 1))
    scene.tell(StatusResisted(imp.id, "stunned", "immune"))
    log = "".join(span.text for span in scene.log.history(ui.window.tr))
    assert log.index("cannot be Stunned just now") < log.index("is Stunned already")
