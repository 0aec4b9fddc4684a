"""Judgements that the first release's replays depend on, and that must therefore never change."""
