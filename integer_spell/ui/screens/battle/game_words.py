"""The state of a boss's game in words, and what an integer would make of it."""

from collections.abc import Iterable

from integer_spell.arithmetic.conditions import digits_of, reversed_digits
from integer_spell.content.locale import Translator
from integer_spell.rules.engine.mechanic import Active
from integer_spell.rules.mechanics.boss_game import BossGame
from integer_spell.rules.mechanics.boss_games import HOURS, Clock
from integer_spell.ui.screens.battle.boss_games import GameLook
from integer_spell.ui.shared.words import short_signed


def game_look(game: Active) -> GameLook:
    assert isinstance(game.mechanic, BossGame)
    return GameLook(game.power.row.mechanic, game.mechanic.numbers(game), bool(game.held.count))


def _hour(hand: int) -> int:
    return hand % HOURS or HOURS


def _listed(tr: Translator, numbers: Iterable[int]) -> str:
    return tr("battle.comma").join(map(str, numbers)) or tr("battle.game.none")


def game_state(tr: Translator, game: Active) -> str:
    mechanic, numbers, is_open = game_look(game)
    values: dict[str, object] = {"numbers": _listed(tr, numbers), "used": _listed(tr, game.held.used[-4:])}
    if mechanic == "clock":
        values |= {"hand": _hour(numbers[0]), "mark": _hour(numbers[1])}
    elif mechanic == "heads":
        values |= {"bits": f"{numbers[0]:05b}"}
    state = tr(f"battle.game.{mechanic}.state", **values)
    return tr("battle.game.open", state=state) if is_open else state


def game_working(tr: Translator, game: Active, integer: int, solves: bool) -> str:
    """Only what the player could work out: nothing that the boss has yet to roll."""
    (mechanic, numbers, _), size, rules = game_look(game), abs(integer), game.mechanic
    assert isinstance(rules, BossGame)
    key, values = "hit" if solves else "miss", dict[str, object](n=size)
    match mechanic:
        case "archive":
            values["digits"] = _listed(tr, sorted(set(numbers) & set(digits_of(size))))
        case "clock" if isinstance(rules, Clock):
            values |= {"step": size % HOURS, "hour": _hour(numbers[0] + size)}
            key = "strikes" if rules.passes_twelve(game, size) else "moves"
        case "halos":
            values["primes"] = _listed(tr, (prime for prime in numbers if size % prime == 0))
        case "reflection":
            values["reversed"] = short_signed(reversed_digits(size) * (-1 if integer < 0 else 1))
        case "heads":
            (after,) = rules.played(game, size, solves)
            values |= {"low": f"{size % 32:05b}", "bits": f"{after:05b}"}
            key = "moves" if size >= 32 else "small"
    return tr(f"battle.game.{mechanic}.{key}", **values)
