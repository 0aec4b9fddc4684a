"""The codex: effects and their mathematics, chains, and the bestiary."""
