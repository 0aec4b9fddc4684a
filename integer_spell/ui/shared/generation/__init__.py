"""The illuminated page of a generation, for the chronicle and the end of a run."""
