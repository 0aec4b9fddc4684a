"""The messages, remarks and sounds of a floor, for exploring and for kneeling by a corpse."""
