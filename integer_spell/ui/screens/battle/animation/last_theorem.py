"""Animates the last theorem: the stage darkens, one great sigil forms, and its light falls on every foe."""

from dataclasses import dataclass

from integer_spell.content.wording import signed
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.party import LastTheoremCast
from integer_spell.rules.state.units import MASTER
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.base.sigil import strokes
from integer_spell.ui.effects import motions, recipes
from integer_spell.ui.effects.layer import Point, between, fading
from integer_spell.ui.effects.shapes import Particles, Rays, Ring, polygon
from integer_spell.ui.kit import Painter, ease_out, theme
from integer_spell.ui.screens.battle.animation.stage_effects import Pauses, StageEffects
from integer_spell.ui.screens.battle.layout import STAGE

_CENTRE, _RADIUS = (690, 200), 172
_FORMING_SECONDS, _BEAM_SECONDS, _BETWEEN_BEAMS = 1.9, 0.9, 0.14
_TITLE = Box(190, 404, 1000, 70)
_LIGHT = recipes.RAMPS["light"]
_GATHERS: recipes.Recipe = (
    Ring(theme.GOLD, (220, 20), seconds=0.9),
    Particles(motions.gather, _LIGHT, 40, 15, 200, 1.2),
)
_STRIKES: recipes.Recipe = (
    Rays(theme.TEXT, 14, 210),
    Ring(theme.GOLD, (20, 190), squash=0.35),
    Particles(motions.fountain, _LIGHT, 24, 18, 130),
)


@dataclass(frozen=True)
class GreatSigil:
    """It is drawn stroke by stroke over a darkening stage, fed by a thread of light from the master."""

    integer: int
    title: str
    source: Point
    seconds: float

    def paint(self, painter: Painter, progress: float) -> None:
        formed, opacity = min(1.0, progress * self.seconds / _FORMING_SECONDS), fading(progress, 0.85)
        painter.fill(STAGE, theme.faded(theme.INK, 0.6 * min(1.0, 3 * formed) * opacity))
        (x, y), radius, lines = _CENTRE, _RADIUS * (0.5 + ease_out(formed) / 2), strokes(self.integer)
        gold = theme.faded(theme.GOLD if formed < 1 else theme.TEXT, opacity)
        painter.line(
            self.source,
            between(self.source, _CENTRE, min(1.0, 4 * formed)),
            theme.faded(gold, 1 - formed**4),
            6,
        )
        for (ax, ay), (bx, by), bold in lines[: round(len(lines) * formed)]:
            ends = (x + ax * radius, y + ay * radius), (x + bx * radius, y + by * radius)
            painter.line(*ends, gold if bold else theme.faded(theme.AMBER, 0.7 * opacity), 5 if bold else 2)
        polygon(painter, _CENTRE, radius + 18, 36, theme.faded(theme.AMBER, formed * opacity), 3)
        painter.text(self.title, _TITLE, theme.TITLE, theme.GOLD, align="centre", opacity=formed * opacity)


@dataclass(frozen=True)
class Beam:
    end: Point
    seconds: float = _BEAM_SECONDS

    def paint(self, painter: Painter, progress: float) -> None:
        head = between(_CENTRE, self.end, min(1.0, 8 * progress))
        for colour, width in ((theme.faded(theme.AMBER, 0.5), 54), (theme.GOLD, 30), (theme.TEXT, 12)):
            painter.line(_CENTRE, head, colour, width * fading(progress, 0.3))


def animate_last_theorem(effects: StageEffects, event: Event) -> Pauses:
    if not isinstance(event, LastTheoremCast):
        return
    scene, stage = effects.scene, effects.scene.stage
    foes = [foe.id for foe in scene.roster.monsters if not foe.down]
    seconds = _FORMING_SECONDS + len(foes) * _BETWEEN_BEAMS + _BEAM_SECONDS
    stage.figures[MASTER].act("cast")
    scene.play("last_theorem")
    scene.banner.dismiss()
    title = scene.tr("last_theorem.cast", n=signed(event.integer))
    scene.effects.show(GreatSigil(event.integer, title, stage.centre(MASTER), seconds))
    effects.burst(MASTER, _GATHERS)
    yield _FORMING_SECONDS
    scene.host.effects.flash(theme.TEXT, 0.7, 0.5)
    for foe in foes:
        scene.effects.show(Beam(stage.centre(foe)))
        effects.burst(foe, _STRIKES)
        stage.figures[foe].act("hurt")
        scene.host.effects.shake(16)
        yield _BETWEEN_BEAMS
    yield _BEAM_SECONDS
