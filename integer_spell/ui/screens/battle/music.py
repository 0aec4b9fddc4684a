"""Which theme a battle is fought to."""

from collections.abc import Sequence

from integer_spell.rules.state.units import Unit
from integer_spell.ui.sound.names import BOSS_THEMES


def battle_theme(monsters: Sequence[Unit]) -> str:
    for monster in monsters:
        if monster.boss:
            return monster.tag if monster.tag in BOSS_THEMES else "boss"
    return "battle" if monsters else "death"
