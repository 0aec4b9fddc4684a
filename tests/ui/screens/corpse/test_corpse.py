import pytest

from integer_spell.rules.state.commands import SetSlot
from integer_spell.rules.state.graves import Blow
from integer_spell.rules.state.spellbook import Page, Spell, Spellbook
from tests.support.explore import MEMO, corpse_at, enter


def kneel(ui, **changes):
    screen = enter(ui, "@...>")
    corpse = corpse_at(screen.game, (2, 1), **changes)
    ui.press("right", "enter")
    return screen, corpse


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


def test_only_one_armament_can_be_taken(ui):
    screen, _ = kneel(ui)
    ui.pad("down", "a", "a", "a")
    assert screen.run.party.armaments == {"iron_helm": 1}
    assert ui.sees("taken already")


def test_healing_pays_the_debt_and_raises_an_apprentice_for_a_master_alone(ui):
    screen, corpse = kneel(ui)
    screen.run.party.apprentice = None
    heal(ui, "3", 1)
    assert ui.sees("does not heal")
    heal(ui, "4", 5)
    assert corpse.hp == -2
    heal(ui, "4", 3)
    assert ui.sees("take their place behind you")
    ui.press("enter")
    assert ui.top is screen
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
