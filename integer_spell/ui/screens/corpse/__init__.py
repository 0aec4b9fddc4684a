"""Kneeling by the dead: who they were, and what they wrote."""
