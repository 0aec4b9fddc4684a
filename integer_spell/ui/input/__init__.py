"""Turns keys, clicks and gamepad buttons into actions."""
