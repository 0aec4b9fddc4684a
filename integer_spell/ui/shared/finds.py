"""What the pair find, on a floor or after a battle."""

from collections import Counter
from collections.abc import Mapping, Sequence

from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.dungeon import Found
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.rows import Named

_KINDS = ("armament", "item", "key", "ingredient")


def found_row(content: Content, found: Found) -> Named | None:
    tables: dict[str, Mapping[str, Named]] = {
        "item": content.items,
        "armament": content.armaments,
        "ingredient": content.kitchen.ingredients,
    }
    return tables.get(found.kind, {}).get(found.id)


def count_text(found: Found) -> str:
    """To follow its name. One alone has none."""
    return f" ×{found.count}" * (found.count > 1)


def found_picture(found: Found) -> str:
    return "prop/key" if found.kind == "key" else f"{found.kind}/{found.id}"


def gathered(events: Sequence[Event]) -> list[Found]:
    """One for each thing, with armaments first."""
    counts = Counter[Found]()
    for event in events:
        if isinstance(event, Found):
            counts[Found(event.kind, event.id)] += event.count
    finds = (Found(each.kind, each.id, count) for each, count in counts.items())
    return sorted(finds, key=lambda each: _KINDS.index(each.kind))
