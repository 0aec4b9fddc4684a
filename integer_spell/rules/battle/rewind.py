"""The rewind of 6, and the record of each round's start that it returns to."""

from msgspec.structs import replace

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.battle import RoundStart
from integer_spell.rules.state.events.battle import Rewound
from integer_spell.rules.state.units import APPRENTICE, GUEST, Unit


def remember_round(context: Context) -> None:
    battle = context.battle
    heroes = [hero.snapshot() for hero in context.run.party.heroes]
    monsters = [monster.snapshot() for monster in battle.monsters]
    growth = {held.id: held.uses for held in context.run.party.theorems if held.uses}
    battle.history.append(
        RoundStart(heroes, monsters, battle.order, battle.link, dict(battle.mp_spent), growth)
    )


def rewind(context: Context, caster: Unit, strength: int, cost: int) -> None:
    """Every unit is replaced by its earlier self, so look units up again by id afterwards."""
    battle, party = context.battle, context.run.party
    battle.rewound.append(caster.side)
    is_same_round = strength >= battle.round
    battle.round = min(strength, battle.round)
    del battle.history[battle.round :]
    start = battle.history[-1]
    party.master, *others = [hero.snapshot() for hero in start.heroes]
    party.apprentice = next((hero for hero in others if hero.id == APPRENTICE), None)
    party.guest = next((hero for hero in others if hero.id == GUEST), None)
    party.theorems = tuple(replace(held, uses=start.growth.get(held.id, 0)) for held in party.theorems)
    # Intents are drawn by id, so those who have joined since must have the same ids if they join again.
    if joined := battle.monsters[len(start.monsters) :]:
        context.run.floor.next_id = joined[0].id
    battle.monsters = [monster.snapshot() for monster in start.monsters]
    battle.order, battle.link = start.order, start.link
    # No unit has the turn until the round begins again.
    battle.turn = -1
    battle.helped_this_round = False
    for unit in context.units:
        if unit.side == "party":
            spent = battle.mp_spent.get(unit.id, 0) - start.mp_spent.get(unit.id, 0)
        else:
            spent = cost if unit.id == caster.id else 0
        unit.mp = max(0, unit.mp - spent)
        # A chanted rewind was still being chanted when this round began, and must not land again.
        if unit.id == caster.id and is_same_round and not cost:
            unit.chant = None
    context.run.recap = [blow for blow in context.run.recap if blow.round < battle.round]
    context.emit(Rewound(battle.round, context.snapshots()))
