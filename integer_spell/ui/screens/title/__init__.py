"""The title screen and its logo."""
