"""Help: how to play, and each screen's keys as they are bound now."""

import sys

from integer_spell.content.wording import decimal_text, often_text
from integer_spell.platforms.system import has_input_method
from integer_spell.ui.base import theme
from integer_spell.ui.base.geometry import PAGE, Box
from integer_spell.ui.base.text.spans import Span
from integer_spell.ui.input.actions import SLOT_ACTIONS, InputAction, InputContext
from integer_spell.ui.input.bindings import actions_in
from integer_spell.ui.kit.screen import Screen
from integer_spell.ui.kit.widgets.base import Widget
from integer_spell.ui.kit.widgets.label import Label
from integer_spell.ui.kit.widgets.panel import Fill, Panel
from integer_spell.ui.kit.widgets.scroll_text import ScrollText
from integer_spell.ui.kit.widgets.tabs import Tabs

_PAGES = (
    "guide",
    "floor",
    "tactics",
    "theorems",
    "line",
    "chronicle",
    "explore",
    "battle",
    "spellbook",
    "kitchen",
    "menu",
    "typing",
)
_KEY_PAGES: dict[str, InputContext] = {
    "explore": "explore", "battle": "battle", "spellbook": "spellbook", "kitchen": "kitchen", "menu": "menu",
}  # fmt: skip
_TOPICS = {
    "guide": (
        "spells",
        "discovery",
        "wards",
        "cracks",
        "chains",
        "apprentice",
        "death",
        "lost",
        "nemesis",
        "guest",
        "mouse",
    ),
    "floor": ("aiming", "elements", "charms", "gates", "stalkers", "trips"),
    "tactics": ("focus", "familiar", "intents", "counters", "swift", "natures", "bosses"),
    "theorems": ("theorems", "lecterns", "fitting", "asking", "ink"),
    "line": ("candle", "legacy", "last_theorem", "evening", "bond"),
    "chronicle": ("summit", "pages", "pictures"),
    "typing": (
        "entry",
        "kana",
        "kanji",
        "get_kanji",
        "bundled",
        "own_input_method",
        "no_input_method",
        "editing",
        "pad",
    ),
}
_ROWS_A_COLUMN = 15


class HelpScreen(Screen):
    overlay = True

    def __init__(self, page: str = "menu") -> None:
        super().__init__()
        content = self.session.content
        applies = {
            "floor": content.tuning.floor_magic,
            "theorems": bool(content.theorems),
            "line": bool(content.tuning.master_regions),
        }
        self._pages = [each for each in _PAGES if applies.get(each, True)]
        self.page = self._pages.index(page) if page in self._pages and page != "menu" else 0

    def build(self) -> None:
        panel = self.add(Panel(PAGE.inset(48, 18), self.tr("action.help")))
        strip, body = panel.inner.cut_top(40, gap=10)
        titles = [self.tr(f"help.page.{page}") for page in self._pages]
        panel.add(Tabs(strip, titles, self._turn, self.page))
        self.body = panel.add(Widget(body))
        self.show_keys("previous_tab", "next_tab", "back")

    def refresh(self) -> None:
        self.body.clear()
        self.focus(None)
        page = self._pages[self.page]
        if page in _KEY_PAGES:
            self._list_keys(_KEY_PAGES[page])
            return
        text: list[str | Span] = []
        tuning = self.session.content.tuning
        values = {
            "often": often_text(self.tr, tuning.requests), "digits": tuning.theorem_digits,
            "share": decimal_text(tuning.familiar_factor), "enough": tuning.swift_counter_theorems,
        }  # fmt: skip
        for topic in filter(self._is_in_force, _TOPICS[page]):
            text += [
                Span(self.tr(f"help.{topic}.title"), theme.GOLD),
                "\n",
                self.tr(f"help.{topic}.text", **values),
                "\n\n",
            ]
        self.focus(
            self.body.add(ScrollText(self.body.box.inset(12, 0), text[:-1], theme.Style(18), focusable=True))
        )

    def on_action(self, action: InputAction) -> bool:
        if action in ("left", "right"):
            return self.handle("next_tab" if action == "right" else "previous_tab")
        if action in ("help", "confirm"):
            self.close()
        return action in ("help", "confirm")

    def _is_in_force(self, topic: str) -> bool:
        tuning = self.session.content.tuning
        converts, bundled = self.host.converter is not None, hasattr(sys, "frozen")
        rules = {
            "lost": tuning.heirs_inherit, "nemesis": tuning.nemesis_hp > 0, "guest": tuning.guests,
            "cracks": tuning.wards_crack,
            "familiar": tuning.familiar_factor != 1, "swift": tuning.swift_counter_theorems > 0,
            "kanji": converts, "get_kanji": not (converts or bundled), "bundled": bundled and not converts,
            "own_input_method": has_input_method(), "no_input_method": not has_input_method(),
        }  # fmt: skip
        return rules.get(topic, True)

    def _turn(self, page: int) -> None:
        self.page = page
        self.refresh()

    def _list_keys(self, input_context: InputContext) -> None:
        labels, tr = self.host.bindings.labels, self.tr
        actions = actions_in(input_context)
        entries = [
            (
                tr(f"action.{action}"),
                "  ".join(labels("keyboard", action)),
                "  ".join(labels("gamepad", action)),
            )
            for action in actions
            if action not in SLOT_ACTIONS
        ]
        if SLOT_ACTIONS[0] in actions:
            first_keys = [key for slot in SLOT_ACTIONS for key in labels("keyboard", slot)[:1]]
            entries.insert(6, (tr("help.slots"), " ".join(first_keys), ""))
        length = -(-len(entries) // 2)
        for number, column in enumerate(self.body.box.columns(2, gap=24)):
            heading, *places = column.rows(max(length, _ROWS_A_COLUMN) + 1)
            self._add_entry(heading, ("", tr("ui.keyboard"), tr("ui.gamepad")), theme.MUTED)
            for row, (place, entry) in enumerate(
                zip(places, entries[number * length :][:length], strict=False)
            ):
                if row % 2 == 0:
                    self.body.add(Fill(place, theme.faded(theme.SLATE, 0.6)))
                self._add_entry(place, entry, theme.GOLD)

    def _add_entry(self, box: Box, entry: tuple[str, str, str], colour: theme.Colour) -> None:
        name, rest = box.inset(10, 1).cut_left(250)
        keys, buttons = rest.cut_left(160)
        for place, text in zip((name, keys, buttons), entry, strict=True):
            self.body.add(Label(place, text, theme.Style(17), theme.TEXT if place is name else colour))
