"""Seeded random input from every device. It leans towards what is on screen, so that it gets somewhere."""

from operator import mul
from random import Random

import arcade
from pyglet.math import Vec2

from integer_spell.storage.viewing import Viewing
from integer_spell.ui.input.actions import DEFAULTS
from integer_spell.ui.input.names import SYMBOLS
from integer_spell.ui.kit.overlays.pad import PadScreen
from integer_spell.ui.shared import flow
from tests.support.situations import FULL_MEMO, INTEGERS

_KEYS = sorted({name.lower() for default in DEFAULTS.values() for name in default.keys})
_EDITING = (
    "ctrl+a", "ctrl+c", "ctrl+x", "ctrl+z", "ctrl+y", "ctrl+enter", "ctrl+backspace", "ctrl+left", "ctrl+end",
    "shift+left", "shift+up", "shift+end", "shift+tab", "home", "end", "delete", "backspace", "f2",
)  # fmt: skip
_BUTTONS = sorted({name for default in DEFAULTS.values() for name in default.buttons})
_TEXTS = (
    "17", "0", "-1", "1395", "6", "35", "1001", "５５", "1,000", "9" * 40, "-", " ", "kyann", "炎の矢",
    "{0}{name}%s", "😀e\u0301\u202e", "a\tb\r\nc\0", "²½", *map(str, INTEGERS[:3]),
)  # fmt: skip
_ROMAJI = ("sosuu", "honoonoya", "kyouhaiitenki.", "nn", "xtu-", "17banme", "kikanai!", "qwrty", "kou" * 12)
_CONVERTING = (
    "space", "space", "space", "down", "up", "left", "right", "shift+left", "shift+right", "pagedown",
    "pageup", "backspace", "escape", "enter", "2", "9", "f6", "f7",
)  # fmt: skip
_SIZES = ((1280, 720), (640, 360), (700, 720), (1280, 400))


class Monkey:
    def __init__(self, ui, seed, files=()):
        """It drops `files` on the window."""
        self.ui, self.window, self.random, self.files = ui, ui.window, Random(seed), files
        self.reached = set()
        self._weights = {
            self.offered_key: 22, self.key: 10, self.confirm: 13, self.arrow: 14, self.held_key: 2,
            self.editing_key: 3, self.text: 5, self.paste: 1, self.click: 12, self.right_click: 2,
            self.hover: 3, self.drag: 3, self.scroll: 2, self.button: 6, self.stick: 1, self.wait: 4,
            self.resize: 0.3, self.language: 0.5, self.comfort: 0.5, self.look_away: 0.3, self.any_key: 1,
            self.japanese: 3, self.pad_text: 3, self.flurry: 3, self.drop: 0.2 if files else 0,
        }  # fmt: skip
        self._fancies = [1] * len(self._weights)

    def play(self, gestures):
        weights = list(map(mul, self._weights.values(), self._fancies))
        for gesture in self.random.choices(list(self._weights), weights, k=gestures):
            gesture()
            self.ui.step()
            self.reached.add(type(self.ui.top))

    def take_a_fancy(self):
        """Favour a few gestures and forget some, which finds what an even mixture never would."""
        self._fancies = [self.random.choice((0, 1, 1, 1, 1, 8)) for _ in self._weights]

    def offered_key(self):
        """The key of an action that the key bar names."""
        hint = self.random.choice(self.ui.top.hints or ["confirm"])
        self.ui.press(DEFAULTS[hint if isinstance(hint, str) else hint[0]].keys[0])

    def key(self):
        self.ui.press(self.random.choice(_KEYS))

    def any_key(self):
        symbol = self.random.choice(sorted(SYMBOLS.values()))
        self.ui.send("on_key_press", symbol, self.random.choice((0, arcade.key.MOD_CTRL)))
        self.ui.send("on_key_release", symbol, 0)

    def confirm(self):
        self.ui.press("enter")

    def arrow(self):
        self.ui.press(self._direction())

    def held_key(self):
        """Another key is tapped while it is down."""
        name = self.random.choice((self._direction(), self._direction(), "z", "pagedown"))
        self.ui.hold(name)
        self.ui.wait(0.6)
        self.key()
        self.ui.wait(0.2)
        self.ui.release(name)

    def editing_key(self):
        self.ui.press(self.random.choice(_EDITING))

    def text(self):
        text = self.random.choice(_TEXTS)
        if self.random.random() < 0.5:
            self.ui.send("on_text", text)
        else:
            self.ui.type(text[:8])

    def japanese(self):
        """Type a reading, and leave it somewhere on the way to kanji."""
        if not self.ui.top.typing:
            return
        if self.ui.top.focused.script != "hiragana":
            self.ui.press("f2")
        self.ui.type(self.random.choice(_ROMAJI))
        self.ui.press(*self.random.choices(_CONVERTING, k=self.random.randrange(6)))

    def pad_text(self):
        """On the pad that a text field opens for a gamepad."""
        if self.ui.top.typing or isinstance(self.ui.top, PadScreen):
            self.ui.pad("a", *self.random.choices((*_BUTTONS, *"aaaaaa"), k=self.random.randrange(8)))

    def flurry(self):
        """Several keys within one frame, as after a stall."""
        for name in self.random.choices((*_KEYS, *("enter", "escape") * 15), k=self.random.randint(2, 5)):
            self.ui.hold(name)
            self.ui.release(name)

    def drop(self):
        dropped = self.random.choices(self.files, k=self.random.randint(1, 2))
        self.ui.send("on_file_drop", 10, 10, list(map(str, dropped)))

    def paste(self):
        self.ui.paste(self.random.choice((*_TEXTS, FULL_MEMO * 2)))

    def click(self):
        self.ui.click(self._point())

    def right_click(self):
        self.ui.click(self._point(), arcade.MOUSE_BUTTON_RIGHT)

    def hover(self):
        self.ui.hover(self._point())

    def drag(self):
        """Now and then a key is tapped while the button is down."""
        start, end = (self.window.surface.letterbox.to_window(*self._point()) for _ in range(2))
        self.ui.send("on_mouse_press", *start, arcade.MOUSE_BUTTON_LEFT, 0)
        if self.random.random() < 0.3:
            self.offered_key()
        self.ui.send("on_mouse_drag", *end, 1, 1, arcade.MOUSE_BUTTON_LEFT, 0)
        self.ui.send("on_mouse_release", *end, arcade.MOUSE_BUTTON_LEFT, 0)

    def scroll(self):
        self.ui.scroll(self._point(), self.random.choice((-30, -1, 0.4, 1, 30)))

    def button(self):
        self.ui.pad(self.random.choice((*_BUTTONS, *"aaaaab")))

    def stick(self):
        for tilt in (Vec2(self.random.uniform(-1, 1), self.random.uniform(-1, 1)), Vec2()):
            self.window.gamepads.on_stick_motion(None, "leftstick", tilt)
            self.ui.wait(0.3)

    def wait(self):
        self.ui.wait(self.random.choice((0.2, 0.5, 1.5)))

    def resize(self):
        """A headless window cannot be resized, so it is only told that it has been."""
        self.window._width, self.window._height = size = self.random.choice(_SIZES)
        self.ui.send("on_resize", *size)
        self.ui.send("on_draw")

    def language(self):
        self.ui.configure(language="ja" if self.window.tr.language == "en" else "en")
        if not isinstance(self.window.session, Viewing):  # A replay's run is not the player's to change.
            flow.match_language(self.window)

    def comfort(self):
        speed = self.random.choice(("slow", "normal", "fast", "instant"))
        self.ui.configure(larger_text=self.random.random() < 0.5, animation_speed=speed)

    def look_away(self):
        self.ui.send("on_deactivate")
        self.ui.send("on_activate")

    def _direction(self):
        return self.random.choice(("up", "down", "left", "right"))

    def _point(self):
        """In something that can be clicked or read, or else anywhere, even off the canvas."""
        widgets = [*self.ui.top.root.walk(), self.window.key_bar]
        self.window.compose()
        boxes = [widget.box for widget in widgets if widget.clickable] * 2
        boxes += [text.extent for widget in widgets for text in widget.painting.texts]
        if self.random.random() < 0.25:
            return self.random.uniform(-40, 1320), self.random.uniform(-40, 760)
        box = self.random.choice(boxes)
        return self.random.uniform(box.x, box.right), self.random.uniform(box.y, box.bottom)
