"""What can be played. Kept apart from the recipes, so that checking a name loads no synthesis."""

from typing import get_args

from integer_spell.rules.vocabulary import EFFECTS, RegionTheme

_INTERFACE = ("move", "confirm", "back", "refuse", "page")
_FLOOR = (
    "step", "bump", "door", "unlock", "rune", "chest", "pickup", "equip", "stairs", "spikes", "drain",
    "alert", "wanderer", "rest", "corpse", "burial", "kindle", "crumble", "hiss", "freeze", "melt", "secret",
    "hide", "unhide", "noise", "switch_on", "switch_off", "stone", "gate", "stay", "scamper", "stalked",
)  # fmt: skip
_BATTLE = (
    "encounter", "ambush", "struggle", "cast", "hit", "miss", "guard", "item", "status", "chain",
    "ward_held", "ward_broken", "ward_raised", "down", "raise", "flee", "victory", "level", "discover",
    "rescue", "proposal", "chant", "counter", "again", "nature",
)  # fmt: skip
_LINE = ("last_theorem", "candle_out", "feat", "guest_rises", "nemesis")
_KITCHEN = (
    "kitchen_pick", "kitchen_sizzle", "kitchen_spice", "kitchen_plate", "kitchen_wait", "kitchen_ready",
    "kitchen_tasty", "kitchen_clash", "kitchen_heat", "kitchen_cold", "kitchen_served", "kitchen_failed",
)  # fmt: skip

# One for each theorem that a spell fires, each higher than the last.
THEOREM_NOTES = tuple(f"theorem_{place}" for place in range(1, 9))

EFFECT_NAMES: frozenset[str] = frozenset(
    (*THEOREM_NOTES, *_INTERFACE, *_FLOOR, *_BATTLE, *EFFECTS, *_KITCHEN, *_LINE)
)
# Bosses with a theme of their own, which has the boss's id.
BOSS_THEMES = ("diagonal",)
THEME_NAMES = frozenset((
    "title", *get_args(RegionTheme), "battle", "boss", *BOSS_THEMES, "camp", "death", "ending",
))  # fmt: skip
