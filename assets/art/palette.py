"""The game's one palette. Each colour has a one-character code, used in text grids."""

Colour = tuple[int, int, int, int]

_HEX = {
    # Ink to parchment: shadows lean blue, lights lean warm.
    "0": "0d0b1e", "1": "1b1b3a", "2": "2e3056", "3": "474d73",
    "4": "6a7196", "5": "9aa0b8", "6": "cfcfd4", "7": "fbf5e4",
    # Wood, leather and skin.
    "a": "33202e", "b": "57333a", "c": "84523f", "d": "b57d52", "e": "e0af7e", "f": "f5dcae",
    # Blood to lamplight and gold.
    "q": "6b1f3f", "r": "b5333f", "o": "e8683a", "y": "f2a93b", "Y": "ffe07a",
    # Moss.
    "g": "1c3b3f", "h": "2f6650", "G": "5a9c56", "H": "a8d170",
    # Water and ice.
    "n": "22407a", "m": "2f74b5", "M": "56b6d9", "I": "b3efee",
    # Dusk.
    "u": "3b2463", "v": "69399b", "V": "a862c9", "p": "e87fa6", "P": "ffc2c7",
}  # fmt: skip

CLEAR = "."
PALETTE: dict[str, Colour] = {
    code: (int(value[0:2], 16), int(value[2:4], 16), int(value[4:6], 16), 255) for code, value in _HEX.items()
}
PALETTE[CLEAR] = (0, 0, 0, 0)
