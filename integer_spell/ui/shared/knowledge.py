"""What the player knows of an integer: from this run's notebook, or else from the codex."""

from integer_spell.rules.state.spellbook import Page
from integer_spell.storage.session import Session

_BLANK = Page()


class CodexPage(Page, frozen=True):
    """Its effects were learned in another run. It is only for show: the rules never see one."""


def page_for(session: Session, integer: int) -> Page:
    page = session.run.book.pages.get(integer, _BLANK)
    if page.effects or not (listed := session.codex().effects_of(integer)):
        return page
    effects = tuple(effect for effect in session.game.law.effects if effect in listed)
    return CodexPage(page.memo, effects) if effects else page
