"""The feats: those left to earn, those earned, and what each opens."""
