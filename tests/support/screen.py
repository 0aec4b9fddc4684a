"""Plays the game's window as a person would: by real key, mouse and gamepad events."""

from itertools import combinations

import arcade
from arcade import key
from pyglet.math import Vec2

from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import CANVAS
from integer_spell.ui.base.text.fonts import font
from integer_spell.ui.base.text.wrapping import wrap
from integer_spell.ui.input.names import SYMBOLS
from integer_spell.ui.sound.names import EFFECT_NAMES, THEME_NAMES
from tests.support.fonts import missing_glyphs

FRAME = 1 / 60
_MODIFIERS = {"ctrl": key.MOD_CTRL, "shift": key.MOD_SHIFT, "alt": key.MOD_ALT}
# As pyglet has it: these keys send a caret motion after their key press, and with Ctrl the second one.
_MOTIONS = {
    key.LEFT: (key.MOTION_LEFT, key.MOTION_PREVIOUS_WORD),
    key.RIGHT: (key.MOTION_RIGHT, key.MOTION_NEXT_WORD),
    key.UP: (key.MOTION_UP, None),
    key.DOWN: (key.MOTION_DOWN, None),
    key.HOME: (key.MOTION_BEGINNING_OF_LINE, key.MOTION_BEGINNING_OF_FILE),
    key.END: (key.MOTION_END_OF_LINE, key.MOTION_END_OF_FILE),
    key.PAGEUP: (key.MOTION_PREVIOUS_PAGE, None),
    key.PAGEDOWN: (key.MOTION_NEXT_PAGE, None),
    key.BACKSPACE: (key.MOTION_BACKSPACE, None),
    key.DELETE: (key.MOTION_DELETE, None),
}
_CROSS = {"up": Vec2(0, 1), "down": Vec2(0, -1), "left": Vec2(-1, 0), "right": Vec2(1, 0)}


class RecordingSound:
    """Stands in for the sound player. `heard` lists calls such as ("play", "confirm")."""

    def __init__(self):
        self.heard = []

    def play(self, name):
        assert name in EFFECT_NAMES
        self.heard.append(("play", name))

    def music(self, theme):
        assert theme is None or theme in THEME_NAMES
        self.heard.append(("music", theme))

    def __getattr__(self, name):
        return lambda *arguments, **options: self.heard.append((name, *arguments))


class Driver:
    def __init__(self, window):
        self.window = window

    @property
    def top(self):
        return self.window.top

    def show(self, screen):
        """Make a screen the only one, and return it."""
        self.window.show_view(screen)
        self.window.effects.cover = 0.0
        self.step()
        return screen

    def open(self, screen):
        self.window.push(screen)
        self.step()
        return screen

    def configure(self, **settings):
        """For example `configure(language="ja", larger_text=True)`."""
        for name, value in settings.items():
            setattr(self.window.settings, name, value)
        self.window.apply_settings()

    def send(self, event, *arguments):
        self.window.dispatch_event(event, *arguments)
        self.window.dispatch_events()

    def step(self, frames=1, seconds=FRAME):
        """Run frames. Widgets are painted, but pixels are drawn only for a screenshot or an audit."""
        for _ in range(frames):
            self.send("on_update", seconds)
            self.window.compose()

    def wait(self, seconds):
        self.step(round(seconds / 0.1) or 1, min(seconds, 0.1))

    def press(self, *keys):
        """Tap keys by name: "enter", "x", "1", "ctrl+v", "shift+left"."""
        for name in keys:
            self.hold(name)
            self.release(name)
            self.step()

    def hold(self, name):
        symbol, modifiers = _parse(name)
        self.send("on_key_press", symbol, modifiers)
        control = bool(modifiers & key.MOD_CTRL)
        if motion := _MOTIONS.get(symbol, (None, None))[control]:
            self.send("on_text_motion_select" if modifiers & key.MOD_SHIFT else "on_text_motion", motion)
        elif not control and (symbol == key.ENTER or ord(" ") <= symbol <= ord("~")):
            self.send("on_text", "\r" if symbol == key.ENTER else chr(symbol))

    def release(self, name):
        self.send("on_key_release", *_parse(name))

    def type(self, text):
        """ASCII arrives with its key presses; anything else as an input method would commit it."""
        for character in text:
            symbol = key.ENTER if character == "\n" else ord(character.lower()[0])
            if character.isascii():
                self.send("on_key_press", symbol, key.MOD_SHIFT if character.isupper() else 0)
            self.send("on_text", "\r" if character == "\n" else character)
            if character.isascii():
                self.send("on_key_release", symbol, 0)
        self.step()

    def paste(self, text):
        self.window.clipboard = text
        self.press("ctrl+v")

    def pad(self, *buttons):
        """Tap gamepad buttons by name: "a", "up", "leftshoulder", "lefttrigger", "look_down"."""
        pads = self.window.gamepads
        for button in buttons:
            for pushed in (1, 0):
                if button in _CROSS:
                    pads.on_dpad_motion(None, _CROSS[button] * pushed)
                elif button.startswith("look_"):
                    pads.on_stick_motion(None, "rightstick", _CROSS[button.removeprefix("look_")] * pushed)
                elif button.endswith("trigger"):
                    pads.on_trigger_motion(None, button, pushed)
                else:
                    (pads.on_button_press if pushed else pads.on_button_release)(None, button)
            self.step()

    def hover(self, target):
        """A target is a canvas point, a widget, or text on the top screen or in the key bar."""
        self.send("on_mouse_motion", *self._locate(target), 0, 0)
        self.step()

    def click(self, target, button=arcade.MOUSE_BUTTON_LEFT):
        point = self._locate(target)
        self.send("on_mouse_motion", *point, 0, 0)
        self.send("on_mouse_press", *point, button, 0)
        self.send("on_mouse_release", *point, button, 0)
        self.step()

    def drag(self, source, destination):
        start, end = self._locate(source), self._locate(destination)
        self.send("on_mouse_press", *start, arcade.MOUSE_BUTTON_LEFT, 0)
        self.send("on_mouse_drag", *end, end[0] - start[0], end[1] - start[1], arcade.MOUSE_BUTTON_LEFT, 0)
        self.send("on_mouse_release", *end, arcade.MOUSE_BUTTON_LEFT, 0)
        self.step()

    def scroll(self, target, notches):
        """Positive scrolls down."""
        self.send("on_mouse_scroll", *self._locate(target), 0, -notches)
        self.step()

    def texts(self):
        return [drawn.text for drawn in self._drawn(self.window.visible_widgets())]

    def lines(self):
        """The texts as they are broken over lines."""
        drawn = self._drawn(self.window.visible_widgets())
        wrapped = (wrap(each.text, font(each.size, each.serif), each.room.width) for each in drawn)
        return [line.text.replace("\N{NO-BREAK SPACE}", " ") for lines in wrapped for line in lines]

    def sees(self, text):
        """Whether the text is on screen, even if it is broken over lines."""
        return "".join(text.split()) in "".join("".join(self.texts()).split())

    def screenshot(self, path=None):
        self.send("on_draw")
        image = arcade.get_image(0, 0, *self.window.get_size()).convert("RGB")
        if path:
            image.save(path)
        return image

    def audit(self, draw=True):
        """Draw the frame, and list text outside its box, missing glyphs and missing translations."""
        if draw:
            self.send("on_draw")
        self.window.compose()
        problems = [f"no translation: {name}" for name in sorted(self.window.tr.missing)]
        for drawn in self._drawn(self.window.visible_widgets()):
            if not (_within(drawn.extent, drawn.room) and _within(drawn.extent, CANVAS)):
                problems.append(f"outside its box: {drawn.text!r} takes {drawn.extent} of {drawn.room}")
            if drawn.size < theme.SMALLEST_TEXT:
                problems.append(f"too small: {drawn.text!r}")
            if absent := missing_glyphs(drawn.text, drawn.serif):
                problems.append(f"no glyph for {absent} in {drawn.text!r}")
        return problems

    def cut_texts(self):
        """Texts that had to end in an ellipsis."""
        return [drawn.text for drawn in self._drawn(self.window.visible_widgets()) if drawn.cut]

    def overlaps(self):
        """Pairs of texts on the top screen that lie on one another."""
        drawn = [each for each in self._drawn(self.top.root.walk()) if each.text.strip()]
        return [(a.text, b.text) for a, b in combinations(drawn, 2) if _overlap(a.extent, b.extent)]

    def _drawn(self, widgets):
        self.window.compose()
        return [drawn for widget in widgets for drawn in widget.painting.texts]

    def _locate(self, target):
        if isinstance(target, str):
            drawn = self._drawn([*self.top.root.walk(), self.window.key_bar])
            matches = [each for each in drawn if each.text == target] or [
                e for e in drawn if target in e.text
            ]
            assert matches, f"{target!r} is not among {[each.text for each in drawn]}"
            target = matches[0].extent.centre
        elif hasattr(target, "box"):
            target = target.box.centre
        return self.window.surface.letterbox.to_window(*target)


def _parse(name):
    *modifiers, last = name.lower().split("+")
    return SYMBOLS[f"KEY_{last}" if last.isdigit() else last.upper()], sum(
        _MODIFIERS[each] for each in modifiers
    )


def _within(inner, outer):
    outer = outer.inset(-0.51)
    return (
        outer.x <= inner.x
        and outer.y <= inner.y
        and inner.right <= outer.right
        and inner.bottom <= outer.bottom
    )


def _overlap(a, b):
    return min(a.right, b.right) - max(a.x, b.x) > 1 and min(a.bottom, b.bottom) - max(a.y, b.y) > 1
