"""Announces feats, and steps of rigour that a win has opened."""

from integer_spell.rules.tables.feats import FeatRow
from integer_spell.ui.app.window import GameWindow
from integer_spell.ui.shared.schools.words import feat_icon, opened_text, rigour_icon


def show_tidings(window: GameWindow) -> None:
    """One at a time, and only once the screen has caught up, so that none gives away how a spell ends."""
    waiting, content, tr = window.session.feats.tidings, window.session.in_force.content, window.tr
    if not waiting or window.top.busy or window.toasts.showing:
        return
    news = waiting.pop(0)
    if isinstance(news, FeatRow):
        opened = opened_text(tr, content, [news])
        second = tr("feats.toast.opened", what=opened) if opened else tr.description(news)
        window.toasts.show(tr("feats.toast.earned", name=tr.name(news)) + "\n" + second, icon=feat_icon(news))
    else:
        step = list(content.rigours).index(news.id) + 1
        window.toasts.show(tr("feats.toast.rigour", step=step, name=tr.name(news)), icon=rigour_icon(step))
    window.sound.play("feat")
