"""Reads and sets a unit's powers directly."""

from integer_spell.content.library import load_content
from integer_spell.rules.state.units import Held
from integer_spell.rules.tables.powers import PowerRow


def statuses_on(unit):
    """A power that the shipped table lacks is a test's own status."""
    rows = load_content().powers
    return {held.id: held for held in unit.powers if held.id not in rows or rows[held.id].is_status}


def give(unit, power, turns=3, **details):
    unit.hold(Held(power, turns, **details))


def set_ward(unit, condition):
    unit.drop("ward")
    if condition:
        unit.hold(Held("ward", condition=condition))


def power_row(name, mechanic, kind="debuff", turns=3, **columns):
    return PowerRow(id=name, name_en=name, kind=kind, mechanic=mechanic, turns=turns, icon="dot", **columns)


def status_ids():
    return [row.id for row in load_content().powers.values() if row.is_status]


def give_every_status(unit):
    for status in status_ids():
        give(unit, status)
