"""Sleep and meals, which the camp and its kitchen both bring about."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.heroes import refresh_stats
from integer_spell.rules.engine.holding import clear_statuses
from integer_spell.rules.state.events.dungeon import Rested
from integer_spell.rules.state.meal import Meal


def sleep_at_camp(context: Context) -> None:
    """Does nothing if the pair have slept already."""
    if context.camp.rested:
        return
    context.camp.rested = True
    for hero in context.run.party.heroes:
        clear_statuses(context, hero)
        hero.hp, hero.mp = hero.max_hp, hero.max_mp
    context.emit(Rested(0))


def serve_meal(context: Context, meal: Meal) -> None:
    """In place of the last."""
    context.run.party.meal = meal
    for hero in context.run.party.heroes:
        max_hp, max_mp = hero.max_hp, hero.max_mp
        refresh_stats(context.content, hero, meal)
        hero.hp += max(0, hero.max_hp - max_hp)
        hero.mp += max(0, hero.max_mp - max_mp)
