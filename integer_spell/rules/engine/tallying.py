"""Counts what a command's events did, for feats to measure. No rule reads the tallies."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from integer_spell.arithmetic.conditions import digits_of
from integer_spell.arithmetic.primes import is_prime
from integer_spell.rules.state.events import battle, dungeon, kitchen, magic, party, theorems
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.run import LESSON_DEPTH, Run
from integer_spell.rules.state.units import Monster, Unit
from integer_spell.rules.tables.feats import Counted, Peak, mark_name

_COUNTED: dict[type[Event], Counted] = {
    battle.Countered: "counters",
    battle.WardBroken: "wards",
    dungeon.NemesisBeaten: "nemeses",
    party.GuestRose: "guests",
    party.LastTheoremCast: "last_theorems",
    party.ProposalAdopted: "proposals",
    theorems.TheoremStudied: "studies",
}
# Whatever follows one of these is no longer the doing of the spell or struggle before it.
_FRESH_STARTS = (magic.SpellCast, battle.Struggled, battle.TurnStarted, battle.RoundStarted)


class _Tallies:
    def __init__(self, numbers: dict[str, int]) -> None:
        self._numbers = numbers

    def count(self, measure: Counted, times: int = 1, of: str = "") -> None:
        for name in dict.fromkeys((measure, mark_name(measure, of))) if times else ():
            self._numbers[name] = self._numbers.get(name, 0) + times

    def reach(self, measure: Peak, number: int) -> None:
        if number > self._numbers.get(measure, 0):
            self._numbers[measure] = number


def tally(run: Run, events: Sequence[Event], units: Mapping[int, Unit]) -> None:
    """`units` are those of the battle that the command was given in. The lesson counts for nothing."""
    if run.depth == LESSON_DEPTH:
        return
    tallies = _Tallies(run.annals.tallies)
    foes = {unit.id: unit for unit in units.values() if isinstance(unit, Monster)}
    for event in events:
        if isinstance(event, battle.UnitJoined) and isinstance(event.unit, Monster):
            foes[event.unit.id] = event.unit
        # The closing words of a won book are nobody's last.
        if isinstance(event, party.LastWordsSaid) and event.words and run.phase == "fallen":
            tallies.count("last_words")
        _tally_event(tallies, event, foes.values())
    if not foes:
        return
    for deed, outcome in _deeds(events):
        felled = sum(isinstance(event, magic.Downed) and event.unit in foes for event in outcome)
        if isinstance(deed, battle.Struggled) and deed.actor not in foes:
            tallies.count("felled_by_struggles", felled)
        elif isinstance(deed, magic.SpellCast) and deed.caster not in foes:
            tallies.reach("felled_at_once", felled)
            tallies.count("felled_by_negatives", felled if deed.integer < 0 else 0)
            _tally_spell(tallies, deed.integer, outcome, foes)


def _tally_event(tallies: _Tallies, event: Event, foes: Collection[Monster]) -> None:
    match event:
        case _ if type(event) in _COUNTED:
            tallies.count(_COUNTED[type(event)])
        case battle.BattleWon():
            for foe in foes:
                tallies.count("bosses", int(foe.boss), of=foe.tag)
        case dungeon.DoorOpened(kind="rune_door"):
            tallies.count("rune_doors")
        case dungeon.CorpseChanged(how="laid_to_rest"):
            tallies.count("burials")
        case kitchen.CookingEnded(outcome="served"):
            tallies.count("meals")
            tallies.reach("stars", event.quality)
        case party.Succeeded(cause="age"):
            tallies.count("deaths_in_bed")
        case party.BondChanged():
            tallies.reach("bond", event.bond)
        case theorems.InkChanged():
            tallies.count("temperings", int(event.why == "temper"))
            tallies.reach("ink", event.ink)


def _deeds(events: Sequence[Event]) -> Iterator[tuple[Event, Sequence[Event]]]:
    """Each fresh start, with the events that follow it until the next."""
    starts = [place for place, event in enumerate(events) if isinstance(event, _FRESH_STARTS)]
    for start, end in zip(starts, [*starts[1:], len(events)], strict=False):
        yield events[start], events[start + 1 : end]


def _tally_spell(tallies: _Tallies, integer: int, outcome: Sequence[Event], foes: Collection[int]) -> None:
    fired = [event for event in outcome if isinstance(event, theorems.TheoremFired)]
    tallies.reach("theorems_at_once", len({event.theorem for event in fired}))
    tallies.reach("multiplier", int(fired[-1].total) if fired else 0)
    tallies.count("rewinds", sum(isinstance(event, battle.Rewound) for event in outcome))
    if any(isinstance(e, magic.HpChanged) and e.unit in foes and e.change < 0 for e in outcome):
        tallies.reach("digits", len(digits_of(integer)))
        tallies.reach("prime", abs(integer) if is_prime(abs(integer)) else 0)
