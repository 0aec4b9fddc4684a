"""The lines that the board has for each monster: its next move, its nature and its ward."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from integer_spell.arithmetic.conditions import Requirement
from integer_spell.content.locale import Translator
from integer_spell.content.wording import phrases_text, requirement_text
from integer_spell.rules.battle.threats import Threat, threat_of
from integer_spell.rules.engine.bestiary import has_hidden_nature
from integer_spell.rules.engine.counters import counterable_integer
from integer_spell.rules.engine.holding import is_guarding
from integer_spell.rules.engine.natures import game_of, is_puzzle
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.engine.questions import stopping_turn
from integer_spell.rules.state.units import Hero, Unit
from integer_spell.rules.tables.powers import COUNTERING
from integer_spell.storage.session import Session
from integer_spell.ui.base import theme
from integer_spell.ui.base.text.spans import Span
from integer_spell.ui.screens.battle.clues import crack_text, hidden_nature_text
from integer_spell.ui.screens.battle.counter_advice import counter_advice
from integer_spell.ui.screens.battle.crowd_board import (
    BoardLine,
)
from integer_spell.ui.screens.battle.game_words import game_state, phase_rule
from integer_spell.ui.screens.battle.intent_words import threat_colour, threat_icon, threat_text
from integer_spell.ui.screens.battle.roster import Roster
from integer_spell.ui.screens.battle.verdicts import Candidate, Finding, Verdicts
from integer_spell.ui.shared.chains import OpenChain
from integer_spell.ui.shared.ideas import has_met
from integer_spell.ui.shared.lesson import in_lesson
from integer_spell.ui.shared.theorems.swift import Swiftness
from integer_spell.ui.shared.words import short_signed

Group = tuple[Unit, list[BoardLine]]


class Form(NamedTuple):
    """How the board saves room."""

    # How many share a row, of the moves that the pair can do nothing special about.
    abreast: int
    # Whether a nature that does not concern the integer is only named, beside its monster's move.
    names_only: bool = False
    # Whether every move, and what would stop it, is told in the fewest words.
    brief: bool = False


class BoardWriter:
    """`is_last` while the last theorem is being chosen, when only wards have a verdict."""

    def __init__(self, roster: Roster, tr: Translator, session: Session, is_last: bool) -> None:
        self._roster, self._tr, self._session, self._is_last = roster, tr, session, is_last

    def groups(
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
            if is_named and (name := nature[0].labelled):
                move = move._replace(text=(*move.text, Span(f"  {_unbroken(name.text)}", name.colour)))
            # A monster's lines stay together, so a move with more beneath it shares no row.
            yield monster, [move._replace(abreast=1) if further else move, *further]

    def chain(self, chain: OpenChain, candidate: Candidate | None) -> BoardLine:
        """What would finish it, and whether the integer does."""
        tr, row = self._tr, None
        if candidate and candidate.target in (None, chain.foe.id):
            row = chain.finished_by(self._session, candidate.integer, candidate.strength or 0, candidate.kept)
        finding = Finding(tr("battle.chain.finishes", chain=tr.name(row)), True) if row else None
        text = Span(chain.text(tr), theme.ICE)
        return BoardLine("icon/chain", (text,), Span("", theme.ICE), finding)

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
        labelled = Span(tr("battle.look.ward", ward=gist.text), gist.colour)
        return BoardLine("icon/ward", tuple(text), gist, finding, labelled=labelled)

    def _verdicts(self, masked: Preview, candidate: Candidate, monster: Unit) -> Verdicts:
        is_riddle = monster.ward or counterable_integer(masked, monster) is not None
        swiftness = candidate.swiftness(self._session, monster.id) if is_riddle else Swiftness()
        return Verdicts(masked, self._tr, candidate, monster, swiftness)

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
        if has_hidden_nature(masked, monster) and not finding and has_met(self._session, "nature"):
            clue = _unbroken(hidden_nature_text(tr, masked, monster))
            text.append(Span(f"  {clue}", theme.MUTED))
        gist = Span(in_brief if threat and threat.answer is not None else "", theme.ICE)
        return BoardLine(icon, tuple(text), gist, finding, terse=terse)

    def _advice(self, masked: Preview, threat: Threat, for_negative: bool) -> tuple[str, str]:
        """What would stop the move, or why nothing can: in full, and in brief."""
        if threat.answer is None:
            return (other := self._other_advice(masked, threat)), other
        actor = masked.unit(self._roster.actor)
        hero = actor if isinstance(actor, Hero) and has_met(self._session, "swift") else None
        return counter_advice(self._tr, masked, threat, hero, for_negative)

    def _other_advice(self, masked: Preview, threat: Threat) -> str:
        tr, monster = self._tr, threat.monster
        if threat.hindrance:
            return ""
        if threat.intent.kind != "spell":
            # While a sign says what to do, the board does not say otherwise.
            return self._guard_advice(masked, threat) if threat.is_heavy and not masked.is_teaching else ""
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
            rule = Span(phase_rule(tr, game) or tr.description(game.power.row), theme.PARCHMENT)
            state = Span(game_state(tr, game), theme.ICE)
            yield BoardLine("icon/nature", (rule,), rule)
            yield BoardLine("icon/think", (state,), state, finding)
        elif (held := monster.held(masked.row(monster).nature)) and not in_lesson(masked.run):
            row = masked.content.powers[held.id]
            last = (
                tr("battle.nature.last", n=short_signed(held.rolled[0]))
                if row.mechanic == "compare" and held.rolled
                else ""
            )
            text, gist = tr.description(row) + last, Span(tr.name(row), theme.PARCHMENT)
            labelled = Span(tr("battle.nature.named", name=gist.text), theme.PARCHMENT)
            yield BoardLine("icon/nature", (Span(text, theme.PARCHMENT),), gist, finding, labelled=labelled)


def _concerns_integer(masked: Preview, monster: Unit) -> bool:
    return bool(game_of(masked, monster)) or is_puzzle(masked, masked.row(monster))


def _unbroken(words: str) -> str:
    """So that no word of it is left on a line alone."""
    return words.replace(" ", "\N{NO-BREAK SPACE}")


def _brief_ward(tr: Translator, ward: Requirement) -> str:
    return tr("battle.brief_ward", phrases=phrases_text(tr, ward))
