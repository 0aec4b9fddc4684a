"""Packs: tables, floors, pictures and scenes that are laid over the game's own. See docs/packs.md."""
