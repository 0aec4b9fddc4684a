"""Variant sets: groups named `variant NAME`, each of whose child groups is one alternative."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from integer_spell.content.tiled.problems import FloorError, LimitError, Report, quoted
from integer_spell.rules.state.plan import MOST_FORMS, Alternative, FloorPlan

MOST_SETS = 32
LONGEST_NAME = 60


class Within(NamedTuple):
    """The alternative that a layer or a thing is in."""

    set: str
    alternative: str


def set_named(group: str) -> str | None:
    """None unless a group of that name is a variant set."""
    word, _, name = group.strip().partition(" ")
    return name.strip() if word.casefold() == "variant" else None


def together(one: Within | None, other: Within | None) -> bool:
    """Whether some form has both."""
    return not one or not other or one == other or one.set != other.set


def add_set(sets: dict[str, list[str]], name: str, alternatives: list[str], report: Report) -> None:
    if name in sets:
        raise FloorError("another variant set has this name; give each its own")
    if not all(0 < len(each) <= LONGEST_NAME and "," not in each for each in (name, *alternatives)):
        raise FloorError(
            f"a variant set and each group in it need a name of up to {LONGEST_NAME} letters with no comma, "
            "as in 'variant hall' and 'flooded'"
        )
    if twice := [each for each in alternatives if alternatives.count(each) > 1]:
        raise FloorError(f"two of its alternatives are named {quoted(twice[0])}; give each its own name")
    if not alternatives:
        report.warn("the variant set has no alternatives; put a group in it for each")
        return
    if len(alternatives) == 1:
        report.warn("the variant set has one alternative, so it never varies; an empty group can be another")
    sets[name] = alternatives
    if (forms := prod(map(len, sets.values()))) > MOST_FORMS:
        raise LimitError(f"the variant sets make {forms} forms or more, over the limit of {MOST_FORMS}")
    if len(sets) > MOST_SETS:
        raise LimitError(f"the map has more variant sets than the limit of {MOST_SETS}")


def choice_of(plan: FloorPlan, names: Sequence[str]) -> list[Alternative]:
    """The alternatives of those names, set by set. A set's first stands in for one that it lacks."""
    wanted = dict(enumerate(names))
    return [
        next((one for one in each.alternatives if one.name == wanted.get(place)), each.alternatives[0])
        for place, each in enumerate(plan.variants)
    ]
