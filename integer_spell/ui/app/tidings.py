"""Announces feats, and steps of rigour that a win has opened."""

from functools import partial

from integer_spell.rules.tables.feats import FeatRow
from integer_spell.ui.app.window import GameWindow
from integer_spell.ui.shared.schools.words import feat_icon, opened_text, rigour_icon


def show_tidings(window: GameWindow) -> None:
    """One at a time, where nothing is being told or decided. One that only flashed by comes again."""
    if len(window.stack) > 1 or window.top.holds_tidings:
        window.toasts.withdraw_pictured()
        return
    session, tr = window.session, window.tr
    is_arriving = window.top.busy or window.effects.cover
    if is_arriving or window.toasts.showing or not (waiting := session.feats.tidings):
        return
    news, content = waiting[0], session.in_force.content
    if isinstance(news, FeatRow):
        opened = opened_text(tr, content, [news])
        second = tr("feats.toast.opened", what=opened) if opened else tr.description(news)
        text, icon = tr("feats.toast.earned", name=tr.name(news)) + "\n" + second, feat_icon(news)
    else:
        step = list(content.rigours).index(news.id) + 1
        text, icon = tr("feats.toast.rigour", step=step, name=tr.name(news)), rigour_icon(step)
    window.toasts.show(text, icon=icon, on_read=partial(session.note_told, news))
    window.sound.play("feat")
