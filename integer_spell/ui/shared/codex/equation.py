"""A line of mathematics, with each "^" drawn as a raised exponent."""

import re

from integer_spell.ui.base.text.fonts import font
from integer_spell.ui.kit import Label, Painter, theme

_EXPONENT = re.compile(r"\^([0-9a-z]+)")
_EXPONENT_SHARE = 0.64
_SMALLEST = 20  # Any smaller, and an exponent would hardly differ from its base.


class Equation(Label):
    """What will not go on one line is wrapped like any label, with its "^" as written."""

    def paint(self, painter: Painter) -> None:
        # The parts alternate: base, exponent, base and so on.
        parts = _EXPONENT.split(self.text) if isinstance(self.text, str) and "\n" not in self.text else []
        sizes = range(painter.font(self.style).size, _SMALLEST - 1, -2) if len(parts) > 1 else ()
        for size in sizes:
            small = max(theme.SMALLEST_TEXT, round(size * _EXPONENT_SHARE))
            faces = [font(small if index % 2 else size, self.style.serif) for index in range(len(parts))]
            if sum(face.width(part) for face, part in zip(faces, parts, strict=True)) <= self.box.width:
                break
        else:
            super().paint(painter)
            return
        x, y = self.box.x, self.box.centre[1] - size / 2
        for index, (face, part) in enumerate(zip(faces, parts, strict=True)):
            top = max(self.box.y, y - 3 * (index % 2))
            painter.text_line(part, x, top, face, [self.colour] * len(part), self.box)
            x += face.width(part)
