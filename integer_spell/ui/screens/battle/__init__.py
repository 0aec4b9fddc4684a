"""The battle view. `screen.py` joins the rest."""
