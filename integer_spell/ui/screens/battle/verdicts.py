"""Whether an integer would counter a monster, break its ward or wake its nature, in a few words each."""

from typing import NamedTuple

from integer_spell.arithmetic.conditions import Requirement, meets
from integer_spell.content.locale import Translator
from integer_spell.rules.engine.casting import casting_of
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.counters import counterable_integer, counters, round_number
from integer_spell.rules.engine.focus import half_focus
from integer_spell.rules.engine.mechanic import Active
from integer_spell.rules.engine.natures import (
    breaks_ward,
    game_of,
    interceptor,
    landing_integer,
    readings,
    verdict_on,
)
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.engine.questions import answering
from integer_spell.rules.mechanics.number_natures import Conditional
from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.units import Hero, Unit
from integer_spell.rules.theorems.conditions import Moment
from integer_spell.rules.theorems.proving import is_chanted
from integer_spell.storage.session import Session
from integer_spell.ui.base import theme
from integer_spell.ui.screens.battle.clues import may_be_spoilt
from integer_spell.ui.screens.battle.game_words import game_working, strike_back
from integer_spell.ui.shared.theorems.reading import moment_for
from integer_spell.ui.shared.theorems.swift import Swiftness, swiftness_of, swiftness_text, told
from integer_spell.ui.shared.words import integer_of_cast, short_signed, ward_share_text


class Candidate(NamedTuple):
    """An integer that the player is typing or aiming."""

    caster: int
    integer: int
    # None until it is chosen.
    strength: int | None = None
    target: int | None = None
    # The effect that its slot was tempered with, and whether it is the apprentice's proposal.
    kept: str = ""
    adopted: bool = False

    def moment(self, context: Context, hero: Hero) -> Moment:
        """`context` is the run itself, since the roster keeps no chain that is half made."""
        return moment_for(
            context, hero, self.integer, strength=self.strength or 0,
            target=context.unit(self.target), kept=self.kept, adopted=self.adopted,
        )  # fmt: skip

    def swiftness(self, session: Session, foe: int | None = None) -> Swiftness:
        """At its target, or with none yet at `foe`."""
        hero, aimed = (
            session.game.unit(self.caster),
            self._replace(target=foe if self.target is None else self.target),
        )
        if not isinstance(hero, Hero) or session.run.battle is None or aimed.target is None:
            return Swiftness()
        return told(session, swiftness_of(aimed.moment(session.game, hero), self.integer))


def candidate_of(context: Context, caster: Unit, cast: Cast) -> Candidate:
    proposal = context.run.battle and context.run.battle.proposal
    return Candidate(
        caster.id, integer_of_cast(context.run, cast), cast.strength,
        cast.target if isinstance(cast.target, int) else None,
        casting_of(context, caster, cast).kept, bool(proposal and proposal.action == cast),
    )  # fmt: skip


class Finding(NamedTuple):
    text: str
    # None if it makes no difference.
    is_good: bool | None = None

    @property
    def colour(self) -> theme.Colour:
        return theme.MUTED if self.is_good is None else theme.GOOD if self.is_good else theme.BAD


class Verdicts:
    """`masked` keeps them from telling of a nature that has not been seen."""

    def __init__(
        self, masked: Preview, tr: Translator, candidate: Candidate, monster: Unit, swiftness: Swiftness
    ) -> None:
        caster = masked.unit(candidate.caster)
        assert caster is not None
        self._masked, self._tr, self._candidate, self._caster = masked, tr, candidate, caster
        self._monster, self._swiftness = masked.twin(monster), swiftness
        self._landed = landing_integer(masked, caster, candidate.integer, self._monster)
        self._least = half_focus(masked, caster)
        self._is_chanted = is_chanted(masked, caster, candidate.integer, candidate.strength or 0)
        self._is_weak = candidate.strength is not None and candidate.strength < self._least
        self.is_negative = candidate.integer < 0

    def _finding(self, key: str, is_good: bool | None = None, /, **values: object) -> Finding:
        return Finding(
            self._tr(f"battle.verdict.{key}", n=short_signed(self._landed), least=self._least, **values),
            is_good,
        )

    def _unsigned(self, finding: Finding, is_by_remainder: bool) -> Finding:
        """A negative integer has another remainder in school, so the player is told which is meant."""
        if is_by_remainder and self._landed < 0:
            return finding._replace(text=self._tr("battle.verdict.unsigned", finding=finding.text))
        return finding

    def of_counter(self) -> Finding | None:
        against = counterable_integer(self._masked, self._monster)
        if against is None:
            return None
        total = short_signed(self._landed + against)
        if not counters(self._landed, against):
            return self._of_miss(against)
        if interceptor(self._masked, self._caster, self._monster):
            return self._finding("covered", False)
        if self._candidate.strength and self._is_chanted:
            return self._finding("too_slow", False)
        if self._is_weak:
            return self._finding("too_weak", False)
        if self._candidate.target not in (None, self._monster.id):
            return self._finding("if_aimed")
        key = "should_counter" if may_be_spoilt(self._masked) else "counters"
        if progress := swiftness_text(self._tr, self._masked, self._swiftness):
            return self._finding(f"{key}_swift", True, progress=progress)
        return self._finding(key, True, total=total)

    def _of_miss(self, against: int) -> Finding | None:
        candidate, total = self._candidate, self._landed + against
        if candidate.target in (None, self._monster.id) and not candidate.adopted:
            if total == 0:
                return self._finding("sum_zero", False)
            if counters(
                landing_integer(self._masked, self._caster, -candidate.integer, self._monster), against
            ):
                return self._finding("other_sign", False, other=short_signed(-candidate.integer))
        # The sum helps only while the integer is being typed. After that, the move needs the room.
        if candidate.strength is None:
            return self._finding("no_counter", total=short_signed(total), round=round_number(against))
        return None

    def of_ward(self, is_last: bool) -> Finding | None:
        """`is_last` for the last theorem, which nothing bends and which harms whatever its parity."""
        ward = self._monster.ward
        if not ward or isinstance(self._masked.unit(self._candidate.target), Hero):
            return None
        integer = self._candidate.integer if is_last else self._landed
        if not meets(ward, integer):
            # The share is for a spell that is aimed at it. One that spreads is stopped outright.
            key = "ward_holds" if self._candidate.target in (None, self._monster.id) else "ward_unmet"
            holds = self._finding(key, False, share=ward_share_text(self._masked))
            return self._unsigned(holds, _asks_remainder(ward))
        if is_last:
            return Finding(self._tr("battle.verdict.ward_breaks", n=short_signed(integer)), True)
        if not breaks_ward(self._masked, self._monster, self._landed):
            return self._finding("ward_healed", False)
        is_swift = self._swiftness.keeps_turn and self._candidate.target in (None, self._monster.id)
        key = "should_break" if may_be_spoilt(self._masked) else "ward_breaks"
        return self._finding(f"{key}_swift" if is_swift else key, True)

    def of_nature(self) -> Finding | None:
        masked, monster = self._masked, self._monster
        is_aimed_at = self._candidate.target in (None, monster.id)
        if game := game_of(masked, monster):
            return self._of_game(game) if is_aimed_at else None
        judges = answering(masked, monster, "verdict")
        by_remainder = any(_asks_remainder(each.power.row.condition) for each in judges)
        if is_aimed_at and any(
            active.bearer is monster
            for active, _ in readings(masked, self._caster, self._candidate.integer, monster)
        ):
            return self._finding("lands_as", False)
        if is_aimed_at and (verdict := verdict_on(masked, monster, self._landed)):
            return self._unsigned(self._finding(f"wakes_{verdict}", verdict == "good"), by_remainder)
        for active in answering(masked, monster, "on_chant"):
            if active.power.row.condition and meets(active.power.row.condition, self._candidate.integer):
                chanted = self._candidate.strength is None or self._is_chanted
                return self._finding("wakes_if_chanted", False if chanted else None)
        if not (is_aimed_at and judges):
            return None
        return self._unsigned(self._finding("sleeps" if any(map(_helps, judges)) else "safe"), by_remainder)

    def _of_game(self, game: Active) -> Finding:
        if self._is_weak:
            return self._finding("too_weak_to_play", False)
        finding = self._of_play(game)
        if harm := strike_back(game, self._caster, self._landed):
            assert isinstance(self._caster, Hero)
            return self._finding("struck", False, finding=finding.text, name=self._caster.name, harm=harm)
        return finding

    def _of_play(self, game: Active) -> Finding:
        if abs(self._landed) in game.held.used:
            return self._finding("used_open") if game.held.count else self._finding("used", False)
        solves = verdict_on(self._masked, self._monster, self._landed) is not None
        working = game_working(self._tr, game, self._landed, solves)
        if game.held.count and not solves:
            finding = self._finding("open", working=working)
        else:
            finding = self._finding("solves" if solves else "unsolved", solves, working=working)
        return self._unsigned(finding, game.power.row.mechanic == "clock")


def _helps(nature: Active) -> bool:
    return isinstance(nature.mechanic, Conditional) and nature.mechanic.worth(nature) == "good"


def _asks_remainder(requirement: Requirement) -> bool:
    return any(each.kind == "remainder" for each in requirement)
