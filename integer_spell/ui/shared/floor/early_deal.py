"""Deals the camp's puzzle on another thread once the boss has fallen, since that can take several frames."""

from threading import Thread

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.itinerary import is_boss_depth
from integer_spell.rules.kitchen.offer import deal_ahead


def deal_early(context: Context) -> None:
    is_near = is_boss_depth(context.dungeon, context.run.depth) and not context.run.floor.sealed
    if is_near and (deal := deal_ahead(context)):
        Thread(target=deal, name="kitchen", daemon=True).start()
