"""The screens that a key opens from the floor. Each is imported when it is first wanted."""

from collections.abc import Callable

from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.kit import Action, Screen
from integer_spell.ui.map.scene import FloorScene
from integer_spell.ui.overlays.history import HistoryScreen
from integer_spell.ui.views.explore.journal import Journal
from integer_spell.ui.views.explore.look import LookScreen


def screen_for(
    action: Action, journal: Journal, scene: FloorScene, on_walk: Callable[[Cell], object]
) -> Screen | None:
    if action == "look":
        return LookScreen(scene, on_walk)
    if action == "history":
        return HistoryScreen("explore", journal.history)
    if action in ("spellbook", "codex"):
        from integer_spell.ui.views.spellbook.screen import SpellbookScreen

        return SpellbookScreen(tab="codex") if action == "codex" else SpellbookScreen()
    if action == "memo":
        from integer_spell.ui.views.spellbook.memo import MemoScreen

        return MemoScreen()
    if action in ("party", "item"):
        from integer_spell.ui.views.party.screen import PartyScreen

        return PartyScreen(tab="items") if action == "item" else PartyScreen()
    return None
