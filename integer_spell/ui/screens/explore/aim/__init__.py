"""Aiming a spell on the floor."""
