"""The chronicle of past generations."""
