"""The spellbook: slots, the notebook and its memos, and synthesis."""
