"""Mechanics that bring another unit into the battle."""

from integer_spell.rules.engine.deeds import Summon
from integer_spell.rules.engine.mechanic import Active, Deeds, Mechanic


class Hatch(Mechanic):
    """When its turns run out, a `monster` joins the battle."""

    needs = ("monster",)

    def on_expired(self, active: Active) -> Deeds:
        yield Summon(active.power.row.monster)
