"""Schools, rigour and feats, as several screens show them."""
