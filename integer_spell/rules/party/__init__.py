"""The master and the apprentice: growth, gear, proposals and succession."""
