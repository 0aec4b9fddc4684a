"""The systems that the skilled bot can be made to do without, to measure what each is worth."""

from collections.abc import Callable

from integer_spell.bots.sizing import chain_finished
from integer_spell.rules.engine.aftereffects import afflictions_among
from integer_spell.rules.engine.casting import casting_of
from integer_spell.rules.engine.counters import would_counter
from integer_spell.rules.engine.natures import landing_integer
from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import Action, Cast, Guard
from integer_spell.rules.state.magic import Magic
from integer_spell.rules.state.units import Unit


def _spell(game: Game, action: Action) -> tuple[Magic, Cast, Unit] | None:
    target = game.unit(action.target) if isinstance(action, Cast) and isinstance(action.target, int) else None
    if not isinstance(action, Cast) or target is None or target.side == "party":
        return None
    integer = landing_integer(game, game.actor, casting_of(game, game.actor, action).integer, target)
    return game.law.magic(integer), action, target


def _counters(game: Game, action: Action) -> bool:
    spell = _spell(game, action)
    return spell is not None and would_counter(
        game, game.actor, spell[0].integer, spell[1].strength, spell[2]
    )


def _chains(game: Game, action: Action) -> bool:
    spell = _spell(game, action)
    return spell is not None and chain_finished(game, spell[2], spell[0]) is not None


def _has_traits(game: Game, action: Action) -> bool:
    spell = _spell(game, action)
    return spell is not None and (
        "vampire" in spell[0].traits or bool(afflictions_among(game, spell[0].traits))
    )


# Whether a battle action uses the system. The first two are given up outside battle.
SYSTEMS: dict[str, Callable[[Game, Action], bool]] = {
    "theorems": lambda game, action: False,
    "tempering": lambda game, action: False,
    "counters": _counters,
    "guard": lambda game, action: isinstance(action, Guard),
    "chains": _chains,
    "traits": _has_traits,
}
