"""The apprentice weighs their ideas by sense, temperament and habit, and proposes one."""

from integer_spell.rules.battle.ideas import Idea, ideas, is_hurt, judgement_of
from integer_spell.rules.battle.orders import objection
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.commands import Guard
from integer_spell.rules.state.party import Proposal, Situation, Tactic
from integer_spell.rules.state.units import Hero, Unit
from integer_spell.rules.vocabulary import Temperament

_LEANINGS: dict[Temperament, tuple[Tactic, ...]] = {
    "earnest": ("attack", "answer", "counter"),
    "bold": ("struggle",),
    "gentle": ("heal", "guard", "item"),
    "curious": ("experiment",),
}
# This many adoptions double a tactic's weight.
_HABIT_SCALE = 4


def situation_of(context: Context, apprentice: Unit) -> Situation:
    foes = context.opponents(apprentice)
    if any(is_hurt(hero) for hero in context.standing("party")):
        return "hurt"
    if any(foe.ward for foe in foes):
        return "ward"
    if any(foe.boss for foe in foes):
        return "boss"
    if apprentice.mp * 4 < apprentice.max_mp:
        return "drained"
    return "crowd" if len(foes) > 1 else "duel"


def propose(context: Context, apprentice: Unit) -> Proposal:
    """There is always one to make, since anyone who can act can guard."""
    assert isinstance(apprentice, Hero)
    situation = situation_of(context, apprentice)
    habits = context.run.party.habits.get(situation, {})

    def weight(idea: Idea) -> int:
        leaning = 2 if idea.tactic in _LEANINGS[apprentice.temperament] else 1
        return idea.weight * leaning * (_HABIT_SCALE + habits.get(idea.tactic, 0))

    possible = [
        idea for idea in ideas(context, apprentice) if not objection(context, apprentice, idea.action)
    ]
    while possible:
        idea = context.dice.weighted(possible, [weight(idea) for idea in possible])
        # Looking ahead is slow, so it is done only for the idea that has been drawn.
        if judgement_of(context).is_safe(context, apprentice, idea.action):
            return Proposal(idea.action, idea.tactic, idea.reason, situation)
        possible.remove(idea)
    return Proposal(Guard(), "guard", "brace", situation)
