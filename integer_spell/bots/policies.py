"""Policies by name."""

from collections.abc import Callable, Collection

from integer_spell.arithmetic.entry import EntryError, read_entry
from integer_spell.bots.amateur import Amateur
from integer_spell.bots.beginner import Beginner
from integer_spell.bots.cards import Odometer, One
from integer_spell.bots.divisor import Divisor
from integer_spell.bots.exploit import Exploit
from integer_spell.bots.farming import AirCaster, Pacer, Rewinder, WandererHunter
from integer_spell.bots.handicaps import SYSTEMS
from integer_spell.bots.one_note import Fleer, Guarder, Spammer, Struggler
from integer_spell.bots.policy import Policy
from integer_spell.bots.random_policy import RandomPolicy
from integer_spell.bots.routine import Routine
from integer_spell.bots.seventeen import Seventeen
from integer_spell.bots.skilled import Skilled

_POLICIES: dict[str, Callable[[int], Policy]] = {
    "skilled": lambda seed: Skilled(),
    "amateur": lambda seed: Amateur(),
    "routine": lambda seed: Routine(),
    "card:one": lambda seed: One(),
    "card:odometer": lambda seed: Odometer(),
    "card:seventeen": lambda seed: Seventeen(),
    "card:divisor": lambda seed: Divisor(),
    "exploit": Exploit,
    "struggle": lambda seed: Struggler(),
    "guard": lambda seed: Guarder(),
    "flee": lambda seed: Fleer(),
    "random": RandomPolicy,
    "beginner": Beginner,
    "farm:pacing": lambda seed: Pacer(),
    "farm:wanderers": lambda seed: WandererHunter(),
    "farm:air": lambda seed: AirCaster(),
    "farm:rewind": lambda seed: Rewinder(),
}


def make_policy(name: str, seed: int, without: Collection[str] = ()) -> Policy:
    """Raises ValueError for a name that is none, or a system that the policy cannot do without."""
    if unknown := [system for system in without if system not in SYSTEMS]:
        raise ValueError(f"unknown system {unknown[0][:40]!r}; choose from {', '.join(SYSTEMS)}")
    if without:
        if name != "skilled":
            raise ValueError("only the policy skilled can play without a system")
        return Skilled(without)
    if name in _POLICIES:
        return _POLICIES[name](seed)
    if name.startswith("spam:"):
        try:
            entry = read_entry(name.removeprefix("spam:"))
        except EntryError as error:
            raise ValueError(f"policy {name[:40]!r}: {error}") from None
        if not entry.is_name:
            return Spammer(entry.integer)
    raise ValueError(f"unknown policy {name[:40]!r}; choose from {', '.join(_POLICIES)} or spam:INTEGER")
