"""Finds the faults in a floor's design, from its plan alone."""
