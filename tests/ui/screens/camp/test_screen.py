import pytest

from integer_spell.ui.screens.camp.screen import CampScreen
from integer_spell.ui.screens.kitchen.screen import KitchenScreen
from integer_spell.ui.screens.party.screen import PartyScreen
from integer_spell.ui.screens.spellbook.screen import SpellbookScreen
from integer_spell.ui.screens.story.screen import StoryScreen
from tests.support.camp import camp_in, kitchen_in


def test_sleeping_restores_the_pair_once(ui, session):
    camp_in(ui, session)
    master = session.run.party.master
    master.hp = master.mp = 1
    ui.press("r")
    assert (master.hp, master.mp) == (master.max_hp, master.max_mp)
    master.mp = 1
    ui.click("Sleep")
    assert master.mp == 1 and ui.sees("You have slept well.")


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
    ui.pad("right", "a")
    assert isinstance(ui.top, CampScreen) and ui.sees("too little for any recipe")


def test_the_kitchen_can_be_skipped_at_no_cost(ui, session):
    camp_in(ui, session)
    pantry = dict(session.run.party.pantry)
    ui.press(*["right"] * 5, "enter")
    assert (session.run.phase, session.run.depth, session.run.party.pantry) == ("explore", 6, pantry)


def test_leaving_a_dish_on_the_fire_asks_first(ui, session):
    kitchen_in(ui, session)
    ui.press("z", "escape")
    ui.click("Go on")
    assert ui.sees("Leave the dish on the fire?")
    ui.press("enter")
    assert session.run.phase == "camp"


def test_a_lone_master_is_asked_before_going_on_and_can_name_an_apprentice(ui, session):
    camp_in(ui, session, alone=True)
    ui.click("Go on")
    assert ui.sees("Go on alone")
    ui.press("escape")
    ui.click("Newcomer")
    ui.type("Hypatia\n")
    assert session.run.party.apprentice.name == "Hypatia"
    assert ui.sees("Hypatia  Lv") and ui.sees("Talk")


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("alone", [False, True])
def test_every_choice_is_explained_within_its_box(ui, session, language, alone):
    ui.configure(language=language, larger_text=True)
    screen = camp_in(ui, session, alone=alone)
    explanations = set()
    for _ in screen.buttons:
        explanations.add(screen.about.text)
        assert ui.cut_texts() == ui.overlaps() == []
        ui.press("right")
    assert len(explanations) == len(screen.buttons)
    assert ui.audit() == []
