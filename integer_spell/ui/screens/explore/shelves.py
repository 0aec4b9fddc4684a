"""The screens that a key opens from the floor. Each is imported when it is first wanted."""

from collections.abc import Callable

from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.kit import Action, Screen
from integer_spell.ui.kit.overlays.history import HistoryScreen
from integer_spell.ui.map.scene import FloorScene
from integer_spell.ui.screens.explore.look import LookScreen
from integer_spell.ui.shared.floor.journal import Journal


def screen_for(
    action: Action, journal: Journal, scene: FloorScene, on_walk: Callable[[Cell], object]
) -> Screen | None:
    if action == "look":
        return LookScreen(scene, on_walk)
    if action == "history":
        return HistoryScreen("explore", journal.history)
    if action in ("spellbook", "codex"):
        from integer_spell.ui.screens.spellbook.screen import SpellbookScreen

        return SpellbookScreen(tab="codex") if action == "codex" else SpellbookScreen()
    if action == "memo":
        from integer_spell.ui.screens.spellbook.memo import MemoScreen

        return MemoScreen()
    if action in ("party", "item"):
        from integer_spell.ui.screens.party.screen import PartyScreen

        return PartyScreen(tab="items") if action == "item" else PartyScreen()
    return None
