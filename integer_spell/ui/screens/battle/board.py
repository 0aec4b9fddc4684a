"""The board above the monsters. It fits their lines into its room, and draws them."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import chain, product
from math import ceil

from integer_spell.content.locale import Translator
from integer_spell.rules.battle.threats import about_to_fall, threats
from integer_spell.rules.engine.focus import half_focus
from integer_spell.rules.engine.natures import game_of
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.state.units import Hero
from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.base.text.spans import Span, plain
from integer_spell.ui.kit.widgets.base import Tip, Widget
from integer_spell.ui.render.painter import Painter
from integer_spell.ui.screens.battle.board_layout import ROW, STYLE, BoardLayout, lay_out, parts_of
from integer_spell.ui.screens.battle.board_words import BoardWriter, Form, Group
from integer_spell.ui.screens.battle.crowd_board import (
    BoardCell,
    BoardLine,
    cell_places,
    paint_cell,
    rows_of,
    wordings,
)
from integer_spell.ui.screens.battle.familiar import lands_familiar
from integer_spell.ui.screens.battle.game_words import solution_rule
from integer_spell.ui.screens.battle.layout import SITUATION, is_roomy
from integer_spell.ui.screens.battle.roster import Roster
from integer_spell.ui.screens.battle.turn_strip import face_of
from integer_spell.ui.screens.battle.verdicts import Candidate
from integer_spell.ui.shared.chains import OpenChain
from integer_spell.ui.shared.lesson import in_lesson
from integer_spell.ui.shared.nemesis import holding_text
from integer_spell.ui.shared.words import familiar_text

_MOST_ROWS, _MOST_ABREAST = 7, 3
_FEW = 3


class SituationBoard(Widget):
    """It has `lines` if they fit, and otherwise `cells`. A `warning` and a `caution` go beneath."""

    def __init__(self, roster: Roster, tr: Translator) -> None:
        super().__init__(SITUATION)
        self.lines: tuple[BoardLine, ...] = ()
        self.cells: tuple[BoardCell, ...] = ()
        self.caution = self.warning = ""
        self.chain: OpenChain | None = None
        self._layout = BoardLayout()
        self._roster, self._tr = roster, tr

    @property
    def bottom(self) -> float:
        return self._foot + ROW * (bool(self.caution) + bool(self.warning))

    @property
    def _foot(self) -> float:
        return self.box.bottom if self.cells else self.box.y + sum(row.height for row in self._layout.rows)

    def show(self, masked: Preview, candidate: Candidate | None, is_last: bool = False) -> None:
        self.warning = self._lethal_warning(masked)
        is_dulled = candidate and lands_familiar(masked, candidate)
        self.caution = familiar_text(self._tr, masked, "caution") if is_dulled else ""
        monsters = sorted(masked.standing("monsters"), key=lambda monster: monster.rank)
        if len(monsters) <= _FEW:  # In the order of acting, as the strip above has them.
            turns = {unit: place for place, unit in enumerate(self._roster.order)}
            monsters.sort(key=lambda monster: turns.get(monster.id, len(turns)))
        writer = BoardWriter(self._roster, self._tr, self.host.session, is_last)
        groups_in = partial(writer.groups, masked, monsters, candidate)
        # Each takes a row at the least, so a larger crowd need not be tried one to a row.
        widths = range(1 + (len(monsters) > _MOST_ROWS), _MOST_ABREAST + 1)
        for names_only, abreast in product((False, True), widths):
            groups = list(groups_in(form := Form(abreast, names_only)))
            if self._rows(groups) <= _MOST_ROWS:
                shorter = dict.fromkeys((form._replace(brief=True), Form(abreast, True, True)))
                shown = self._show_lines(masked, chain([groups], (list(groups_in(each)) for each in shorter)))
                is_in_full = shown is groups and form == Form(abreast=1)
                if self.chain and is_in_full and not is_last:
                    self._add_chain(groups, self.chain.foe.id, writer.chain(self.chain, candidate))
                return
        cells = (self._cell(masked, group) for group in groups_in(Form(_MOST_ABREAST)))
        self.lines, self.cells = (), tuple(sorted(cells, key=lambda cell: not cell.is_wide))

    def _show_lines(self, masked: Preview, wordings: Iterable[list[Group]]) -> list[Group]:
        """The first that fits, which it returns. Words are given up before the size of the text is."""
        for groups in wordings:
            bare = [(monster, list(lines)) for monster, lines in groups]
            self._add_asides(masked, groups)
            lines, self._layout = self._laid_out(groups)
            if self._layout.rows and self._layout.rows[-1].bottom > self.box.bottom + ROW:
                # Larger text would hide a boss's head for the sake of what Look also tells.
                lines, self._layout = self._laid_out(bare)
            if self._layout.is_whole:
                break
        self.lines, self.cells = lines, ()
        return groups

    def _add_chain(self, groups: list[Group], foe: int, line: BoardLine) -> None:
        """Only if nothing else has to give way for it."""
        groups = [(monster, [*lines, line] if monster.id == foe else lines) for monster, lines in groups]
        lines, layout = self._laid_out(groups)
        if layout.is_whole and self._rows(groups) <= _MOST_ROWS:
            self.lines, self._layout = lines, layout

    def _laid_out(self, groups: list[Group]) -> tuple[tuple[BoardLine, ...], BoardLayout]:
        lines = self._named(groups)
        return lines, lay_out(lines, self.box, self.font, is_roomy(self._roster.monsters, {}))

    def _lethal_warning(self, masked: Preview) -> str:
        """Only on a hero's turn, when something can be done about it. Nobody falls in the lesson."""
        if in_lesson(masked.run) or not isinstance(masked.unit(self._roster.actor), Hero):
            return ""
        doomed = [
            self._tr("battle.intent.doomed", name=self._roster.name(self._tr, hero.id), harm=harm, hp=hero.hp)
            for hero, harm in about_to_fall(masked, threats(masked))
        ]
        return self._tr("battle.intent.lethal", who=self._tr.listed(doomed)) if doomed else ""

    def _rows(self, groups: list[Group]) -> int:
        widths = Counter(line.abreast for _, lines in groups for line in lines)
        return sum(ceil(count / abreast) for abreast, count in widths.items())

    def _add_asides(self, masked: Preview, groups: list[Group]) -> None:
        """What every game asks, and a nemesis's prize, as far as rows are spare. Look tells both."""
        actor = masked.unit(self._roster.actor)
        least = half_focus(masked, actor if isinstance(actor, Hero) else masked.run.party.master)
        for monster, lines in groups:
            game = game_of(masked, monster)
            asides = (
                ("icon/page", Span(solution_rule(self._tr, game, least) if game else "", theme.MUTED)),
                ("icon/theorem", Span(holding_text(self._tr, masked, monster), theme.PINK)),
            )
            for icon, aside in asides:
                if aside.text and self._rows(groups) < _MOST_ROWS:
                    lines.append(BoardLine(icon, (aside,), Span("", aside.colour)))

    def _cell(self, masked: Preview, group: Group) -> BoardCell:
        """In a crowd, a monster's face and letter stand for its name."""
        roster, (monster, lines) = self._roster, group
        is_wide = game_of(masked, monster) is not None
        if len(roster.monsters) <= _FEW and not is_wide:
            return BoardCell(roster.short_name(self._tr, monster), tuple(lines))
        return BoardCell(roster.letters[monster.id], tuple(lines), face_of(roster, monster), is_wide)

    def _named(self, groups: list[Group]) -> tuple[BoardLine, ...]:
        """The moves that share rows come first."""
        named = []
        for monster, lines in groups:
            name, letter = self._roster.name(self._tr, monster.id), self._roster.letters[monster.id]
            for place, line in enumerate(lines):
                if place == 0:
                    who = letter if letter and line.abreast == _MOST_ABREAST else name
                else:
                    who = letter if len(groups) > _FEW else ""
                text = (Span(f"{who}  ", theme.GOLD), *line.text) if who else line.text
                named.append(line._replace(text=text, is_first=place == 0))
        return tuple(sorted(named, key=lambda line: line.abreast == 1))

    def paint(self, painter: Painter) -> None:
        band = self.box._replace(y=self._foot, height=ROW)
        for text, ground, colour in (
            (self.warning, theme.WINE, theme.TEXT),
            (self.caution, theme.SEPIA, theme.GOLD),
        ):
            if text:
                painter.fill(band, ground)
                mark, room = band.cut_left(4)[1].cut_left(24, gap=4)
                painter.picture("icon/danger", mark, scale=2)
                painter.text(text, room, STYLE, colour)
                band = band.moved(0, ROW)
        for cell, box in zip(self.cells, self._places(), strict=False):
            paint_cell(painter, cell, box)
        style, rows, _ = self._layout
        for row, box in zip(rows_of(self.lines), rows, strict=False):
            painter.fill(box, theme.INK)
            if row[0].is_first:
                painter.fill(box.cut_top(1)[0], theme.STEEL)
        for line, box in zip(self.lines, self._places(), strict=False):
            parts = parts_of(line, box, painter.font(style))
            painter.picture(line.icon, parts.icon, scale=2)
            if finding := line.finding:
                painter.fill(parts.chip.inset(0, 1), theme.SLATE)
                if finding.is_good is not None:
                    sign = "icon/check" if finding.is_good else "icon/danger"
                    painter.picture(sign, parts.mark.centred(18, 18))
                painter.text(finding.text, parts.finding, style, finding.colour)
            painter.text(line.text, parts.text, style)

    def tip_at(self, x: float, y: float) -> Tip | None:
        """For the mouse only, where a line had to be cut short. Look gives the same facts."""
        texts = [line.text for line in self.lines] or [tuple(next(wordings(cell))) for cell in self.cells]
        for text, box in zip(texts, self._places(), strict=False):
            if box.contains(x, y):
                return Tip(plain(text), box)
        return None

    def _places(self) -> list[Box]:
        if self.cells:
            return cell_places(self.box, self.cells)
        rows = zip(rows_of(self.lines), self._layout.rows, strict=False)
        return [place for row, box in rows for place in box.columns(row[0].abreast)[: len(row)]]
