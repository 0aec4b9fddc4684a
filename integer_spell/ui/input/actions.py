"""The one table of actions: where each applies, and its default keys and gamepad buttons."""

from typing import Literal, NamedTuple, get_args

InputContext = Literal["menu", "explore", "aim", "battle", "spellbook", "party", "kitchen"]
InputAction = Literal[
    "up", "down", "left", "right", "confirm", "back", "next_focus", "previous_tab", "next_tab",
    "page_up", "page_down", "inspect", "commands", "help", "pause", "full_screen",
    "explore", "travel", "rest", "wait", "look", "cast", "spellbook", "party", "codex", "history", "memo",
    "heal", "turn", "wait_here", "wear", "hunt", "next_target",
    "struggle", "item", "guard", "flee", "recast", "decline", "enough", "at_focus", "ask",
    "new_spell", "search", "synthesise", "remove", "hint", "serve", "skip_lesson", "picture",
    "slot_1", "slot_2", "slot_3", "slot_4", "slot_5", "slot_6", "slot_7", "slot_8",
]  # fmt: skip
Device = Literal["keyboard", "gamepad"]
# An entry of the key bar: an action, alone or with the words to show for it.
Hint = InputAction | tuple[InputAction, str]

CONTEXTS: tuple[InputContext, ...] = get_args(InputContext)
SLOT_ACTIONS: tuple[InputAction, ...] = (
    "slot_1",
    "slot_2",
    "slot_3",
    "slot_4",
    "slot_5",
    "slot_6",
    "slot_7",
    "slot_8",
)
DIRECTIONS: dict[InputAction, tuple[int, int]] = {
    "up": (0, -1),
    "down": (0, 1),
    "left": (-1, 0),
    "right": (1, 0),
}
REPEATING: frozenset[InputAction] = frozenset([*DIRECTIONS, "page_up", "page_down", "wait"])
# While a text field has the focus only these keys are actions, whatever the bindings say.
WHILE_TYPING: dict[str, InputAction] = {
    "ESCAPE": "back", "ENTER": "confirm", "TAB": "next_focus", "UP": "up", "DOWN": "down",
    "F1": "help", "F3": "commands", "F4": "ask", "F6": "picture", "F11": "full_screen",
}  # fmt: skip


class Default(NamedTuple):
    contexts: tuple[InputContext, ...]
    keys: tuple[str, ...]  # Names in arcade.key.
    buttons: tuple[str, ...] = ()  # An action with none is reached through "commands".


_TABBED: tuple[InputContext, ...] = ("menu", "battle", "spellbook", "party", "kitchen")
_CASTING: tuple[InputContext, ...] = ("explore", "battle", "spellbook", "kitchen")

DEFAULTS: dict[InputAction, Default] = {
    "up": Default(CONTEXTS, ("UP", "W"), ("up",)),
    "down": Default(CONTEXTS, ("DOWN", "S"), ("down",)),
    "left": Default(CONTEXTS, ("LEFT", "A"), ("left",)),
    "right": Default(CONTEXTS, ("RIGHT", "D"), ("right",)),
    "confirm": Default(CONTEXTS, ("ENTER", "SPACE"), ("a",)),
    "back": Default(CONTEXTS, ("ESCAPE", "BACKSPACE"), ("b",)),
    "explore": Default(("explore",), ("X",), ("x",)),
    "travel": Default(("explore",), ("T",), ("rightshoulder",)),
    "rest": Default(("explore",), ("R",), ("leftshoulder",)),
    "wait": Default(("explore", "kitchen"), ("Z", "PERIOD"), ("look_right",)),
    "heal": Default(("explore",), ("E",)),
    "turn": Default(("explore",), ("Q",)),
    "wait_here": Default(("explore",), ("O",)),
    "wear": Default(("explore", "party"), ("G",)),
    "hunt": Default(("explore",), ("F",)),
    "next_target": Default(("aim",), ("TAB",), ("x",)),
    "look": Default(("explore", "battle"), ("L",), ("leftstick",)),
    "cast": Default(_CASTING, ("C",), ("y",)),
    "spellbook": Default(("explore", "battle", "spellbook"), ("B",), ("lefttrigger",)),
    "party": Default(("explore", "aim", "party"), ("P",), ("righttrigger",)),
    "codex": Default(("explore", "battle", "spellbook"), ("K",)),
    "history": Default(("explore", "battle"), ("H",)),
    "memo": Default(("explore", "battle", "spellbook"), ("M",), ("look_left",)),
    "skip_lesson": Default(("explore",), ("N",)),
    "struggle": Default(("battle",), ("F",)),
    "item": Default(("explore", "battle"), ("I",)),
    "guard": Default(("battle",), ("G",)),
    # Not the key that explores, which is often still being pressed when a battle begins.
    "flee": Default(("battle",), ("N",)),
    "recast": Default(("battle",), ("R",), ("x",)),
    "decline": Default(("battle",), ("O",), ("righttrigger",)),
    "enough": Default(("aim", "battle"), ("J",), ("look_right",)),
    "at_focus": Default(("battle",), ("Z",)),
    "ask": Default(("explore", "battle", "spellbook"), ("U", "F4")),
    "new_spell": Default(("spellbook",), ("N",), ("x",)),
    "search": Default(("spellbook",), ("F",), ("leftstick",)),
    "synthesise": Default(("spellbook",), ("Y",), ("righttrigger",)),
    "remove": Default(("menu", "spellbook", "party"), ("DELETE",), ("look_right",)),
    "picture": Default(("menu",), ("F6",), ("y",)),
    "hint": Default(("kitchen",), ("H",), ("x",)),
    "serve": Default(("kitchen",), ("T",), ("righttrigger",)),
    **{slot: Default(_CASTING, (f"KEY_{n}", f"NUM_{n}")) for n, slot in enumerate(SLOT_ACTIONS, 1)},
    "next_focus": Default(_TABBED, ("TAB",)),
    "previous_tab": Default((*_TABBED, "aim"), ("Q",), ("leftshoulder",)),
    "next_tab": Default((*_TABBED, "aim"), ("E",), ("rightshoulder",)),
    "page_up": Default(CONTEXTS, ("PAGEUP",), ("look_up",)),
    "page_down": Default(CONTEXTS, ("PAGEDOWN",), ("look_down",)),
    "inspect": Default(CONTEXTS, ("V",), ("rightstick",)),
    "commands": Default(CONTEXTS, ("F3",), ("back",)),
    "help": Default(CONTEXTS, ("F1", "SLASH")),
    "pause": Default(("explore", "battle", "kitchen"), ("F10",), ("start",)),
    "full_screen": Default(CONTEXTS, ("F11",)),
}
