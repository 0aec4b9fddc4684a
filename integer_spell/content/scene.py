"""A scene as it is told to one cast: the lines that hold, in their speakers' voices and with names."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from msgspec import Struct

from integer_spell.content.script import Face, Line, Speaker, all_hold
from integer_spell.content.telling import Actor, Telling
from integer_spell.rules.state.party import Closeness

_PLACEHOLDER = re.compile(
    r"\{(master|apprentice|fallen|forebear|integer|monster"
    r"|last_master|last_killer|last_depth|last_floor|last_words)\}"
)


class Paragraph(Struct, frozen=True):
    speaker: Speaker
    text: str
    # Whose face is shown, and with what look if the line names one.
    actor: Actor | None = None
    face: Face | None = None


class Scene(Struct, frozen=True):
    name: str
    backdrop: str
    paragraphs: tuple[Paragraph, ...]
    # By role.
    cast: dict[str, Actor] = {}
    closeness: Closeness = "trusting"
    # The picture of the monster that is being met, and the music if the scene has its own.
    foe: str = ""
    theme: str = ""
    is_nemesis: bool = False


def paragraphs_of(lines: Sequence[Line], telling: Telling) -> tuple[Paragraph, ...]:
    """A line is left out if its speaker is absent, or if a placeholder in it has nothing to stand for."""
    values = {"fallen": ""} | telling.values | {role: actor.name for role, actor in telling.cast.items()}
    told: list[Paragraph | None] = []
    for is_roll, group in groupby(lines, key=lambda line: line.speaker == "roll"):
        if is_roll:
            told += _roll_call(list(group), telling, values)
            continue
        for line in group:
            actor = telling.cast.get(line.speaker)
            if all_hold(line.conditions, telling.facts) and (actor or line.speaker == "narrator"):
                told.append(_paragraph(line, actor, values))
    return tuple(filter(None, told))


def _roll_call(lines: list[Line], telling: Telling, values: dict[str, str]) -> Iterator[Paragraph | None]:
    """One line for each of the dead. Those who died alike take the lines that fit them in turn."""
    named: Counter[str] = Counter()
    for actor, death in telling.line:
        if fitting := [line for line in lines if all_hold(line.conditions, (*telling.facts, death))]:
            yield _paragraph(fitting[named[death] % len(fitting)], actor, values | {"forebear": actor.name})
            named[death] += 1


def _paragraph(line: Line, actor: Actor | None, values: Mapping[str, str]) -> Paragraph | None:
    wording = line.wordings.get(actor.temperament if actor else "") or line.wordings.get("")
    if wording is None or not values.keys() >= set(_PLACEHOLDER.findall(wording.text)):
        return None
    # One pass, so that braces inside a name stay as they were typed.
    return Paragraph(
        line.speaker, _PLACEHOLDER.sub(lambda at: values[at[1]], wording.text), actor, wording.face
    )
