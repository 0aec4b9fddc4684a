"""A corridor with a lectern whose offer is known."""

from integer_spell.rules.state.plan import Lectern
from integer_spell.rules.state.theorems import Offer, Theorem
from tests.support.explore import enter

CROSS_SUM, EUCLID, NINES = Theorem("cross_sum", 14), Theorem("euclid"), Theorem("nines", 9)
BENFORD, OCCAM, HILBERT = Theorem("benford", 4), Theorem("occam"), Theorem("hilbert")


def before_lectern(ui, offered=(CROSS_SUM, NINES, OCCAM), held=(), ink=0, taught=True, rare=False):
    """One step to the left of it. Gives the run, less what its school began it with."""
    screen = enter(ui, "@......>", things=[Lectern(cell=(2, 1), rare=rare)])
    session = ui.window.session
    session.profile.theorems_taught = taught
    run = session.run
    run.party.theorems, run.party.ink = tuple(held), ink
    run.book.slots = [None] * len(run.book.slots)
    next(each for each in run.floor.fixtures if each.thing.cell == (2, 1)).offer = Offer(tuple(offered))
    screen.refresh()
    return run


def at_lectern(ui, *arguments, **options):
    run = before_lectern(ui, *arguments, **options)
    ui.press("right")
    return run
