"""The state of a boss's game in words, and what an integer would make of it."""

from collections.abc import Iterable

from integer_spell.arithmetic.conditions import digits_of, reversed_digits
from integer_spell.content.locale import Translator
from integer_spell.content.wording import theorem_name
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.counters import announced_integer
from integer_spell.rules.engine.deeds import ChangeHp
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.mechanic import Active
from integer_spell.rules.engine.natures import game_of, verdict_on
from integer_spell.rules.engine.sizing import size_of
from integer_spell.rules.formula import Formula
from integer_spell.rules.mechanics.boss_game import BossGame, phase_of
from integer_spell.rules.mechanics.boss_games import HOURS, Clock
from integer_spell.rules.mechanics.diagonal import DIFFERING, ENDINGS, Diagonal, endings_in
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Unit
from integer_spell.ui.screens.battle.boss_games import GameLook
from integer_spell.ui.shared.theorems.words import theorem_icon, times_text
from integer_spell.ui.shared.words import short_signed


def game_look(game: Active) -> GameLook:
    assert isinstance(game.mechanic, BossGame)
    content = game.context.content
    icons = tuple(theorem_icon(content, content.theorems[each.id]) for each in _taken(game))
    numbers = game.mechanic.numbers(game)
    return GameLook(game.power.row.mechanic, numbers, bool(game.held.count), phase_of(game), icons)


def _taken(game: Active) -> list[Theorem]:
    """The theorem that is silenced, or those that multiply the spell that the boss has announced."""
    rules, integer = game.mechanic, announced_integer(game.bearer)
    if silenced := rules.silences(game, game.context.battle.round):
        return [silenced]
    return list(rules.borrowed(game, integer)) if isinstance(rules, Diagonal) and integer else []


def is_shut_to(context: Context, foe: Unit, integer: int) -> bool:
    """Whether the foe has a game that is shut, and that this integer would not solve."""
    game = game_of(context, foe)
    return game is not None and not game.held.count and not verdict_on(context, foe, integer)


def strike_back(game: Active, caster: Unit, integer: int) -> int:
    """The damage that the boss would deal the caster at once, as the clock does past twelve."""
    if not isinstance(game.mechanic, Clock):
        return 0
    deeds = game.mechanic.retort(game, Hit("spell", game.bearer, Formula(1), caster, (), integer), False)
    return sum(size_of(game.context, each.hit).final.result for each in deeds if isinstance(each, ChangeHp))


def phase_rule(tr: Translator, game: Active) -> str:
    """Empty for a game whose rule is the same in every phase."""
    key = f"battle.game.{game.power.row.mechanic}.rule{min(DIFFERING, phase_of(game))}"
    return tr(key, times=times_text(game.power.amount)) if tr.has(key) else ""


def solution_rule(tr: Translator, game: Active, least: int) -> str:
    """With the `least` strength that plays, what a miss does, and the latest integers to be used."""
    used = tr.listed(f"±{short_signed(size)}" for size in game.held.used[-3:])
    used = "…" * (len(game.held.used) > 3) + used
    rules, miss = game.mechanic, ""
    # What halos let through depends on how many are left, as their own rule says.
    if isinstance(rules, BossGame) and not game.held.count and game.power.row.mechanic != "halos":
        miss = tr("battle.game.miss", times=times_text(rules.share_while_shut(game)))
    return tr("battle.game.used" if used else "battle.game.once", used=used, least=least, miss=miss)


def _hour(hand: int) -> int:
    return hand % HOURS or HOURS


def _listed(tr: Translator, numbers: Iterable[int]) -> str:
    return tr.listed(map(str, numbers)) or tr("battle.game.none")


def game_state(tr: Translator, game: Active) -> str:
    if isinstance(game.mechanic, Diagonal):
        return _diagonal_state(tr, game, game.mechanic)
    mechanic, numbers, is_open, *_ = game_look(game)
    values: dict[str, object] = {"numbers": _listed(tr, numbers), "used": _listed(tr, game.held.used[-4:])}
    if mechanic == "clock":
        values |= {"hand": _hour(numbers[0]), "mark": _hour(numbers[1])}
    elif mechanic == "heads":
        values |= {"bits": f"{numbers[0]:05b}"}
    state = tr(f"battle.game.{mechanic}.state", **values)
    return tr("battle.game.open", state=state) if is_open else state


def _diagonal_state(tr: Translator, game: Active, rules: Diagonal) -> str:
    content, table = game.context.content, rules.table(game)
    names = tr.listed(theorem_name(tr, content, each) for each in _taken(game))
    if coming := rules.silences(game, game.context.battle.round + 1):
        return tr("battle.game.diagonal.silenced", names=names, coming=theorem_name(tr, content, coming))
    if names:
        return tr("battle.game.diagonal.borrowed", names=names)
    state = tr("battle.game.diagonal.state", left=ENDINGS - len(table.seen))
    if row := endings_in(table.next_row):
        return tr("battle.game.diagonal.filling", state=state, first=f"{row[0]:02}", last=f"{row[-1]:02}")
    return state


def game_working(tr: Translator, game: Active, integer: int, solves: bool) -> str:
    """Only what the player could work out: nothing that the boss has yet to roll."""
    (mechanic, numbers, *_), size, rules = game_look(game), abs(integer), game.mechanic
    assert isinstance(rules, BossGame)
    key, values = "hit" if solves else "miss", dict[str, object](n=size)
    match mechanic:
        case "archive":
            values["digits"] = _listed(tr, sorted(set(numbers) & set(digits_of(size))))
        case "clock":
            values |= {"step": size % HOURS, "hour": _hour(numbers[0] + size)}
            key = "moves"
        case "halos":
            values["primes"] = _listed(tr, (prime for prime in numbers if size % prime == 0))
        case "reflection":
            values["reversed"] = short_signed(reversed_digits(size) * (-1 if integer < 0 else 1))
        case "diagonal":
            values["ending"] = f"{size % ENDINGS:02}"
        case "heads":
            (after,) = rules.played(game, size, solves)
            values |= {"low": f"{size % 32:05b}", "bits": f"{after:05b}"}
            key = "moves" if size >= 32 else "small"
    return tr(f"battle.game.{mechanic}.{key}", **values)
