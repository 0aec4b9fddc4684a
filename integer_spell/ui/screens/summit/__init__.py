"""The summit, where a line that has won chooses whether to go on."""
