"""The codex as a screen of its own."""
