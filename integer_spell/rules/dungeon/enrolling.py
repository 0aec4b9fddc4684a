"""What a school gives. It waits until the lesson is over, which brings in one idea at a time."""

from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.notebook import discover, put_in_slot
from integer_spell.rules.state.spellbook import AT_FOCUS, Spell
from integer_spell.rules.theorems.rolling import rolled_theorem


def enrol(context: Context) -> None:
    run, party = context.run, context.run.party
    if (school := context.content.schools.get(run.school)) is None:
        return
    party.school_rule = school.rule
    if row := context.content.theorems.get(school.theorem):
        given = rolled_theorem(row, Dice.seeded(run.seed, "school"))
        party.theorems = (given, *(held for held in party.theorems if held.id != row.id))
    for integer in school.spells:
        discover(context, integer)
        if None in run.book.slots and run.book.slot_of(integer) is None:
            put_in_slot(context, run.book.slots.index(None), Spell(str(integer), integer, AT_FOCUS))
