"""Help in a pinch: out of turn, at most once a round, and the likelier the higher the bond."""

from integer_spell.rules.battle.orders import objection
from integer_spell.rules.commands import Action, UseItem
from integer_spell.rules.context import Context
from integer_spell.rules.events.party import Rescued
from integer_spell.rules.party.knowledge import cast_of, gentle_heal, healing_item
from integer_spell.rules.party.state import HIGHEST_FEELING
from integer_spell.rules.units import Unit

_HELPLESS = ("asleep", "stunned", "terrified", "tempted", "confused")


def _could_help(game: Context, helper: Unit) -> bool:
    master = game.run.party.master
    if helper.down or game.battle.helped_this_round or master.hp > master.max_hp * game.tuning.pinch_hp:
        return False
    return not any(status in helper.statuses for status in _HELPLESS)


def _dares(game: Context) -> bool:
    dares = game.dice.chance(game.tuning.rescue_chance * game.run.party.bond / HIGHEST_FEELING)
    game.battle.helped_this_round = dares
    return dares


def cover_master(game: Context, target: Unit) -> Unit:
    """Who takes a blow that is meant for `target`."""
    party = game.run.party
    helper = party.apprentice
    if (
        target is party.master
        and helper
        and helper.hp > target.hp
        and _could_help(game, helper)
        and _dares(game)
    ):
        game.emit(Rescued("cover"))
        return helper
    return target


def rescue_action(game: Context, helper: Unit) -> Action | None:
    """A heal for a master whom a monster's turn has left low or down."""
    if not _could_help(game, helper):
        return None
    master = game.run.party.master
    wanted = master.max_hp // 2 - master.hp
    means: list[Action] = []
    if (integer := gentle_heal(game)) is not None:
        cast = cast_of(game, helper, integer, wanted, master)
        if master.hp + cast.strength > 0:
            means.append(cast)
    if item := healing_item(game, wanted):
        means.append(UseItem(item, master.id))
    action = next((action for action in means if not objection(game, helper, action)), None)
    if action is None or not _dares(game):
        return None
    game.emit(Rescued("heal"))
    return action
