"""Lists the packs, switches them on and off, and installs one that is dropped on the window."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from integer_spell.content.packs.installed import PACKS
from integer_spell.content.packs.listing import PackError
from integer_spell.storage.in_force import InForce
from integer_spell.storage.packs import shelf
from integer_spell.ui.base import routes
from integer_spell.ui.kit import (
    PAGE,
    Backdrop,
    Confirm,
    Dialog,
    Icon,
    Label,
    Menu,
    Panel,
    Row,
    Screen,
    ScrollText,
    Text,
    theme,
)
from integer_spell.ui.kit.overlays.dialogs import Callback
from integer_spell.ui.screens.packs import cover
from integer_spell.ui.screens.packs.entries import Entry, about, entries_in, told

_LOOKS = {
    "on": ("icon/check", theme.GOOD), "off": ("icon/lock", theme.MUTED), "broken": ("icon/danger", theme.BAD),
    "example": ("icon/star", theme.GOLD), "waiting": ("icon/item", theme.GOLD),
}  # fmt: skip
# Long enough for the word that it is being checked to be drawn first.
_PAUSE = 0.05


class PacksScreen(Screen):
    def __init__(self, dropped: Sequence[Path] = ()) -> None:
        super().__init__()
        self.entries = self._read_packs() if self.session.folder else entries_in(self.session.in_force)
        # Files that have yet to be installed, one at a time.
        self.arrivals = list(dropped)
        self._waited = 0.0

    def build(self) -> None:
        tr, folder = self.tr, self.session.folder
        self.add(Backdrop("backdrop/title", 0.45))
        foot, body = PAGE.inset(18, 12).cut_bottom(124, gap=8)
        left, right = body.cut_left(520, gap=8)
        rows = self.add(Panel(left, tr("packs.title"))).inner
        self.menu = self.add(
            Menu(rows, on_choose=self._offer, on_select=lambda _: self._show_page(), row_height=60)
        )
        heading, self._room = self.add(Panel(right)).inner.inset(4).cut_top(44, gap=4)
        self.heading = self.add(Label(heading, "", theme.HEADING, theme.GOLD))
        self.cover = self.add(Icon(self._room.cut_top(2 * cover.SIZE[1])[0], None, scale=2))
        self.page = self.add(ScrollText(self._room, style=theme.Style(18)))
        how = tr("packs.how", folder=str(folder / PACKS)) if folder else tr("packs.no_folder")
        self.add(
            ScrollText(
                self.add(Panel(foot)).inner, f"{how}\n{tr('packs.safe')}", theme.SMALL, theme.PARCHMENT
            )
        )
        self.show_keys(("confirm", tr("packs.options")), "back")

    def refresh(self) -> None:
        self.menu.rows = [self._row(entry) for entry in self.entries]
        self._show_page()

    def update(self, seconds: float) -> None:
        if self.arrivals and self.host.top is self:
            self.cover.picture = None
            self.heading.text, self.page.text = self.tr("packs.checking"), self.arrivals[0].name
            if self._waited > _PAUSE:
                self._waited = 0
                self._install(self.arrivals.pop(0))
            else:
                self._waited += min(seconds, _PAUSE)

    def _row(self, entry: Entry) -> Row:
        icon, colour = _LOOKS[entry.state]
        return Row(
            entry.name(self.tr),
            entry,
            icon=icon,
            note=entry.id if entry.pack else "",
            detail=self.tr(f"packs.state.{entry.state}"),
            detail_colour=colour,
        )

    def _show_page(self) -> None:
        entry = self.menu.value
        self.cover.picture = cover.cover_of(entry.pack) if entry.pack else None
        self.page.box = (
            self._room.cut_top(self.cover.box.height, gap=8)[1] if self.cover.picture else self._room
        )
        self.heading.text, self.page.text = entry.name(self.tr), about(self.tr, entry)

    def _offer(self, entry: Entry) -> None:
        tr = self.tr
        if entry.state in ("example", "waiting"):
            self.arrivals.append(entry.path)
            return
        on = entry.state == "off"
        remove = Confirm(
            tr("packs.remove_question", name=entry.name(tr)), partial(self._change, shelf.remove, entry),
            yes=tr("packs.remove"), risky=True,
        )  # fmt: skip
        buttons: list[tuple[str, Callback | None]] = [
            *self._play_button(entry),
            (
                tr("packs.switch_on" if on else "packs.switch_off"),
                partial(self._change, partial(shelf.switch, on=on), entry),
            ),
            (tr("packs.remove"), partial(self.open, remove)),
            (tr("ui.cancel"), None),
        ]
        self.open(Dialog("", entry.name(tr), buttons))

    def _play_button(self, entry: Entry) -> list[tuple[str, Callback]]:
        def play() -> None:
            self.host.suggested_dungeon = entry.dungeons[0].id
            # A pack may be dropped on any screen, which must send its last edits before the run is replaced.
            self.go(routes.Title())
            self.go(routes.NewGeneration())

        return [(self.tr("packs.play"), play)] if entry.dungeons and not self.arrivals else []

    def _change(self, change: Callable[[Path, str], object], entry: Entry) -> None:
        assert self.session.folder
        try:
            change(self.session.folder, entry.id)
        except PackError as error:
            self._tell_of(error, "packs.unchanged", entry.path)
        self._load(entry.id)

    def _install(self, source: Path) -> None:
        tr, folder = self.tr, self.session.folder
        if folder is None:
            self.refuse(tr("packs.no_folder"))
            self.refresh()
            return
        try:
            manifest, warnings, replaced = shelf.install(folder, source)
        except PackError as error:
            self._tell_of(error, "packs.refused", source)
            return
        entry = self._load(manifest.id)
        news = [
            tr("packs.installed", name=entry.name(tr)),
            tr("packs.replaced", version=replaced) if replaced else "",
        ]
        text: Text = [
            "\n".join(filter(None, news)) + "\n" * bool(warnings),
            *told(tr, warnings, source),
        ]
        self.sound.play("feat")
        self.open(Dialog(tr("packs.title"), text, [*self._play_button(entry), (tr("ui.ok"), None)]))

    def _tell_of(self, error: PackError, key: str, source: Path) -> None:
        self.sound.play("refuse")
        self.refresh()
        text: Text = [self.tr(key) + "\n", *told(self.tr, error.problems, source)]
        self.open(Dialog(self.tr("packs.title"), text))

    def _read_packs(self) -> list[Entry]:
        """Puts them in force as they now are on the disk."""
        in_force, was_clean = InForce(self.session.folder), self.session.in_force.clean
        # This screen shows what is wrong with packs, and the rest was told at the launch.
        in_force.notices[:] = [
            each
            for each in in_force.notices
            if each.kind == "table_ignored" and was_clean and not in_force.clean
        ]
        self.session.take_up(in_force)
        return entries_in(in_force)

    def _load(self, pack_id: str) -> Entry:
        """Shows the packs as they now are, with the cursor on that one if it is there."""
        self.entries = self._read_packs()
        self.menu.rows = [self._row(entry) for entry in self.entries]
        self.menu.index = next((place for place, each in enumerate(self.entries) if each.id == pack_id), 0)
        self._show_page()
        return self.entries[self.menu.index]
