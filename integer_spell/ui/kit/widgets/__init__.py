"""The panels, menus and fields that every view is made of."""
