"""Every mechanic, under the name that the powers table knows it by."""

from integer_spell.rules.engine.mechanic import Mechanic
from integer_spell.rules.mechanics import harm, hindrance, inscription, protection, summoning

MECHANICS: dict[str, Mechanic] = {
    "bleed": harm.Bleed(),
    "waste": harm.Waste(),
    "burn": harm.Burn(),
    "chill": harm.Chill(),
    "stun": hindrance.Stun(),
    "sleep": hindrance.Sleep(),
    "drowse": hindrance.Drowse(),
    "confuse": hindrance.Confuse(),
    "tempt": hindrance.Tempt(),
    "terrify": hindrance.Terrify(),
    "blind": hindrance.Blind(),
    "freeze": hindrance.Freeze(),
    "tax": hindrance.Tax(),
    "resist": protection.Resist(),
    "brace": protection.Brace(),
    "inert": protection.Inert(),
    "until_action": protection.UntilAction(),
    "ward": protection.Ward(),
    "inscription": inscription.Inscription(),
    "hatch": summoning.Hatch(),
}
