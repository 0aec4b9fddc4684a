"""Choosing an apprentice."""
