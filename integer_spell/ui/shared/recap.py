"""The last blows of a battle in words, for game over and for a battle that is continued from a save."""

from itertools import groupby
from typing import get_args

from integer_spell.content.locale import Translator
from integer_spell.content.wording import signed
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.graves import Blow
from integer_spell.rules.vocabulary import Role
from integer_spell.ui.base import theme
from integer_spell.ui.shared.log_line import LogLine
from integer_spell.ui.shared.nemesis import titled
from integer_spell.ui.shared.record_words import monster_name
from integer_spell.ui.shared.words import status_name


def round_line(tr: Translator, number: int) -> LogLine:
    return LogLine(tr("battle.log.round", round=number), theme.BRASS)


def recap_lines(tr: Translator, context: Context) -> list[LogLine]:
    """A blow that took nothing is left out, since the record does not say what it was or what held it."""
    lines = []
    for number, blows in groupby(
        (each for each in context.run.recap if each.amount), lambda blow: blow.round
    ):
        lines += [round_line(tr, number)] if number else []
        lines += [_blow_line(tr, context, blow) for blow in blows]
    return lines


def _other_name(tr: Translator, context: Context, tag: str) -> str:
    """A blow tells only the kind, so a nemesis is named only while it has no twin."""
    if tag in get_args(Role):
        return tr(f"party.{tag}")
    name, kin = monster_name(tr, context.content, tag), [unit for unit in context.units if unit.tag == tag]
    return titled(tr, name, kin[0]) if len(kin) == 1 else name


def _blow_line(tr: Translator, context: Context, blow: Blow) -> LogLine:
    heroes: dict[str, str] = {hero.tag: hero.name for hero in context.run.party.heroes}
    source, target = (heroes.get(tag) or _other_name(tr, context, tag) for tag in (blow.source, blow.target))
    kind = (
        "status" if blow.status else "spell" if blow.integer is not None else "hit" if blow.source else "loss"
    )
    text = tr(
        f"gameover.blow.{kind}", source=source, target=target,
        amount=blow.amount, integer=signed(blow.integer or 0),
        status=blow.status and status_name(tr, context.content, blow.status),
    )  # fmt: skip
    return LogLine(text, theme.TEXT if blow.target in heroes else theme.MUTED)
