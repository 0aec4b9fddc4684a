"""A corpse's armaments, with enough of their figures to choose between them."""

from integer_spell.content.locale import Translator
from integer_spell.rules.engine.context import Context
from integer_spell.rules.tables.rows import ArmamentRow
from integer_spell.rules.vocabulary import ELEMENTS, GearSlot
from integer_spell.ui.kit import Row, theme
from integer_spell.ui.shared.borne import borne_rule, losses
from integer_spell.ui.shared.words import effect_name, signed, signed_percent


def armament_row(tr: Translator, context: Context, armament: ArmamentRow, slot: GearSlot) -> Row:
    """A row for one armament. An inscription shows its integer, but not its effects."""
    bonuses = {"HP": armament.hp, tr("ui.mp"): armament.mp, tr("corpse.take.ability"): armament.ability}
    figures = [f"{name} {bonus:+}" for name, bonus in bonuses.items() if bonus]
    figures += [
        tr(
            "corpse.take.resistance",
            element=effect_name(tr, context.content, element),
            percent=signed_percent(share),
        )
        for element in ELEMENTS
        if (share := getattr(armament, element))
    ]
    if armament.reach > 1:
        figures.append(tr("corpse.take.reach", reach=armament.reach))
    if armament.inscription is not None:
        figures.append(tr("corpse.take.inscription", n=signed(armament.inscription), power=armament.power))
    note = " · ".join(figures).replace("-", "−") or tr.description(armament)
    rule, lost = borne_rule(tr, context, armament.id), list(losses(tr, context, armament))
    if lost:
        names = tr("cast.between_names").join(dict.fromkeys(loss.armament for loss in lost))
        note += f"   ▼ {tr('borne.displaces', armaments=names)}"
    return Row(
        tr.name(armament),
        slot,
        icon=f"armament/{armament.id}",
        detail=f"{tr('borne.bears')}  {rule}" if rule else "",
        detail_colour=theme.GOLD,
        note=f"{tr(f'slot.{slot}')} · {note}",
        tooltip="\n".join([tr.description(armament), *(f"{loss.warning}\n{loss.rule}" for loss in lost)]),
    )
