"""The sounds and rising words that show the result of a move."""

from collections.abc import Sequence

from integer_spell.rules.kitchen.scoring import SIDE_POINTS
from integer_spell.rules.state.events import kitchen as cooking
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.magic import SpellCast
from integer_spell.ui.base.text.spans import plain
from integer_spell.ui.kit import Box, Icon, Label, Painter, Screen, Sigil, ease_out, theme
from integer_spell.ui.screens.kitchen.food import FoodView
from integer_spell.ui.screens.kitchen.outlook import Outlook
from integer_spell.ui.screens.kitchen.table import KitchenTable
from integer_spell.ui.shared.words import change_text

_RISING = theme.Style(24, serif=True)
_SECONDS = 1.1
_HEAT_CHANGES = {
    1: ("kitchen_heat", "kitchen.hotter", theme.ORANGE),
    -1: ("kitchen_cold", "kitchen.cooler", theme.SKY),
    0: ("miss", "kitchen.no_change", theme.MUTED),
}


def react(screen: Screen, table: KitchenTable, events: Sequence[Event], outlook: Outlook) -> None:
    tr, sounds = screen.tr, []
    flavours: dict[int, int] = {}
    integer = None
    for event in events:
        match event:
            case SpellCast():
                integer = event.integer
                screen.sound.chord(integer)
            case cooking.MeatPlaced() | cooking.SidePlaced():
                sounds.append("kitchen_sizzle")
            case cooking.StationSeasoned():
                sounds.append("kitchen_spice")
            case cooking.MeatSetAside():
                sounds.append("kitchen_plate")
            case cooking.KeyMet(piece):
                sounds.append("kitchen_tasty")
                _rise(
                    screen, table.pieces[piece].box.moved(0, -34), tr("kitchen.key_met"), theme.GOLD, size=16
                )
            case cooking.SidePlated(_, station):
                sounds.append("kitchen_plate")
                words = tr("kitchen.side_done", points=SIDE_POINTS)
                _rise(screen, table.stations[station].stove.moved(0, 34), words, theme.GOOD, size=20)
            case cooking.MeatPlated(piece):
                sounds.append("kitchen_plate")
                _toss(screen, table.pieces[piece], table.recipe.meat_box(table.recipe.puzzle.plated - 1))
            case cooking.MeatTurned(piece, state):
                is_ready = outlook.is_ready(piece)
                sounds += ["kitchen_ready"] * is_ready
                colour = theme.GOOD if is_ready else theme.MUTED
                _rise(screen, table.pieces[piece].box, tr(f"kitchen.state.{state}"), colour, size=16)
            case cooking.FlavoursMet(station):
                flavours[station] = flavours.get(station, 0) + event.flavour
            case cooking.HeatChanged(station, change):
                sound, words, colour = _HEAT_CHANGES[change]
                sounds.append(sound)
                _flare(screen, table.stations[station].stove, integer, colour)
                _rise(screen, table.stations[station].stove.moved(0, 70), tr(words), colour)
    for station, flavour in flavours.items():
        if flavour:
            sounds.append("kitchen_tasty" if flavour > 0 else "kitchen_clash")
            words = tr("kitchen.flavour", flavour=change_text(flavour))
            _rise(
                screen,
                table.stations[station].stove.moved(0, 70),
                words,
                theme.GOOD if flavour > 0 else theme.BAD,
            )
    for sound in dict.fromkeys(sounds or ["kitchen_wait"]):
        screen.sound.play(sound)


class _Plaque(Label):
    """Words on a dark ground, since they lie over flames."""

    def paint(self, painter: Painter) -> None:
        ground = self.box.centred(painter.font(self.style).width(plain(self.text)) + 20, self.box.height)
        painter.frame(ground, "plain", theme.faded(theme.UNTINTED, self.opacity))
        super().paint(painter)


def _rise(screen: Screen, over: Box, text: str, colour: theme.Colour, size: int = _RISING.size) -> None:
    start = over.centred(300, size + 12).moved(0, -24)
    label = screen.add(_Plaque(start, text, _RISING._replace(size=size), colour, align="centre"))

    def step(progress: float) -> None:
        label.box, label.opacity = start.moved(0, -20 * ease_out(progress)), min(1, 4 * (1 - progress))

    screen.animations.start(_SECONDS, step, label.remove)


def _toss(screen: Screen, piece: FoodView, plate: Box) -> None:
    start = piece.box
    meat = screen.add(Icon(start, piece.picture, scale=theme.PIXEL))

    def step(progress: float) -> None:
        share = ease_out(progress)
        meat.box, meat.angle = (
            start.moved((plate.x - start.x) * share, (plate.y - start.y) * share),
            360 * share,
        )

    screen.animations.start(0.4, step, meat.remove)


def _flare(screen: Screen, over: Box, integer: int | None, colour: theme.Colour) -> None:
    sigil = screen.add(Sigil(over.centred(150, 150), integer))
    sigil.flare(colour)
    screen.animations.start(0.6, done=sigil.remove)
