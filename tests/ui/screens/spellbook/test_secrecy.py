"""Until an integer has been cast, no view may depend on what the law says of it."""

from integer_spell.rules.engine.law import Law
from integer_spell.rules.state.commands import SetSlot
from integer_spell.storage.session import Session
from integer_spell.ui.screens.party.screen import PartyScreen
from integer_spell.ui.screens.spellbook.screen import SpellbookScreen
from integer_spell.ui.shared.casting.screen import CastScreen
from tests.support.books import learn, set_out

STRIKING = (17, 1, 1260, 101, 6, -1001)


def look(ui):
    ui.wait(0.5)
    widgets = ui.top.root.walk()
    return ui.screenshot().tobytes(), [tip.text for widget in widgets for tip in widget.tips()]


def tour(ui, monkeypatch, law=None, cast_first=()):
    """All that the views show, under the standard law unless given another."""
    session = ui.window.session = Session.in_memory()
    run = set_out(ui)
    session.game.law = law or session.game.law
    learn(session, *cast_first)
    for slot, integer in enumerate(STRIKING):
        session.send(SetSlot(slot, f"Spell {slot}", str(integer)))
    run.party.armaments["leyland_blade"] = 1
    asked = []
    monkeypatch.setattr(session.game.law, "magic", asked.append)
    sights = []
    for screen, steps in (
        (CastScreen(run.party.master, print), ["1 7", "enter"]),
        (SpellbookScreen(), ["", "enter", "escape e", "f s t u n", "escape e", "e"]),
        (PartyScreen(), [""]),
    ):
        ui.open(screen)
        for keys in steps:
            ui.press(*keys.split())
            sights.append(look(ui))
        screen.close()
    assert asked == []
    return sights


def test_undiscovered_integers_look_the_same_under_any_law(ui, monkeypatch):
    standard = tour(ui, monkeypatch)
    same = [
        one == other for one, other in zip(standard, tour(ui, monkeypatch, Law("standard", {})), strict=True)
    ]
    assert all(same)
    # The comparison can fail: once 17 is cast, nearly every one of those sights shows it.
    known = tour(ui, monkeypatch, cast_first=[17])
    assert [one == other for one, other in zip(standard, known, strict=True)].count(False) >= len(
        standard
    ) - 2
