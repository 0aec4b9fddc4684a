"""The list of feats, under the totals of what they have opened."""

from integer_spell.rules.tables.feats import FeatRow
from integer_spell.rules.tables.theorems import PLACELESS
from integer_spell.ui.kit import PAGE, Backdrop, Bar, Box, Icon, Menu, Panel, Row, Screen, Tabs, theme
from integer_spell.ui.screens.feats.page import FeatPage, progress_text
from integer_spell.ui.shared.schools.words import feat_icon

_TABS = ("left", "earned")


class FeatsScreen(Screen):
    def __init__(self) -> None:
        super().__init__()
        self.content, self.feats = self.session.in_force.content, self.session.feats
        self.tab = _TABS.index("left" if self._listed("left") else "earned")

    def build(self) -> None:
        tr = self.tr
        self.add(Backdrop("backdrop/title", 0.45))
        head, body = PAGE.inset(18, 12).cut_top(76, gap=8)
        self._add_totals(self.add(Panel(head)).inner)
        right, left = body.cut_right(440, gap=8)
        tabs, rows = self.add(Panel(left)).inner.cut_top(42, gap=6)
        titles = [tr(f"feats.tab.{tab}", count=len(self._listed(tab))) for tab in _TABS]
        self.add(Tabs(tabs, titles, self._turn_to, self.tab))
        self.menu = self.add(Menu(rows, on_select=lambda _: self._show_page(), row_height=60))
        self.page = self.add(FeatPage(right, self.session))
        self.show_keys("previous_tab", "next_tab", "back")

    def refresh(self) -> None:
        tab = _TABS[self.tab]
        self.menu.rows = [self._row(feat) for feat in self._listed(tab)]
        self.menu.empty = self.tr(f"feats.none.{tab}")
        self._show_page()

    def _listed(self, tab: str) -> list[FeatRow]:
        return [row for row in self.content.feats.values() if self.feats.is_earned(row) == (tab == "earned")]

    def _row(self, feat: FeatRow) -> Row:
        tr, earned = self.tr, self.feats.is_earned(feat)
        return Row(
            tr.name(feat), feat, icon=feat_icon(feat), note=tr.description(feat),
            detail=self._standing(feat), colour=theme.GOLD if earned else theme.TEXT,
            detail_colour=theme.AMBER if feat.school and not earned else theme.MUTED,
        )  # fmt: skip

    def _standing(self, feat: FeatRow) -> str:
        tr = self.tr
        if self.feats.is_earned(feat):
            number = self.session.profile.feats[feat.id]
            return tr("chronicle.generation", number=number) if number else ""
        progress = progress_text(self.feats, feat) if feat.goal > 1 else ""
        prize = "school" if feat.school else "theorem" if feat.theorems else ""
        parts = (prize and tr(f"feats.prize.{prize}"), progress)
        return "  ·  ".join(filter(None, parts))

    def _add_totals(self, room: Box) -> None:
        content, feats = self.content, self.feats
        offered = {row.id for row in content.theorems.values() if row.weight and row.family not in PLACELESS}
        open_schools = [school for school in content.schools if not feats.feat_for(school)]
        totals = (
            ("feats", "feat/earned", len(self._listed("earned")), len(content.feats)),
            ("schools", "icon/page", len(open_schools), len(content.schools)),
            ("theorems", "icon/theorem", len(offered - set(feats.locked_theorems())), len(offered)),
            ("rigour", "mark/crown", feats.highest_rigour(), len(content.rigours)),
        )
        for place, (name, icon, have, most) in zip(room.columns(len(totals), gap=24), totals, strict=True):
            picture, place = place.cut_left(32, gap=8)
            self.add(Icon(picture, icon))
            label, about = self.tr(f"feats.total.{name}"), self.tr(f"feats.about.{name}")
            self.add(Bar(place.inset(0, 3), have, most, theme.BROWN, label=label, tooltip=about))

    def _turn_to(self, tab: int) -> None:
        self.tab, self.menu.index = tab, 0
        self.refresh()

    def _show_page(self) -> None:
        self.page.feat = self.menu.value
