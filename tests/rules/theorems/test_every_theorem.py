"""Every shipped theorem alone, and random sets of five, under random commands against shipped monsters."""

from copy import deepcopy

import msgspec
import pytest
from msgspec.structs import replace

from integer_spell.arithmetic.entry import HIGHEST, LOWEST
from integer_spell.bots.random_policy import RandomPolicy
from integer_spell.content.library import load_content
from integer_spell.rules.battle.forecast import forecast
from integer_spell.rules.battle.orders import objection
from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.bestiary import note_elements, note_nature
from integer_spell.rules.engine.focus import focus_of
from integer_spell.rules.engine.heroes import hold_inscriptions
from integer_spell.rules.engine.hits import Force
from integer_spell.rules.engine.law import REWIND
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.engine.questions import answering
from integer_spell.rules.state.commands import Cast, Flee, Guard
from integer_spell.rules.state.events.battle import ChantBegun, Missed, Rewound, RoundStarted
from integer_spell.rules.state.events.magic import HpChanged, SpellCast
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import Run
from integer_spell.rules.state.spellbook import Spell
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.theorems.conditions import Moment, need_of
from integer_spell.rules.theorems.planning import Planner, worth_of
from integer_spell.rules.theorems.proving import met_by, proofs_of, reshaped, shaped, theorems_of
from integer_spell.rules.theorems.rolling import unrolled_theorem
from integer_spell.rules.theorems.search import integers_for
from integer_spell.rules.vocabulary import ELEMENTS
from integer_spell.storage.replays.frames import Frame, FrameStream
from tests.rules.test_properties import check_bounds, encode, start
from tests.support.arena import of
from tests.support.theorems import Study, fired

ROWS = load_content().theorems


def holding(names, seed):
    game, dice = start(("deep", "boss")[seed % 2], seed), Dice.seeded(seed, "theorems")
    party, rows = game.run.party, [ROWS[name] for name in names]
    taking_a_place = (row for row in rows if row.family != "armament")
    party.theorems = tuple(Theorem(row.id, dice.pick(row.rolls or (0,))) for row in taking_a_place)
    for hero in party.heroes:
        hero.gear |= {row.slot: row.id for row in game.content.armaments.values() if row.theorem in names}
        hold_inscriptions(game.content, hero)
    game.run.book.slots[0] = Spell("tempered", 29, 5, "vampire")
    return game, dice


def aimed_cast(game, dice):
    """Mostly at an integer that meets one of the theorems, and that the pair know all about."""
    actor, target = game.actor, dice.pick(game.standing("monsters"))
    need = need_of(Moment(game, actor, target), dice.pick(theorems_of(game, actor)))
    meeting = next(integers_for([need], range(2), 50), 9) if need else 9
    integer = meeting if dice.roll(4) else dice.pick((0, 28, -29, LOWEST, HIGHEST))
    discover(game, integer)
    for monster in game.battle.monsters:
        note_elements(game.run, monster.tag, ELEMENTS)
        note_nature(game.run, monster.tag, game.row(monster).nature)
    strength = dice.pick((1, focus_of(game, actor), focus_of(game, actor), focus_of(game, actor) + 1))
    return Cast(strength, target.id, None if dice.roll(7) else 0, str(integer))


def as_rewound(game):
    """All that a rewind restores. MP that was spent stays spent."""
    return [msgspec.structs.replace(unit, mp=0) for unit in deepcopy(game.units)], game.run.party.theorems


def watch_rewinds(game):
    starts, emit, checked = {}, game.emit, []

    def watch(event):
        if isinstance(event, RoundStarted):
            starts.setdefault(event.round, as_rewound(game))
        elif isinstance(event, SpellCast) and event.integer == REWIND and not event.cost:
            # A chant that rewinds to its own round must not land again.
            for unit in starts.get(game.battle.round, [[]])[0]:
                unit.chant = None if unit.id == event.caster else unit.chant
        elif isinstance(event, Rewound):
            checked.append(event.round in starts)
            assert as_rewound(game) == starts.get(event.round, as_rewound(game))
            for later in [number for number in starts if number > event.round]:
                del starts[later]
        emit(event)

    game.emit = watch
    return checked


def play(names, seed, turns):
    """Gives the theorems that fired, and the numbers of sure previews and of rewinds that were checked."""
    (game, dice), policy, seen, sure = holding(names, seed), RandomPolicy(seed), set(), 0
    rewinds = watch_rewinds(game)
    for turn in range(turns):
        if game.run.phase != "battle":
            break
        command = aimed_cast(game, dice) if dice.roll(2) else policy.choose(game)
        if turn == turns - 2:
            command = Cast(2, game.actor.id, entry="6")
        command = Guard() if isinstance(command, Flee) else command
        before, outlook = encode(game.run), None
        is_aimed = isinstance(command, Cast) and not objection(game, game.actor, command)
        if is_aimed and command.entry != "6" and not answering(game, game.actor, "aim"):
            outlook = forecast(game, game.actor, command, game.unit(command.target))
            assert encode(game.run) == before
        actor = game.actor.id
        try:
            events = game.send(command)
        except Refused:
            assert encode(game.run) == before, command
            continue
        waits = any(event.unit == actor for event in of(ChantBegun, events)) or of(Missed, events)
        if outlook and outlook.change and not outlook.doubt and not waits:
            assert next(event for event in of(HpChanged, events) if event.cause == "spell") == outlook.change
            sure += 1
        line = FrameStream().encode(Frame(command, events, game.run, "0" * 256))
        assert FrameStream().decode(line).events == events
        assert msgspec.json.decode(encode(game.run), type=Run) == game.run
        check_bounds(game)
        seen.update(fired(events))
    return seen, sure, sum(rewinds)


def test_every_row_alone():
    results = {name: play([name], seed, 10) for seed, name in enumerate(ROWS)}
    assert sum(name in seen for name, (seen, _, _) in results.items()) > len(ROWS) // 2
    assert min(sum(result[at] for result in results.values()) for at in (1, 2)) > 10


@pytest.mark.parametrize("seed", range(30))
def test_sets_of_five(seed):
    play(Dice.seeded(seed, "five").shuffled(list(ROWS))[:5], seed, 14)


def test_a_planner_gives_each_integer_what_proving_it_alone_would():
    """It reuses its sums between integers, which is right only if each reward says whether it reads them."""
    study = Study()
    game, caster, foe = study.game, study.party.master, study.game.battle.monsters[0]
    game.content = replace(game.content, theorems=ROWS)
    force = Force("spell", (), ("heal",), 10)
    for row in ROWS.values():
        study.party.theorems = (unrolled_theorem(row),)
        planner = Planner(game, caster)
        for integer in (2, 3, 4, 8, 10, 21, 22, 121, 1221, 2222, -22):
            met = met_by(Moment(game, caster, foe, 10), integer)
            proofs, payoff = proofs_of(game, caster, met, integer), planner.payoff(integer, foe, 10)
            assert payoff.worth == worth_of(game, caster, met, integer), row.id
            assert replace(reshaped(payoff.proofs, force, foe), boosts=payoff.boosts) == shaped(
                proofs, force, foe
            ), row.id
