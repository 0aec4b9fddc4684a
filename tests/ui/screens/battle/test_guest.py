from fractions import Fraction
from itertools import pairwise, product

import pytest
from msgspec.structs import replace

from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.state.commands import LastTheorem
from integer_spell.rules.state.events.party import BondChanged
from integer_spell.rules.state.spellbook import Spell
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import APPRENTICE, GUEST, MASTER, Nemesis
from integer_spell.storage.session import Session
from integer_spell.ui.screens.battle.layout import THEOREMS, formation_of
from integer_spell.ui.shared.bond import bond_gain_text
from tests.support.battles import cast, face, meet, resume, set_out_strong, watch
from tests.support.graves import make_nemesis, raise_guest
from tests.support.heirs import grow_old
from tests.support.released import unpack


def set_out_three(ui, language="en"):
    """The guest is the quickest."""
    party = set_out_strong(ui, language).party
    raise_guest(ui.window.session.game).ability = 900
    return party


def aftermath(ui, *fallen):
    for hero in fallen:
        hero.hp = -9
    ui.window.session.run.phase = "aftermath"
    return resume(ui)


def test_the_guest_takes_orders_and_shares_the_spoils(ui):
    party = set_out_three(ui)
    face(ui, "ink_slime", hp=1)
    assert ui.top.scene.strip.chips[0].unit == GUEST and ui.sees("Emmy") and ui.sees("Guest")
    cast(ui, "7", 10)
    ui.press("enter")
    watch(ui)
    assert ui.sees("Emmy casts 7") and party.guest.mp < party.guest.max_mp
    assert ui.sees("Victory") and party.guest.experience > 0
    assert (ui.audit(), ui.overlaps()) == ([], [])


def test_the_guests_card_says_when_the_battle_is_lost(ui):
    set_out_three(ui)
    face(ui, "ink_slime")
    ui.hover("Guest")
    ui.wait(1)
    assert ui.sees("lost if only the guest is left standing")


def test_a_blow_that_would_leave_only_the_guest_warns_that_the_run_ends(ui):
    party = set_out_three(ui)
    face(ui, "ink_slime")
    party.master.hp, party.apprentice.hp = 1, 0
    resume(ui)
    ui.press("f")
    ui.click(ui.top.scene.stage.centre(MASTER))
    assert ui.sees("A guest cannot fight on alone")


def test_a_guest_who_is_down_can_be_let_go_and_leaves_no_body(ui):
    party = set_out_three(ui)
    screen = aftermath(ui, party.guest)
    assert ui.sees("Emmy, your guest, lies at −9 HP") and not screen.scene.speech.visible
    ui.click("Let them go")
    assert ui.sees("leave no body") and not ui.sees("will die")
    ui.press("left", "enter")
    watch(ui)
    assert party.guest is None and not screen.run.floor.bodies and screen.run.phase == "explore"


def test_the_guest_can_raise_the_master_when_the_apprentice_has_no_mp(ui):
    party = set_out_three(ui)
    party.apprentice.mp = 0
    screen = aftermath(ui, party.master)
    cast(ui, "4", 30)
    ui.press("enter")
    watch(ui)
    assert not party.master.down and party.guest.mp < party.guest.max_mp and screen.run.phase == "explore"


def test_leaving_two_who_are_down_tells_the_fate_of_each(ui):
    party = set_out_three(ui)
    party.apprentice.mp = 0
    aftermath(ui, party.master, party.guest)
    assert (ui.audit(), ui.cut_texts()) == ([], [])
    ui.click("Let them go")
    for fate in ("Ada will die, and neither you nor any later", "Emmy will fade", "Kurt will carry on"):
        assert ui.sees(fate)


def test_the_first_edition_does_not_say_that_a_death_is_for_good(ui, tmp_path):
    ui.window.session = session = Session.open(unpack("exploring", tmp_path)[0])
    aftermath(ui, session.run.party.master)
    ui.click("Let them go")
    assert ui.sees("nothing in this generation can bring them back")
    session.close()


def test_after_the_last_theorem_the_heir_is_left_to_tend_a_fallen_guest(ui):
    party = set_out_three(ui)
    grow_old(ui.window.session.game, 2)
    party.master.ability = 999
    face(ui, "ink_slime", hp=1)
    party.guest.hp = -5
    screen = resume(ui)
    screen.show_outcome(screen.send(LastTheorem(entry="7")))
    for _ in range(8):
        if ui.top is not screen or screen.busy:
            ui.press("escape")
    assert screen.run.phase == "aftermath" and ui.top is screen
    assert [hero.name for hero in screen.scene.roster.heroes] == ["Kurt", "Emmy"]
    assert ui.sees("Emmy, your guest, lies at") and ui.audit() == []


def test_a_spent_master_is_shown_as_beyond_raising(ui):
    party = set_out_three(ui)
    face(ui, "ink_slime")
    party.master.hp, party.master.spent = 0, True
    resume(ui)
    ui.click("Gone")
    assert ui.sees("beyond raising")


def test_three_heroes_leave_each_other_in_view_in_any_ranks(ui):
    heroes = set_out_three(ui).heroes
    for ranks in product((1, 2, 3), repeat=3):
        for hero, rank in zip(heroes, ranks, strict=True):
            hero.rank = rank
        feet = formation_of(heroes, {}).feet
        across = [feet[unit][0] for unit in (MASTER, GUEST, APPRENTICE)]
        assert all(abs(one - other) >= 50 for one, other in pairwise(across))
        assert max(across) + 32 <= THEOREMS.x


@pytest.mark.parametrize(("language", "letter"), [("en", "W"), ("ja", "龍")])
def test_three_heroes_and_nine_monsters_with_a_nemesis_fit(ui, language, letter):
    party = set_out_three(ui, language)
    ui.configure(larger_text=True)
    for hero in party.heroes:
        hero.name, hero.hp, hero.max_hp = letter * 16, 1888, 1888
    make_nemesis(face(ui, *["ink_slime", "bookworm", "tin_sentry"] * 3)[3], letter * 16)
    resume(ui)
    for keys in ((), ("l",)):
        ui.press(*keys)
        assert (ui.audit(), ui.overlaps()) == ([], [])
        assert [text for text in ui.cut_texts() if letter * 16 not in text] == []


@pytest.mark.parametrize(
    ("language", "name"), [("en", "Ink Slime, Bane of Milo"), ("ja", "Miloの仇・インクスライム")]
)
def test_a_nemesis_is_announced_and_shows_its_theorem_until_it_is_beaten(ui, language, name):
    set_out_strong(ui, language)
    nemesis = Nemesis("Milo", (), Theorem("euclid", 0))
    screen = meet(ui, "ink_slime", hp=1, nemesis=nemesis)
    if ui.top is not screen:  # Its scene.
        ui.press("escape")
    watch(ui)
    assert ui.sees(name) and ui.sees(screen.tr.name(screen.content.theorems["euclid"]))
    assert ("play", "nemesis") in ui.window.sound.heard
    ui.press("f", "enter")
    watch(ui)
    assert ui.sees(screen.tr("nemesis.avenged", victim="Milo"))
    ui.press("enter")
    assert screen.run.floor.fixtures_at(screen.run.floor.cell) and ui.window.stack[0] is not screen


def test_a_struggle_of_the_sword_school_forecasts_and_tells_its_free_spell(ui):
    party = set_out_strong(ui).party
    game = ui.window.session.game
    game.tuning = replace(game.tuning, blade_share=Fraction(1, 2))
    party.master.ability = 501
    game.run.book.slots[0] = Spell("Spark", 3, 1)
    discover(game, 3)
    face(ui, "straw_dummy", hp=5000)
    ui.press("f")
    assert ui.sees("the blade casts 3 at strength 10, for no MP") and ui.sees("Deals 10 damage")
    ui.press("enter")
    watch(ui)
    assert ui.sees("Ada's blade casts 3 on Straw Dummy at strength 10, for no MP")
    assert ui.sees("Straw Dummy takes 10 damage") and party.master.mp == party.master.max_mp


def test_bond_is_told_with_its_cause_and_again_with_the_spoils(ui):
    party = set_out_strong(ui).party
    party.master.ability, party.apprentice.hp = 501, 400
    party.master.mp = party.master.max_mp = 600
    face(ui, "ink_slime", hp=1)
    cast(ui, "4", 90)
    ui.click(ui.top.scene.stage.centre(APPRENTICE))
    watch(ui)
    told = bond_gain_text(ui.top.tr, BondChanged(2, 2, "healing"))
    assert ui.sees(told)
    ui.press("f", "enter")
    watch(ui)
    assert ui.sees("Victory") and told in [
        drawn.text for w in ui.top.root.walk() for drawn in w.painting.texts
    ]
