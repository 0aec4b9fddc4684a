"""The badge over a unit's head: its next move or its chant, the number that matters, and whom it is for."""

from collections.abc import Sequence
from typing import NamedTuple

from integer_spell.rules.battle.threats import threat_of
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.state.units import Unit
from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.render.painter import Painter, Picture
from integer_spell.ui.screens.battle.intent_words import threat_colour, threat_icon
from integer_spell.ui.screens.battle.roster import Roster
from integer_spell.ui.screens.battle.turn_strip import face_of
from integer_spell.ui.shared.words import short_signed

_HEIGHT = 30
_STYLE = theme.Style(18, serif=True)


class Plan(NamedTuple):
    icon: str
    number: str = ""
    colour: theme.Colour = theme.TEXT
    target: Picture | None = None


def plan_of(roster: Roster, masked: Preview, unit: Unit) -> Plan | None:
    if unit.down or not roster.order:
        return None
    if unit.side == "party":
        if unit.chant is None:
            return None
        face = face_of(roster, roster.units[unit.chant.target])
        return Plan("icon/chant", short_signed(unit.chant.integer), theme.GOLD, face)
    threat = threat_of(masked, unit)
    plan = Plan(threat_icon(masked.content, threat), colour=threat_colour(threat))
    if threat is None or threat.hindrance:
        return plan
    intent = threat.intent
    number = (
        str(threat.harm)
        if intent.kind == "blow"
        else ""
        if intent.integer is None
        else short_signed(intent.integer)
    )
    target = None if intent.target == unit.id else face_of(roster, roster.units[intent.target])
    return plan._replace(number=number, target=target)


def paint_badge(painter: Painter, plan: Plan, over: Box, highest: float, keep_off: Sequence[Box]) -> Box:
    """Over the head, or else wherever beside the body it covers least."""
    number = painter.font(_STYLE).width(plan.number) + 6 if plan.number else 0
    width = 32 + number + (44 if plan.target else 0)
    above = Box(over.centre[0] - width / 2, max(over.y - _HEIGHT / 2, highest), width, _HEIGHT)
    beside = (
        Box(x, max(y, highest), width, _HEIGHT)
        for y in (over.y + _HEIGHT / 2, over.centre[1], over.bottom - _HEIGHT)
        for x in (over.x - width, over.right)
    )
    box = min((above, *beside), key=lambda place: sum(map(place.overlaps, keep_off)))
    painter.fill(box, theme.faded(theme.INK, 0.9))
    painter.outline(box, theme.STEEL if plan.colour == theme.TEXT else plan.colour, 1)
    place, room = box.inset(4, 1).cut_left(24)
    painter.picture(plan.icon, place)
    if plan.target:
        face, room = room.cut_right(28)
        arrow, room = room.cut_right(16)
        painter.picture("icon/cursor", arrow.centred(0, 0), theme.MUTED, scale=1)
        painter.picture(plan.target, face)
    painter.text(plan.number, room, _STYLE, plan.colour, align="centre")
    return box
