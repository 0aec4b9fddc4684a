"""Which picture shows the face of a hero."""

from integer_spell.rules.state.party import Party
from integer_spell.rules.state.units import Hero, Look


def portrait_key(look: Look, mood: str = "content") -> str:
    return "portrait/master" if look == "master" else f"portrait/{look}/{mood}"


def portrait_of(party: Party, hero: Hero) -> str:
    return portrait_key(hero.look, party.mood_name if hero is party.apprentice else "content")
