"""The menu through which the player chooses a command, an item, and a target with the strength for it."""

from functools import partial
from typing import Any, Literal

from msgspec.structs import replace

from integer_spell.content.wording import refusal_text
from integer_spell.rules.battle.forecast import Aimed, enough_strength, forecast, heroes_felled
from integer_spell.rules.battle.last_theorem import why_no_last_theorem
from integer_spell.rules.battle.orders import objection
from integer_spell.rules.engine.casting import casting_of
from integer_spell.rules.engine.price import price_of, strongest_affordable
from integer_spell.rules.state.commands import (
    Action,
    Adopt,
    Cast,
    Command,
    Flee,
    Guard,
    LastTheorem,
    MoveOn,
    Struggle,
    UseItem,
)
from integer_spell.rules.state.events.theorems import WorkedOut
from integer_spell.rules.state.units import FIRST_MONSTER, Hero, Unit
from integer_spell.rules.theorems.proving import default_strength, focus_for, is_chanted
from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import Confirm, Panel, Row, theme
from integer_spell.ui.screens.battle import menu_rows
from integer_spell.ui.screens.battle.aiming import Aim, in_listed_order, unit_row
from integer_spell.ui.screens.battle.appraisal import Appraiser
from integer_spell.ui.screens.battle.blade import blade_cast
from integer_spell.ui.screens.battle.familiar import lands_familiar
from integer_spell.ui.screens.battle.game_words import is_shut_to
from integer_spell.ui.screens.battle.last_spells import LastSpells
from integer_spell.ui.screens.battle.last_theorem import LastTheoremScreen
from integer_spell.ui.screens.battle.layout import COMMANDS
from integer_spell.ui.screens.battle.looking import Look
from integer_spell.ui.screens.battle.order_list import OrderList
from integer_spell.ui.screens.battle.scene import BattleScene
from integer_spell.ui.screens.battle.thrift import is_at_raised_focus, thrifty_strength
from integer_spell.ui.screens.battle.verdicts import Candidate, candidate_of
from integer_spell.ui.screens.battle.warnings import felling_warning, leaving_warning
from integer_spell.ui.shared.casting.screen import CastScreen
from integer_spell.ui.shared.ideas import has_met
from integer_spell.ui.shared.log_line import LogLine
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.theorems.request import open_request
from integer_spell.ui.shared.words import has_chants, integer_of_cast

OrderStep = Literal["command", "item", "target", "look"]
_ROW_HEIGHT, _ITEM_ROW_HEIGHT = 30, 36
# Where the cursor waits on a hero's next turn, by what they did last.
_ROW_AFTER: dict[type, str] = {Struggle: "struggle", Guard: "guard", Cast: "recast"}


class OrderMenu:
    def __init__(self, screen: PlayScreen, scene: BattleScene) -> None:
        self._screen, self._scene = screen, scene
        self._context = scene.roster.context
        self._last_spells = LastSpells(self._context)
        self.step: OrderStep = "command"
        self._aim: Aim | None = None
        self._last_foe: int | None = None
        self._last_row: dict[int, str] = {}
        self._pointed: Any = None
        self._came_by_slot_key = False
        # A spell at a raised focus, whose strength follows its target until the player sets it.
        self._to_fit: Cast | None = None

    @property
    def actor(self) -> Hero:
        """In the aftermath, whoever of those who stand has the most MP."""
        context = self._context
        actor = (
            context.actor if context.run.battle else max(context.standing("party"), key=lambda hero: hero.mp)
        )
        assert isinstance(actor, Hero)
        return actor

    @property
    def _has_focus(self) -> bool:
        return self._context.run.battle is not None and has_chants(self._context.tuning)

    @property
    def _tells_focus(self) -> bool:
        return self._has_focus and has_met(self._screen.session, "focus")

    def build(self) -> None:
        panel = self._screen.add(Panel(COMMANDS, frame="plain"))
        self.menu = OrderList(panel.inner, self._choose, self._point)
        self.menu.add_to(panel)

    def rest(self, skippable: bool = True) -> None:
        """Dim the commands while events play."""
        self.step, self._aim, self._pointed = "command", None, None
        self._scene.choose(None)
        self._scene.try_out(None)
        self.menu.hide_dial()
        self._scene.log_panel.show_notes([])
        self._scene.speech.withdraw()
        self.menu.rows, self.menu.index = menu_rows.resting_rows(self._screen.tr, skippable), 0
        self.menu.row_height = _ROW_HEIGHT
        self._screen.focus(None)
        self._screen.show_keys(*menu_rows.key_hints(self._context, self._screen.tr, can_recast=False))

    def resume(self) -> None:
        """Show the step that the player was at, as after a look in the spellbook."""
        if self._aim:
            self._take_aim(self._aim.action, self._pointed)
        elif self.step == "item":
            self._offer_items(self._pointed)
        elif self.step == "look":
            self.look(self._pointed)
        else:
            self.offer(self._pointed)
        if not (battle := self._context.run.battle):
            self._scene.plead()
        elif battle.proposal:
            self._scene.propose(battle.proposal)

    def offer(self, row: str | None = None) -> None:
        """Show the commands of whoever has the turn, with the cursor on `row`."""
        battle, actor = self._context.run.battle, self.actor
        usual = "adopt" if battle and battle.proposal else self._last_row.get(actor.id, "cast")
        hints = menu_rows.key_hints(
            self._context, self._screen.tr, self._last_spells.again(actor.id) is not None
        )
        self._aim = None
        rows = self._command_rows()
        usable = [each.value for each in rows if each.enabled]
        if not row and usual != "adopt" and "recast" in usable and self._is_vain_to_repeat():
            usable.remove("recast")
            usual = "cast" if usual == "recast" else usual
        self._list("command", rows, row or (usual if usual in usable else usable[0]), *hints)

    def command(self, name: str) -> bool:
        """Begin a command by name, as its row or its key does. False if there is no such command just now."""
        row = next((row for row in self._command_rows() if row.value == name), None)
        if row is None:
            return False
        if not row.enabled:
            self._screen.refuse(row.tooltip)
        elif name == "cast":
            self.open_spells()
        elif name == "recast":
            self.recast()
        elif name == "item":
            self._offer_items()
        elif name == "struggle":
            self._take_aim(Struggle(self.actor.id))
        elif name in ("flee", "give_up"):
            self._leave(Flee() if name == "flee" else MoveOn())
        else:
            self._send(Adopt() if name == "adopt" else Guard())
        return True

    def open_spells(self, slot: int | None = None, resume: Cast | None = None) -> None:
        """A slot that is given goes straight to its aim."""
        roster, tr, slots = self._scene.roster, self._screen.tr, self._context.run.book.slots
        if slot is None:
            self.offer("cast")
            wards = [
                (roster.name(tr, foe.id), foe.ward) for foe in roster.monsters if foe.ward and not foe.down
            ]
            self._screen.open(
                CastScreen(
                    self.actor, self._aim_chosen, riddles=wards, resume=resume, on_point=self._try_out,
                    on_last_theorem=None if why_no_last_theorem(self._context) else self._weigh_last_theorem,
                    on_point_last=partial(self._try_out, is_last=True),
                )
            )  # fmt: skip
        elif slot < len(slots) and (spell := slots[slot]):
            self._came_by_slot_key = True
            self._aim_spell(Cast(default_strength(self._context, self.actor, spell), slot=slot))
        else:
            self._screen.refuse(tr("battle.menu.empty_slot"))

    def ask_apprentice(self) -> None:
        """Their answer goes straight to its aim, where it can be looked over before it is cast."""

        def aim(integer: int) -> None:
            self._scene.tell(WorkedOut(integer))
            slot = self._context.run.book.slot_of(integer)
            cast = Cast(1, slot=slot, entry=str(integer) if slot is None else "")
            self._aim_chosen(replace(cast, strength=self._focus_for(cast)))

        open_request(self._screen, aim, partial(self._scene.roster.name, self._screen.tr))

    def _weigh_last_theorem(self, command: LastTheorem) -> None:
        """The spell dialog stays open beneath the question, so that another integer can be tried."""
        dialog = self._screen.host.top

        def agree() -> None:
            dialog.close()
            self._screen.do(command)

        self._screen.open(LastTheoremScreen(self._scene.roster, command, agree))

    def _try_out(self, integer: int | None, is_last: bool = False) -> None:
        self._scene.banner.dismiss()
        strength = self.actor.max_mp if is_last else None
        candidate = None if integer is None else Candidate(self.actor.id, integer, strength)
        self._scene.try_out(candidate, is_last)

    def _aim_chosen(self, cast: Cast) -> None:
        self._came_by_slot_key = False
        self._aim_spell(cast)

    def _aim_spell(self, cast: Cast) -> None:
        """As strongly as the caster can pay for."""
        if most := strongest_affordable(self._context, self.actor, ad_lib=cast.slot is None):
            cast = replace(cast, strength=min(cast.strength, most))
            self._to_fit = cast if is_at_raised_focus(self._context, self.actor, cast) else None
            self._take_aim(cast)
        else:
            cost = price_of(self._context, self.actor, 1, ad_lib=cast.slot is None)
            self._screen.refuse(self._screen.tr("refusal.not_enough_mp", cost=cost, mp=self.actor.mp))

    def recast(self) -> None:
        context, cast = self._context, self._last_spells.again(self.actor.id)
        if cast is None:
            self._screen.refuse(self._screen.tr("battle.menu.nothing_to_recast"))
            return
        target = context.unit(cast.target) if isinstance(cast.target, int) else None
        if refused := objection(context, self.actor, replace(cast, target=self.actor.id)):
            self._screen.refuse(refusal_text(self._screen.tr, refused))
        elif target is None or (
            target.side == "monsters" and (target.down or self._would_heal(cast, target))
        ):
            self._came_by_slot_key = True
            self._aim_spell(cast)
        else:
            self._send(cast)

    def _is_vain_to_repeat(self) -> bool:
        """Whether Again would heal a foe, be familiar to it, or be turned away by a boss's game."""
        cast, foe = self._last_spells.again(self.actor.id), self._context.unit(self._target_of("recast"))
        if cast is None or foe is None or foe.side != "monsters":
            return False
        integer = integer_of_cast(self._context.run, cast)
        aimed = Candidate(self.actor.id, integer, target=None if foe.down else foe.id)
        if lands_familiar(self._scene.roster.masked(), aimed):
            return True
        return not foe.down and (is_shut_to(self._context, foe, integer) or self._would_heal(cast, foe))

    def _would_heal(self, cast: Cast, target: Unit) -> bool:
        change = forecast(self._context, self.actor, cast, target).change
        return bool(change and change.healing)

    def fit_strength(self, to_focus: bool) -> None:
        """While a spell is aimed, set it to focus or just strong enough for that target, as MP allows."""
        cast, target, dial = self._aim and self._aim.action, self._context.unit(self._pointed), self.menu.dial
        if not isinstance(cast, Cast) or target is None or dial is None or (to_focus and not self._has_focus):
            return
        context, actor = self._context, self.actor
        if wanted := self._focus_for(cast) if to_focus else enough_strength(context, actor, cast, target):
            self._to_fit = None
            dial.step(wanted - dial.value)
        else:
            self._screen.refuse(self._screen.tr("battle.forecast.none"))

    def look(self, unit_id: int | None = None) -> None:
        rows = [
            unit_row(self._scene.roster, self._screen.tr, unit) for unit in in_listed_order(self._context)
        ]
        self._aim = None
        self._list("look", rows, unit_id, "back", "page_down", "inspect")

    def go_back(self) -> None:
        action = self._aim.action if self._aim else None
        if isinstance(action, Cast) and self._came_by_slot_key:
            self.offer()
        elif isinstance(action, Cast):
            self.open_spells(resume=action)
        elif isinstance(action, UseItem):
            self._offer_items(action.item)
        else:
            self.offer("struggle" if action else "item" if self.step == "item" else None)

    def hover(self, unit_id: int) -> None:
        if self.step in ("target", "look") and any(row.value == unit_id for row in self.menu.rows):
            self.menu.select(unit_id)
            self._point(unit_id)

    def pick(self, unit_id: int) -> None:
        """A click on a unit chooses it as the target, or else looks at it."""
        if self._aim:
            self._fit_to(unit_id)
            self._send(self._aim.at(unit_id))
        elif self._context.unit(unit_id):
            self.look(unit_id)

    def _command_rows(self) -> list[Row]:
        context, tr, actor = self._context, self._screen.tr, self.actor
        if context.run.battle:
            tells_reach = has_met(self._screen.session, "ranks")
            return menu_rows.battle_rows(context, tr, self._last_spells.again(actor.id), tells_reach)
        return menu_rows.aftermath_rows(context, tr, actor)

    def _offer_items(self, item: str | None = None) -> None:
        self._aim = None
        self._list("item", menu_rows.item_rows(self._context, self._screen.tr), item, "confirm", "back")

    def _take_aim(self, action: Aimed, target: int | None = None) -> None:
        tr = self._screen.tr
        self._aim = aim = Aim(self._scene.roster, self.actor, action)
        first = aim.likeliest(self._last_foe) if target is None else target
        hints: list[Hint] = [("confirm", tr("battle.menu.aim")), "back", "spellbook", "memo", "inspect"]
        if isinstance(action, Cast):
            most = strongest_affordable(self._context, self.actor, ad_lib=action.slot is None)
            focus = self._focus_for(action) if self._has_focus else None
            dial = self.menu.show_dial(action.strength, most, focus, self._set_strength)
            hints[:1] = [("confirm", tr("action.cast")), *dial.hints, "enough"]
            if self._tells_focus:
                hints.insert(hints.index("enough") + 1, "at_focus")
        self._list("target", aim.rows(tr), first, *hints)

    def _set_strength(self, strength: int) -> None:
        self._to_fit = None
        self._aim_with(strength)
        self._point(self.menu.value)

    def _fit_to(self, unit_id: int) -> None:
        if self._to_fit and self.menu.dial and (target := self._context.unit(unit_id)):
            self.menu.dial.value = thrifty_strength(self._context, self.actor, self._to_fit, target)
            self._aim_with(self.menu.dial.value)

    def _aim_with(self, strength: int) -> None:
        if self._aim and isinstance(self._aim.action, Cast):
            self._aim = Aim(self._scene.roster, self.actor, replace(self._aim.action, strength=strength))
            self.menu.rows = self._aim.rows(self._screen.tr)

    def _list(self, step: OrderStep, rows: list[Row], first: object, *hints: Hint) -> None:
        self.step = step
        if step != "command":
            self._scene.banner.dismiss()
        if not (self._aim and isinstance(self._aim.action, Cast)):
            self.menu.hide_dial()
        self.menu.row_height = _ITEM_ROW_HEIGHT if step == "item" else _ROW_HEIGHT
        self.menu.rows, self.menu.index = rows, 0
        self.menu.select(first)
        self._screen.focus(self.menu)
        self._screen.show_keys(*hints)
        self._point(self.menu.value)

    def _point(self, value: Any) -> None:
        """Move the stage's cursor to the unit that the row is about, and show the notes for that row."""
        self._pointed = value
        if self._aim and isinstance(self._aim.action, Cast):
            self._fit_to(value)
        context, scene = self._context, self._scene
        appraiser, notes = Appraiser(scene.roster, self._screen.tr, self._screen.session), []
        unit = context.unit(self._target_of(value) if self.step == "command" else value)
        action = self._aim.action if self._aim else self._short_cut(value) if self.step == "command" else None
        if unit and self._aim:
            notes = list(appraiser.preview(self.actor, self._aim.at(unit.id), unit))
        elif unit and self.step == "look":
            notes = list(Look(scene.roster, self._screen.tr).unit(unit))
        elif self.step == "item":
            notes = list(Look(scene.roster, self._screen.tr).item(value))
        elif unit and action and not (unit.down and unit.side == "monsters"):
            heading = LogLine(
                self._screen.tr(
                    f"battle.forecast.if_{value}", name=scene.roster.name(self._screen.tr, unit.id)
                ),
                theme.GOLD,
            )
            notes = [heading, *appraiser.outcome(self.actor, action, unit, is_fixed=True)]
        scene.choose(unit.id if unit else None)
        scene.log_panel.show_notes(notes, under_log=self.step == "command")
        aimed = self._aim.at(unit.id) if unit and self._aim else action
        if unit and (blade := blade_cast(context, self.actor, aimed)):
            spell = casting_of(context, self.actor, blade)
            scene.try_out(Candidate(self.actor.id, spell.integer, spell.strength, unit.id, spell.kept))
        elif isinstance(action, Cast):
            self._show_spell(action, unit.id if unit else None)
        else:
            scene.try_out(None)

    def _focus_for(self, cast: Cast) -> int:
        return focus_for(self._context, self.actor, integer_of_cast(self._context.run, cast))

    def _show_spell(self, action: Cast, target: int | None) -> None:
        context, integer = self._context, integer_of_cast(self._context.run, action)
        self._scene.try_out(candidate_of(context, self.actor, replace(action, target=target)))
        chanted = is_chanted(context, self.actor, integer, action.strength)
        cost = price_of(context, self.actor, action.strength, ad_lib=action.slot is None)
        key = "chant" if chanted else "quick" if self._tells_focus else "field"
        timing = self._screen.tr(f"battle.timing.{key}", cost=cost, focus=self._focus_for(action))
        self.menu.show_timing(timing, chanted)

    def _short_cut(self, row: str) -> Action | None:
        """What the menu's first row would do."""
        if row == "adopt" and (proposal := self._context.battle.proposal):
            return proposal.action
        return self._last_spells.again(self.actor.id) if row == "recast" else None

    def _target_of(self, row: str) -> int | None:
        action = self._short_cut(row)
        return action.target if isinstance(action, Aimed) and isinstance(action.target, int) else None

    def _choose(self, value: Any) -> None:
        if self.step == "item":
            self._take_aim(UseItem(value, self.actor.id))
        elif self._aim:
            self._send(self._aim.at(value))
        elif self.step == "look":
            self.offer()
        else:
            self.command(value)

    def _leave(self, command: Flee | MoveOn) -> None:
        """Leaving kills whoever is down, so it asks first if anybody is."""
        if warning := leaving_warning(self._screen.tr, self._context, fleeing=isinstance(command, Flee)):
            question, yes = warning
            self._screen.open(Confirm(question, partial(self._send, command), yes=yes, risky=True))
        else:
            self._send(command)

    def _send(self, command: Command) -> None:
        """Asks first, if it would fell one of the pair or is an attack on one."""
        context, tr = self._context, self._screen.tr
        done = self._short_cut("adopt") if isinstance(command, Adopt) else command
        is_possible = (
            context.run.battle and isinstance(done, Aimed) and not objection(context, self.actor, done)
        )
        if is_possible and isinstance(done, Aimed) and (felled := heroes_felled(context, self.actor, done)):
            warning = felling_warning(tr, context, felled)
            go_on = partial(self._order, command, done)
            self._screen.open(Confirm(warning, go_on, yes=tr("battle.warning.fells_yes"), risky=True))
        elif is_possible and (friend := self._friend_harmed_by(command)):
            question = tr("battle.warning.harms", name=friend.name)
            go_on = partial(self._order, command, done)
            self._screen.open(Confirm(question, go_on, yes=tr("battle.warning.fells_yes"), risky=True))
        else:
            self._order(command, done)

    def _friend_harmed_by(self, command: Command) -> Hero | None:
        """The hero at whom a spell that is known to do damage is aimed."""
        if not (isinstance(command, Cast) and isinstance(command.target, int)):
            return None
        target = self._context.unit(command.target)
        if not isinstance(target, Hero):
            return None
        change = forecast(self._context, self.actor, command, target).change
        return target if change and not change.healing else None

    def _order(self, command: Command, done: Command | None) -> None:
        actor, battle = self.actor, self._context.run.battle
        if isinstance(command, Cast) and not battle:
            command = replace(command, caster=actor.role)
        is_again = not self._aim and isinstance(command, Cast)
        was_fitted = self._last_spells.is_at_focus(actor.id) if is_again else bool(self._aim and self._to_fit)
        if self._screen.do(command) is None:
            return
        if isinstance(done, Cast) and battle:
            self._last_spells.note(actor.id, done, was_fitted)
        if isinstance(done, Aimed) and isinstance(done.target, int) and done.target >= FIRST_MONSTER:
            self._last_foe = done.target
        self._last_row[actor.id] = _ROW_AFTER.get(type(done), "cast")
