"""Finds the fight that the README's animations show, by letting the skilled bot play with nothing drawn."""

import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

from integer_spell.bots.skilled import Skilled
from integer_spell.rules.engine.itinerary import REGION_FLOORS
from integer_spell.rules.state.commands import Adopt, Cast, Move
from integer_spell.rules.state.events.battle import TurnKept, WardBroken
from integer_spell.rules.state.events.magic import Downed
from integer_spell.rules.state.events.theorems import TheoremFired
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.units import FIRST_MONSTER, MASTER
from integer_spell.storage.session import Session

FEWEST_THEOREMS, FEWEST_FOES = 4, 2
STEPS_FILMED, MOST_TURNS = 8, 3
MOST_RUNS, DEEPEST = 12, 14


class Fight(NamedTuple):
    """The commands of a run up to the walk, the walk into the fight, and its turns up to the great cast."""

    seed: int
    before: list
    walk: list
    turns: list
    theorems: int
    # Whether the cast also keeps the turn or breaks a ward.
    has_flourish: bool
    # What the film must end with, or its keys have gone astray.
    hp_after: list


def hp_of(run):
    return [unit.hp for unit in (*run.party.heroes, *(run.battle.monsters if run.battle else ()))]


@cache
def locked_at_first():
    """The film is played from a new save folder, and must be offered the same theorems."""
    with tempfile.TemporaryDirectory() as folder, Session.open(Path(folder)) as session:
        session.start(0, lesson=False)
        return session.run.locked


def theorems_of_a_kill(events):
    """How many the master's cast fired before a monster fell to it. 0 if none fell."""
    fired = 0
    for event in events:
        if isinstance(event, Downed) and event.unit >= FIRST_MONSTER:
            return fired
        fired += isinstance(event, TheoremFired) and event.unit == MASTER
    return 0


def fights_of(seed):
    session, bot, sent = Session.in_memory(), Skilled(), []
    session.start(seed, lesson=False)
    run, began, refused = session.run, 0, False
    run.locked = locked_at_first()
    while not run.is_over and run.phase != "fallen" and run.depth <= DEEPEST:
        command = (bot.recover if refused else bot.choose)(session.game)
        battle = run.battle if run.phase == "battle" else None
        is_typed = battle and battle.actor_id == MASTER and isinstance(command, Cast) and command.slot is None
        # In the first region, cards that introduce ideas would open over the fight.
        is_crowd = (
            battle and run.depth > REGION_FLOORS and len(session.game.standing("monsters")) >= FEWEST_FOES
        )
        try:
            events, refused = session.send(command), False
        except Refused:
            refused = True
            continue
        sent.append(command)
        if not battle:
            began = len(sent)
        elif is_typed and is_crowd and (fired := theorems_of_a_kill(events)) >= FEWEST_THEOREMS:
            start = began
            while start > began - STEPS_FILMED and isinstance(sent[start - 1], Move):
                start -= 1
            turns = sent[began:]
            if start < began and len(turns) <= MOST_TURNS and all(isinstance(t, Cast | Adopt) for t in turns):
                has_flourish = any(isinstance(event, TurnKept | WardBroken) for event in events)
                yield Fight(seed, sent[:start], sent[start:began], turns, fired, has_flourish, hp_of(run))


def good_fight():
    """The first with a flourish, or failing that the one that fires most theorems."""
    plain = []
    for seed in range(MOST_RUNS):
        for fight in fights_of(seed):
            if fight.has_flourish:
                return fight
            plain.append(fight)
    if not plain:
        raise LookupError(f"in {MOST_RUNS} runs, no typed integer fires {FEWEST_THEOREMS} theorems and kills")
    return max(plain, key=lambda fight: (fight.theorems, -len(fight.turns)))
