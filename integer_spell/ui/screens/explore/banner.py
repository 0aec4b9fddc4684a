"""The banner that names a new floor, or announces a discovery."""

from typing import NamedTuple

from integer_spell.content.locale import Translator
from integer_spell.content.wording import signed
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.itinerary import is_boss_depth
from integer_spell.rules.state.cells import cells_in
from integer_spell.rules.state.events.magic import Discovered
from integer_spell.ui.kit import Painter, Widget, theme
from integer_spell.ui.map.camera import VIEW
from integer_spell.ui.map.scene import FloorScene
from integer_spell.ui.screens.explore.floor_card import depth_of
from integer_spell.ui.screens.explore.view_frame import BEACON_ROOM
from integer_spell.ui.shared.floor.narration import floor_title
from integer_spell.ui.shared.lesson import is_first_floor
from integer_spell.ui.shared.words import effects_text

_TALL, _SHORT = 164, 108
_FADE_SECONDS = 0.45
_FADE_STEPS = 12
# The frame that brings a floor has enough to do without drawing large new glyphs.
_PAUSE_SECONDS = 0.1
_HEADING = theme.Style(38, serif=True, outlined=True)
_PLAIN = theme.Style(19, outlined=True)


class BannerText(NamedTuple):
    above: str
    title: str
    below: str = ""
    colour: theme.Colour = theme.GOLD


def greeting(tr: Translator, context: Context) -> BannerText:
    run, depth, title = (
        context.run,
        depth_of(tr, context),
        floor_title(tr, context.run.floor.plan, context.region),
    )
    if run.floor.corpses:
        last = run.floor.corpses[-1]
        names = [corpse.name for corpse in run.floor.corpses if corpse.generation == last.generation][:2]
        key = "explore.banner.pair" if len(names) == 2 else "explore.banner.alone"
        story = tr(key, first=names[0], second=names[-1], generation=last.generation)
        return BannerText(f"{depth} · {title}", tr("explore.banner.inherited"), story, theme.ICE)
    if (run.depth == 1 and not is_first_floor(run)) or is_boss_depth(context.dungeon, run.depth - 1):
        return BannerText(f"{depth} · {title}", tr.name(context.region), tr.description(context.region))
    return BannerText(depth, title, tr("explore.banner.sealed") if run.floor.sealed else "")


def discovery(tr: Translator, context: Context, found: Discovered) -> BannerText:
    title = tr("battle.banner.discovered", n=signed(found.integer))
    return BannerText(effects_text(tr, context.content, found.effects), title)


class FloorBanner(Widget):
    """It lies across the view where it covers no figure or sign, and goes at once if one comes under it."""

    def __init__(self) -> None:
        super().__init__(VIEW)
        self._scene: FloorScene | None = None
        self.greeting: BannerText | None = None
        self.opacity = 0.0
        self._age = self._seconds = 0.0

    def show(self, words: BannerText, scene: FloorScene) -> None:
        room = VIEW.inset(16, BEACON_ROOM if scene.beyond_view() else 16)
        top = room.cut_top(_TALL if words.below else _SHORT)[0]
        places = [top.moved(0, down) for down in range(0, int(room.bottom - top.bottom) + 1, 24)]
        lit = [scene.box_of(cell) for cell in cells_in(scene.in_sight)]
        self._scene, occupied = scene, scene.occupied()
        self.box = min(
            places, key=lambda box: (any(map(box.overlaps, occupied)), sum(map(box.overlaps, lit)))
        )
        self.greeting, self._age = words, -_PAUSE_SECONDS
        self._seconds = 5.5 if words.below else 2.6

    def dismiss(self) -> None:
        self._seconds = min(self._seconds, self._age + _FADE_SECONDS * self.opacity)

    def advance(self, seconds: float) -> None:
        """Called only while nothing covers it, so that it waits for a story scene to end."""
        if self.greeting:
            self._age += seconds
            share = min(self._age, self._seconds - self._age) * self.host.animation_speed / _FADE_SECONDS
            self.opacity = round(max(0.0, min(1.0, share)) * _FADE_STEPS) / _FADE_STEPS
            if self._age >= self._seconds:
                self.greeting = None

    def update(self, seconds: float) -> None:
        if self.greeting and self._scene and any(map(self.box.overlaps, self._scene.occupied())):
            self.greeting = None

    def paint(self, painter: Painter) -> None:
        if not (words := self.greeting) or not self.opacity:
            return
        box, opacity = self.box, self.opacity
        strips = box.columns(32)
        for number, strip in enumerate(strips):
            fade = min(1, (min(number, len(strips) - 1 - number) + 1) / 5) * opacity
            painter.fill(strip, theme.faded(theme.INK, 0.82 * fade))
            painter.fill(strip.cut_top(2)[0], theme.faded(words.colour, fade**2))
            painter.fill(strip.cut_bottom(2)[0], theme.faded(words.colour, fade**2))
        above, rest = box.inset(40, 12).cut_top(28)
        title, below = rest.cut_top(54)
        painter.text(words.above, above, _PLAIN, theme.PARCHMENT, align="centre", opacity=opacity)
        painter.text(words.title, title, _HEADING, words.colour, align="centre", opacity=opacity)
        painter.text(words.below, below, _PLAIN, align="centre", opacity=opacity)
