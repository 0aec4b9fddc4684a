import pytest

from integer_spell.rules.engine.monsters import add_monster
from integer_spell.rules.state.commands import SetSlot
from integer_spell.rules.state.graves import INK, Blow
from integer_spell.rules.state.spellbook import Page, Spell, Spellbook
from integer_spell.rules.state.units import GUEST
from integer_spell.storage.session import Session
from integer_spell.ui.screens.corpse.screen import CorpseScreen
from integer_spell.ui.screens.story.screen import StoryScreen
from integer_spell.ui.shared import flow
from tests.support.explore import MEMO, corpse_at, enter
from tests.support.graves import make_nemesis, raise_guest
from tests.support.heirs import hold_everything
from tests.support.released import unpack
from tests.support.schools import forget_school


def kneel(ui, **changes):
    screen = enter(ui, "@...>")
    forget_school(ui.window.session.game)
    corpse = corpse_at(screen.game, (2, 1), **changes)
    ui.press("right", "enter")
    return screen, corpse


def skip_scene(ui):
    if isinstance(ui.top, StoryScreen):
        ui.press("escape")


def back_to(ui, screen):
    """Past the parting words, and any scene."""
    for _ in range(4):
        if ui.top is not screen:
            ui.press("escape")
    assert ui.top is screen


def heal(ui, entry, strength):
    ui.click("Heal")
    ui.type(f"{entry}\n{strength}\n")


def test_it_tells_who_they_were_and_how_they_fell_but_discovers_nothing(ui):
    screen, _ = kneel(ui)
    for text in ("Hypatia", "Master of generation 3", "Ink Slime cast −9", "Go on without me."):
        assert ui.sees(text)
    assert not screen.run.book.pages


def test_the_book_opens_at_their_own_words_which_can_be_copied(ui):
    screen, _ = kneel(ui)
    ui.press("enter")
    assert ui.sees(MEMO)
    assert ui.sees("teaches you 2 integers")
    ui.press("enter", "enter")
    assert Spell("Old faithful", 9, 6) in screen.run.book.slots
    assert MEMO in screen.run.book.pages[9].memo


def test_a_slot_is_not_replaced_without_asking(ui):
    screen, _ = kneel(ui)
    screen.session.send(SetSlot(0, "Mine", "3"))
    ui.press("enter", "enter")
    ui.click("Mine")
    ui.press("enter")
    assert screen.run.book.slots[0].name == "Mine"


def test_a_book_from_another_law_passes_on_only_its_words(ui):
    screen, _ = kneel(ui, book=Spellbook("other", [], {9: Page(MEMO, ("heat", "damage"))}))
    ui.press("enter")
    assert ui.sees("another law")
    assert ui.sees(MEMO)
    assert not screen.run.book.known(9)


def test_three_things_can_be_taken_from_what_they_wore_and_carried(ui):
    screen, _ = kneel(ui, pack={"elixir": 4, INK: 14, "gone": 1, "prime_spear": 1})
    party = screen.run.party
    ui.pad("down", "a")
    assert all(map(ui.sees, ("3 more things", "Worn Iron Helm", "×1 Prime Spear", "×14 Ink", "×4 Elixir")))
    assert ui.sees("If Ada wore it") and ui.sees("If Bo wore it")
    ui.pad("a")
    ui.click("Ink")
    assert ui.sees("one more thing")
    elixirs = party.items.get("elixir", 0)
    ui.click("Elixir")
    assert (party.armaments, party.ink, party.items["elixir"]) == ({"iron_helm": 1}, 14, elixirs + 4)
    assert ui.sees("All that may be taken has been")


def test_the_list_closes_when_nothing_is_left(ui):
    kneel(ui, gear={"head": "iron_helm"})
    ui.press("down", "enter", "enter")
    assert ui.sees("nothing left to give")


@pytest.mark.parametrize(("language", "letter"), [("en", "W"), ("ja", "龍")])
def test_everything_that_a_pack_can_hold_is_described_in_its_box(ui, language, letter):
    ui.configure(language=language, larger_text=True)
    screen = enter(ui, "@...>", names=(letter * 16, "Bo"))
    content = screen.content
    hold_everything(screen.game)
    pack = dict.fromkeys([INK, *content.armaments, *content.items, *content.kitchen.ingredients], 10**6)
    corpse = corpse_at(screen.game, (2, 1), name=letter * 16, pack=pack, gear={})
    make_nemesis(add_monster(screen.game, content.monsters["ink_slime"], (9, 9), 1), letter * 16, [corpse])
    ui.press("right", "enter")
    assert (ui.audit(), ui.overlaps(), ui.cut_texts()) == ([], [], [])
    ui.press("down", "enter")
    for _ in pack:
        assert (ui.audit(draw=False), ui.overlaps()) == ([], [])
        assert all(letter * 16 in text for text in ui.cut_texts())
        ui.press("down")


def test_their_guard_is_named_with_its_theorem_and_wakes_at_a_take_but_not_at_reading(ui):
    screen, corpse = kneel(ui)
    guard = add_monster(screen.game, screen.content.monsters["ink_slime"], (5, 1), 1)
    make_nemesis(guard, "Hypatia", [corpse]).movement = "sleep"
    ui.press("enter", "escape")
    assert ui.sees("Guarded by Ink Slime, Bane of Hypatia. Taking or healing wakes it.")
    assert ui.sees("Euclid's Primes is yours")
    ui.press("down", "enter", "enter")
    assert guard.movement == "chase" and ui.sees("hunting you")
    assert ("play", "nemesis") in ui.window.sound.heard
    ui.press("escape", "escape")
    assert ui.sees("Ink Slime, Bane of Hypatia has noticed you")


def test_healing_offers_just_enough_and_says_that_they_will_be_a_guest(ui):
    screen, _ = kneel(ui, hp=-19)
    party = screen.run.party
    mp = party.master.mp
    assert ui.sees("They rise as a guest")
    heal(ui, "4", "")
    assert party.guest.name == "Hypatia" and party.master.mp == mp - 22
    skip_scene(ui)
    assert (
        ui.sees("fight at your command until the next camp")
        and ("play", "guest_rises") in ui.window.sound.heard
    )
    back_to(ui, screen)
    assert GUEST in screen.scene.figures.by_unit


def test_a_slot_that_is_known_to_heal_is_ready_to_cast_and_another_can_be_chosen(ui):
    screen = enter(ui, "@...>")
    corpse_at(screen.game, (2, 1))
    party = screen.run.party
    ui.pad("right", "a", "down", "down", "a", "b")
    assert ui.sees("Ad lib")
    ui.pad("b", "a", "a")
    assert party.guest and party.master.mp == party.master.max_mp - 8


def test_whoever_can_pay_most_casts_and_is_told_what_will_remain(ui):
    screen, corpse = kneel(ui, hp=-99)
    party = screen.run.party
    party.master.mp, party.apprentice.mp = 5, 22
    ui.click("Heal")
    ui.type("4\n")
    assert ui.sees("they would lie at −79 HP, with 80 left to heal")
    ui.press("enter")
    assert (corpse.hp, party.master.mp, party.apprentice.mp) == (-79, 5, 0)


def test_a_spell_known_not_to_heal_is_refused_at_no_cost(ui):
    screen, _ = kneel(ui)
    ui.press("enter", "escape")
    heal(ui, "9", "")
    assert ui.sees("does not heal") and screen.run.party.master.mp == screen.run.party.master.max_mp


def test_the_lost_cannot_be_healed(ui):
    kneel(ui, lost=True)
    ui.click("Heal")
    assert ui.sees("Beyond raising") and not ui.sees("to raise them") and len(ui.window.stack) == 2


def test_a_second_guest_is_refused_by_the_name_of_the_first(ui):
    screen, _ = kneel(ui)
    raise_guest(screen.game)
    ui.press("escape", "enter")
    ui.click("Heal")
    assert ui.sees("Emmy") and len(ui.window.stack) == 2


def test_in_the_first_edition_one_thing_is_taken_and_the_healed_go_home(ui, tmp_path):
    ui.window.session = session = Session.open(unpack("exploring", tmp_path)[0])
    corpse = corpse_at(session.game, session.run.floor.cell)
    flow.enter(ui.window)
    ui.open(CorpseScreen(corpse.id))
    assert ui.sees("One more thing") and ui.sees("wake and go home") and not ui.sees("guest")
    session.close()


@pytest.mark.parametrize(
    ("dead", "speaker"),
    [
        ([("master", "Bye", False), ("master", "Bye", False), ("apprentice", "Bye", False)], 1),
        ([("apprentice", "Bye", False), ("master", "Bye", False)], 1),
        ([("master", "Bye", False), ("apprentice", "", False)], 0),
        ([("master", "", True), ("apprentice", "Bye", False)], 1),
    ],
    ids=["first release, after a succession", "first release, alone", "now", "after the last theorem"],
)
def test_last_words_lie_only_with_whoever_said_them(ui, dead, speaker):
    screen = enter(ui, "@...>")
    for role, words, lost in dead:
        corpse_at(screen.game, (2, 1), role=role, last_words=words, lost=lost)
    ui.press("right", "enter")
    for place in range(len(dead)):
        ui.top.animations.finish()
        assert ui.sees("Bye") == (place == speaker)
        ui.press("right")


def test_healing_pays_the_debt_and_raises_an_apprentice_for_a_master_alone(ui):
    screen, corpse = kneel(ui)
    screen.run.party.apprentice = None
    heal(ui, "3", 1)
    assert ui.sees("does not heal")
    heal(ui, "4", 5)
    assert corpse.hp == -2
    heal(ui, "4", 3)
    skip_scene(ui)
    assert ui.sees("take their place behind you")
    back_to(ui, screen)
    assert screen.hud.party.apprentice.name.text == "Hypatia"


def test_laying_to_rest_warns_of_what_is_lost_then_turns_to_the_next(ui):
    screen, _ = kneel(ui)
    corpse_at(screen.game, (2, 1), name="Emmy")
    ui.click("Lay to rest")
    assert ui.sees("You have not read their spellbook")
    ui.press("left", "enter")
    assert [corpse.name for corpse in screen.run.floor.corpses] == ["Emmy"]
    ui.press("enter")
    assert ui.top.name.text == "Emmy"
    ui.press("escape")
    assert ui.sees("Hypatia is at rest")


@pytest.mark.parametrize("larger_text", [False, True])
@pytest.mark.parametrize(("language", "letter"), [("en", "W"), ("ja", "龍")])
def test_the_longest_record_with_ids_that_have_left_the_tables_stays_in_its_boxes(
    ui, language, letter, larger_text
):
    ui.configure(language=language, larger_text=larger_text)
    lowest = -(2**63)
    kneel(
        ui, name=letter * 16, last_words=letter * 200, hp=-(10**15), killer="gone",
        last_blow=Blow(99, "gone", "master", 10**15, lowest), gear={"head": "gone", "body": "sage_robe"},
        book=Spellbook("other", [Spell(letter * 64, lowest, 10**6)], {lowest: Page(letter * 4000)}),
    )  # fmt: skip
    assert ui.cut_texts() == []
    for keys in ((), ("enter",), ("pagedown",), ("enter",), ("escape", "escape", "down", "enter")):
        ui.press(*keys)
        assert ui.audit() == []
        assert ui.overlaps() == []


def test_an_armament_shows_its_figures_but_not_what_its_inscription_does(ui):
    screen, _ = kneel(ui, gear={"right_hand": "prime_spear"})
    ui.press("down", "enter")
    assert ui.sees(f"Inscribed with {screen.content.armaments['prime_spear'].inscription}")
    assert not ui.sees("stun")
    assert ui.audit() == []
