"""Measuring, breaking and editing text. Nothing here draws."""
