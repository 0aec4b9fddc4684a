"""The party view: the pair, their armaments, items and formation, and the apprentice."""
