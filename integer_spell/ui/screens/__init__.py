"""The screens of the game, one folder each. None imports another: they open each other by route."""
