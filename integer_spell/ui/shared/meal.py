"""What a meal gives, in words."""

from integer_spell.content.locale import Translator
from integer_spell.rules.state.meal import Meal


def meal_text(tr: Translator, meal: Meal) -> str:
    """Empty for a meal that gives nothing."""
    stats = {"focus": meal.focus, "hp": meal.hp, "mp": meal.mp, "ability": meal.ability}
    gains = [tr(f"kitchen.buff.{stat}", percent=percent) for stat, percent in stats.items() if percent]
    if meal.family and meal.family_boost:
        gains.insert(0, tr(f"kitchen.family.{meal.family}", percent=meal.family_boost))
    return tr.listed(gains)
