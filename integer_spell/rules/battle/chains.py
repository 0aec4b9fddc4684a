"""Chains: two party actions in a row that fuse into a third effect."""

from integer_spell.rules.engine.aftereffects import afflict, leave_wound
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.holding import end_power, removable_by
from integer_spell.rules.engine.links import matching_chain
from integer_spell.rules.engine.score import score_chain
from integer_spell.rules.engine.vitals import change_hp, change_mp
from integer_spell.rules.formula import Formula
from integer_spell.rules.state.battle import Link
from integer_spell.rules.state.events.battle import Chained
from integer_spell.rules.state.units import Unit
from integer_spell.rules.tables.rows import ChainRow


def extend_chain(context: Context, actor: Unit, link: Link | None) -> None:
    """After each party action. One that cannot chain, or did not land, has no link and breaks the run."""
    first, context.battle.link = context.battle.link, link
    target = context.unit(link.target) if link else None
    if first is None or link is None or target is None:
        return
    row = matching_chain(context, first, link)
    if row is None or (target.down and row.effect not in ("cure", "mana")):
        return
    context.battle.link = None
    context.emit(Chained(row.id, target.id))
    # MP that theorems had multiplied would pay back more than the two spells cost.
    size = first.size + link.size - (first.boosted + link.boosted) * (row.effect == "mana")
    _fuse(context, actor, target, row, first, Formula(size).times("chain", row.size))
    score_chain(context, row.id)


def chain_hit(actor: Unit, target: Unit, row: ChainRow, first: Link, size: Formula) -> Hit | None:
    """If the chain is one that damages at once."""
    if row.effect not in ("damage", "imbue", "pierce"):
        return None
    element = first.element if row.effect == "imbue" else row.element
    return Hit("chain", target, size, actor, (element,) if element else (), pierces=row.effect == "pierce")


def _fuse(context: Context, actor: Unit, target: Unit, row: ChainRow, first: Link, size: Formula) -> None:
    if hit := chain_hit(actor, target, row, first, size):
        change_hp(context, hit)
    match row.effect:
        case "dot":
            leave_wound(context, actor, target, size.result)
        case "stun":
            afflict(context, actor, target, ("stun",), size.result)
        case "mana":
            change_mp(context, actor, size.result, "chain")
        case "cure":
            change_hp(context, Hit("chain", target, size, actor, healing=True))
            if debuffs := removable_by(context, target, "purify"):
                end_power(context, target, debuffs[0], "cured")
