"""Small floors drawn as text, shown in the exploration view."""

from integer_spell.rules.state.graves import Blow, Corpse
from integer_spell.rules.state.plan import SIZE, FloorPlan, Lectern
from integer_spell.rules.state.spellbook import Page, Spell, Spellbook
from integer_spell.storage.session import Session
from integer_spell.ui.screens.explore.screen import ExploreScreen

MEMO = "Nine works on slimes.\nDo not fight the owl tired."


def plan_of(*rows, things=(), **properties):
    """The rows lie inside a wall, so that their first cell is (1, 1)."""
    grid = ["", *(f"#{row}" for row in rows), *[""] * (SIZE - 1 - len(rows))]
    return FloorPlan(
        id="sketch", rows=tuple(row.ljust(SIZE, "#") for row in grid), things=tuple(things), **properties
    )


def enter(ui, *rows, things=(), dungeon="tower", lesson=False, names=("Ada", "Bo"), **properties):
    """Start a run on that floor, past its opening scene, and return the view."""
    session = ui.window.session = Session.in_memory(plans=[plan_of(*rows, things=things, **properties)])
    events = session.start(1, dungeon, master_name=names[0], apprentice_name=names[1], lesson=lesson)
    # A lectern that the sketch does not have would interrupt its walks.
    floor = session.run.floor
    floor.fixtures = [f for f in floor.fixtures if not isinstance(f.thing, Lectern) or f.thing in things]
    return ui.show(ExploreScreen(events))


def corpse_at(game, cell, **changes):
    """Lay a master of an earlier generation on the floor, whose scene has already been played."""
    pages = {
        4: Page("light / heal", ("light", "heal")),
        9: Page(f"light / damage\n{MEMO}", ("light", "damage")),
    }
    fields = {
        "id": f"old-{len(game.run.floor.corpses)}",
        "name": "Hypatia",
        "role": "master",
        "look": "master",
        "temperament": "gentle",
        "generation": 3,
        "level": 4,
        "cell": cell,
        "hp": -7,
        "gear": {"head": "iron_helm", "right_hand": "oak_staff"},
        "book": Spellbook(game.law.key, [Spell("Mend", 4, 8), Spell("Old faithful", 9, 6)], pages),
        "killer": "ink_slime",
        "last_blow": Blow(5, "ink_slime", "master", 12, -9),
        "last_words": "Go on without me.",
    }
    corpse = Corpse(**fields | changes)
    game.run.floor.corpses.append(corpse)
    game.run.floor.corpse_found = True
    return corpse


def finish_trip(ui):
    screen = ui.top
    for _ in range(400):
        if not screen.trip:
            return
        ui.step(seconds=0.1)
    raise AssertionError("the trip never ended")


def slot_with(screen, *effects):
    """Put an integer with those effects, and as few others as can be, in slot 1."""
    game = screen.game
    fitting = (n for n in range(3, 500) if set(effects) <= set(game.law.magic(n).effects))
    integer = min(fitting, key=lambda n: len(game.law.magic(n).effects))
    game.run.book.pages[integer] = Page("", game.law.magic(integer).effects)
    game.run.book.slots[0] = Spell("Trial", integer, 5)
    return integer
