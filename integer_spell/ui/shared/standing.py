"""Figures that stand in front of a backdrop."""

from collections.abc import Iterator, Mapping, Sequence

from integer_spell.content.telling import Actor
from integer_spell.ui.base.aura import GUEST_MARKING, Marking, aura
from integer_spell.ui.kit import Box, Icon, Painter, theme
from integer_spell.ui.shared.portraits import figure_key

_PLATFORM, _SHOULDERS = Box(592, 296, 96, 120), 92


class Standing(Icon):
    """With the tint and the rim that it has in battle."""

    def __init__(
        self, box: Box, key: str, marking: Marking, scale: int = theme.PIXEL, flip: bool = False
    ) -> None:
        super().__init__(box, key, scale=scale, flip=flip, tint=marking.tint)
        self.marking, self.glow = marking, marking.glow

    def paint(self, painter: Painter) -> None:
        if self.marking.aura and isinstance(self.picture, str):
            painter.picture(aura(self.picture, self.marking.aura), self.box, scale=self.scale, flip=self.flip)
        super().paint(painter)


def stand(cast: Mapping[str, Actor], places: Sequence[Box], *, facing: bool = True) -> Iterator[Standing]:
    """All look left, but that the first is `facing` the others."""
    for (role, actor), place in zip(cast.items(), places, strict=False):
        marking = GUEST_MARKING if role == "guest" else Marking()
        yield Standing(place, figure_key(actor.look, actor.age), marking, flip=facing and place is places[0])


def stand_on_the_summit(cast: Mapping[str, Actor]) -> Iterator[Standing]:
    steps = (place - (len(cast) - 1) / 2 for place in range(len(cast)))
    return stand(cast, [_PLATFORM.moved(_SHOULDERS * step, 0) for step in steps])
