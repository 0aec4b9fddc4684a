"""Which picture shows a hero: their face, or their whole figure."""

from typing import Literal, get_args

from integer_spell.rules.state.party import Closeness, Mood, Party
from integer_spell.rules.state.units import YOUNG, Hero
from integer_spell.rules.vocabulary import Look
from integer_spell.ui.base.likeness import likeness

# Beside the moods: mourning, a death in bed, and the last theorem.
Expression = Mood | Literal["grieving", "asleep", "resolute"]
EXPRESSIONS: tuple[Expression, ...] = (*get_args(Mood), "grieving", "asleep", "resolute")
Pose = Literal["0", "1", "cast", "hurt", "down"]


def portrait_key(
    look: Look, age: int, mood: Expression = "content", closeness: Closeness = "trusting"
) -> str:
    """Bond shows only in the face of a young apprentice, and trust is how that face looks at rest."""
    key = f"portrait/{likeness(look, age)}/{mood}"
    return key if closeness == "trusting" or look == "master" or age != YOUNG else f"{key}/{closeness}"


def portrait_of(party: Party, hero: Hero, mood: Expression | None = None) -> str:
    """The apprentice shows their bond and, unless another is given, their mood. Anybody else is calm."""
    if party.apprentice and hero.id == party.apprentice.id:
        # Nobody laughs who is badly hurt.
        usual = "content" if party.mood_name == "joyful" and hero.hp * 2 < hero.max_hp else party.mood_name
        return portrait_key(hero.look, hero.age, mood or usual, party.closeness)
    return portrait_key(hero.look, hero.age, mood or "content")


def figure_key(look: Look, age: int, pose: Pose = "0") -> str:
    """The whole figure, facing left. Poses "0" and "1" are a breath in and a breath out."""
    return f"battle/{likeness(look, age)}/{pose}"
