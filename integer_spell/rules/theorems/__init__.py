"""Theorems: their conditions and rewards, the search for integers that meet them, and tempering."""
