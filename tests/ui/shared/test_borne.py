import pytest

from integer_spell.rules.state.plan import LooseItem
from integer_spell.ui.screens.party.screen import PartyScreen
from integer_spell.ui.shared.borne import borne_rule
from tests.support.books import LARGER_TEXT, set_out
from tests.support.explore import corpse_at, enter

pytestmark = pytest.mark.usefixtures("session")


def rule(ui, armament):
    text = borne_rule(ui.window.tr, ui.window.session.game, armament)
    assert text
    return text


def test_the_comparison_shows_the_theorem_gained_and_the_one_lost(ui):
    party = set_out(ui).party
    party.master.gear["head"], party.armaments = "iron_helm", {"scholar_cap": 1}
    ui.open(PartyScreen())
    assert ui.sees("Theorem" + rule(ui, "scholar_cap")) and ui.sees("Theorem lost if worn: Iron Helm")
    ui.press("up", "up")
    assert ui.sees("Theorem" + rule(ui, "iron_helm")) and not ui.sees("lost if worn")


def test_a_loose_armament_shows_its_theorem_and_who_would_lose_one(ui):
    screen = enter(ui, "@...>", things=[LooseItem(cell=(2, 1), item="scholar_cap")])
    screen.run.party.apprentice.gear["head"] = "iron_helm"
    ui.press("l")
    assert ui.sees(rule(ui, "scholar_cap")) and ui.sees("Bo would lose the theorem of Iron Helm.")
    assert not ui.sees("Ada would lose")


@pytest.mark.parametrize("settings", LARGER_TEXT, ids=str)
def test_a_corpse_shows_each_theorem_whole(ui, session, settings):
    ui.configure(**settings)
    screen = enter(ui, "@...>")
    corpse = corpse_at(screen.game, (2, 1))
    screen.run.party.master.gear |= {"head": "iron_helm", "body": "chain_mail", "left_hand": "grimoire"}
    ui.press("right", "enter", "down")
    for row in (row for row in session.content.armaments.values() if row.theorem):
        corpse.gear.clear()
        corpse.gear[row.slot] = row.id
        ui.press("enter")
        worn = screen.run.party.master.gear.get(row.slot, row.id)
        lost = ui.window.tr("borne.displaces", armaments="")
        assert ui.sees(rule(ui, row.id)) and ui.sees(lost) == (worn != row.id)
        assert ui.audit(draw=False) == [] and ui.cut_texts() == []
        ui.press("escape")
