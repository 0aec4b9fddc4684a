"""The panel that ends a victory: experience, levels, discoveries and finds."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from integer_spell.content.wording import signed
from integer_spell.rules.engine.heroes import experience_needed
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.battle import BattleWon, Chained
from integer_spell.rules.state.events.dungeon import NemesisBeaten, StairsOpened
from integer_spell.rules.state.events.magic import Discovered
from integer_spell.rules.state.events.party import BondChanged, LevelGained
from integer_spell.rules.state.events.theorems import InkChanged
from integer_spell.rules.state.units import APPRENTICE, MASTER, Hero
from integer_spell.ui.base.text.wrapping import line_count
from integer_spell.ui.kit import Bar, Box, Button, Icon, InputAction, Label, Panel, Screen, theme
from integer_spell.ui.kit.overlays.history import HistoryScreen
from integer_spell.ui.screens.battle.scene import BattleScene
from integer_spell.ui.shared.bond import bond_gain_text
from integer_spell.ui.shared.finds import count_text, found_picture, gathered
from integer_spell.ui.shared.words import effects_text

Note = tuple[str, str]  # A picture and its words.


class _Shape(NamedTuple):
    room: Box
    # The heights of all but the rows, of a hero's row and of a note's.
    chrome: int
    hero: int
    note: int


_USUAL, _WIDE = _Shape(Box(170, 8, 560, 474), 150, 72, 32), _Shape(Box(8, 8, 828, 474), 98, 48, 28)
_NOTE, _BESIDE_A_NOTE, _MOST_LINES = theme.Style(18), 80, 3
_MOST_HIGHLIGHTS = 3  # The history has the rest.


class SpoilsScreen(Screen):
    input_context = "battle"
    overlay = True
    dims = False

    def __init__(self, scene: BattleScene, events: Sequence[Event], on_done: Callable[[], object]) -> None:
        super().__init__()
        self._scene, self._events, self._on_done = scene, events, on_done
        self._experience = sum(event.experience for event in events if isinstance(event, BattleWon))

    def build(self) -> None:
        tr, heroes = self.tr, self._scene.roster.context.run.party.heroes
        shape, notes = self._arrangement(len(heroes))
        heights = self._heights(shape, notes)
        height = shape.chrome + shape.hero * len(heroes) + sum(heights)
        panel = self.add(Panel(shape.room.centred(shape.room.width, height)))
        heading, room = panel.inner.cut_top(56, gap=4)
        button, heading = (
            heading.cut_right(220, gap=16) if shape is _WIDE else (room.cut_bottom(44)[0], heading)
        )
        title, gain = heading.columns(2)
        panel.add(Label(title, tr("battle.spoils.title"), theme.TITLE, theme.GOLD))
        if self._experience:
            text = tr("battle.spoils.experience", amount=self._experience)
            panel.add(Label(gain, text, theme.NUMBER, align="right"))
        for hero in heroes:
            place, room = room.cut_top(shape.hero)
            self._add_hero(panel, place, hero, in_one_line=shape is _WIDE)
        for (icon, text), tall in zip(notes, heights, strict=True):
            place, room = room.cut_top(tall)
            panel.add(Label(place, text, _NOTE, theme.PARCHMENT, icon=icon))
        panel.add(Button(button.centred(220, 44), tr("battle.spoils.go_on"), self.on_back))
        self.show_keys(("confirm", tr("battle.spoils.go_on")), "history")

    def _arrangement(self, heroes: int) -> tuple[_Shape, list[Note]]:
        """The first that keeps off the log: the usual shape, then the wide one with ever fewer highlights."""
        highlights, rest = list(dict.fromkeys(self._highlights()))[-_MOST_HIGHLIGHTS:], self._notes()
        choices = [(_USUAL, highlights + rest)]
        choices += [(_WIDE, highlights[first:] + rest) for first in range(len(highlights) + 1)]
        for shape, notes in choices:
            if shape.chrome + shape.hero * heroes + sum(self._heights(shape, notes)) <= shape.room.height:
                break
        return shape, notes

    def _heights(self, shape: _Shape, notes: Sequence[Note]) -> list[float]:
        face, width = self.root.font(_NOTE), shape.room.width - _BESIDE_A_NOTE
        return [
            shape.note + face.line_height * (line_count(text, face, width, _MOST_LINES) - 1)
            for _, text in notes
        ]

    def on_back(self) -> None:
        self.close()
        self._on_done()

    def on_action(self, action: InputAction) -> bool:
        if action == "history":
            self.open(HistoryScreen("battle", self._scene.log.history))
        return action == "history"

    def _add_hero(self, panel: Panel, place: Box, hero: Hero, in_one_line: bool) -> None:
        tr, roster = self.tr, self._scene.roster
        face, rest = place.inset(0, 4).cut_left(place.height - 8, gap=12)
        heading, below = rest.cut_top(34, gap=2)
        if in_one_line:
            below, heading = rest.cut_right(250, gap=12)
            below = below.centred(below.width, 22)
        # An heir fought as the apprentice.
        unit = APPRENTICE if hero.id == MASTER and roster.master.spent else hero.id
        gained = any(isinstance(event, LevelGained) and event.unit == unit for event in self._events)
        level, name = heading.cut_right(220 if gained else 100, gap=8)
        panel.add(Icon(face, roster.face(hero), tint=theme.DISABLED if hero.down else theme.UNTINTED))
        panel.add(Label(name, hero.name))
        text = tr("battle.spoils.level" if gained else "battle.level", level=hero.level)
        panel.add(Label(level, text, theme.BODY, theme.GOLD if gained else theme.MUTED, align="right"))
        needed, before = experience_needed(roster.context, hero), max(0, hero.experience - self._experience)
        bar = panel.add(
            Bar(below._replace(height=22), before, needed, theme.BROWN, label=tr("battle.spoils.next"))
        )
        self.animations.start(0.15, done=lambda: bar.set(hero.experience, needed))

    def _highlights(self) -> Iterator[Note]:
        tr, content = self.tr, self._scene.roster.context.content
        for event in self._events:
            if isinstance(event, Discovered):
                effects = effects_text(tr, content, event.effects)
                yield "icon/page", tr("battle.log.discovered", n=signed(event.integer), effects=effects)
            elif isinstance(event, Chained):
                yield "icon/chain", tr("battle.banner.chain", chain=tr.name(content.chains[event.chain]))

    def _notes(self) -> list[Note]:
        tr, notes = self.tr, list[Note]()
        finds = gathered(self._events)
        # The first has a line and a picture of its own, and the rest share a line.
        for group in filter(None, (finds[:1], finds[1:])):
            things = (self._scene.narrator.find(each) + count_text(each) for each in group)
            notes.append((found_picture(group[0]), tr("battle.log.found", thing=tr.listed(things))))
        if self._scene.strip.drops.visible:
            notes.append(("icon/ink", self._stake_won()))
        for event in self._events:
            if isinstance(event, BondChanged):
                notes.append(("icon/bond", bond_gain_text(tr, event)))
            elif isinstance(event, InkChanged) and event.why != "stake":
                notes.append(("icon/ink", tr("explore.log.ink_gained", amount=event.change, ink=event.ink)))
            elif isinstance(event, NemesisBeaten):
                notes.append(("mark/nemesis", tr("nemesis.avenged", victim=event.victim)))
            elif isinstance(event, StairsOpened):
                notes.append(("icon/stairs", tr("battle.log.stairs")))
        return notes

    def _stake_won(self) -> str:
        context, left = self._scene.roster.context, self._scene.roster.stake
        key = "all" if left == context.tuning.stake_ink else "some" if left else "none"
        return self.tr(f"ink.stake.{key}", amount=left, ink=context.run.party.ink)
