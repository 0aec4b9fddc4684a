"""The window, its event loop, and the screen for each route."""
