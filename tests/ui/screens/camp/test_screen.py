import pytest

from integer_spell.rules.state.theorems import Theorem
from integer_spell.storage.session import Session
from integer_spell.ui.kit.widgets.label import Label
from integer_spell.ui.kit.widgets.panel import Panel
from integer_spell.ui.screens.camp.screen import CampScreen
from integer_spell.ui.screens.candidates.screen import CandidatesScreen
from integer_spell.ui.screens.kitchen.screen import KitchenScreen
from integer_spell.ui.screens.party.screen import PartyScreen
from integer_spell.ui.screens.spellbook.screen import SpellbookScreen
from integer_spell.ui.screens.story.screen import StoryScreen
from integer_spell.ui.screens.succession.candle_out import CandleOutScreen
from integer_spell.ui.screens.succession.screen import SuccessionScreen
from integer_spell.ui.shared import flow
from tests.support import situations
from tests.support.camp import camp_in, kitchen_in
from tests.support.heirs import hold_everything, pass_moment, pass_scenes
from tests.support.phases import pitch_camp
from tests.support.released import unpack


def test_sleep_gives_the_hp_that_its_card_promised_and_only_once(ui, session):
    camp_in(ui, session)
    master = session.run.party.master
    master.hp, master.mp, usual = 1, 1, master.max_hp
    ui.top.refresh()
    promise = "".join(ui.texts())
    assert not session.run.camp.rested and master.hp == 1
    ui.press("r")
    assert f"Master's HP  1 → {master.hp}" in promise
    assert (master.hp, master.mp) == (master.max_hp, master.max_mp) and master.hp > usual
    master.mp = 1
    ui.click("Sleep")
    assert master.mp == 1 and ui.sees("You have slept well.")


def test_two_pastimes_spend_the_evening_and_the_others_then_say_why_not(ui, session):
    camp_in(ui, session)
    party = session.run.party
    party.bond = 10
    ui.top.refresh()
    assert ui.sees("time for 2") and ui.sees("level 1 → 2") and ui.sees("Bond 10 → 25 (Trusting)")
    ui.press("3")
    assert (party.apprentice.level, party.bond) == (2, 25) and ui.sees("Bond +15 for a lesson")
    assert ui.sees("time for one more")
    ui.press("1", "2")
    assert isinstance(ui.top, CampScreen) and ui.sees("The evening has time for only 2.")
    ui.click("Go on")
    assert session.run.phase == "explore"


def test_study_shows_each_multiplier_before_and_after(ui, session):
    camp_in(ui, session)
    hold_everything(session.game)
    first, second, *rest = session.run.party.theorems
    ui.top.refresh()
    ui.pad("right", "right", "a")
    assert ui.sees("Study which theorem?") and ui.sees(" → ×") and ui.sees("spells ×1.2 → ×1.4")
    ui.pad("b")
    assert session.run.camp.pastimes == []
    ui.pad("a", "down", "a")
    assert session.run.party.theorems == (first, Theorem(second.id, second.number, boost=40), *rest)


def test_a_look_at_the_kitchen_is_free_and_the_first_move_is_not(ui, session):
    kitchen_in(ui, session)
    ui.press("escape")
    assert session.run.camp.pastimes == [] and not session.run.camp.rested
    ui.press("2", "z", "escape")
    assert session.run.camp.pastimes == ["cook"]
    ui.click("Go on")
    assert ui.sees("A dish is still on the fire.")
    ui.press("enter")
    assert session.run.phase == "camp"


@pytest.mark.parametrize(
    ("target", "screen"),
    [
        ("Cook", KitchenScreen),
        ((665, 400), KitchenScreen),
        ("Talk", StoryScreen),
        ("Spellbook", SpellbookScreen),
        ("Party", PartyScreen),
    ],
)
def test_each_choice_opens_its_screen(ui, session, target, screen):
    camp_in(ui, session)
    ui.click(target)
    assert isinstance(ui.top, screen)


def test_a_bare_pantry_keeps_the_kitchen_shut_and_says_why(ui, session):
    camp_in(ui, session, pantry={"beef": 1})
    ui.press("2")
    assert isinstance(ui.top, CampScreen) and ui.sees("too little for any recipe")


def test_leaving_hurt_and_with_time_unspent_asks_first_and_a_repeated_key_spends_nothing(ui, session):
    camp_in(ui, session)
    run, pantry = session.run, dict(session.run.party.pantry)
    run.party.master.hp = 5
    ui.press(*["enter"] * 5)
    assert ui.top.focused is ui.top.buttons["cook"]
    ui.click("Go on")
    assert ui.sees("still time for 2") and ui.sees(f"{run.party.master.name} will set out wounded")
    assert run.camp.pastimes == []
    ui.press("left", "enter")
    assert (run.phase, run.depth, run.party.pantry) == ("explore", 6, pantry)


def test_the_last_night_leads_through_the_death_to_a_new_apprentice_in_the_morning(ui, session):
    camp_in(ui, session, last=True)
    party = session.run.party
    master, heir, party.bond = party.master, party.apprentice, 40
    ui.top.refresh()
    assert ui.sees("It ends tonight") and ui.sees("Tonight's legacy ×1.55 → ×1.66")
    ui.press("3")
    ui.click(ui.top.buttons["leave"])
    assert ui.sees(f"{master.name} will not wake")
    ui.click("Say good night")
    assert pass_scenes(ui) == 1
    assert isinstance(ui.top, CandleOutScreen)
    pass_moment(ui)
    assert ("play", "candle_out") in ui.window.sound.heard
    assert pass_scenes(ui) == 1
    assert isinstance(ui.top, SuccessionScreen)
    assert ui.sees(f"{master.name}'s Lemma") and ui.sees("×1.66") and ui.sees("Died in bed")
    pass_moment(ui)
    assert pass_scenes(ui) == 1
    assert isinstance(ui.top, CandidatesScreen)
    ui.press("enter", "enter")
    pass_scenes(ui)
    assert party.master is heir and party.apprentice and ui.sees("Morning") and ui.sees("floors left")
    ui.click("Go on")
    assert session.run.phase == "explore"


def test_one_who_is_alone_on_the_last_night_is_sent_to_the_candidates(ui, session):
    camp_in(ui, session, alone=True, last=True)
    ui.click(ui.top.buttons["leave"])
    assert isinstance(ui.top, CandidatesScreen) and ui.sees("Take an apprentice first.")


def test_the_book_can_be_closed_only_after_a_win_and_after_asking(ui, session):
    camp_in(ui, session)
    assert not ui.sees("Close the book")
    session.run.won = True
    ui.show(CampScreen())
    ui.click("Close the book")
    ui.press("enter")
    assert session.run.phase == "camp"
    ui.press("enter", "left", "enter")
    assert session.run.phase == "closed"


def test_a_first_edition_camp_has_no_choice_and_no_candle(ui, tmp_path):
    ui.window.session = session = Session.open(unpack("exploring", tmp_path)[0])
    party = session.run.party
    party.apprentice, party.master.hp = None, 1
    pitch_camp(session.game)
    flow.enter(ui.window)
    assert len(ui.top.cards) == 1 and not ui.sees("Gift")
    ui.press("enter", "enter")
    assert party.apprentice and ui.sees("You sleep before leaving in any case.")
    assert not any(map(ui.sees, ("Teach", "Study", "Tonight", "floors left")))
    ui.click("Go on")
    assert session.run.phase == "explore" and party.master.hp == party.master.max_hp
    session.close()


def test_the_pantry_shows_every_kind_of_ingredient(ui, session):
    pantry = {name: 11 + place for place, name in enumerate(session.content.kitchen.ingredients)}
    camp_in(ui, session, pantry=pantry)
    ui.configure(larger_text=True)
    assert {f"×{count}" for count in pantry.values()} <= set(ui.texts())
    assert ui.audit(draw=False) + ui.overlaps() == []


def test_a_feat_is_announced_clear_of_every_word_and_card(ui, session):
    situations.camp(ui)
    ui.window.toasts.show("A feat\nof two lines", icon="icon/star")
    ui.step()
    room, widgets = ui.window.toasts.box, ui.top.root.walk()
    assert not [each for each in widgets if isinstance(each, Panel | Label) and each.box.overlaps(room)]
