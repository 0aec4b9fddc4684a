"""What the cook can see coming, without solving anything."""

from integer_spell.rules.kitchen.play import play
from integer_spell.rules.state.events.kitchen import FlavoursMet
from integer_spell.rules.state.puzzle import Move, Puzzle
from integer_spell.rules.tables.kitchen import KitchenTables


def wanted_spans(tables: KitchenTables, puzzle: Puzzle, meat: str) -> list[range]:
    """The amounts of heat at which a course still to be served would take this meat."""
    states = dict.fromkeys(course.state for course in puzzle.courses[puzzle.plated :] if course.meat == meat)
    return [tables.ingredients[meat].span(state) for state in states]


def moves_until_ready(spans: list[range], progress: int, heat: int) -> int | None:
    """How many moves must pass before meat left alone is in one of the spans. None if it never is."""
    end = max((span.stop for span in spans), default=0)
    landings = range(progress, end, heat) if heat else [progress]
    return next((moves for moves, at in enumerate(landings) if any(at in span for span in spans)), None)


def flavour_of(tables: KitchenTables, puzzle: Puzzle, move: Move) -> int:
    """The flavour that a legal move would add at once."""
    return sum(event.flavour for event in play(tables, puzzle.copy(), move) if isinstance(event, FlavoursMet))
