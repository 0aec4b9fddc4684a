"""The visual effects of events on the floor."""

from collections.abc import Sequence
from dataclasses import dataclass

from integer_spell.content.wording import signed
from integer_spell.rules.state.events import dungeon, floor_magic, magic, theorems
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.units import MASTER
from integer_spell.rules.vocabulary import ELEMENTS
from integer_spell.ui.kit import Box, Painter, Sigil, Widget, ease_out, theme
from integer_spell.ui.map.camera import VIEW
from integer_spell.ui.map.scene import FloorScene
from integer_spell.ui.screens.explore.floor_magic_effects import FloorMagicEffects
from integer_spell.ui.shared.finds import found_picture

_RISE_SECONDS = 1.0
_SIGIL_SECONDS = 0.8
_NUMBER = theme.Style(24, serif=True, outlined=True)


def colour_of(cast: magic.SpellCast) -> theme.Colour:
    return theme.ELEMENT_COLOURS[min(cast.elements, key=ELEMENTS.index, default="void")]


@dataclass
class _Rising:
    unit: int
    text: str
    colour: theme.Colour
    picture: str
    age: float


class FloorEffects(Widget):
    """Numbers and finds that rise over the pair, and the sigil of a cast."""

    def __init__(self) -> None:
        super().__init__()
        self._rising: list[_Rising] = []
        self._scene: FloorScene | None = None
        self.magic = self.add(FloorMagicEffects())
        self._sigil = self.add(Sigil(self.box))
        self._sigil.visible = False
        self._sigil_unit = MASTER

    def show(self, scene: FloorScene, events: Sequence[Event]) -> None:
        self._scene = scene
        self.magic.stage(scene, events)
        flies = any(isinstance(event, floor_magic.CellStruck) for event in events)
        for event in events:
            match event:
                case magic.HpChanged(unit, change) if change:
                    self._rise(
                        unit,
                        f"+{change}" if change > 0 else signed(change),
                        theme.GOOD if change > 0 else theme.BAD,
                    )
                    if change < 0:
                        self.host.effects.shake(5)
                case magic.MpChanged(unit, change, cause="drain") if change:
                    self._rise(unit, f"{signed(change)} {self.host.tr('ui.mp')}", theme.VIOLET)
                case dungeon.Found():
                    self._rise(MASTER, picture=found_picture(event))
                case theorems.InkChanged(change) if change > 0:
                    self._rise(MASTER, picture="icon/ink")
                case magic.Hinted(source="page"):
                    self._rise(MASTER, picture="icon/page")
                case dungeon.DoorOpened(kind="rune_door"):
                    self.host.effects.flash(theme.VIOLET, 0.25)
                case magic.SpellCast() if not flies:
                    self._sigil_unit = event.caster if event.target is None else event.target
                    self._sigil.integer, self._sigil.opacity = event.integer, 1.0
                    self._sigil.flare(colour_of(event))

    def advance(self, seconds: float) -> None:
        sigil = self._sigil
        if self._scene and sigil.integer is not None:
            sigil.opacity -= seconds * self.host.animation_speed / _SIGIL_SECONDS
            sigil.box = self._scene.box_of_unit(self._sigil_unit).inset(-40)
            sigil.visible = sigil.opacity > 0
            if not sigil.visible:
                sigil.integer = None
        if self._rising:
            for rising in self._rising:
                rising.age += seconds * self.host.animation_speed / _RISE_SECONDS
            self._rising = [rising for rising in self._rising if rising.age < 1]
            self.repaint()

    def paint(self, painter: Painter) -> None:
        for rising in self._rising:
            if self._scene is None or rising.age < 0:
                continue
            box = self._scene.box_of_unit(rising.unit)
            if not VIEW.contains(*box.centre):  # An apprentice may be waiting far away.
                continue
            box = box.moved(0, -36 - 36 * ease_out(rising.age))
            box = box._replace(y=max(0, box.y))  # The pair may stand at the top of the window.
            opacity = min(1.0, 3 * (1 - rising.age))
            if rising.picture:
                painter.picture(rising.picture, box, theme.faded(theme.UNTINTED, opacity), scale=theme.PIXEL)
            place = Box(box.x - 100, box.y, box.width + 200, box.height)
            painter.text(rising.text, place, _NUMBER, rising.colour, align="centre", opacity=opacity)

    def _rise(self, unit: int, text: str = "", colour: theme.Colour = theme.TEXT, picture: str = "") -> None:
        """Start a rising number or picture. Several over the same unit are shown one after another."""
        waiting = [rising.age for rising in self._rising if rising.unit == unit]
        if len(waiting) < 4:
            self._rising.append(_Rising(unit, text, colour, picture, min(0.0, min(waiting, default=1) - 0.5)))
