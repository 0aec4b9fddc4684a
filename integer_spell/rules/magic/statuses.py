"""Giving and taking away statuses, with the ways in which they bear on each other."""

from typing import Literal

from msgspec.structs import replace

from integer_spell.rules.context import Context
from integer_spell.rules.events.magic import StatusEnded, StatusGained, StatusResisted
from integer_spell.rules.units import Status, Unit
from integer_spell.rules.vocabulary import STATUSES, StatusId

Kind = Literal["buff", "debuff", "both"]
Ending = Literal["time", "dispel", "purify", "woke", "thawed", "cured"]

_BUFFS = ("sleepless", "heat_resistance", "cold_resistance", "guard")
_BOTH = ("burning", "frostbite", "frozen")
KIND: dict[StatusId, Kind] = {
    status: "buff" if status in _BUFFS else "both" if status in _BOTH else "debuff" for status in STATUSES
}


def is_immune(unit: Unit, status: StatusId) -> bool:
    if status == "asleep":
        return "asleep" in unit.statuses or "sleepless" in unit.statuses
    return status == "stunned" and unit.stun_proof


def give_status(game: Context, source: Unit, unit: Unit, status: StatusId, details: Status) -> bool:
    """True if it took hold. Taking a status again renews it."""
    if unit.down:
        return False
    if unit.ward and source.side == "party":
        game.emit(StatusResisted(unit.id, status, "ward"))
        return False
    if is_immune(unit, status):
        game.emit(StatusResisted(unit.id, status, "immune"))
        return False
    battle = game.run.battle
    unit.statuses[status] = replace(details, fresh=battle is not None and battle.actor_id == unit.id)
    game.emit(StatusGained(unit.id, status, details.turns))
    if status == "stunned":
        unit.stun_proof = True
    if status == "burning":
        end_status(game, unit, "frozen", "thawed")
    return True


def end_status(game: Context, unit: Unit, status: StatusId, why: Ending) -> None:
    if unit.statuses.pop(status, None) is None:
        return
    game.emit(StatusEnded(unit.id, status, why))
    if status == "stunned" and game.run.battle is None:
        # No action comes outside battle to end the immunity, which would else last into the next one.
        unit.stun_proof = False
    if status == "asleep":
        give_status(game, unit, unit, "sleepless", Status(1))


def strip_statuses(game: Context, unit: Unit, how: Literal["dispel", "purify"]) -> bool:
    """True if there was anything to remove."""
    spared = "debuff" if how == "dispel" else "buff"
    removed = [status for status in unit.statuses if KIND[status] != spared]
    for status in removed:
        end_status(game, unit, status, how)
    return bool(removed)


def clear_statuses(unit: Unit) -> None:
    unit.statuses.clear()
    unit.stun_proof = False


def count_down(game: Context, unit: Unit) -> None:
    """The end of the unit's turn. A guard has no time to count."""
    for status, details in list(unit.statuses.items()):
        if details.fresh or status == "guard":
            continue
        if details.turns > 1:
            unit.statuses[status] = replace(details, turns=details.turns - 1)
        else:
            end_status(game, unit, status, "time")
    for status, details in unit.statuses.items():
        if details.fresh:
            unit.statuses[status] = replace(details, fresh=False)
