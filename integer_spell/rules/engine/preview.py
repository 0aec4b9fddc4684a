"""A copy of the run to try an action on by the real rules, with what the pair do not know masked out."""

from collections import ChainMap
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, cast

from msgspec.structs import replace

from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.bestiary import has_hidden_nature
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.law import Law
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.magic import Magic
from integer_spell.rules.state.run import Run
from integer_spell.rules.state.spellbook import Page, Spellbook
from integer_spell.rules.state.units import Unit
from integer_spell.rules.vocabulary import ELEMENTS, Element

_NO_RESISTANCE = Fraction(0)


class _KnownLaw(Law):
    """An integer does what its page says, and an undiscovered one nothing, or `by_parity` what any would."""

    def __init__(self, law: Law, book: Spellbook, by_parity: bool) -> None:
        super().__init__(law.key, {})
        # So that a slot which keeps an added trait shows it.
        self.effects = law.effects
        self._book, self._by_parity = book, by_parity

    def _classify(self, n: int) -> Magic:
        known = self._book.known(n)
        if not known and self._by_parity:
            return super()._classify(n)
        return Magic(
            n, tuple(e for e in ELEMENTS if e in known), tuple(e for e in known if e not in ELEMENTS)
        )


class _NewPages(ChainMap[int, Page]):
    """New pages are written to the empty dict in front, so a long notebook costs nothing."""

    def get(self, key: int, default: Any = None) -> Any:
        """A chain's own is five times slower, and every integer that is weighed is looked up."""
        new, old = self.maps
        return new[key] if key in new else old.get(key, default)


class _KindDice(Dice):
    """Every chance comes off, and is noted. Rolls come from `rolls`, and then are 0."""

    events: list[Event]
    rolls: list[int]
    # The last chance or roll that was asked for, by the number of events before it. A roll counts as 0.
    asked: dict[int, Fraction | int]

    def roll(self, highest: int) -> int:
        self.asked[len(self.events)] = 0
        return min(self.rolls.pop(0), highest) if self.rolls else 0

    def chance(self, probability: Fraction | int) -> bool:
        self.asked[len(self.events)] = probability
        return probability > 0


class Preview(Context):
    """With `learned`, for a player who has the law and the chains by heart.

    Untried resistances and unseen natures stay masked.
    """

    def __init__(
        self, real: Context, *, learned: bool = False, by_parity: bool = False, rolls: Sequence[int] = ()
    ) -> None:
        self.world, self.content, self.tuning = real.world, real.content, real.tuning
        self.powers, self.law = real.powers, real.law
        if not learned:
            self.law = _KnownLaw(real.law, real.run.book, by_parity)
            seen = {
                chain: row for chain, row in real.content.chains.items() if chain in real.run.scored_chains
            }
            self.content = replace(real.content, chains=seen)
        self.hides_a_chain = len(self.content.chains) < len(real.content.chains)
        self.events, self.reacting, self.deeds_done, self.next_phase = [], [], 0, None
        self.run = _copy_for_one_action(real.run)
        self.chances_asked: dict[int, Fraction | int] = {}
        self.dice = self.run.dice = _KindDice(0, self.events, list(rolls), self.chances_asked)
        self._bestiary = real.run.bestiary
        # The number of events before a resistance that has never been tried was first taken as none.
        self.guessed_at: int | None = None
        self.hides_a_nature = False
        for monster in self.run.battle.monsters if self.run.battle else ():
            if monster.powers and has_hidden_nature(self, monster):
                monster.drop(self.row(monster).nature)
                self.hides_a_nature |= not monster.down

    def natural_resistance(self, unit: Unit, element: Element) -> Fraction:
        lore = self._bestiary.get(unit.tag)
        if unit.side == "party" or (lore and element in lore.elements):
            return super().natural_resistance(unit, element)
        if self.guessed_at is None:
            self.guessed_at = len(self.events)
        return _NO_RESISTANCE

    def twin(self, unit: Unit) -> Unit:
        found = self.unit(unit.id)
        assert found is not None
        return found


def _copy_for_one_action(run: Run) -> Run:
    """Whatever an action can change is copied, and the rest is shared."""
    party, battle = run.party, run.battle
    pages = cast(dict[int, Page], _NewPages({}, run.book.pages))
    return replace(
        run,
        party=replace(
            party,
            master=party.master.snapshot(),
            apprentice=party.apprentice and party.apprentice.snapshot(),
            guest=party.guest and party.guest.snapshot(),
            items=dict(party.items),
        ),
        battle=battle
        and replace(
            battle,
            monsters=[monster.snapshot() for monster in battle.monsters],
            history=list(battle.history),
            rewound=list(battle.rewound),
            mp_spent=dict(battle.mp_spent),
            scored_wards=list(battle.scored_wards),
        ),
        floor=replace(run.floor),
        book=replace(run.book, pages=pages),
        annals=replace(run.annals, score=dict(run.annals.score)),
        bestiary=dict(run.bestiary),
        scored_effects=list(run.scored_effects),
        scored_chains=list(run.scored_chains),
    )
