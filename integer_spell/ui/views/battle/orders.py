"""The menu through which the player chooses a command, an item and a target."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from msgspec.structs import replace

from integer_spell.content.wording import refusal_text
from integer_spell.rules.battle.orders import objection
from integer_spell.rules.commands import Adopt, Cast, Command, Flee, Guard, MoveOn, Struggle, UseItem
from integer_spell.rules.units import MASTER, Hero
from integer_spell.ui.kit import Confirm, Menu, Panel, Row, Screen, theme
from integer_spell.ui.screen import Hint
from integer_spell.ui.views.battle import commands
from integer_spell.ui.views.battle.aiming import Aim, Aimed, in_listed_order, unit_row
from integer_spell.ui.views.battle.appraisal import Appraiser
from integer_spell.ui.views.battle.layout import COMMANDS
from integer_spell.ui.views.battle.log import Line
from integer_spell.ui.views.battle.recall import Recall
from integer_spell.ui.views.battle.scene import Scene
from integer_spell.ui.views.casting.screen import CastScreen

Step = Literal["command", "item", "target", "look"]
_BOOKS: tuple[Hint, ...] = ("spellbook", "memo", "history", "codex", "pause")


class Orders:
    def __init__(self, screen: Screen, scene: Scene, give: Callable[[Command], bool]) -> None:
        self._screen, self._scene, self._give = screen, scene, give
        self._game = scene.roster.game
        self._recall = Recall(self._game)
        self.step: Step = "command"
        self._aim: Aim | None = None
        self._last_foe: int | None = None
        self._last_command: dict[int, str] = {}

    @property
    def actor(self) -> Hero:
        """In the aftermath, the one who stands."""
        actor = self._game.actor if self._game.run.battle else self._game.standing("party")[0]
        assert isinstance(actor, Hero)
        return actor

    def build(self) -> None:
        panel = self._screen.add(Panel(COMMANDS, frame="plain"))
        self.menu = panel.add(
            Menu(panel.inner, (), self._choose, on_select=self._point, style=theme.Style(18))
        )

    def rest(self) -> None:
        """While events play, the rows stay in sight but dim."""
        self.step, self._aim = "command", None
        self._scene.choose(None)
        self._scene.reading.show_notes([])
        self._scene.speech.withdraw()
        self.menu.rows = commands.resting_rows(self._screen.tr)
        self.menu.row_height = int(self.menu.box.height // len(self.menu.rows))
        self._screen.focus(None)

    def offer(self) -> None:
        """Show the commands of whoever has the turn."""
        game, tr, actor = self._game, self._screen.tr, self.actor
        self._aim = None
        if not (battle := game.run.battle):
            self._list(
                "command",
                commands.aftermath_rows(game, tr, actor),
                "cast",
                "confirm",
                "cast",
                "item",
                *_BOOKS,
            )
            self._scene.plead()
            return
        again = self._recall.again(actor.id)
        hints: list[Hint] = (
            [("confirm", tr("battle.menu.adopt_key")), "decline"] if battle.proposal else ["confirm"]
        )
        hints += [
            "struggle",
            "cast",
            *(["recast"] if again else []),
            "item",
            "guard",
            "flee",
            "look",
            *_BOOKS,
        ]  # type: ignore[list-item]
        first = "adopt" if battle.proposal else self._last_command.get(actor.id, "cast")
        self._list("command", commands.battle_rows(game, tr, again), first, *hints)
        if battle.proposal:
            self._scene.propose(battle.proposal)

    def command(self, name: str) -> bool:
        """Begin a command by name, as its row or its key does. False if there is no such command just now."""
        rows = (
            commands.battle_rows(self._game, self._screen.tr, None)
            if self._game.run.battle
            else commands.aftermath_rows(self._game, self._screen.tr, self.actor)
        )
        row = next((row for row in rows if row.value == name), None)
        if row is None:
            return False
        if not row.enabled:
            self._screen.refuse(row.tooltip)
        elif name == "cast":
            self.open_spells()
        elif name == "item":
            self._list("item", commands.item_rows(self._game, self._screen.tr), None, "confirm", "back")
        elif name == "struggle":
            self._take_aim(Struggle(self.actor.id))
        elif name in ("flee", "give_up"):
            self._leave(Flee() if name == "flee" else MoveOn())
        else:
            self._send(Adopt() if name == "adopt" else Guard())
        return True

    def open_spells(self, slot: int | None = None, resume: Cast | None = None) -> None:
        roster, tr = self._scene.roster, self._screen.tr
        if slot is not None and not any(self._game.run.book.slots[slot : slot + 1]):
            self._screen.refuse(tr("refusal.empty_slot"))
            return
        self.offer()
        wards = [(roster.name(tr, foe.id), foe.ward) for foe in roster.monsters if foe.ward and not foe.down]
        self._screen.open(CastScreen(self.actor, self._take_aim, slot=slot, riddles=wards, resume=resume))

    def recast(self) -> None:
        game, cast = self._game, self._recall.again(self.actor.id)
        if cast is None:
            self._screen.refuse(self._screen.tr("battle.menu.nothing_to_recast"))
            return
        target = game.unit(cast.target) if isinstance(cast.target, int) else None
        if refused := objection(game, self.actor, replace(cast, target=self.actor.id)):
            self._screen.refuse(refusal_text(self._screen.tr, refused))
        elif target is None or (target.down and target.side == "monsters"):
            self._take_aim(cast)
        else:
            self._send(cast)

    def decline(self) -> None:
        self.offer()
        self.menu.select("struggle")

    def look(self, unit_id: int | None = None) -> None:
        rows = [unit_row(self._scene.roster, self._screen.tr, unit) for unit in in_listed_order(self._game)]
        self._aim = None
        self._list("look", rows, unit_id, "back", "page_down", "inspect")

    def go_back(self) -> None:
        action = self._aim.action if self._aim else None
        if isinstance(action, Cast):
            self.open_spells(resume=action)
        elif isinstance(action, UseItem):
            self._aim = None
            self._list(
                "item", commands.item_rows(self._game, self._screen.tr), action.item, "confirm", "back"
            )
        else:
            self.offer()

    def hover(self, unit_id: int) -> None:
        if self.step in ("target", "look") and any(row.value == unit_id for row in self.menu.rows):
            self.menu.select(unit_id)
            self._point(unit_id)

    def pick(self, unit_id: int) -> None:
        """A click on a unit chooses it as the target, or else looks at it."""
        if self._aim:
            self._send(self._aim.at(unit_id))
        elif self._game.unit(unit_id):
            self.look(unit_id)

    def _list(self, step: Step, rows: list[Row], first: object, *hints: Hint) -> None:
        self.step = step
        self.menu.row_height = int(self.menu.box.height // min(6, max(5, len(rows))))
        self.menu.rows, self.menu.index = rows, 0
        self.menu.select(first)
        self._screen.focus(self.menu)
        self._screen.show_keys(*hints)
        self._point(self.menu.value)

    def _take_aim(self, action: Aimed) -> None:
        tr = self._screen.tr
        self._aim = aim = Aim(self._scene.roster, self.actor, action)
        self._list(
            "target",
            aim.rows(tr),
            aim.likeliest(self._last_foe),
            ("confirm", tr("battle.menu.aim")),
            "back",
            "page_down",
            "inspect",
        )

    def _point(self, value: Any) -> None:
        game, tr, scene = self._game, self._screen.tr, self._scene
        unit = game.unit(value) if self.step in ("target", "look") else None
        appraiser, notes = Appraiser(scene.roster, tr), []
        if unit:
            notes = list(
                appraiser.preview(self.actor, self._aim.at(unit.id), unit)
                if self._aim
                else appraiser.look(unit)
            )
        elif self.step == "item":
            row = game.content.items[value]
            notes = [
                Line(tr.name(row), theme.GOLD),
                Line(commands.item_text(game, tr, value)),
                Line(tr.description(row), theme.PARCHMENT),
            ]
        scene.choose(unit.id if unit else None)
        scene.reading.show_notes(notes)

    def _choose(self, value: Any) -> None:
        if self.step == "item":
            self._take_aim(UseItem(value, self.actor.id))
        elif self._aim:
            self._send(self._aim.at(value))
        elif self.step == "look":
            self.offer()
        elif value == "recast":
            self.recast()
        else:
            self.command(value)

    def _leave(self, command: Flee | MoveOn) -> None:
        """Leaving kills whoever is down, so it is never done without a warning."""
        tr = self._screen.tr
        fallen = next((hero for hero in self._game.run.party.heroes if hero.down), None)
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
        actor, battle = self.actor, self._game.run.battle
        done = (
            battle.proposal.action if battle and battle.proposal and isinstance(command, Adopt) else command
        )
        if isinstance(command, Cast) and not battle:
            command = replace(command, caster="master" if actor.id == MASTER else "apprentice")
        if not self._give(command):
            return
        if isinstance(done, Cast) and battle:
            self._recall.note(actor.id, done)
        if (
            isinstance(done, Aimed)
            and isinstance(done.target, int)
            and self._scene.roster.units[done.target].side == "monsters"
        ):
            self._last_foe = done.target
        self._last_command[actor.id] = {Struggle: "struggle", Guard: "guard", Cast: "recast"}.get(
            type(done), "cast"
        )  # type: ignore[arg-type]
