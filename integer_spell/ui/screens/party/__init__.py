"""The party screen: the pair, their armaments, items and formation, and the apprentice."""
