"""The candle of the master's years, with the floors that it has left."""

from integer_spell.content.locale import Translator
from integer_spell.rules.engine.age import floors_left, in_last_region
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.units import GROWN
from integer_spell.ui.kit import Box, Painter, Widget, theme
from integer_spell.ui.shared.record_words import depth_text

TALLEST_CANDLE = 10
_NUMBER, _WORDS = theme.Style(15), theme.Style(18)


def candle_key(floors: int) -> str:
    return f"candle/{min(TALLEST_CANDLE, floors)}"


def floors_ahead(context: Context) -> int | None:
    """Those still to be walked: on a floor that one too, and at a camp only the ones after it."""
    left = floors_left(context)
    return left - 1 if left and context.run.camp else left


def floors_text(tr: Translator, floors: int) -> str:
    return tr("candle.left", count=floors) if floors else tr("candle.tonight")


def age_text(tr: Translator, context: Context) -> str:
    """What age has done to the master, or else what it will do."""
    tuning, years = context.tuning, context.run.party.master.age - GROWN
    key, times = ("candle.aged", years) if years > 0 else ("candle.will_age", 1)
    return tr(key, hp=tuning.age_hp * times, focus=tuning.age_focus * times)


class Candle(Widget):
    """In a wide box the floors are in words beside it, and in a narrow one a number at its foot.

    It is hidden where nobody ages.
    """

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        self.key, self.floors, self.is_low = candle_key(TALLEST_CANDLE), 0, False

    def show(self, context: Context) -> None:
        tr, floors = self.host.tr, floors_ahead(context)
        self.visible = floors is not None
        if floors is None:
            return
        self.key, self.floors, self.is_low = candle_key(max(1, floors)), floors, in_last_region(context)
        party = context.run.party
        lines = [
            tr("candle.whose", name=party.master.name, left=floors_text(tr, floors)),
            tr("candle.ends", floor=depth_text(tr, context.content, context.run.dungeon, party.candle_ends)),
            age_text(tr, context),
        ]
        self.tooltip = "\n".join(lines + [tr("candle.last_theorem")] * self.is_low)

    def paint(self, painter: Painter) -> None:
        colour = theme.AMBER if self.is_low else theme.PARCHMENT
        if self.box.width > self.box.height:
            place, room = self.box.cut_left(self.box.height / 2, gap=8)
            painter.picture(self.key, place)
            caption, room = room.inset(0, 6).rows(2)
            painter.text(self.host.tr("candle.life"), caption, _NUMBER, theme.MUTED)
            painter.text(floors_text(self.host.tr, self.floors), room, _WORDS, colour)
        else:
            painter.picture(self.key, self.box.cut_bottom(10)[1])
            plate = self.box.cut_bottom(17)[0].centred(min(self.box.width, 26), 17)
            painter.fill(plate, theme.INK)
            painter.text(str(self.floors), plate, _NUMBER, colour, align="centre")
