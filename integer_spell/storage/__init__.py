"""The save folder. `session.py` is the way in."""
