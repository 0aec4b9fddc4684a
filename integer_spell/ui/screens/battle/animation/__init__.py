"""Turns a battle's events into motion, effects and sound, one after another."""
