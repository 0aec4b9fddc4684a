"""Variant sets: groups named `variant NAME`, each of whose child groups is one alternative."""

from collections.abc import Sequence
from math import prod

from pytiled_parser import LayerGroup, TiledMap

from integer_spell.content.tiled.grid import read_symbols
from integer_spell.content.tiled.layers import Within, every_layer, set_named
from integer_spell.content.tiled.problems import FloorError, LimitError, Report, quoted
from integer_spell.rules.state.plan import MOST_FORMS, Alternative, FloorPlan, VariantSet

MOST_SETS = 32
LONGEST_NAME = 60


def together(one: Within | None, other: Within | None) -> bool:
    """Whether some form has both."""
    return not one or not other or one == other or one.set != other.set


def read_variants(tiled_map: TiledMap, report: Report) -> tuple[VariantSet, ...]:
    """With their cells, but not yet their things."""
    sets: dict[str, list[str]] = {}
    for *groups, layer in every_layer(tiled_map.layers):
        name, here = set_named(layer), report.at(layer=layer.name)
        if name is not None and any(set_named(group) is not None for group in groups):
            here.error("a variant set cannot be inside another; move it out")
        elif name in sets:
            here.error("another variant set has this name; give each its own")
        elif name is not None and isinstance(layer, LayerGroup):
            with here.catching():
                sets[name] = _alternatives(name, layer, here)
    sets = {name: alternatives for name, alternatives in sets.items() if alternatives}
    if (forms := prod(map(len, sets.values()))) > MOST_FORMS:
        raise LimitError(f"the variant sets make {forms} forms, over the limit of {MOST_FORMS}")
    if len(sets) > MOST_SETS:
        raise LimitError(f"the map has more variant sets than the limit of {MOST_SETS}")

    def alternative(within: Within) -> Alternative:
        symbols = sorted(read_symbols(tiled_map, within, report).items())
        return Alternative(within.alternative, tuple((x, y, symbol) for (x, y), symbol in symbols))

    return tuple(
        VariantSet(name, tuple(alternative(Within(name, one)) for one in sets[name])) for name in sets
    )


def _alternatives(name: str, group: LayerGroup, report: Report) -> list[str]:
    names = []
    for layer in group.layers or []:
        if isinstance(layer, LayerGroup):
            names.append(layer.name.strip())
        else:
            report.at(layer=layer.name).error(
                "it lies directly in a variant set; move it into one of its groups, or out"
            )
    if not all(0 < len(each) <= LONGEST_NAME and "," not in each for each in (name, *names)):
        raise FloorError(
            f"a variant set and each group in it need a name of up to {LONGEST_NAME} letters with no comma, "
            "as in 'variant hall' and 'flooded'"
        )
    if twice := [each for each in names if names.count(each) > 1]:
        raise FloorError(f"two of its alternatives are named {quoted(twice[0])}; give each its own name")
    if not names:
        report.warn("the variant set has no alternatives; put a group in it for each")
    elif len(names) == 1:
        report.warn("the variant set has one alternative, so it never varies; an empty group can be another")
    return names


def choice_of(plan: FloorPlan, names: Sequence[str]) -> list[Alternative]:
    """The alternatives of those names, set by set. A set's first stands in for one that it lacks."""
    wanted = dict(enumerate(names))
    return [
        next((one for one in each.alternatives if one.name == wanted.get(place)), each.alternatives[0])
        for place, each in enumerate(plan.variants)
    ]
