"""The screens for a corpse: who they were, and their spellbook."""
