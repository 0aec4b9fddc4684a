"""The battle screen. `screen.py` joins the rest."""
