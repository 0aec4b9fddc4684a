"""The half of the exploration screen that shows things. `ExploreScreen` adds the controls."""

from collections.abc import Sequence
from itertools import takewhile

from integer_spell.content.locale import Translator
from integer_spell.rules.engine.age import floors_left
from integer_spell.rules.state.cells import has
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.battle import BattleStarted
from integer_spell.rules.state.events.dungeon import FloorEntered, Stepped
from integer_spell.rules.state.events.magic import Discovered, HpChanged
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.kit import Box, InputAction, theme
from integer_spell.ui.map.camera import VIEW
from integer_spell.ui.map.scene import FloorScene
from integer_spell.ui.screens.explore.banner import discovery, greeting
from integer_spell.ui.screens.explore.describe import describe
from integer_spell.ui.screens.explore.hud import Hud
from integer_spell.ui.screens.explore.loot import Loot
from integer_spell.ui.screens.explore.outlook import fair_level
from integer_spell.ui.shared.floor.chatter import Remark
from integer_spell.ui.shared.floor.early_deal import deal_early
from integer_spell.ui.shared.floor.memory import memory_of, save_messages
from integer_spell.ui.shared.floor.narration import JournalLine, floor_title
from integer_spell.ui.shared.floor.sounds import play_sounds
from integer_spell.ui.shared.ideas import is_untold
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.record_words import depth_text
from integer_spell.ui.sound.names import THEME_NAMES


class FloorStage(PlayScreen):
    input_context = "explore"
    kept_clear = VIEW
    hud: Hud

    def __init__(self, events: Sequence[Event] = ()) -> None:
        super().__init__(events)
        self.memory = memory_of(self.session)
        self.journal = self.memory.journal
        self.loot = Loot(self.memory)
        self._untold = self.arrival
        self._mouse_at: tuple[float, float] | None = None
        self._pointed: Cell | None = None

    @property
    def scene(self) -> FloorScene:
        floor, memory = self.run.floor, self.memory
        if memory.scene and memory.scene.floor is not floor:
            memory.leave_floor()
        if memory.scene is None:
            memory.scene = FloorScene(floor, memory.groundwork.take(floor.plan, self.session.art))
            memory.fair_level = fair_level(self.game)
            self.host.chores.add("next floor", memory.groundwork.look_ahead(self.session, self.sound))
        return memory.scene

    def box_of(self, cell: Cell) -> Box:
        """Where the cell lies on the canvas just now."""
        return self.scene.box_of(cell)

    def refresh(self) -> None:
        untold, self._untold = self._untold, ()
        self.present(untold, aloud=any(isinstance(event, FloorEntered) for event in untold))
        self.scene.settle()
        self._play_music()

    def present(self, events: Sequence[Event], aloud: bool = True) -> None:
        """Bring the screen up to date with the run, and tell the events that led there."""
        if any(isinstance(event, Stepped | BattleStarted) for event in events):
            self.memory.bumped = None
        events = list(takewhile(lambda event: not isinstance(event, BattleStarted), events))
        game, scene = self.game, self.scene
        scene.sync(game)
        deal_early(game)
        if any(isinstance(event, FloorEntered) for event in events):
            self._greet()
        elif not self.journal.written:
            self._note_floor()
        self.journal.record(self.tr, game, (each for each in events if not is_untold(self.session, each)))
        save_messages(self.session, self.tr)
        if aloud:
            play_sounds(self.hud, events)
            self.hud.effects.show(scene, events)
        if (last := self.hud.party.remark) and last.is_overtaken_by(events):
            self.hud.party.remark = None
        for remark in self._remarks_on(events):
            self._speak(remark)
        self.loot.follow(self.tr, game, events)
        self.hud.show(game, scene, self.loot, self.memory.fair_level, self.memory.faced(self.run.floor))
        self.toast_room = self.hud.messages.box
        kinds = set(map(type, events))
        # A harmless step changes no slot's multiplier, and working them out would slow the walk.
        if not aloud or Stepped not in kinds or HpChanged in kinds:
            self.hud.slots.show(game)
        found = next((event for event in events if isinstance(event, Discovered)), None)
        if aloud and found and FloorEntered not in kinds:
            self.hud.banner.show(discovery(self.tr, game, found), scene)
        self._follow_mouse(afresh=True)
        self.redraw()

    def note(self, key: str, colour: theme.Colour = theme.MUTED, /, **values: object) -> None:
        self.journal.say(key, colour, **values)
        self.show_messages()

    def show_messages(self) -> None:
        save_messages(self.session, self.tr)
        self.hud.messages.refresh()

    def update(self, seconds: float) -> None:
        if self.scene.update(seconds, self.host.animation_speed):
            self._follow_mouse()
            self.redraw()
        self.hud.banner.advance(seconds)
        self.hud.effects.advance(seconds)
        if self.hud.party.wear_off(seconds):
            self.hud.show_party(self.game, self.memory.fair_level)
            self.toast_room = self.hud.messages.box

    def draw_scene(self) -> None:
        self.scene.draw(self.host.surface)

    def on_hover(self, x: float, y: float) -> None:
        self._mouse_at = (x, y) if VIEW.contains(x, y) else None
        self._follow_mouse()

    def forget_mouse(self) -> None:
        self._mouse_at = None
        self._follow_mouse()

    def _follow_mouse(self, afresh: bool = False) -> None:
        cell = self.scene.cell_under(*self._mouse_at) if self._mouse_at else None
        if cell and not has(self.run.floor.seen, cell):
            cell = None
        self.hud.pointer.visible = cell is not None
        if cell:
            self.hud.pointer.box = self.box_of(cell)
        if afresh or cell != self._pointed:
            self._pointed = cell
            self.hud.point_out(describe(self.tr, self.game, cell) if cell else None)

    def _greet(self) -> None:
        self.hud.banner.show(greeting(self.tr, self.game), self.scene)
        self.host.effects.fade_in()
        self._play_music()
        self._note_floor()
        if self.run.floor.corpses:
            self.sound.play("corpse")

    def key_of(self, action: InputAction) -> str:
        return self.host.bindings.label(self.host.input.device, action)

    def _note_floor(self) -> None:
        depth, plan, region = self.run.depth, self.run.floor.plan, self.game.region
        content, dungeon = self.content, self.run.dungeon

        def heading(tr: Translator) -> JournalLine:
            return JournalLine(
                f"{depth_text(tr, content, dungeon, depth)} · {floor_title(tr, plan, region)}", theme.GOLD
            )

        self.journal.add(heading)
        if floors_left(self.game) == 1:
            self.journal.say("explore.log.last_floor", theme.AMBER, name=self.run.party.master.name)
        if self.run.floor.corpses:
            self.journal.say("explore.log.inherited", theme.ICE)

    def _remarks_on(self, events: Sequence[Event]) -> list[Remark]:
        """The dead come first, then what a step has met, and then small talk."""
        chatter, in_sight = self.memory.chatter, self.scene.in_sight
        if remark := chatter.on_sighting(self.tr, self.run, in_sight):
            return [remark]
        if not any(isinstance(event, Stepped) for event in events):
            return []
        if self.game.tuning.floor_magic and (advice := chatter.on_meeting(self.run, in_sight)):
            return advice
        remark = chatter.on_step(self.tr, self.run)
        return [remark] if remark else []

    def _speak(self, remark: Remark) -> None:
        self.hud.party.speak(remark)
        name = remark.speaker.name
        self.journal.add(
            lambda tr: JournalLine(
                tr("explore.log.said", name=name, words=tr(remark.key, fallen=remark.fallen)), theme.TAN
            )
        )

    def _play_music(self) -> None:
        region = self.game.region
        self.sound.music(region.music or (region.id if region.id in THEME_NAMES else "library"))
