"""The spell dialog. It lies along the foot of the screen, so whatever is being aimed at stays in sight."""

from collections.abc import Callable, Sequence
from functools import partial

from integer_spell.arithmetic.entry import read_entry
from integer_spell.rules.engine.price import price_of
from integer_spell.rules.state.commands import Cast, LastTheorem
from integer_spell.rules.state.party import Party
from integer_spell.rules.state.units import Hero
from integer_spell.rules.theorems.proving import default_strength, focus_for
from integer_spell.ui.base import routes
from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import SLOT_ACTIONS, Box, InputAction, Label, Panel, TextField, Widget, theme
from integer_spell.ui.kit.widgets.button import Button
from integer_spell.ui.shared.casting.cards import SlotCard
from integer_spell.ui.shared.casting.chooser import Chooser
from integer_spell.ui.shared.casting.last_theorem import LastTheoremSwitch
from integer_spell.ui.shared.casting.recent import recent_of
from integer_spell.ui.shared.casting.riddles import Riddle, Riddles
from integer_spell.ui.shared.casting.strength import Goal, StrengthForm
from integer_spell.ui.shared.entry_preview import EntryPreview
from integer_spell.ui.shared.lesson import has_met_slots
from integer_spell.ui.shared.play_screen import PlayScreen

DIALOG = Box(6, 481, 1268, 202)
_LAST_THEOREM = Box(804, 432, 240, 34)  # Between the monsters and the theorems, above the ranks' names.


def next_caster(party: Party, caster: Hero) -> Hero | None:
    """The next who stands, so that going on from one to the next comes to each in turn."""
    heroes = party.heroes
    place = next(place for place, hero in enumerate(heroes) if hero.id == caster.id)
    return next((hero for hero in (*heroes[place + 1 :], *heroes[:place]) if not hero.down), None)


class CastScreen(PlayScreen):
    """Closes, then hands `on_cast` a Cast with no target. It sends no command itself.

    `slot` or `resume` starts at the strength, `strength` fixes it, and `either` lets the caster be changed.
    With `on_point` there is no second step, since whoever opened it asks for the strength along with the
    target. It is told each integer that is typed or pointed at. A `goal` sets the strength to start from.

    With `on_last_theorem`, a switch above the slots sends the chosen spell there, and the dialog stays open.
    While that is on, `on_point_last` stands in for `on_point`.
    """

    input_context = "spellbook"
    overlay = True
    dims = False

    def __init__(
        self, caster: Hero, on_cast: Callable[[Cast], object], *, slot: int | None = None,
        riddles: Sequence[Riddle] = (), resume: Cast | None = None, strength: int | None = None,
        either: bool = False, on_point: Callable[[int | None], object] | None = None,
        goal: Goal | None = None, on_last_theorem: Callable[[LastTheorem], object] | None = None,
        on_point_last: Callable[[int | None], object] | None = None,
    ) -> None:  # fmt: skip
        super().__init__()
        self.caster, self.on_cast = caster, on_cast
        self.riddles = [(label, requirement) for label, requirement in riddles if requirement]
        self.fixed_strength, self.either, self.on_point = strength, either, on_point
        self.goal = goal
        self.entry = resume.entry if resume else ""
        self.slot = resume.slot if resume else slot
        slots = self.run.book.slots
        spell = slots[self.slot] if self.slot is not None and self.slot < len(slots) else None
        self.slot = self.slot if spell else None
        # None until a spell has been chosen.
        usual = default_strength(self.game, caster, spell) if spell else None
        self.strength = strength or (resume.strength if resume else usual)
        if on_point or (spell is None and not self.entry):
            self.strength = None
        self._came_by_slot_key = spell is not None and resume is None
        self.field: TextField | None = None
        self._on_last_theorem, self._on_point_last = on_last_theorem, on_point_last
        self._is_last = False
        self.switch: LastTheoremSwitch | None = None

    def build(self) -> None:
        # The battle screen keeps its wards on show, and a second list would only hide the combatants.
        if self.riddles and self.run.phase != "battle":
            self.add(Riddles(DIALOG, self.riddles))
        panel = self.add(Panel(DIALOG))
        left, rest = panel.inner.cut_left(590, gap=12)
        if self.strength is None and not has_met_slots(self.run):
            rest = panel.inner.centred(rest.width, rest.height)
        sigil_box, right = rest.cut_left(rest.height, gap=12)
        top, below = right.cut_top(48, gap=4)
        foot, middle = below.cut_bottom(34, gap=4)
        about = middle if self.strength is None else below
        self.preview = panel.add(EntryPreview(sigil_box, about, self._prompt))
        self.preview.on_show = self._point
        if self._on_last_theorem:
            self.switch = self.add(LastTheoremSwitch(_LAST_THEOREM, self.caster, self._switch_over))
            self.switch.show(self._is_last)
        if self.strength is None:
            self._build_chooser(panel, left, top, foot)
        else:
            self._build_strength(panel, left, top, self.strength)

    def _build_chooser(self, panel: Panel, left: Box, top: Box, foot: Box) -> None:
        book = self.run.book
        self.chooser = panel.add(
            Chooser(self.preview, on_slot=self._choose_slot, on_entry=self._choose_entry)
        )
        choice, top = top.cut_left(150, gap=6)
        self.field = self.preview.field = self.chooser.add_field(top, self.entry, self._typed)
        ad_lib = Button(choice, self.tr("cast.ad_lib"), lambda: self.focus(self.field), icon="icon/think")
        self.chooser.add(ad_lib).tooltip = self._prompt
        stated = [requirement for _, requirement in self.riddles if not isinstance(requirement, str)]
        if has_met_slots(self.run):
            self.chooser.add_slots(left, self.caster, stated)
        self.chooser.show_notes(not self._is_last)
        self.chooser.add_recent(foot, recent_of(self.game).offered(book))
        self.field.select_all()
        cards = self.chooser.slots
        last = next((card for card in cards if card.number - 1 == self.slot), None)
        by_pad = self.host.input.device == "gamepad" and cards and not self.entry
        self.focus(last or (self.chooser.first_slot if by_pad else self.field))

    def _build_strength(self, panel: Panel, left: Box, top: Box, strength: int) -> None:
        self.field = None
        spell = None if self.slot is None else self.run.book.slots[self.slot]
        title = spell.name if spell else self.entry.strip()
        if spell is None and not read_entry(title).is_name:
            title = self.tr("cast.ad_lib")
        panel.add(Label(top.inset(0, 4), title, theme.HEADING))
        if spell:
            self.preview.show_integer(spell.integer)
        else:
            self.preview.show_entry(self.entry)
        self.preview.sigil.formed = 1.0
        self.form = panel.add(
            StrengthForm(
                left, self.caster, strength, ad_lib=spell is None,
                on_change=self._keep_strength, on_submit=self._cast, goal=self.goal,
            )
        )  # fmt: skip
        if self.fixed_strength:
            self.form.dial.minimum = self.form.dial.maximum = self.fixed_strength
            self.form.dial.step(0)
        self.focus(self.form.dial)

    def focus(self, widget: Widget | None) -> None:
        super().focus(widget)
        tr = self.tr
        hints: list[Hint] = ["confirm"]
        if self.fixed_strength:  # There is no second step to show the cost.
            cost = price_of(
                self.game, self.caster, self.fixed_strength, ad_lib=not isinstance(widget, SlotCard)
            )
            hints = [("confirm", tr("cast.cast_for", cost=cost, mp=self.caster.mp))]
        if self.field is None:
            hints = [("confirm", tr("action.cast")), ("previous_tab", "−10"), ("next_tab", "+10"), "memo"]
        elif widget is self.field:
            self.preview.show_entry(self.entry)
            hints += [("up", tr("cast.to_slots"))] if self.chooser.slots else []
            hints += [("down", tr("cast.recent"))] if self.chooser.recent else []
        else:
            hints += [("cast", tr("cast.ad_lib")), "memo"]
            hints += (
                [("up", tr("last_theorem.title"))] if self.switch and widget is not self.switch.button else []
            )
        if self.either and (other := self._other_caster) and self.field is None:
            hints.append(("next_focus", tr("cast.other_caster", name=other.name)))
        self.show_keys(*hints, "back")

    def on_action(self, action: InputAction) -> bool:
        if action == "memo":
            self._open_memo()
        elif self.field is None:
            if action in ("next_focus", "up", "down") and self.either and (other := self._other_caster):
                self.caster = other
                self.sound.play("move")
                self.rebuild()
            return action in ("next_focus", "up", "down")
        elif action in SLOT_ACTIONS:
            self._choose_slot(SLOT_ACTIONS.index(action))
        elif action == "cast":
            self.focus(self.field)
        elif action in ("up", "down") and self.focused is self.field:
            above: Sequence[Widget] = [self.switch.button] if self.switch else []
            above = [self.chooser.first_slot] if self.chooser.slots else above
            if cards := above if action == "up" else self.chooser.recent:
                self.sound.play("move")
                self.focus(cards[0])
        else:
            return False
        return True

    def on_back(self) -> None:
        if self._is_last:
            self._switch_over()
            return
        if self.strength is not None and not self._came_by_slot_key:
            self._go_to(None)
            return
        self.close()

    @property
    def _prompt(self) -> str:
        return self.tr("cast.prompt" if has_met_slots(self.run) else "cast.first_prompt")

    @property
    def _other_caster(self) -> Hero | None:
        return next_caster(self.run.party, self.caster)

    def _switch_over(self) -> None:
        assert self.switch is not None
        self._is_last = not self._is_last
        self.switch.show(self._is_last)
        self.chooser.show_notes(not self._is_last)
        self.focus(self.field)

    def _point(self, integer: int | None) -> None:
        if tell := self._on_point_last if self._is_last else self.on_point:
            tell(integer)

    def _typed(self, text: str) -> None:
        self.entry = text
        self.preview.show_entry(text)

    def _keep_strength(self, strength: int) -> None:
        self.strength = strength

    def _choose_slot(self, slot: int) -> None:
        slots = self.run.book.slots
        if slot < len(slots) and (spell := slots[slot]):
            self.slot = slot
            self._chosen(default_strength(self.game, self.caster, spell))
        else:
            self.refuse(self.tr("refusal.empty_slot"))

    def _choose_entry(self, text: str) -> None:
        self._typed(text)
        if self.preview.integer is None:
            self.refuse(self.preview.fault)
        else:
            self.slot = None
            has_focus = self.on_point and self.game.tuning.focus < 1
            focus = focus_for(self.game, self.caster, self.preview.integer)
            self._chosen(focus if has_focus else recent_of(self.game).strength)

    def _chosen(self, strength: int) -> None:
        if self._is_last and self._on_last_theorem:
            self._on_last_theorem(LastTheorem(self.slot, self.entry.strip() if self.slot is None else ""))
        elif self.fixed_strength:
            self._cast(self.fixed_strength)
        elif self.on_point:
            self._hand_over(strength)
        else:
            self._go_to(self.goal.strength if self.goal else strength)

    def _go_to(self, strength: int | None) -> None:
        self.strength = strength
        self.focus(None)  # Or the rebuilt screen would put the focus back in the same place.
        self.rebuild()

    def _cast(self, strength: int) -> None:
        ad_lib = self.slot is None
        price, other = partial(price_of, self.game, strength=strength, ad_lib=ad_lib), self._other_caster
        # With no second step at which to change the caster, the other steps in when needed.
        if (
            self.fixed_strength
            and self.either
            and other
            and self.caster.mp < price(self.caster)
            and price(other) <= other.mp
        ):
            self.caster = other
        cost = price(self.caster)
        if cost > self.caster.mp:
            self.refuse(self.tr("refusal.not_enough_mp", cost=cost, mp=self.caster.mp))
            return
        self._hand_over(strength)

    def _hand_over(self, strength: int) -> None:
        ad_lib = self.slot is None
        if ad_lib and self.preview.integer is not None and not self.fixed_strength:
            recent_of(self.game).note(self.preview.integer, strength)
        self.close()
        self.on_cast(
            Cast(
                strength, slot=self.slot, entry=self.entry.strip() if ad_lib else "",
                caster=self.caster.role,
            )
        )  # fmt: skip

    def _open_memo(self) -> None:

        if (integer := self.preview.integer) is not None and integer in self.run.book.pages:
            self.go(routes.Memo(integer))
        else:
            self.refuse(self.tr("cast.no_page"))
