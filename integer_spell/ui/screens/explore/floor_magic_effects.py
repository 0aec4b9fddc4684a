"""A spell's flight to a cell, and what it and the devices then do, one thing after another.

The rules have already done all of it. The scene is told to hold each cell's old look until its turn.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial

from integer_spell.rules.state.cells import has
from integer_spell.rules.state.events import floor_magic as fm
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.vocabulary import Cell, Element
from integer_spell.ui.effects import floor_recipes as recipes
from integer_spell.ui.effects.layer import EffectLayer, Visual
from integer_spell.ui.effects.pinned import FlyingSigil, Pin, Pinned
from integer_spell.ui.effects.recipes import EFFECTS, RAMPS, Recipe
from integer_spell.ui.effects.symbols import Flare
from integer_spell.ui.kit import theme
from integer_spell.ui.map.glow import FIRELIGHT, Gain, Pulse
from integer_spell.ui.map.scene import FloorScene
from integer_spell.ui.shared.floor.sounds import magic_sound_of

_TAKE_OFF, _FLIGHT_A_CELL = 0.16, 0.045
_FROST_A_CELL, _LIGHT_A_CELL, _FIRE_SPREADS, _GATE_STIRS, _RIPPLES_APART = 0.07, 0.12, 0.2, 0.2, 0.15
# A rest can burn a whole maze at once. Past this many visuals, cells change without any.
_MOST_VISUALS = 48
_OF_SIGN: dict[Element, type[Event]] = {"light": fm.SecretShown, "dark": fm.Hid}
_GLOWS: dict[Element, Gain] = {
    "heat": (1.2, 0.55, -0.1),
    "cold": (-0.1, 0.5, 1.1),
    "light": (1.2, 1.2, 1.0),
    "dark": (-0.75, -0.85, -0.4),
    "void": (-0.5, -0.5, -0.5),
}


class FloorMagicEffects(EffectLayer):
    def __init__(self) -> None:
        super().__init__()
        self._clock = 0.0
        self._cues: list[tuple[float, Callable[[], object]]] = []
        self._scene: FloorScene | None = None

    def stage(self, scene: FloorScene, events: Sequence[Event]) -> None:
        if scene is not self._scene:
            self._scene, self._cues = scene, []
            self.wipe()
        script = _Script(scene, events)
        for delay, visual in script.visuals[:_MOST_VISUALS]:
            self._cues.append((self._clock + delay, partial(self.show, visual)))
        for name, delay in script.sounds.items():
            self._cues.append((self._clock + delay, partial(self.host.sound.play, name)))
        for delay in script.jolts:
            self._cues.append((self._clock + delay, partial(self.host.effects.shake, 3)))
        self.update(0)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._cues:
            return
        self._clock += seconds * self.host.animation_speed
        due = [act for time, act in self._cues if time <= self._clock]
        self._cues = [cue for cue in self._cues if cue[0] > self._clock]
        for act in due:
            act()
            self.repaint()


class _Script:
    """The visuals, sounds and jolts of one command's events, each with its delay."""

    def __init__(self, scene: FloorScene, events: Sequence[Event]) -> None:
        self.visuals: list[tuple[float, Visual]] = []
        self.sounds: dict[str, float] = {}
        self.jolts: list[float] = []
        self._scene = scene
        self._time = 0.0
        self._struck = self._here = scene.floor.cell
        self._kinds = set(map(type, events))
        for event in events:
            self._add(event)

    def _add(self, event: Event) -> None:
        match event:
            case fm.CellStruck():
                self._cast(event)
            case fm.GroundChanged():
                self._change_ground(event)
            case fm.SecretShown(cell, kind):
                wait = _LIGHT_A_CELL * (1 + math.dist(cell, self._struck))
                self._burst(cell, recipes.SECRETS[kind], wait)
            case fm.Switched(cell, on):
                self._burst(cell, recipes.SWITCHES_ON if on else recipes.SWITCHES_OFF)
                if not has(self._scene.in_sight, cell):
                    return
            case fm.StoneStruck(cell, held=held):
                self._burst(cell, recipes.STONE_HOLDS if held else recipes.HOLDS_OUT)
            case fm.IceHeld(cell):
                self._burst(cell, recipes.HOLDS_OUT)
            case fm.GateOpened(cell):
                self._scene.props.raise_gate(cell, self._time + _GATE_STIRS)
                self._burst(cell, recipes.GATE_RISES, _GATE_STIRS)
                self.jolts.append(self._time + _GATE_STIRS)
            case fm.NoiseMade(cell):
                for ripple in range(3):
                    self._burst(cell, recipes.RIPPLE, ripple * _RIPPLES_APART)
            case fm.Hid():
                self._burst(self._here, recipes.HIDES)
            case fm.CameIntoView():
                self._burst(self._here, recipes.UNHIDES)
            case fm.Charmed(unit, charm) if charm != "noise":
                self._around(unit, EFFECTS[charm])
            case fm.CharmResisted(unit):
                self._around(unit, recipes.HOLDS_OUT)
            case fm.Stalked(unit):
                self._around(unit, recipes.WARNING)
        if name := magic_sound_of(event):
            self.sounds.setdefault(name, self._time)

    def _cast(self, event: fm.CellStruck) -> None:
        cell, elements = event.cell, self._telling(event.elements)
        self._struck, pin = cell, self._pin(cell)
        if cell != self._here:
            flight = _TAKE_OFF + _FLIGHT_A_CELL * math.dist(self._here, cell)
            sigil = FlyingSigil(event.integer, RAMPS[elements[0]], self._pin(self._here), pin, flight)
            self.visuals.append((self._time, sigil))
            self._time += flight
        flare = Flare(event.integer, theme.ELEMENT_COLOURS[elements[0]], (0, 0), seconds=0.4)
        self.visuals.append((self._time, Pinned(flare, pin)))
        for element in elements:
            self.visuals += [(self._time, Pinned(part, pin)) for part in recipes.BURSTS[element]]
            self._glow(cell, _GLOWS[element], 5 if element in _OF_SIGN else 3.5)
            self.sounds[element] = self._time

    def _telling(self, elements: Sequence[Element]) -> list[Element]:
        """Nearly every integer is light or dark as well, which would drown its fire or frost."""
        told = [each for each in elements if each not in _OF_SIGN or _OF_SIGN[each] in self._kinds]
        return told or list(elements) or ["void"]

    def _change_ground(self, event: fm.GroundChanged) -> None:
        is_frost = event.how in ("froze", "spikes_stopped")
        if event.how == "caught_fire" and self._time and event.cells != (self._struck,):
            self._time += _FIRE_SPREADS
        for place, cell in enumerate(sorted(event.cells, key=partial(math.dist, self._here))):
            wait = place * _FROST_A_CELL if is_frost else 0
            self._burst(cell, recipes.GROUND[event.how], wait)
            if event.how == "caught_fire" and not place:
                self._glow(cell, FIRELIGHT, 4)

    def _burst(self, cell: Cell, recipe: Recipe, wait: float = 0) -> None:
        self._scene.hold(cell, self._time + wait)
        if has(self._scene.in_sight, cell):
            self.visuals += [(self._time + wait, Pinned(part, self._pin(cell))) for part in recipe]

    def _around(self, unit: int, recipe: Recipe) -> None:
        scene = self._scene
        if unit in scene.figures.by_unit:
            self.visuals += [
                (self._time, Pinned(part, lambda: scene.box_of_unit(unit).centre)) for part in recipe
            ]

    def _glow(self, cell: Cell, gain: Gain, radius: float) -> None:
        self._scene.glow.pulses.append(Pulse(cell, gain, radius, seconds=0.9, age=-self._time))

    def _pin(self, cell: Cell) -> Pin:
        return lambda: self._scene.box_of(cell).centre
