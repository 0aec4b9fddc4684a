"""The screen for each route, and for each phase of a run.

Each screen is imported when it is first wanted, so that the title does not wait for the others to load.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, assert_never

from integer_spell.rules.state.phases import Phase
from integer_spell.ui.base import routes
from integer_spell.ui.kit.host import Host
from integer_spell.ui.kit.overlays.commands import CommandMenu
from integer_spell.ui.kit.overlays.help import HelpScreen
from integer_spell.ui.kit.screen import Screen

if TYPE_CHECKING:
    from integer_spell.ui.shared.play_screen import PlayScreen


def follow(host: Host[Screen], route: routes.Route) -> None:
    match route:
        case routes.Title():
            from integer_spell.ui.screens.title.screen import TitleScreen

            host.show_view(TitleScreen())
        case routes.Play(phase, events):
            screen_class = _screen_for(phase)
            if not isinstance(host.stack[0], screen_class):
                host.show_view(screen_class(events))
        case routes.NewGeneration():
            from integer_spell.ui.screens.new_generation.screen import NewGenerationScreen

            host.push(NewGenerationScreen())
        case routes.Chronicle():
            from integer_spell.ui.screens.chronicle.screen import ChronicleScreen

            host.push(ChronicleScreen())
        case routes.Feats():
            from integer_spell.ui.screens.feats.screen import FeatsScreen

            host.push(FeatsScreen())
        case routes.Packs(dropped):
            from integer_spell.ui.screens.packs.screen import PacksScreen

            if showing := next((each for each in host.stack if isinstance(each, PacksScreen)), None):
                for screen in host.stack[host.stack.index(showing) + 1 :]:
                    host.remove(screen)
                showing.arrivals += dropped
            else:
                host.push(PacksScreen(dropped))
        case routes.Codex():
            from integer_spell.ui.screens.codex.screen import CodexScreen

            host.push(CodexScreen())
        case routes.Settings():
            from integer_spell.ui.screens.settings.screen import SettingsScreen

            host.push(SettingsScreen())
        case routes.Pause():
            from integer_spell.ui.screens.pause.screen import PauseScreen

            host.push(PauseScreen())
        case routes.Story(scene):
            from integer_spell.ui.screens.story.screen import StoryScreen

            host.push(StoryScreen(scene))
        case routes.Scenes():
            from integer_spell.ui.screens.story.scenes import ScenesScreen

            host.push(ScenesScreen())
        case routes.Succession(event):
            from integer_spell.ui.screens.succession.screen import SuccessionScreen

            host.push(SuccessionScreen(event))
        case routes.CandleOut(master):
            from integer_spell.ui.screens.succession.candle_out import CandleOutScreen

            host.push(CandleOutScreen(master))
        case routes.Candidates():
            from integer_spell.ui.screens.candidates.screen import CandidatesScreen

            host.push(CandidatesScreen())
        case routes.Spellbook(tab):
            from integer_spell.ui.screens.spellbook.screen import SpellbookScreen

            host.push(SpellbookScreen(tab))
        case routes.Memo(integer):
            from integer_spell.ui.screens.spellbook.memo import MemoScreen

            host.push(MemoScreen(integer))
        case routes.Party(party_tab, thing):
            from integer_spell.ui.screens.party.screen import PartyScreen

            host.push(PartyScreen(party_tab, thing))
        case routes.Kitchen():
            from integer_spell.ui.screens.kitchen.screen import KitchenScreen

            host.push(KitchenScreen())
        case routes.Corpse(corpse_id):
            from integer_spell.ui.screens.corpse.screen import CorpseScreen

            host.push(CorpseScreen(corpse_id))
        case routes.Lectern():
            from integer_spell.ui.screens.lectern.screen import LecternScreen

            host.push(LecternScreen())
        case routes.KeepInSlot(integer):
            from integer_spell.ui.screens.spellbook.slotting import keep_answer

            keep_answer(host.top, integer)
        case routes.TheoremLesson(theorem):
            from integer_spell.ui.screens.spellbook.slotting import begin_lesson

            begin_lesson(host.top, theorem)
        case routes.Help():
            host.push(HelpScreen(host.top.help_page or host.top.input_context))
        case routes.CommandMenu():
            host.push(CommandMenu(host.top))
        case routes.OnScreenPad():
            from integer_spell.ui.kit.overlays.pad import PadScreen

            host.push(PadScreen(host.top))
        case _:
            assert_never(route)


def _screen_for(phase: Phase) -> type[PlayScreen]:
    match phase:
        case "explore":
            from integer_spell.ui.screens.explore.screen import ExploreScreen

            return ExploreScreen
        case "battle" | "aftermath":
            from integer_spell.ui.screens.battle.screen import BattleScreen

            return BattleScreen
        case "camp":
            from integer_spell.ui.screens.camp.screen import CampScreen

            return CampScreen
        case "summit":
            from integer_spell.ui.screens.summit.screen import SummitScreen

            return SummitScreen
        case "closed":
            from integer_spell.ui.screens.game_over.closed_book import ClosedBookScreen

            return ClosedBookScreen
        case "fallen":
            from integer_spell.ui.screens.game_over.screen import GameOverScreen

            return GameOverScreen
        case _:
            assert_never(phase)
