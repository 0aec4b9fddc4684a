"""Input actions, and the keys and gamepad buttons that are bound to them."""
