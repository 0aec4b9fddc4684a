"""The game itself: commands in, events out. No display, file, clock or global generator."""
