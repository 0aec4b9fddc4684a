"""A run without what its school gives."""


def forget_school(game):
    """For a test that needs a blank book, the plain tuning, and no theorem to multiply its spells."""
    run = game.run
    run.book.slots[:] = [None] * len(run.book.slots)
    run.book.pages.clear()
    run.school, run.party.theorems = "", ()
    game.enter_world(game.world)
