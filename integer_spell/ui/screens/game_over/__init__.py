"""The game over screen."""
