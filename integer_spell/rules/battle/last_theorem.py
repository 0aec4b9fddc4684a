"""The last theorem: an old master's life for one spell, free and at once, on every foe."""

from msgspec.structs import replace

from integer_spell.rules.battle.actions import land
from integer_spell.rules.engine.age import in_last_region
from integer_spell.rules.engine.casting import Casting, casting_of, release
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.holding import clear_statuses
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.engine.score import score_effects
from integer_spell.rules.engine.vitals import change_hp
from integer_spell.rules.formula import Formula
from integer_spell.rules.state.commands import Cast, LastTheorem
from integer_spell.rules.state.events.dungeon import SceneReached
from integer_spell.rules.state.events.party import LastTheoremCast
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.units import MASTER
from integer_spell.rules.theorems.conditions import Moment
from integer_spell.rules.theorems.proving import met_by


def why_no_last_theorem(context: Context) -> Refused | None:
    battle = context.run.battle
    if battle is None or battle.actor_id != MASTER:
        return Refused("not_now")
    if not in_last_region(context):
        return Refused("candle_too_long")
    return context.run.party.why_apprentice_cannot()


def check_last_theorem(context: Context, command: LastTheorem) -> Casting:
    """With the theorems that it meets, as a spell at the foremost foe."""
    if refusal := why_no_last_theorem(context):
        raise refusal
    master = context.run.party.master
    casting = casting_of(context, master, Cast(master.max_mp, slot=command.slot, entry=command.entry))
    foremost = min(context.standing("monsters"), key=lambda foe: foe.rank)
    proofs = met_by(Moment(context, master, foremost, casting.strength, kept=casting.kept), casting.integer)
    return replace(casting, cost=0, proofs=proofs, proved_as=casting.integer)


def spend_life(context: Context, casting: Casting) -> None:
    """It harms whatever its parity, and nothing bends it or stands in its way."""
    party, battle = context.run.party, context.battle
    master, foes = party.master, sorted(context.standing("monsters"), key=lambda foe: foe.rank)
    cast = tuple(hero.snapshot() for hero in party.pair)
    context.emit(SceneReached("last_theorem", fallen=master.name, cast=cast, integer=casting.integer))
    context.emit(LastTheoremCast(casting.integer, casting.strength))
    clear_statuses(context, master)
    force = release(context, master, casting, foes[0])
    force = replace(
        force, traits=("damage", *(t for t in force.traits if t not in ("damage", "heal", "rewind")))
    )
    # The theorems fire once, and the rest take the spell as they have left it.
    force, _ = land(context, master, foes[0], force, casting)
    for foe in foes[1:]:
        if not foe.down:
            land(context, master, foe, force, replace(casting, proofs=()))
    discover(context, casting.integer)
    score_effects(context, context.law.magic(casting.integer).effects)
    # A rewind would return to a round in which they still stood.
    master.spent, battle.rewound, battle.link = True, ["party", "monsters"], None
    if not master.down:
        change_hp(context, Hit("price", master, Formula(master.hp), master, exact=True))
