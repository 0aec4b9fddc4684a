"""The choice of a theorem to study, by the fire or at a lectern."""

from integer_spell.content.locale import Translator
from integer_spell.content.wording import theorem_name
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.theorems.study import studied, study_cost, worth_studying
from integer_spell.ui.kit import Row, theme
from integer_spell.ui.shared.theorems.words import (
    boost_besides,
    factor_text,
    gain_text,
    theorem_icon,
    theorem_text,
)


def study_gain(tr: Translator, context: Context, theorem: Theorem) -> str:
    return gain_text(tr, context, theorem, studied(context, theorem))


def studied_text(tr: Translator, context: Context, theorem: Theorem) -> str:
    name = theorem_name(tr, context.content, theorem)
    if besides := boost_besides(context, theorem):
        return tr("camp.studied_besides", name=name, times=besides)
    return tr("camp.studied", name=name, times=factor_text(context, theorem))


def study_rows(tr: Translator, context: Context, *, for_ink: bool = False) -> list[Row]:
    content, ink, rows = context.content, context.run.party.ink, []
    for each in worth_studying(context):
        cost, gain = study_cost(context, each) if for_ink else 0, study_gain(tr, context, each)
        icon = theorem_icon(content, content.theorems[each.id])
        rows.append(
            Row(
                theorem_name(tr, content, each), each.id, icon=icon,
                detail=tr("lectern.study_price", gain=gain, ink=cost) if cost else gain,
                detail_colour=theme.GOLD, note=theorem_text(tr, context, studied(context, each)),
                enabled=cost <= ink,
                tooltip="" if cost <= ink else tr("refusal.not_enough_ink", cost=cost, ink=ink),
            )
        )  # fmt: skip
    return rows
