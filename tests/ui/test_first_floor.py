"""The floor that follows the lesson, played by keyboard as its signs say."""

import pytest

from integer_spell.rules.state.events.battle import Chained, ChantBegun, NatureWoke, RoundStarted, WardBroken
from integer_spell.rules.state.events.magic import HpChanged
from integer_spell.rules.state.spellbook import Spell
from integer_spell.rules.state.units import APPRENTICE, MASTER
from integer_spell.ui.screens.battle.screen import BattleScreen
from integer_spell.ui.screens.explore.screen import ExploreScreen
from integer_spell.ui.screens.lectern.screen import LecternScreen
from integer_spell.ui.screens.story.screen import StoryScreen
from integer_spell.ui.shared.introduction import IntroductionScreen
from tests.support.arena import of
from tests.support.explore import enter
from tests.support.pupil import Pupil


def past_the_lesson(ui, language, seed):
    pupil = Pupil(ui, language, seed)
    ui.window.session.note_guidance("ward")
    ui.press("n")
    ui.click(ui.window.tr("ui.yes"))
    return pupil


def go_on(pupil):
    """By Explore and Seek a fight, to the next fight or lectern."""
    ui = pupil.ui
    for key in "xf" * 8:
        ui.press("escape" if isinstance(ui.top, StoryScreen) else key)
        ui.wait(2)
        if isinstance(ui.top, BattleScreen | IntroductionScreen | LecternScreen):
            return
    pytest.fail("nothing was met")


def fight(pupil, *integers):
    """The master casts these in turn, and adopts every proposal. Gives the cards and the events."""
    ui, cards, integers = pupil.ui, [], iter(integers)
    pupil.events.clear()
    go_on(pupil)
    while pupil.run.battle:
        ui.wait(0.6)
        if isinstance(ui.top, IntroductionScreen):
            cards.append(ui.top.idea)
            ui.press("enter")
        elif pupil.run.battle.proposal:
            ui.press("enter")
        else:
            assert ui.audit(draw=False) == ui.cut_texts() == []
            assert not ui.sees(ui.window.tr("battle.intent.guard_it"))
            pupil.cast(next(integers))
    pupil.win()
    return cards, list(pupil.events)


def harm_taken(events):
    return sum(
        -each.change
        for each in of(HpChanged, events)
        if each.unit in (MASTER, APPRENTICE) and each.change < 0
    )


@pytest.mark.parametrize(("language", "seed"), [("en", 1), ("ja", 2)])
def test_each_fight_brings_one_idea_and_thought_spares_the_pair(ui, language, seed):
    pupil = past_the_lesson(ui, language, seed)
    ui.configure(larger_text=True)
    last = pupil.run.party.theorems[0].number

    cards, events = fight(pupil, f"2{last}")
    assert (cards, harm_taken(events), of(NatureWoke, events)) == (["theorem"], 0, [])

    go_on(pupil)
    ui.press("1", "enter", "escape")
    first = pupil.run.party.theorems[1].number
    assert isinstance(ui.top, ExploreScreen)

    cards, events = fight(pupil, f"{first}0{last}")
    assert (cards, harm_taken(events), of(NatureWoke, events)) == ([], 0, [])
    assert of(WardBroken, events)

    cards, events = fight(pupil, *(f"{first}{odd}{last}" for odd in (1, 3, 5)))
    assert cards == ["nature"] and of(NatureWoke, events)

    ui.press("r")
    cards, events = fight(pupil, *(f"{first}{odd}{last}" for odd in (1, 3, 5, 7, 9)))
    assert cards == ["familiar"]
    assert of(Chained, events) == of(ChantBegun, events) == []


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_knight_falls_in_one_round_only_to_the_theorem(ui, seed):
    def rounds(pupil, integer):
        return max(each.round for each in of(RoundStarted, fight(pupil, *[integer] * 3)[1]))

    assert rounds(past_the_lesson(ui, "en", seed), 25) > 1
    pupil = past_the_lesson(ui, "en", seed)
    assert rounds(pupil, f"2{pupil.run.party.theorems[0].number}") == 1


def test_a_slot_shows_no_multiplier_before_the_card_on_theorems(ui):
    pupil = past_the_lesson(ui, "en", 1)
    ui.press("escape")
    explore = next(each for each in ui.window.stack if isinstance(each, ExploreScreen))
    pupil.run.book.slots[0] = Spell("Trial", 20 + pupil.run.party.theorems[0].number, 5)
    explore.refresh()
    assert not explore.hud.slots.multipliers[0]
    ui.window.session.note_guidance("theorem")
    explore.refresh()
    assert explore.hud.slots.multipliers[0]


def test_the_key_bar_gains_a_few_keys_on_each_of_the_first_floors(ui):
    screen = enter(ui, "@....>")

    def keys(depth, generation=1):
        screen.run.depth, screen.run.generation = depth, generation
        screen.refresh()
        ui.step()
        return {chip.action for chip, _ in ui.window.key_bar.placed} - {"commands"}

    first, second, third, fourth = map(keys, (1, 2, 3, 4))
    assert "party" in second - first and "look" in third - second and "wait" in fourth - third
    assert len(second - first) <= 3 and len(third - second) <= 3
    assert keys(1, generation=2) == fourth
