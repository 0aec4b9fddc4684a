"""One feat on parchment: what it asks, how near it is, and what it opens."""

from typing import NamedTuple

from integer_spell.rules.tables.feats import FeatRow
from integer_spell.storage.feats import Feats
from integer_spell.storage.session import Session
from integer_spell.ui.kit import Box, Painter, Span, Widget, theme
from integer_spell.ui.shared.schools.specimen import Specimen
from integer_spell.ui.shared.schools.words import feat_icon, founder_portrait
from integer_spell.ui.shared.theorems.words import theorem_icon

_NAME, _SENTENCE = theme.Style(28, serif=True), theme.Style(19)
_PRIZE_HEIGHT, _MOST_PRIZES = 116, 2


class _Prize(NamedTuple):
    picture: str
    name: str
    rule: str


def progress_text(feats: Feats, feat: FeatRow) -> str:
    return f"{feats.progress(feat):,} / {feat.goal:,}"


class FeatPage(Widget):
    def __init__(self, box: Box, session: Session) -> None:
        super().__init__(box)
        self._session, self._specimen = session, Specimen(session.in_force.content)
        self.feat: FeatRow | None = None

    def paint(self, painter: Painter) -> None:
        painter.frame(self.box, "parchment")
        if (feat := self.feat) is None:
            return
        tr, earned = self.host.tr, self._session.feats.is_earned(feat)
        medal, room = self.box.inset(26, 22).cut_top(96, gap=4)
        painter.picture(feat_icon(feat), medal, theme.UNTINTED if earned else theme.MUTED)
        corner = medal.centred(96, 96).moved(70, 64)._replace(width=32, height=32)
        painter.picture("icon/check" if earned else "feat/locked", corner)
        name, room = room.cut_top(44)
        painter.text(tr.name(feat), name, _NAME, theme.WINE, align="centre")
        sentence, room = room.cut_top(70, gap=2)
        painter.text(tr.description(feat), sentence, _SENTENCE, theme.SEPIA, align="centre")
        standing, room = room.cut_top(42, gap=6)
        self._paint_standing(painter, feat, standing)
        self._paint_prizes(painter, feat, room)

    def _paint_standing(self, painter: Painter, feat: FeatRow, box: Box) -> None:
        tr, feats = self.host.tr, self._session.feats
        if (generation := self._session.profile.feats.get(feat.id)) is not None:
            text = tr("feats.earned_by", number=generation) if generation else tr("feats.earned_before")
        elif feat.goal == 1:
            text = tr("feats.not_yet")
        else:
            text = tr("feats.best", progress=progress_text(feats, feat))
            track = box.cut_bottom(10)[0].inset(40, 0)
            painter.fill(track, theme.TAN)
            painter.fill(track._replace(width=track.width * feats.progress(feat) / feat.goal), theme.WINE)
            painter.outline(track, theme.BROWN, 1)
        painter.text(text, box.cut_top(30)[0], theme.SMALL, theme.BROWN, align="centre")

    def _paint_prizes(self, painter: Painter, feat: FeatRow, room: Box) -> None:
        tr, prizes = self.host.tr, self._prizes(feat)
        heading, room = room.cut_top(30, gap=2)
        key = "honour" if not prizes else "has_opened" if self._session.feats.is_earned(feat) else "opens"
        painter.fill(heading.cut_top(2)[0].moved(0, -2), theme.TAN)
        painter.text(tr(f"feats.{key}"), heading, theme.SMALL, theme.WINE, align="centre")
        if len(prizes) > _MOST_PRIZES:
            names = tr.listed([prize.name for prize in prizes])
            painter.text(names, room, theme.SMALL, theme.SEPIA, align="centre", valign="top")
            return
        for prize in prizes:
            card, room = room.cut_top(_PRIZE_HEIGHT, gap=4)
            painter.frame(card, "well")
            picture, words = card.inset(10, 7).cut_left(64, gap=10)
            painter.picture(prize.picture, picture)
            painter.text([Span(prize.name + "\n", theme.GOLD), prize.rule], words, theme.Style(17))

    def _prizes(self, feat: FeatRow) -> list[_Prize]:
        tr, content = self.host.tr, self._session.in_force.content
        prizes = [
            _Prize(theorem_icon(content, row), tr.name(row), self._specimen.rule_of(tr, row))
            for row in map(content.theorems.__getitem__, feat.theorems)
        ]
        if school := content.schools.get(feat.school):
            prizes.insert(0, _Prize(founder_portrait(school), tr.name(school), tr.description(school)))
        return prizes
