"""Casting outside battle: the spell first, then what it is cast on."""

from collections.abc import Callable
from math import inf

from msgspec.structs import replace

from integer_spell.content.locale import Translator
from integer_spell.content.wording import refusal_text, signed
from integer_spell.rules.dungeon.aiming import cells_in_range
from integer_spell.rules.dungeon.corpses import strength_to_raise, why_not_heal
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.cells import bit, has
from integer_spell.rules.state.commands import AtCell, AtCorpse, AtDoor, Cast
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.graves import Corpse
from integer_spell.rules.state.plan import RuneDoor, RuneStone
from integer_spell.rules.theorems.proving import default_strength
from integer_spell.rules.vocabulary import STEPS, Cell
from integer_spell.ui.kit import Pick, Row
from integer_spell.ui.kit.widgets.panel import Panel
from integer_spell.ui.screens.explore.aim.screen import AimScreen
from integer_spell.ui.screens.explore.puzzles import gates_of, puzzle_near
from integer_spell.ui.screens.explore.stage import FloorStage
from integer_spell.ui.shared.casting.riddles import Riddle, Riddles
from integer_spell.ui.shared.casting.screen import CastScreen
from integer_spell.ui.shared.floor.devices import riddle_text
from integer_spell.ui.shared.portraits import portrait_of
from integer_spell.ui.shared.words import integer_of_cast

CastTarget = int | AtCorpse | AtDoor | None


def doors_in_touch(floor: Floor) -> list[RuneDoor]:
    """The shut rune doors, with the one that the master faces first."""
    ahead = floor.cell[0] + STEPS[floor.facing][0], floor.cell[1] + STEPS[floor.facing][1]
    doors = [f.thing for f in floor.fixtures if isinstance(f.thing, RuneDoor) and not f.used]
    return sorted((door for door in doors if floor.within_touch(door.cell)), key=lambda d: d.cell != ahead)


def _riddles(tr: Translator, floor: Floor, cells: int) -> list[Riddle]:
    """What the doors within touch ask for, and the stones on those cells whose gates are shut."""
    riddles: list[Riddle] = [_riddle(tr, door) for door in doors_in_touch(floor)]
    for fixture in floor.fixtures:
        stone = fixture.thing
        if isinstance(stone, RuneStone) and has(cells, stone.cell) and gates_of(floor, fixture):
            riddles.append((tr("explore.thing.rune_stone.name"), stone.condition))
    return riddles


def _riddle(tr: Translator, door: RuneDoor) -> Riddle:
    return tr("explore.thing.rune_door.name"), riddle_text(tr, door) or door.condition


class TargetPick(Pick):
    """Where spells cannot be aimed at the floor, their targets are a list."""

    def __init__(
        self,
        context: Context,
        integer: int,
        on_choose: Callable[[CastTarget], object],
        on_cancel: Callable[[], object],
    ) -> None:
        super().__init__("", (), on_choose, width=560)
        self._context, self._integer, self._on_cancel = context, integer, on_cancel

    def build(self) -> None:
        tr, run = self.tr, self._context.run
        self.title = tr("explore.target.title", n=signed(self._integer))
        doors = [
            Row(
                tr("explore.thing.rune_door.name"),
                AtDoor(door.cell),
                icon="prop/rune_door",
                note=tr("explore.target.door"),
            )
            for door in doors_in_touch(run.floor)
        ]
        dead = [
            self._corpse_row(corpse) for corpse in run.floor.corpses if run.floor.within_touch(corpse.cell)
        ]
        living = [
            Row(
                hero.name,
                hero.id,
                icon=portrait_of(run.party, hero),
                note=f"HP {hero.hp} / {hero.max_hp}",
            )
            for hero in run.party.heroes
        ]
        air = Row(tr("explore.target.air"), None, icon="icon/spell", note=tr("explore.target.air_note"))
        self.rows = [*doors, *dead, *living, air]
        super().build()
        # Only what is already known may choose the default, or the cursor would give the spell away.
        if not doors:
            weakest = run.party.most_hurt
            self.menu.select(weakest.id if "heal" in run.book.known(self._integer) else None)

    def _corpse_row(self, corpse: Corpse) -> Row:
        refused = why_not_heal(self._context, corpse)
        why_not = refusal_text(self.tr, refused) if refused else ""
        debt = self.tr("corpse.target", hp=signed(corpse.hp), amount=strength_to_raise(corpse))
        return Row(
            corpse.name, AtCorpse(corpse.id), icon=f"prop/corpse_{corpse.role}",
            note=why_not or debt, enabled=not why_not, tooltip=why_not,
        )  # fmt: skip

    def on_back(self) -> None:
        self.close()
        self._on_cancel()


def _open_dialog(screen: FloorStage, dialog: CastScreen) -> None:
    screen.open(dialog)
    top = min(each.box.y for each in dialog.root.walk() if isinstance(each, Panel | Riddles))
    screen.scene.rise_above(top)
    screen.hud.rise_above(top)


def open_casting(
    screen: FloorStage, on_cast: Callable[[Cast], object], slot: int | None = None,
    resume: Cast | None = None, cell: Cell | None = None,
) -> None:  # fmt: skip
    """The aim starts on `cell`, if one is given."""
    run = screen.run
    if slot is not None and (slot >= len(run.book.slots) or run.book.slots[slot] is None):
        screen.refuse(screen.tr("refusal.empty_slot"))
        return
    cells = bit(cell) if cell else cells_in_range(screen.game)
    riddles, master = _riddles(screen.tr, run.floor, cells), run.party.master

    def aim(cast: Cast) -> None:
        back = None if slot is not None else lambda: open_casting(screen, on_cast, resume=cast, cell=cell)
        screen.open(AimScreen(screen.scene, screen.hud.make_room_to_aim(), cast, on_cast, back, cell))

    def pick(cast: Cast) -> None:
        screen.open(
            TargetPick(
                screen.game,
                integer_of_cast(run, cast),
                lambda target: on_cast(replace(cast, target=target)),
                lambda: open_casting(screen, on_cast, resume=cast),
            )
        )

    if not screen.game.tuning.floor_magic:
        _open_dialog(screen, CastScreen(master, pick, slot=slot, riddles=riddles, resume=resume, either=True))
    elif slot is not None and (spell := run.book.slots[slot]):
        aim(Cast(default_strength(screen.game, master, spell), slot=slot))
    else:
        _open_dialog(screen, CastScreen(master, aim, riddles=riddles, resume=resume, on_point=lambda _: None))
        screen.hud.point_out(puzzle_near(screen.tr, run.floor, cells, reach=inf))


def _ask_for_integer(
    screen: FloorStage, on_cast: Callable[[Cast], object], target: AtDoor | AtCell, riddles: list[Riddle]
) -> None:
    """Where only the integer matters, the least strength is used and no target is asked for."""
    _open_dialog(
        screen,
        CastScreen(
            screen.run.party.master,
            lambda cast: on_cast(replace(cast, target=target)),
            riddles=riddles,
            strength=1,
            either=True,
        ),
    )


def open_rune_door(screen: FloorStage, on_cast: Callable[[Cast], object], door: RuneDoor) -> None:
    _ask_for_integer(screen, on_cast, AtDoor(door.cell), [_riddle(screen.tr, door)])


def open_rune_stone(screen: FloorStage, on_cast: Callable[[Cast], object], cell: Cell) -> None:
    """A stone is answered as a door is, beside the working of its gate."""
    tr, floor = screen.tr, screen.run.floor
    _ask_for_integer(screen, on_cast, AtCell(cell), _riddles(tr, floor, bit(cell)))
    screen.hud.point_out(puzzle_near(tr, floor, bit(cell), reach=inf))
