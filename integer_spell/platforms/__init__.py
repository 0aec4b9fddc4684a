"""All that differs between Linux, Windows and macOS. No other package asks which of them it is on.

`system.py` is for any layer. The rest is for the window, which gets its `Desktop` from `choice.py`.
"""
