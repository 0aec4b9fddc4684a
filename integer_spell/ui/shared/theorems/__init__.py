"""Theorems on screen: their words, their cards, and the request to the apprentice."""
