"""Floors: choosing, filling, seeing and walking them, and the graves that they keep."""
