"""The master's candle goes out."""

from functools import partial

from integer_spell.rules.state.units import Hero
from integer_spell.ui.kit import CANVAS, Box, Fill, Icon, Label, Painter, Widget, theme
from integer_spell.ui.screens.succession.moment import MomentScreen
from integer_spell.ui.shared.candle import candle_key
from integer_spell.ui.shared.portraits import portrait_key

_FACE, _CANDLE = Box(400, 190, 256, 256), Box(720, 190, 128, 256)
_WORDS = Box(140, 500, 1000, 80)
_FLAME = (780, 350)
_BURNING_SECONDS, _DARKENING_SECONDS = 1.6, 1.4
_GLOW_RINGS, _GLOW_STEP, _GLOW_ROW = 7, 46, 8


class _Glow(Widget):
    """Discs of light around the flame, in rows as coarse as the art."""

    reach = 1.0

    def paint(self, painter: Painter) -> None:
        x, y = _FLAME
        for ring in range(1, _GLOW_RINGS + 1):
            radius = round(ring * _GLOW_STEP * self.reach / _GLOW_ROW) * _GLOW_ROW
            for down in range(-radius, radius, _GLOW_ROW):
                half = (radius**2 - (down + _GLOW_ROW / 2) ** 2) ** 0.5 // _GLOW_ROW * _GLOW_ROW
                painter.fill(Box(x - half, y + down, 2 * half, _GLOW_ROW), theme.faded(theme.AMBER, 0.05))


class CandleOutScreen(MomentScreen):
    def __init__(self, master: Hero) -> None:
        super().__init__()
        self._master = master

    def build(self) -> None:
        master = self._master
        self.add(Fill(CANVAS, theme.INK))
        self._glow = self.add(_Glow())
        self._face = self.add(Icon(_FACE, portrait_key(master.look, master.age, "asleep")))
        self.candle = self.add(Icon(_CANDLE, candle_key(2)))
        text = self.tr("succession.candle_out", name=master.name)
        self._words = self.add(Label(_WORDS, text, theme.HEADING, theme.PARCHMENT, align="centre"))
        self._words.opacity = 0
        self.show_keys(("confirm", self.tr("succession.go_on")))
        self.animations.start(_BURNING_SECONDS, self._burn, self._go_out)

    def refresh(self) -> None:
        self.sound.music(None)

    def _burn(self, progress: float) -> None:
        self._glow.reach = 1 - 0.6 * progress**2
        self.candle.picture = candle_key(2 if progress < 0.6 else 1)

    def _go_out(self) -> None:
        self.candle.picture, self._glow.visible, self._face.tint = candle_key(0), False, theme.MUTED
        self.sound.play("candle_out")
        self.animations.start(_DARKENING_SECONDS, partial(setattr, self._words, "opacity"))
