"""The strip along the top: the round, the order of turns, the ink at stake and the ground."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import arcade

from integer_spell.content.locale import Translator
from integer_spell.content.wording import decimal_text, signed
from integer_spell.rules.engine.questions import ability_of
from integer_spell.rules.state.units import Hero, Unit
from integer_spell.ui.base.aura import marking_of
from integer_spell.ui.base.pictures import texture_of
from integer_spell.ui.kit import Box, Label, Painter, Picture, Tip, Widget, picture, theme
from integer_spell.ui.screens.battle.familiar import FamiliarList
from integer_spell.ui.screens.battle.layout import CONDITIONS, STAKE, STRIP
from integer_spell.ui.screens.battle.roster import Roster
from integer_spell.ui.screens.battle.stake import StakeDrops
from integer_spell.ui.shared.ideas import has_met

_FACE = 36
_CHIP, _STEP = 46, 62
_FIRST_CHIP, _MOST_CHIPS = 176, 13
_MARK = theme.Style(15, outlined=True)


@lru_cache(maxsize=64)
def _face(key: str) -> arcade.Texture:
    """The upper middle of a battle picture, where nearly every monster keeps its head."""
    image = picture(key).image
    left, top = (image.width - _FACE) // 2 + 2, (image.height - _FACE) // 3
    return texture_of(image.crop((left, top, left + _FACE, top + _FACE)), f"face/{key}")


def face_of(roster: Roster, unit: Unit) -> Picture:
    return roster.face(unit) if isinstance(unit, Hero) else _face(f"{roster.figure(unit)}/0")


class TurnChip(NamedTuple):
    unit: int
    face: Picture
    mark: str
    about: str
    acting: bool
    spent: bool
    down: bool
    # Whether a chant lands on this turn.
    lands: bool = False
    next_round: bool = False
    # Whether it is the turn that a spell would keep.
    again: bool = False


class TurnStrip(Widget):
    """A hero who is down keeps a place, since one who is raised in time still acts."""

    clickable = True

    def __init__(self, roster: Roster, tr: Translator, pick: Callable[[int], object]) -> None:
        super().__init__(STRIP)
        self.chips: tuple[TurnChip, ...] = ()
        self.chosen: int | None = None
        self._roster, self._tr, self._pick = roster, tr, pick
        self._round = self.add(Label(Box(16, 6, 150, 40), "", theme.NUMBER, theme.GOLD))
        self.drops = self.add(StakeDrops(tr, roster.context.tuning.stake_ink))
        above, below = CONDITIONS.rows(2)
        self.familiar = self.add(FamiliarList(below if roster.ground else CONDITIONS, tr, roster.context))
        if ground := roster.ground:
            values = {
                "element": tr.name(roster.context.content.effects[ground]),
                "factor": decimal_text(roster.context.tuning.ground_factor),
            }
            self.add(
                Label(
                    above,
                    tr("battle.ground", **values),
                    theme.Style(18),
                    theme.ELEMENT_COLOURS[ground],
                    icon=f"effect/{ground}",
                    tooltip=tr("battle.ground_about", **values),
                )
            )

    def show(self, would_chant: bool, would_keep: bool) -> None:
        """Whoever has the turn may be about to begin a chant, or to cast a spell that takes no turn."""
        roster, tr = self._roster, self._tr
        self._round.text = tr("battle.round", round=roster.round) if roster.order else ""
        self.drops.visible = roster.stake is not None and has_met(self.host.session, "stake")
        self.familiar.integers = roster.familiar
        self.drops.left = roster.stake or 0
        units = [roster.units[unit_id] for unit_id in roster.order]
        units = [unit for unit in units if not unit.down or unit.side == "party" or unit.id == roster.actor]
        turn = next((place for place, unit in enumerate(units) if unit.id == roster.actor), -1)
        chips = []
        for place, unit in enumerate(units):
            about = tr(
                "battle.place",
                place=place + 1,
                name=roster.name(tr, unit.id),
                ability=ability_of(roster.context, unit),
            )
            mark = signed(unit.hp) if unit.down else roster.letters.get(unit.id, "")
            chips.append(
                TurnChip(unit.id, face_of(roster, unit), mark, about, place == turn, place < turn, unit.down)
            )
        shown = list(self._with_landings(chips, turn, would_chant))
        if would_keep and 0 <= turn < len(shown):
            about = tr("battle.acts_again", name=roster.name(tr, shown[turn].unit))
            shown.insert(turn + 1, shown[turn]._replace(about=about, again=True))
        self.chips, self.visible = tuple(shown[:_MOST_CHIPS]), bool(chips)

    def _with_landings(self, chips: list[TurnChip], turn: int, would_chant: bool) -> tuple[TurnChip, ...]:
        """Mark the turn on which each chant lands, going on into the next round as far as is needed."""
        roster = self._roster
        waiting = {
            unit.id
            for unit in roster.units.values()
            if unit.chant or (would_chant and unit.id == roster.actor)
        }
        for place, chip in enumerate(chips):
            if place > turn and chip.unit in waiting:
                chips[place] = chip._replace(lands=True)
                waiting.remove(chip.unit)
        by_unit = {chip.unit: chip._replace(acting=False, spent=False, next_round=True) for chip in chips}
        later = []
        for unit in roster.next_turns()[sum(not chip.down for chip in chips[turn + 1 :]) :]:
            if waiting and unit in by_unit:
                later.append(by_unit[unit]._replace(lands=unit in waiting))
                waiting.discard(unit)
        if len(chips) + len(later) > _MOST_CHIPS:
            later = [chip for chip in later if chip.lands]
        return (*chips, *later)

    def paint(self, painter: Painter) -> None:
        painter.fill(self.box, theme.faded(theme.INK, 0.8))
        for place, chip in enumerate(self.chips):
            box = self._box(place)
            if chip.next_round and not self.chips[place - 1].next_round:
                painter.fill(Box(box.x - 9, box.y, 2, box.height), theme.GOLD)
            elif place:
                painter.picture("icon/cursor", Box(box.x - 8, box.centre[1], 0, 0), theme.MUTED, scale=1)
            side = theme.NAVY if self._roster.units[chip.unit].side == "party" else theme.WINE
            painter.fill(box, theme.NIGHT if chip.spent or chip.down else side)
            painter.picture(chip.face, box, theme.DISABLED if chip.spent or chip.down else theme.UNTINTED)
            if chip.down:
                painter.picture("icon/skull", box.cut_top(30)[0])
            marked = chip.acting or chip.unit == self.chosen
            colour = theme.GOLD if chip.acting else theme.TEXT if marked else theme.STEEL
            painter.outline(box, colour, 3 if marked else 1)
            painter.text(chip.mark, box.inset(2), _MARK, align="right", valign="bottom")
            if mark := marking_of(self._roster.units[chip.unit]).icon:
                painter.picture(mark, Box(box.x + 4, box.y + 8, 0, 0), scale=1.5)
            if chip.lands or chip.again:
                corner = Box(box.x - 4, box.bottom - 24, 26, 26)
                painter.fill(corner, theme.INK)
                painter.outline(corner, theme.GOLD, 1)
                painter.picture("icon/counter" if chip.again else "icon/chant", corner)

    def tip_at(self, x: float, y: float) -> Tip | None:
        """For the mouse only. Look gives the same facts, and the inspect key is kept for statuses."""
        tips = (Tip(chip.about, self._box(place)) for place, chip in enumerate(self.chips))
        return next((tip for tip in tips if tip.about.contains(x, y)), None)

    def on_click(self, x: float, y: float) -> None:
        for place, chip in enumerate(self.chips):
            if self._box(place).contains(x, y):
                self._pick(chip.unit)

    def _box(self, place: int) -> Box:
        room = STAKE.x - _FIRST_CHIP if self.drops.visible else _STEP * _MOST_CHIPS
        return Box(_FIRST_CHIP + place * min(_STEP, room // len(self.chips)), 4, _CHIP, _CHIP)
