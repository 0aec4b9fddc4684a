"""What the apprentice says. A line's key may be followed by `_2`, `_3` and so on, which take turns.

One that is followed by a step of bond, as `victory_devoted` is, joins them at that step.
"""

from collections import Counter
from weakref import WeakKeyDictionary

from integer_spell.content.locale import Translator
from integer_spell.rules.battle.ideas import is_hurt
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.commands import Cast, UseItem
from integer_spell.rules.state.events import battle as b
from integer_spell.rules.state.events import magic as m
from integer_spell.rules.state.events import party as p
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.party import Proposal
from integer_spell.rules.state.units import APPRENTICE, MASTER
from integer_spell.ui.screens.battle.game_words import is_shut_to
from integer_spell.ui.screens.battle.roster import Roster
from integer_spell.ui.shared.words import integer_of_cast

# These come up on nearly every turn, so they are remarked on once in a battle.
_ROUTINE = ("adopted", "obeys")
# Reasons that a joyful line beside them would contradict.
_WORRIES = ("brace", "heavy_blow", "escape", "mend", "remedy", "breath")
_QUESTION_ENDS = ("?", "？", "か。")
# Small talk, which is left unsaid rather than repeated within so many lines.
_DISPENSABLE = (*_ROUTINE, "victory", "victory_sour", "ward_broken", "hiding", "slighted", "alone")
_STALE_FOR = 24


class Sayings:
    """When each line was last said. It outlasts a battle, and is not saved."""

    def __init__(self) -> None:
        self._count = 0
        self._last: dict[str, int] = {}
        # The occasion of the last proposal, and the keys of its reason and of the mood around that.
        self.proposed: tuple[object, str, str | None] = None, "", None

    def take(self, keys: list[str]) -> str:
        """The one that has gone longest unsaid."""
        key = min(keys, key=lambda each: self._last.get(each, 0))
        self._count += 1
        self._last[key] = self._count
        return key

    def take_fresh(self, keys: list[str]) -> str | None:
        fresh = [key for key in keys if key not in self._last or self._count - self._last[key] >= _STALE_FOR]
        return self.take(fresh) if fresh else None


_sayings: WeakKeyDictionary[Context, Sayings] = WeakKeyDictionary()


class ApprenticeVoice:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        # In a resumed battle they may have, for all that is known.
        self._has_acted = bool(roster.order)
        self._said: Counter[str] = Counter()
        self._sayings = _sayings.setdefault(roster.context, Sayings())

    def proposal(self, tr: Translator, proposal: Proposal) -> str:
        """The reason for a proposal, worded for their mood. It keeps its words for as long as it stands."""
        roster, sayings, reason = self._roster, self._sayings, self._reason(proposal)
        occasion = roster.context.run.battles, roster.round, roster.mood_name, proposal, reason
        if sayings.proposed[0] != occasion:
            key = sayings.take(self._keys(tr, reason))
            sayings.proposed = occasion, key, self._mood_around(tr, proposal, tr(key))
        _, key, mood = sayings.proposed
        return tr(mood, reason=tr(key)) if mood else tr(key)

    def _mood_around(self, tr: Translator, proposal: Proposal, reason: str) -> str | None:
        roster = self._roster
        in_danger = proposal.situation == "hurt" and proposal.tactic in ("heal", "item", "flee")
        is_worried = proposal.reason in _WORRIES or any(map(is_hurt, roster.heroes))
        rings_false = roster.mood_name == "joyful" and is_worried
        if in_danger or rings_false or roster.mourning or roster.mood_name == "content":
            return None
        keys = self._keys(tr, roster.mood_name)
        # A mood's first line goes before the reason, and so leaves a question last.
        return self._sayings.take_fresh(keys[:1] if reason.endswith(_QUESTION_ENDS) else keys)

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
            if foe and is_shut_to(masked, foe, integer_of_cast(masked.run, action)):
                return "no_solution"
        return reason

    def remark(self, tr: Translator, event: Event) -> str:
        """The apprentice's comment on an event, or an empty string."""
        self._has_acted |= isinstance(event, b.TurnStarted) and event.unit == APPRENTICE
        if not self._roster.apprentice or not (topic := self._topic(event)):
            return ""
        self._said[topic] += 1
        if topic in _ROUTINE and self._said[topic] > 1:
            return ""
        take = self._sayings.take_fresh if topic in _DISPENSABLE else self._sayings.take
        return tr(key) if (key := take(self._keys(tr, topic))) else ""

    def plea(self, tr: Translator) -> str:
        """What the apprentice says after a victory that has left one of the pair down."""
        return tr(self._keys(tr, "plea" if self._roster.units[MASTER].down else "fading")[0])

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
            case b.BattleWon() if not units[MASTER].down and self._has_acted:
                return "victory_sour" if self._roster.mood_name in ("sulking", "uneasy") else "victory"
        return ""

    def _keys(self, tr: Translator, topic: str) -> list[str]:
        apprentice = self._roster.apprentice
        assert apprentice is not None
        keys = [f"battle.voice.{apprentice.temperament}.{topic}"]
        while tr.has(another := f"{keys[0]}_{len(keys) + 1}"):
            keys.append(another)
        if tr.has(bonded := f"{keys[0]}_{self._roster.closeness}"):
            keys.append(bonded)
        return keys
