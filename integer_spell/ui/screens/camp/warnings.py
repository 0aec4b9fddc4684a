"""What the player should know before breaking camp."""

from collections.abc import Iterator

from integer_spell.content.locale import Translator
from integer_spell.content.wording import theorem_name
from integer_spell.rules.engine.age import is_last_night
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.succession import legacy_from
from integer_spell.ui.screens.camp.prospects import pastimes_offered, prospect_of
from integer_spell.ui.shared.record_words import names_text
from integer_spell.ui.shared.theorems.words import theorem_text


def is_cooking(context: Context) -> bool:
    puzzle = context.camp.puzzle
    return puzzle is not None and puzzle.moves > 0 and not puzzle.over and not context.camp.morning


def time_left(context: Context) -> int:
    return 0 if context.camp.morning else max(0, context.tuning.pastimes - len(context.camp.pastimes))


def warnings_on_leaving(tr: Translator, context: Context) -> Iterator[str]:
    party, camp, is_last = context.run.party, context.camp, is_last_night(context)
    if is_last and party.apprentice:
        yield tr("camp.warning.last_night", master=party.master.name, heir=party.apprentice.name)
        if legacy := legacy_from(context, "age"):
            name, rule = theorem_name(tr, context.content, legacy), theorem_text(tr, context, legacy)
            yield tr("camp.warning.legacy", name=name, rule=rule)
    if party.candidates:
        yield tr("camp.warning.alone" if context.tuning.candidates_on_floors else "camp.warning.left_behind")
    if is_cooking(context):
        yield tr("camp.warning.cooking")
    unspent = (each for each in pastimes_offered(context) if each not in camp.pastimes)
    if time_left(context) and any(not prospect_of(tr, context, each).why_not for each in unspent):
        yield tr("camp.warning.time", count=time_left(context))
    hurt = [hero.name for hero in (party.pair[1:] if is_last else party.pair) if hero.hp < hero.max_hp]
    if hurt and time_left(context) and not camp.rested:
        yield tr("camp.warning.hurt", names=names_text(tr, hurt))
