"""Chains: two party actions in a row that fuse into a third effect."""

from fractions import Fraction

from integer_spell.rules.battle.state import Link
from integer_spell.rules.context import Context
from integer_spell.rules.events.battle import Chained
from integer_spell.rules.formula import Formula
from integer_spell.rules.magic.aftereffects import afflict, leave_dot
from integer_spell.rules.magic.resistance import resistance
from integer_spell.rules.magic.statuses import KIND, end_status
from integer_spell.rules.magic.vitals import change_mp, heal, hurt, through_ward
from integer_spell.rules.score import score_chain
from integer_spell.rules.tables import ChainRow
from integer_spell.rules.units import Unit


def matching_chain(game: Context, first: Link | None, second: Link) -> ChainRow | None:
    if first is None or first.target != second.target or second.round - first.round > 1:
        return None
    for row in game.content.chains.values():
        if all(tag in first.tags for tag in row.first) and all(tag in second.tags for tag in row.second):
            return row
    return None


def extend_chain(game: Context, actor: Unit, link: Link | None) -> None:
    """After each party action. One that cannot chain, or did not land, has no link and breaks the run."""
    first, game.battle.link = game.battle.link, link
    target = game.unit(link.target) if link else None
    if first is None or link is None or target is None:
        return
    row = matching_chain(game, first, link)
    if row is None or (target.down and row.effect not in ("cure", "mana")):
        return
    game.battle.link = None
    game.emit(Chained(row.id, target.id))
    _fuse(game, actor, target, row, first, Formula(first.size + link.size).times("chain", row.size))
    score_chain(game, row.id)


def _fuse(game: Context, actor: Unit, target: Unit, row: ChainRow, first: Link, size: Formula) -> None:
    match row.effect:
        case "damage" | "imbue" | "pierce":
            element = first.element if row.effect == "imbue" else row.element
            if element and row.effect != "pierce":
                size = size.times("resistance", 1 - resistance(game, target, element), element)
            if element == "heat" and "frozen" in target.statuses:
                size = size.times("frozen", Fraction(0))
            hurt(
                game, target, through_ward(game, target, size), "chain", (element,) if element else (), actor
            )
        case "dot":
            leave_dot(game, actor, target, size.result)
        case "stun":
            afflict(game, actor, target, ("stun",), size.result)
        case "mana":
            change_mp(game, actor, size.result, "chain")
        case "cure":
            heal(game, target, size, "chain")
            if debuffs := [status for status in target.statuses if KIND[status] != "buff"]:
                end_status(game, target, debuffs[0], "cured")
