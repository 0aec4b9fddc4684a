"""Turns, actions, ranks, chains, wards and rewinding."""
