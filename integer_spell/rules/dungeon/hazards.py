"""Ground that hurts whoever steps on to it."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.vitals import change_hp, change_mp
from integer_spell.rules.formula import Formula, round_half_up


def spikes_up(context: Context, steps_ahead: int = 0) -> bool:
    """With `steps_ahead` 1, whether the next step would land on raised spikes."""
    return (context.run.floor.steps + steps_ahead) % context.region.spike_beat == 0


def tread(context: Context) -> None:
    """Only the master, who leads: the apprentice has seen where not to put a foot."""
    floor, master = context.run.floor, context.run.party.master
    tile = floor.tile(floor.cell)
    if tile == "spikes" and spikes_up(context):
        damage = round_half_up(master.max_hp * context.tuning.spike_damage)
        change_hp(context, Hit("spikes", master, Formula(damage)))
    elif tile == "drain":
        change_mp(context, master, -round_half_up(master.max_mp * context.tuning.drain_mp), "drain")
