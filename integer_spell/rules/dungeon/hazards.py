"""Ground that hurts whoever steps on to it."""

from integer_spell.rules.context import Context
from integer_spell.rules.formula import Formula, round_half_up
from integer_spell.rules.magic.vitals import change_mp, hurt


def spikes_up(game: Context, steps_ahead: int = 0) -> bool:
    """With `steps_ahead` 1, whether the next step would land on raised spikes."""
    return (game.run.floor.steps + steps_ahead) % game.region.spike_beat == 0


def tread(game: Context) -> None:
    """Only the master, who leads: the apprentice has seen where not to put a foot."""
    floor, master = game.run.floor, game.run.party.master
    tile = floor.plan.tile(floor.cell)
    if tile == "spikes" and spikes_up(game):
        hurt(game, master, Formula(round_half_up(master.max_hp * game.tuning.spike_damage)), "spikes")
    elif tile == "drain":
        change_mp(game, master, -round_half_up(master.max_mp * game.tuning.drain_mp), "drain")
