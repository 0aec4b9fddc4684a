"""The statuses that elements and traits leave behind."""

from fractions import Fraction
from typing import Literal

from integer_spell.rules.context import Context
from integer_spell.rules.events.magic import StatusResisted
from integer_spell.rules.formula import round_half_up
from integer_spell.rules.magic.statuses import give_status
from integer_spell.rules.magic.will import affliction_chances, overcoming, will_of
from integer_spell.rules.tuning import Tuning
from integer_spell.rules.units import Status, Unit
from integer_spell.rules.vocabulary import Element, StatusId, Trait

LIKELY, UNLIKELY = Fraction(22, 100), Fraction(11, 100)
POISON_TURNS = 5

STATUS_OF_ELEMENT: dict[Element, StatusId] = {
    "heat": "burning", "cold": "frostbite", "light": "blind", "dark": "terrified",
}  # fmt: skip
STATUS_OF_AFFLICTION: dict[Trait, StatusId] = {
    "confusion": "confused", "temptation": "tempted", "drowsiness": "drowsy",
    "sleep": "asleep", "stun": "stunned", "poison": "poisoned",
}  # fmt: skip
_GAINS: tuple[Literal["heat_resistance", "cold_resistance"], ...] = ("heat_resistance", "cold_resistance")


def turns_of(tuning: Tuning, status: StatusId) -> int:
    return {
        "dot": tuning.dot_turns,
        "poisoned": POISON_TURNS,
        "tempted": tuning.tempted_turns,
        "burning": tuning.burn_turns,
        "frostbite": tuning.burn_turns,
        "frozen": tuning.frozen_turns,
        "terrified": tuning.terrified_turns,
        "blind": tuning.blind_turns,
        "drowsy": tuning.drowsy_turns,
        "asleep": tuning.asleep_turns,
        "heat_resistance": tuning.resistance_turns,
        "cold_resistance": tuning.resistance_turns,
    }.get(status, 1)


def roll_element_statuses(
    game: Context, actor: Unit, target: Unit, elements: tuple[Element, ...], size: Fraction, strength: int
) -> None:
    """The 22% chances that follow an attack of `size`."""
    if target.down:
        return
    chance = LIKELY * overcoming(strength, will_of(game, target)) if target.boss else LIKELY
    for element in elements:
        status = STATUS_OF_ELEMENT.get(element)
        if status and game.dice.chance(chance):
            damage = round_half_up(size * game.tuning.burn_share) if element in ("heat", "cold") else 0
            give_status(game, actor, target, status, Status(turns_of(game.tuning, status), damage))


def afflict(
    game: Context, actor: Unit, target: Unit, traits: tuple[Trait, ...], strength: int
) -> list[Trait]:
    """The afflictions that took hold."""
    if target.down:
        return []
    landed = []
    for trait, chance in affliction_chances(game, actor, target, traits, strength).items():
        status = STATUS_OF_AFFLICTION[trait]
        details = Status(turns_of(game.tuning, status), tempter=actor.id if status == "tempted" else None)
        # A ward has its say before will does.
        if not (target.ward and actor.side == "party") and not game.dice.chance(chance):
            game.emit(StatusResisted(target.id, status, "will"))
        elif give_status(game, actor, target, status, details):
            landed.append(trait)
    return landed


def gain_resistances(game: Context, actor: Unit, target: Unit, traits: tuple[Trait, ...]) -> list[Trait]:
    details = Status(game.tuning.resistance_turns)
    return [gain for gain in _GAINS if gain in traits and give_status(game, actor, target, gain, details)]


def leave_dot(game: Context, actor: Unit, target: Unit, damage: int) -> None:
    if damage:
        give_status(game, actor, target, "dot", Status(game.tuning.dot_turns, damage))
