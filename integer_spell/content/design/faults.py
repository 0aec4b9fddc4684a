"""What is wrong with one form of a floor, and the naming of the variants that share a fault."""

from collections.abc import Collection, Sequence
from itertools import product
from typing import Literal, NamedTuple

from integer_spell.rules.state.plan import Placed, Thing, TileType, VariantSet
from integer_spell.rules.vocabulary import Cell

# A form, by the name of its alternative in each set.
Choice = tuple[str, ...]


class Fault(NamedTuple):
    message: str
    # The thing that it is about, or else a cell of the tile types, or neither.
    thing: Thing | None = None
    cell: Cell | None = None
    severity: Literal["error", "warning"] = "warning"


def name_of(thing: Placed) -> str:
    return thing.kind.replace("_", " ")


def ground_named(ground: TileType) -> str:
    return f"a {ground}" if ground in ("wall", "pit") else ground


def variants_named(sets: Sequence[VariantSet], faulty: Collection[Choice]) -> str:
    """Such as "with variant hall = 'flooded', ". Only the sets that matter are named."""
    # The first faulty form, widened by each alternative that keeps the fault.
    names = [[name] for name in next(iter(faulty))]
    for place, each in enumerate(sets):
        names[place] = [
            one.name
            for one in each.alternatives
            if all(form in faulty for form in product(*names[:place], [one.name], *names[place + 1 :]))
        ]
    parts = [
        f"{each.name} = {' or '.join(map(repr, chosen))}"
        for each, chosen in zip(sets, names, strict=True)
        if len(chosen) < len(each.alternatives)
    ]
    others = len(faulty) - len(list(product(*names)))
    more = f" (and in {others} more form{'s' * (others > 1)})" if others else ""
    return f"with variant {' and '.join(parts)}{more}, " if parts else ""
