"""The panels, menus and fields that every screen is made of."""
