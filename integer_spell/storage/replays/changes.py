"""How one piece of plain JSON data differs from another.

A change is a dict of the changes to some keys or places, a list of one new container, or any other new value.
"""

from typing import Any

_ABSENT = object()


def change_between(old: Any, new: Any) -> Any:
    if type(old) is type(new) is dict and list(new)[: len(old)] == list(old):
        return {
            key: change_between(was, value)
            for key, value in new.items()
            if (was := old.get(key, _ABSENT)) != value
        }
    # A list of numbers, such as a cell, is shorter whole.
    if type(old) is type(new) in (list, tuple) and 0 < len(old) <= len(new) and not isinstance(new[0], int):
        return change_between(dict(enumerate(old)), dict(enumerate(new)))
    return [new] if isinstance(new, dict | list | tuple) else new


def changed(old: Any, change: Any) -> Any:
    """`change` has been through JSON. Raises ValueError if it does not fit."""
    if isinstance(change, list):
        (new,) = change
        return new
    if not isinstance(change, dict):
        return change
    if isinstance(old, dict):
        return old | {key: changed(old.get(key), part) for key, part in change.items()}
    if isinstance(old, list):
        return list(changed({str(place): each for place, each in enumerate(old)}, change).values())
    raise ValueError("it changes a part that is not there")
