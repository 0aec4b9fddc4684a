"""Ways to run the game's screens other than ordinary play. No mode imports another."""
