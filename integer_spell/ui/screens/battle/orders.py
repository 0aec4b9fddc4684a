"""The menu through which the player chooses a command, an item and a target."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from msgspec.structs import replace

from integer_spell.content.wording import refusal_text
from integer_spell.rules.battle.forecast import Aimed, enough_strength
from integer_spell.rules.battle.orders import objection
from integer_spell.rules.engine.price import strongest_affordable
from integer_spell.rules.state.commands import Adopt, Cast, Command, Flee, Guard, MoveOn, Struggle, UseItem
from integer_spell.rules.state.units import FIRST_MONSTER, MASTER, Hero
from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import Confirm, Menu, Panel, Row, Screen, theme
from integer_spell.ui.screens.battle import menu_rows
from integer_spell.ui.screens.battle.aiming import Aim, in_listed_order, unit_row
from integer_spell.ui.screens.battle.appraisal import Appraiser
from integer_spell.ui.screens.battle.last_spells import LastSpells
from integer_spell.ui.screens.battle.layout import COMMANDS
from integer_spell.ui.screens.battle.scene import BattleScene
from integer_spell.ui.shared.casting.screen import CastScreen
from integer_spell.ui.shared.words import integer_of_cast

OrderStep = Literal["command", "item", "target", "look"]
_ROW_HEIGHT, _ITEM_ROW_HEIGHT = 30, 36
# Where the cursor waits on a hero's next turn, by what they did last.
_ROW_AFTER: dict[type, str] = {Struggle: "struggle", Guard: "guard", Cast: "recast"}


class OrderMenu:
    def __init__(self, screen: Screen, scene: BattleScene, give: Callable[[Command], bool]) -> None:
        self._screen, self._scene, self._give = screen, scene, give
        self._context = scene.roster.context
        self._last_spells = LastSpells(self._context)
        self.step: OrderStep = "command"
        self._aim: Aim | None = None
        self._last_foe: int | None = None
        self._last_row: dict[int, str] = {}
        self._pointed: Any = None

    @property
    def actor(self) -> Hero:
        """In the aftermath, the one who stands."""
        actor = self._context.actor if self._context.run.battle else self._context.standing("party")[0]
        assert isinstance(actor, Hero)
        return actor

    def build(self) -> None:
        panel = self._screen.add(Panel(COMMANDS, frame="plain"))
        self.menu = panel.add(
            Menu(panel.inner, (), self._choose, on_select=self._point, style=theme.Style(18))
        )

    def rest(self, skippable: bool = True) -> None:
        """Dim the commands while events play."""
        self.step, self._aim, self._pointed = "command", None, None
        self._scene.choose(None)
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
        roster, tr = self._scene.roster, self._screen.tr
        if slot is not None and not any(self._context.run.book.slots[slot : slot + 1]):
            self._screen.refuse(tr("battle.menu.empty_slot"))
            return
        self.offer("cast")
        wards = [(roster.name(tr, foe.id), foe.ward) for foe in roster.monsters if foe.ward and not foe.down]
        self._screen.open(CastScreen(self.actor, self._take_aim, slot=slot, riddles=wards, resume=resume))

    def recast(self) -> None:
        context, cast = self._context, self._last_spells.again(self.actor.id)
        if cast is None:
            self._screen.refuse(self._screen.tr("battle.menu.nothing_to_recast"))
            return
        target = context.unit(cast.target) if isinstance(cast.target, int) else None
        if refused := objection(context, self.actor, replace(cast, target=self.actor.id)):
            self._screen.refuse(refusal_text(self._screen.tr, refused))
        elif target is None or (target.down and target.side == "monsters"):
            self._take_aim(cast)
        else:
            self._send(cast)

    def fit_strength(self) -> None:
        """While a spell is aimed, make it just strong enough for that target, as far as MP allows."""
        cast, target = self._aim and self._aim.action, self._context.unit(self._pointed)
        if not isinstance(cast, Cast) or target is None:
            return
        if enough := enough_strength(self._context, self.actor, cast, target):
            most = strongest_affordable(self._context, self.actor, ad_lib=cast.slot is None)
            self._screen.sound.play("move")
            self._take_aim(replace(cast, strength=min(enough, most)), target.id)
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
        if isinstance(action, Cast):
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
            self._send(self._aim.at(unit_id))
        elif self._context.unit(unit_id):
            self.look(unit_id)

    def _command_rows(self) -> list[Row]:
        context, tr, actor = self._context, self._screen.tr, self.actor
        if context.run.battle:
            return menu_rows.battle_rows(context, tr, self._last_spells.again(actor.id))
        return menu_rows.aftermath_rows(context, tr, actor)

    def _offer_items(self, item: str | None = None) -> None:
        self._aim = None
        self._list("item", menu_rows.item_rows(self._context, self._screen.tr), item, "confirm", "back")

    def _take_aim(self, action: Aimed, target: int | None = None) -> None:
        tr = self._screen.tr
        self._aim = aim = Aim(self._scene.roster, self.actor, action)
        first = aim.likeliest(self._last_foe) if target is None else target
        hints: list[Hint] = [("confirm", tr("battle.menu.aim")), "back", "spellbook", "memo", "inspect"]
        if isinstance(action, Cast) and self._context.run.book.known(
            integer_of_cast(self._context.run, action)
        ):
            hints.insert(1, ("next_tab", tr("battle.forecast.fit")))
        self._list("target", aim.rows(tr), first, *hints)

    def _list(self, step: OrderStep, rows: list[Row], first: object, *hints: Hint) -> None:
        self.step = step
        self.menu.row_height = _ITEM_ROW_HEIGHT if step == "item" else _ROW_HEIGHT
        self.menu.rows, self.menu.index = rows, 0
        self.menu.select(first)
        self._screen.focus(self.menu)
        self._screen.show_keys(*hints)
        self._point(self.menu.value)

    def _point(self, value: Any) -> None:
        """Move the stage's cursor to the unit that the row is about, and show the notes for that row."""
        self._pointed = value
        context, scene = self._context, self._scene
        appraiser, notes = Appraiser(scene.roster, self._screen.tr), []
        unit = context.unit(self._target_of(value) if self.step == "command" else value)
        if unit and self._aim:
            notes = list(appraiser.preview(self.actor, self._aim.at(unit.id), unit))
        elif unit and self.step == "look":
            notes = list(appraiser.look(unit))
        elif self.step == "item":
            notes = list(appraiser.item(value))
        scene.choose(unit.id if unit else None)
        scene.log_panel.show_notes(notes)

    def _target_of(self, row: str) -> int | None:
        """Whom the short cut would act on."""
        proposal = self._context.battle.proposal if row == "adopt" else None
        action = (
            proposal.action
            if proposal
            else self._last_spells.again(self.actor.id)
            if row == "recast"
            else None
        )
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
        tr = self._screen.tr
        fallen = next((hero for hero in self._context.run.party.heroes if hero.down), None)
        if fallen is None:
            self._send(command)
            return
        key = "flee" if isinstance(command, Flee) else "give_up"
        warning = tr(f"battle.warning.{key}", name=fallen.name)
        if fallen.id == MASTER:
            warning += "\n" + tr("battle.warning.succession", name=self.actor.name)
        self._screen.open(
            Confirm(warning, partial(self._send, command), yes=tr(f"battle.warning.{key}_yes"), risky=True)
        )

    def _send(self, command: Command) -> None:
        actor, battle = self.actor, self._context.run.battle
        done = (
            battle.proposal.action if battle and battle.proposal and isinstance(command, Adopt) else command
        )
        if isinstance(command, Cast) and not battle:
            command = replace(command, caster=actor.role)
        if not self._give(command):
            return
        if isinstance(done, Cast) and battle:
            self._last_spells.note(actor.id, done)
        if isinstance(done, Aimed) and isinstance(done.target, int) and done.target >= FIRST_MONSTER:
            self._last_foe = done.target
        self._last_row[actor.id] = _ROW_AFTER.get(type(done), "cast")
