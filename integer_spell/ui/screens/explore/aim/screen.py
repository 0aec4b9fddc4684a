"""One step in which a spell's target and strength are chosen, with a preview on the floor."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from integer_spell.content.wording import refusal_text, signed
from integer_spell.rules.dungeon.aiming import foresee
from integer_spell.rules.engine.casting import casting_of, check_cast, field_caster
from integer_spell.rules.engine.price import strongest_affordable
from integer_spell.rules.state.cells import has, neighbour
from integer_spell.rules.state.commands import AtCell, Cast
from integer_spell.rules.state.plan import SPELL_RANGE
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.units import Hero
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import DIRECTIONS, Box, InputAction, Label, Panel, Span, theme
from integer_spell.ui.map.camera import VIEW
from integer_spell.ui.map.scene import FloorScene
from integer_spell.ui.screens.explore.aim.forecast import Forecast, heading_of
from integer_spell.ui.screens.explore.aim.targets import Aim, Targets
from integer_spell.ui.screens.explore.aim.widgets import RangeMarks, TargetList
from integer_spell.ui.screens.explore.info_card import CellMark, InfoCard
from integer_spell.ui.screens.explore.layout import GAP, RIGHT
from integer_spell.ui.shared.casting.dial import StrengthDial
from integer_spell.ui.shared.casting.screen import next_caster
from integer_spell.ui.shared.floor.memory import memory_of
from integer_spell.ui.shared.lesson import in_lesson, keys_introduced
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.words import integer_of_cast, knowledge_text

_SPELL, _FORECAST = RIGHT.cut_top(188, gap=GAP)
_KEYS_HEIGHT = 132


class AimScreen(PlayScreen):
    """Closes, then hands `on_cast` the cast. The strength follows the target until the player sets it."""

    input_context = "aim"
    help_page = "floor"
    overlay = True
    dims = False

    def __init__(
        self, scene: FloorScene, list_room: Box, cast: Cast, on_cast: Callable[[Cast], object],
        on_cancel: Callable[[], object] | None = None, cell: Cell | None = None,
    ) -> None:  # fmt: skip
        super().__init__()
        self._scene, self._on_cast, self._on_cancel = scene, on_cast, on_cancel
        self._list_room = list_room
        scene.pan_to(scene.floor.cell)
        self.targets = Targets(self.game, cast, memory_of(self.session).faced(scene.floor))
        self.aim = self.targets.at(cell) if cell else self.targets.aims[0]
        self.cast, self._usual = cast, cast.strength
        self._own_strength: int | None = None
        if self._most == 0 and (other := self._other_caster):
            self.cast = replace(cast, caster=other.role)

    def build(self) -> None:
        tr, game, integer = self.tr, self.game, integer_of_cast(self.run, self.cast)
        # The lesson has taught neither range nor strength, and its target is already chosen.
        is_lesson = in_lesson(self.run)
        self.foremost_keys = keys_introduced(self.run) if is_lesson else None
        self.marks = self.add(RangeMarks(self._scene, 0 if is_lesson else self.targets.in_range))
        self.cursor = self.add(CellMark(theme.GOLD))
        headings = [heading_of(tr, game, aim) for aim in self.targets.aims]
        foot, room = self._list_room.cut_bottom(_KEYS_HEIGHT, gap=GAP)
        keys = self.add(Panel(foot, frame="plain"))
        keys.visible = not is_lesson
        self._keys = keys.add(Label(keys.inner, "", theme.SMALL, theme.SKY))
        self.list = self.add(
            TargetList(
                self._list_room if is_lesson else room,
                headings,
                lambda place: self._aim_at(self.targets.aims[place]),
                self._release,
            )
        )
        self.card = self.add(InfoCard(_FORECAST, size=17))
        panel = self.add(Panel(_SPELL, frame="plain"))
        title, rest = panel.inner.cut_top(30)
        effects, rest = rest.cut_top(44, gap=2)
        row, cost = rest.cut_top(46, gap=4)
        caption, dial = row.cut_left(100)
        known = knowledge_text(tr, self.content, self.run.book.pages.get(integer))
        panel.add(Label(title, signed(integer), theme.NUMBER, theme.GOLD, icon="icon/spell"))
        panel.add(Label(effects, known, theme.Style(15), theme.MUTED, tooltip=known))
        panel.add(Label(caption, tr("aim.strength"), theme.Style(18)))
        self.dial = panel.add(StrengthDial(dial, 1, 1, 1, on_change=self._set_strength))
        self.dial.ones = "page_down", "page_up"  # The arrows move the cursor.
        self.cost = panel.add(Label(cost, "", theme.SMALL, icon="icon/mp"))

    def refresh(self) -> None:
        tr, game, aim = self.tr, self.game, self.aim
        self.dial.maximum = max(1, self._most)
        wanted = self._own_strength or self.targets.enough(self.cast, aim, self._usual)
        self.dial.value = min(wanted, self.dial.maximum)
        self.cast = replace(self.cast, strength=self.dial.value, target=aim.target)
        self.marks.outcomes = outcomes = Forecast(tr, game, self.cast).outcomes()
        self.card.description = heading_of(tr, game, aim)._replace(facts=tuple(fact for fact, _ in outcomes))
        self.list.select(self.targets.aims.index(aim) if aim in self.targets.aims else None)
        self.cursor.box, self.cursor.visible = self._scene.box_of(aim.cell), aim.target is not None
        caster = field_caster(game, self.cast)
        cost = casting_of(game, caster, self.cast).cost
        words = tr("aim.cost", name=caster.name, cost=cost, mp=caster.mp)
        self.cost.text = [Span(words, theme.ICE if cost <= caster.mp else theme.BAD)]
        key_of = partial(self.host.bindings.label, self.host.input.device)
        self._keys.text = tr(
            "aim.keys", arrows=" ".join(map(key_of, DIRECTIONS)), next=key_of("next_target"),
            ones=f"{key_of('page_down')} {key_of('page_up')}",
            tens=f"{key_of('previous_tab')} {key_of('next_tab')}",
        )  # fmt: skip
        hints: list[Hint] = [("confirm", tr("action.cast")), "next_target"]
        hints += self.dial.hints
        hints.append("enough")
        if other := self._other_caster:
            hints.append(("party", tr("cast.other_caster", name=other.name)))
        self.show_keys(*hints, "back")

    def update(self, seconds: float) -> None:
        if self._scene.update(seconds, self.host.animation_speed):
            self.redraw()
            if (box := self._scene.box_of(self.aim.cell)) != self.cursor.box:
                self.cursor.box = box
                self.marks.repaint()

    def on_action(self, action: InputAction) -> bool:
        if action in DIRECTIONS:
            self._move(DIRECTIONS[action])
        elif action == "next_target":
            self.cycle_focus(1)
        elif action == "confirm":
            self._release()
        elif action == "enough":
            self._set_strength(None)
        elif action == "party" and (other := self._other_caster):
            self.cast = replace(self.cast, caster=other.role)
            self._aim_at(self.aim)
        else:
            return False
        return True

    def cycle_focus(self, step: int) -> None:
        """The dial keeps the focus, and it is the target that goes round."""
        aims = self.targets.aims
        self._aim_at(aims[(aims.index(self.aim) + step) % len(aims)] if self.aim in aims else aims[0])

    def on_hover(self, x: float, y: float) -> None:
        if (aim := self._under(x, y)) and aim != self.aim:
            self.aim = aim
            self.refresh()

    def on_click(self, x: float, y: float) -> None:
        if self._under(x, y):
            self.on_hover(x, y)
            self._release()
        elif VIEW.contains(x, y):
            self.refuse(self.tr("refusal.out_of_range"))

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        if self.list.hovered:
            super().on_mouse_scroll(x, y, scroll_x, scroll_y)
        else:
            self.dial.step(round(scroll_y))

    def on_back(self) -> None:
        self.close()
        if self._on_cancel:
            self._on_cancel()

    @property
    def _most(self) -> int:
        return strongest_affordable(self.game, field_caster(self.game, self.cast), self.cast.slot is None)

    @property
    def _other_caster(self) -> Hero | None:
        return next_caster(self.run.party, field_caster(self.game, self.cast))

    def _under(self, x: float, y: float) -> Aim | None:
        cell = self._scene.cell_under(x, y)
        return self.targets.at(cell) if VIEW.contains(x, y) and has(self.targets.in_range, cell) else None

    def _move(self, step: Cell) -> None:
        """To the next cell in range that way, over any that are out of sight."""
        cell = self.aim.cell
        for _ in range(2 * SPELL_RANGE):
            if has(self.targets.in_range, cell := neighbour(cell, step)):
                self._aim_at(self.targets.at(cell))
                return

    def _aim_at(self, aim: Aim) -> None:
        self.aim = aim
        self.sound.play("move")
        self.refresh()

    def _set_strength(self, strength: int | None) -> None:
        self._own_strength = strength
        self.refresh()

    def _release(self) -> None:
        """A cast that would be refused leaves the aim as it is."""
        try:
            check_cast(self.game, field_caster(self.game, self.cast), self.cast)
            if isinstance(self.cast.target, AtCell):
                foresee(self.game, self.cast, self.aim.cell)
        except Refused as refused:
            self.refuse(refusal_text(self.tr, refused))
            return
        self.close()
        self._on_cast(self.cast)
