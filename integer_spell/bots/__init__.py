"""Bots that play by the same commands as the views, and the simulator that runs them."""
