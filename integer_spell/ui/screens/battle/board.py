"""The board above the monsters: each one's next move, nature and ward, and what an integer would do."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, product, takewhile
from math import ceil
from typing import NamedTuple

from integer_spell.arithmetic.conditions import Requirement
from integer_spell.content.locale import Translator
from integer_spell.content.wording import phrases_text, requirement_text
from integer_spell.rules.battle.threats import Threat, about_to_fall, threat_of, threats
from integer_spell.rules.engine.bestiary import has_hidden_nature
from integer_spell.rules.engine.counters import counterable_integer
from integer_spell.rules.engine.focus import half_focus
from integer_spell.rules.engine.holding import is_guarding
from integer_spell.rules.engine.natures import game_of, is_puzzle
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.engine.questions import stopping_turn
from integer_spell.rules.state.units import Hero, Unit
from integer_spell.rules.tables.powers import COUNTERING
from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import Box
from integer_spell.ui.base.text.spans import Span, plain
from integer_spell.ui.kit.widgets.base import Tip, Widget
from integer_spell.ui.render.painter import Painter
from integer_spell.ui.screens.battle.board_layout import ROW, STYLE, BoardLayout, lay_out, parts_of
from integer_spell.ui.screens.battle.clues import crack_text, hidden_nature_text
from integer_spell.ui.screens.battle.counter_advice import counter_advice
from integer_spell.ui.screens.battle.crowd_board import (
    BoardCell,
    BoardLine,
    cell_places,
    paint_cell,
    rows_of,
    wordings,
)
from integer_spell.ui.screens.battle.familiar import lands_familiar
from integer_spell.ui.screens.battle.game_words import game_state, phase_rule, solution_rule
from integer_spell.ui.screens.battle.intent_words import threat_colour, threat_icon, threat_text
from integer_spell.ui.screens.battle.layout import SITUATION, is_roomy
from integer_spell.ui.screens.battle.roster import FEW, Roster
from integer_spell.ui.screens.battle.verdicts import Candidate, Verdicts
from integer_spell.ui.shared.ideas import has_met
from integer_spell.ui.shared.lesson import in_lesson
from integer_spell.ui.shared.nemesis import holding_text
from integer_spell.ui.shared.theorems.swift import Swiftness
from integer_spell.ui.shared.words import familiar_text, short_signed

_MOST_ROWS, _MOST_ABREAST = 7, 3
_BOSS_MARK = "★"

Group = tuple[Unit, list[BoardLine]]


class Form(NamedTuple):
    """How the board saves room."""

    # How many share a row, of the moves that the pair can do nothing special about.
    abreast: int
    # Whether a nature that does not concern the integer is only named, beside its monster's move.
    names_only: bool = False
    # Whether every move, and what would stop it, is told in the fewest words.
    brief: bool = False


class SituationBoard(Widget):
    """It has `lines` if they fit, and otherwise `cells`. A `warning` and a `caution` go beneath."""

    def __init__(self, roster: Roster, tr: Translator) -> None:
        super().__init__(SITUATION)
        self.lines: tuple[BoardLine, ...] = ()
        self.cells: tuple[BoardCell, ...] = ()
        self.caution = self.warning = ""
        self._layout, self._is_last = BoardLayout(), False
        self._roster, self._tr = roster, tr

    @property
    def bottom(self) -> float:
        return self._foot + ROW * (bool(self.caution) + bool(self.warning))

    @property
    def _foot(self) -> float:
        return self.box.bottom if self.cells else self.box.y + sum(row.height for row in self._layout.rows)

    def show(self, masked: Preview, candidate: Candidate | None, is_last: bool = False) -> None:
        """`is_last` while the last theorem is being chosen, when only wards have a verdict."""
        self._is_last = is_last
        self.warning = self._lethal_warning(masked)
        is_dulled = candidate and lands_familiar(masked, candidate)
        self.caution = familiar_text(self._tr, masked, "caution") if is_dulled else ""
        monsters = sorted(masked.standing("monsters"), key=lambda monster: monster.rank)
        if len(monsters) <= FEW:  # In the order of acting, as the strip above has them.
            turns = {unit: place for place, unit in enumerate(self._roster.order)}
            monsters.sort(key=lambda monster: turns.get(monster.id, len(turns)))
        groups_in = partial(self._groups, masked, monsters, candidate)
        # Each takes a row at the least, so a larger crowd need not be tried one to a row.
        widths = range(1 + (len(monsters) > _MOST_ROWS), _MOST_ABREAST + 1)
        for names_only, abreast in product((False, True), widths):
            groups = list(groups_in(form := Form(abreast, names_only)))
            if self._rows(groups) <= _MOST_ROWS:
                shorter = dict.fromkeys((form._replace(brief=True), Form(abreast, True, True)))
                self._show_lines(masked, chain([groups], (list(groups_in(each)) for each in shorter)))
                return
        groups = list(groups_in(Form(_MOST_ABREAST)))
        self.lines, self.cells = (
            (),
            tuple(BoardCell(self._letter(unit), tuple(lines)) for unit, lines in groups),
        )

    def _show_lines(self, masked: Preview, wordings: Iterable[list[Group]]) -> None:
        """The first that fits. Words are given up before the size of the text is."""
        for groups in wordings:
            self._add_asides(masked, groups)
            lines = self._named(groups)
            self._layout = lay_out(lines, self.box, self.font, is_roomy(self._roster.monsters, {}))
            if self._layout.is_whole:
                break
        self.lines, self.cells = lines, ()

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

    def _groups(
        self, masked: Preview, monsters: list[Unit], candidate: Candidate | None, form: Form
    ) -> Iterator[Group]:
        told = set[BoardLine]()
        for monster in monsters:
            verdicts = self._verdicts(masked, candidate, monster) if candidate else None
            ordinary = None if self._is_last else verdicts
            # Twins share the sentence, unless it or its verdict differs.
            nature = list(self._nature(masked, monster, ordinary))
            is_named = bool(nature) and form.names_only and not _concerns_integer(masked, monster)
            further = [] if is_named or told.issuperset(nature) else [*nature]
            told.update(nature)
            if monster.ward:
                further.append(self._ward(masked, monster, verdicts, form))
            move = self._move(masked, monster, ordinary, form)
            if is_named:
                name = Span(f"  {nature[0].gist.text}", nature[0].gist.colour)
                move = move._replace(text=(*move.text, name))
            # A monster's lines stay together, so a move with more beneath it shares no row.
            yield monster, [move._replace(abreast=1) if further else move, *further]

    def _ward(self, masked: Preview, monster: Unit, verdicts: Verdicts | None, form: Form) -> BoardLine:
        """Where room is shortest, a cracked ward gives only its answer."""
        tr, is_shared = self._tr, form.abreast > 1
        gist = Span(_brief_ward(tr, monster.ward), theme.PINK)
        ward = gist.text if is_shared else requirement_text(tr, monster.ward)
        text = [Span(tr("battle.look.ward", ward=ward), theme.PINK)]
        if answer := crack_text(tr, masked, monster, "brief"):
            gist = Span(answer, theme.GOLD)
            crack = answer if is_shared or form.brief else crack_text(tr, masked, monster)
            text.append(Span(f"  {_unbroken(crack)}", theme.GOLD))
        finding = verdicts.of_ward(self._is_last) if verdicts else None
        return BoardLine("icon/ward", tuple(text), gist, finding)

    def _verdicts(self, masked: Preview, candidate: Candidate, monster: Unit) -> Verdicts:
        is_riddle = monster.ward or counterable_integer(masked, monster) is not None
        swiftness = candidate.swiftness(self.host.session, monster.id) if is_riddle else Swiftness()
        return Verdicts(masked, self._tr, candidate, monster, swiftness)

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

    def _letter(self, monster: Unit) -> str:
        """Among a few, who may have no letters, the name."""
        roster = self._roster
        if len(roster.monsters) <= FEW:
            return roster.short_name(self._tr, monster)
        return roster.letters[monster.id] or _BOSS_MARK

    def _named(self, groups: list[Group]) -> tuple[BoardLine, ...]:
        """The moves that share rows come first."""
        named = []
        for monster, lines in groups:
            name, letter = self._roster.name(self._tr, monster.id), self._letter(monster)
            for place, line in enumerate(lines):
                if place == 0:
                    who = letter if line.abreast == _MOST_ABREAST else name
                else:
                    who = letter if len(groups) > FEW else ""
                text = (Span(f"{who}  ", theme.GOLD), *line.text) if who else line.text
                named.append(line._replace(text=text, is_first=place == 0))
        return tuple(sorted(named, key=lambda line: line.abreast == 1))

    def _move(self, masked: Preview, monster: Unit, verdicts: Verdicts | None, form: Form) -> BoardLine:
        tr, threat = self._tr, threat_of(masked, monster)
        icon, colour = threat_icon(masked.content, threat), threat_colour(threat)
        terse = Span(threat_text(self._roster, tr, threat, "terse"), colour)
        if (
            form.abreast > 1
            and counterable_integer(masked, monster) is None
            and not (threat and threat.is_heavy)
        ):
            return BoardLine(icon, (terse,), Span("", colour), abreast=form.abreast, terse=terse)
        finding = verdicts.of_counter() if verdicts else None
        # A verdict takes room, which the spell's effects give up before its counter does.
        move = Span(threat_text(self._roster, tr, threat, "brief" if finding else "whole"), colour)
        text = [terse if form.brief else move]
        is_negative = bool(verdicts and verdicts.is_negative)
        advice, in_brief = (
            self._advice(masked, threat, is_negative) if threat and not self._is_last else ("", "")
        )
        if form.brief and finding:  # There is room for a verdict that matters, or else for the advice.
            finding, advice = (None, advice) if finding.is_good is None else (finding, "")
        if advice:
            text.append(Span(f"  {in_brief if form.brief or finding else advice}", theme.ICE))
        if has_hidden_nature(masked, monster) and not finding and has_met(self.host.session, "nature"):
            clue = _unbroken(hidden_nature_text(tr, masked, monster))
            text.append(Span(f"  {clue}", theme.MUTED))
        gist = Span(in_brief if threat and threat.answer is not None else "", theme.ICE)
        return BoardLine(icon, tuple(text), gist, finding, terse=terse)

    def _advice(self, masked: Preview, threat: Threat, for_negative: bool) -> tuple[str, str]:
        """What would stop the move, or why nothing can: in full, and in brief."""
        if threat.answer is None:
            return (other := self._other_advice(masked, threat)), other
        actor = masked.unit(self._roster.actor)
        hero = actor if isinstance(actor, Hero) and has_met(self.host.session, "swift") else None
        return counter_advice(self._tr, masked, threat, hero, for_negative)

    def _other_advice(self, masked: Preview, threat: Threat) -> str:
        tr, monster = self._tr, threat.monster
        if threat.hindrance:
            return ""
        if threat.intent.kind != "spell":
            return self._guard_advice(masked, threat) if threat.is_heavy else ""
        if not masked.powers.given_by(COUNTERING):
            return ""
        if counterable_integer(masked, monster) is not None:
            return tr("battle.intent.covered")
        return tr(
            f"battle.intent.{'unbreakable' if monster.chant and monster.chant.unbreakable else 'steady'}"
        )

    def _guard_advice(self, masked: Preview, threat: Threat) -> str:
        roster, target = self._roster, masked.unit(threat.intent.target)
        if target is None or target.down or is_guarding(masked, target):
            return ""
        turns = takewhile(lambda unit: unit != threat.monster.id, [roster.actor, *roster.next_turns()])
        # A chant takes the turn on which it lands.
        in_time = list(turns).count(target.id) > bool(target.chant) and not stopping_turn(masked, target)
        return self._tr("battle.intent.guard_it" if in_time else "battle.intent.too_soon")

    def _nature(self, masked: Preview, monster: Unit, verdicts: Verdicts | None) -> Iterator[BoardLine]:
        tr, finding = self._tr, verdicts.of_nature() if verdicts else None
        if game := game_of(masked, monster):
            rule = phase_rule(tr, game) or tr.description(game.power.row)
            state = Span(game_state(tr, game), theme.ICE)
            yield BoardLine("icon/nature", (Span(rule, theme.PARCHMENT),), Span("", theme.PARCHMENT))
            yield BoardLine("icon/think", (state,), Span(tr.name(game.power.row), theme.ICE), finding)
        elif held := monster.held(masked.row(monster).nature):
            row = masked.content.powers[held.id]
            last = (
                tr("battle.nature.last", n=short_signed(held.rolled[0]))
                if row.mechanic == "compare" and held.rolled
                else ""
            )
            text, gist = tr.description(row) + last, Span(tr.name(row), theme.PARCHMENT)
            yield BoardLine("icon/nature", (Span(text, theme.PARCHMENT),), gist, finding)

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
            return cell_places(self.box, len(self.cells))
        rows = zip(rows_of(self.lines), self._layout.rows, strict=False)
        return [place for row, box in rows for place in box.columns(row[0].abreast)[: len(row)]]


def _concerns_integer(masked: Preview, monster: Unit) -> bool:
    return bool(game_of(masked, monster)) or is_puzzle(masked, masked.row(monster))


def _unbroken(words: str) -> str:
    """So that no word of it is left on a line alone."""
    return words.replace(" ", "\N{NO-BREAK SPACE}")


def _brief_ward(tr: Translator, ward: Requirement) -> str:
    return tr("battle.brief_ward", phrases=phrases_text(tr, ward))
