"""What the apprentice says. A line's key may be followed by `_2`, `_3` and so on, which take turns.

One that is followed by a step of bond, as `victory_devoted` is, joins them at that step.
"""

from collections import Counter

from integer_spell.content.locale import Translator
from integer_spell.rules.battle.ideas import is_hurt
from integer_spell.rules.engine.natures import game_of, verdict_on
from integer_spell.rules.state.commands import Cast, UseItem
from integer_spell.rules.state.events import battle as b
from integer_spell.rules.state.events import magic as m
from integer_spell.rules.state.events import party as p
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.party import Proposal
from integer_spell.rules.state.units import APPRENTICE, MASTER
from integer_spell.ui.screens.battle.roster import Roster
from integer_spell.ui.shared.words import integer_of_cast

# These come up on nearly every turn, so they are remarked on once in a battle.
_ROUTINE = ("adopted", "obeys")
_QUESTION_ENDS = ("?", "？", "か。")


class ApprenticeVoice:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._said: Counter[str] = Counter()

    def proposal(self, tr: Translator, proposal: Proposal) -> str:
        """The reason for a proposal, worded for their mood. The variant is fixed for the round."""
        roster = self._roster
        turn = roster.round + roster.context.run.battles
        reason = self._line(tr, self._reason(proposal), turn)
        in_danger = proposal.situation == "hurt" and proposal.tactic in ("heal", "item", "flee")
        plainly = roster.mood_name == "content" or (roster.mood_name == "joyful" and turn % 2)
        is_losing = roster.mood_name == "joyful" and any(map(is_hurt, roster.heroes))
        if in_danger or is_losing or roster.mourning or plainly:
            return reason
        # A mood's first line goes before the reason, and so leaves a question last.
        variant = 0 if reason.endswith(_QUESTION_ENDS) else turn // 2
        return self._line(tr, roster.mood_name, variant, reason=reason)

    def _reason(self, proposal: Proposal) -> str:
        """Theirs, unless its usual words would be wrong for this target."""
        action, reason = proposal.action, proposal.reason
        if (
            reason in ("mend", "remedy")
            and isinstance(action, Cast | UseItem)
            and action.target == APPRENTICE
        ):
            return f"{reason}_self"
        if reason in ("weakness", "trusted_spell") and isinstance(action, Cast):
            masked = self._roster.masked()
            foe = masked.unit(action.target) if isinstance(action.target, int) else None
            is_shut = foe and (game := game_of(masked, foe)) and not game.held.count
            if foe and is_shut and not verdict_on(masked, foe, integer_of_cast(masked.run, action)):
                return "no_solution"
        return reason

    def remark(self, tr: Translator, event: Event) -> str:
        """The apprentice's comment on an event, or an empty string."""
        if not self._roster.apprentice or not (topic := self._topic(event)):
            return ""
        self._said[topic] += 1
        if topic in _ROUTINE and self._said[topic] > 1:
            return ""
        return self._line(tr, topic, self._said[topic] + self._roster.context.run.battles)

    def plea(self, tr: Translator) -> str:
        """What the apprentice says after a victory that has left one of the pair down."""
        return self._line(tr, "plea" if self._roster.units[MASTER].down else "fading", 0)

    def _topic(self, event: Event) -> str:
        units = self._roster.units
        if isinstance(event, m.Downed) and event.unit == APPRENTICE:
            return "falls"
        if units[APPRENTICE].down:
            return ""
        if units[MASTER].down and isinstance(event, p.ProposalAdopted | b.WardBroken):
            return ""
        match event:
            case p.ProposalAdopted():
                return "adopted"
            case p.ProposalDeclined():
                return "slighted" if event.taken_badly else "obeys"
            case p.ActedAlone() if event.proposal.reason == "curious":
                return "alone_curious"
            case p.ActedAlone():
                return "alone" if self._roster.mood_name in ("sulking", "uneasy") else "alone_eager"
            case p.Rescued():
                return f"rescue_{event.how}"
            case p.MoodChanged(why="hiding"):
                return "hiding"
            case m.Downed() if event.unit == MASTER:
                return "master_falls"
            case m.Raised() if event.unit in (MASTER, APPRENTICE):
                return "master_rises" if event.unit == MASTER else "rises"
            case b.WardBroken():
                return "ward_broken"
            case b.BattleWon() if not units[MASTER].down and any(unit.boss for unit in units.values()):
                return "victory_boss"
            case b.BattleWon() if not units[MASTER].down:
                return "victory_sour" if self._roster.mood_name in ("sulking", "uneasy") else "victory"
        return ""

    def _line(self, tr: Translator, topic: str, turn: int, **values: str) -> str:
        apprentice = self._roster.apprentice
        assert apprentice is not None
        keys = [f"battle.voice.{apprentice.temperament}.{topic}"]
        while tr.has(another := f"{keys[0]}_{len(keys) + 1}"):
            keys.append(another)
        if tr.has(bonded := f"{keys[0]}_{self._roster.closeness}"):
            keys.append(bonded)
        return tr(keys[turn % len(keys)], **values)
