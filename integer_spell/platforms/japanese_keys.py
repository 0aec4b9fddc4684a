"""The keys that only a Japanese keyboard has, none of which pyglet names."""

import sys
from typing import Literal

from pyglet.window import key

JapaneseKey = Literal["on_off", "hiragana", "latin", "convert", "no_conversion"]

_KEYS: dict[int, JapaneseKey] = {}
if sys.platform == "linux":
    # 半角/全角, ひらがな, 変換 and 無変換.
    _KEYS = {0xFF2A: "on_off", 0xFF27: "hiragana", 0xFF23: "convert", 0xFF22: "no_conversion"}
    # Or pyglet would report each by its place, and in the place of 半角/全角 a German keyboard has ^.
    key._key_names.update(_KEYS)
elif sys.platform == "win32":
    # There 半角/全角 switches the system's input method, so the game's own makes way.
    _KEYS = {key.user_key(code): "latin" for code in (0x19, 0xF3, 0xF4)}


def japanese_key(symbol: int) -> JapaneseKey | None:
    return _KEYS.get(symbol)
