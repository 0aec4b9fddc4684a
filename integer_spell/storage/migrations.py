"""Turns the plain data of each released version of a format into that of the next."""

from typing import Any

import msgspec

from integer_spell.rules.first_edition.kitchen import stars
from integer_spell.rules.state.puzzle import Puzzle
from integer_spell.rules.vocabulary import ELEMENTS


def run_with_powers(saved: dict[str, Any]) -> dict[str, Any]:
    """Version 1 kept a unit's statuses, ward and immunity to stun in fields of their own.

    Its one candidate for apprentice belonged to the camp, and a dish did not keep its stars.
    """
    run = saved["run"]
    battle, camp = run.get("battle") or {}, run.get("camp") or {}
    if (puzzle := camp.get("puzzle")) and puzzle.get("outcome") == "served":
        puzzle["quality"] = stars(msgspec.convert(puzzle, Puzzle))
    units = [run["party"]["master"], run["party"]["apprentice"], camp.get("newcomer")]
    for place in (run["floor"], battle, *battle.get("history", ())):
        units += [*place.get("heroes", ()), *place.get("monsters", ())]
    for unit in filter(None, units):
        unit["powers"] = [_held(name, status) for name, status in unit.pop("statuses").items()]
        if unit.pop("stun_proof") and all(held["id"] != "stunned" for held in unit["powers"]):
            unit["powers"].append({"id": "steady"})
        if ward := unit.pop("ward"):
            unit["powers"].append({"id": "ward", "condition": ward})
    if newcomer := camp.pop("newcomer", None):
        run["party"]["candidates"] = [newcomer]
    return saved


def _held(name: str, status: dict[str, Any]) -> dict[str, Any]:
    return {
        "id": name,
        "turns": status["turns"],
        "amount": status.get("damage", 0),
        "count": int(status.get("attacked", False)),
        "source": status.get("tempter"),
        "rolled": [status["guard"].get(element, 0) for element in ELEMENTS] if "guard" in status else [],
        "fresh": status.get("fresh", False),
    }


def profile_with_a_past(profile: dict[str, Any]) -> dict[str, Any]:
    """Version 1 kept no scenes, but its best depths prove which camps were reached.

    Its openings and bosses' scenes told of other rules, and so are still unseen. It kept no feats
    either, and `measures.py` finds what it proves of those.
    """
    camps = {
        "tower": ("library", "clockworks", "observatory"),
        "underground": ("cistern", "ossuary", "forge"),
    }
    depths = profile.get("best_depths", {})
    profile["scenes_seen"] = {
        f"camp_{region}": {}
        for dungeon, regions in camps.items()
        for region, last_floor in zip(regions, (5, 10, 15), strict=True)
        if depths.get(dungeon, 0) > last_floor
    }
    profile["past_counted"] = False
    return profile


def unchanged(data: Any) -> Any:
    """For a version that only added fields with defaults, which an older game would drop unawares."""
    return data
