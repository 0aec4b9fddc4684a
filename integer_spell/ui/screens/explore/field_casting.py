"""Casting outside battle: the spell first, then what it is cast on."""

from collections.abc import Callable

from msgspec.structs import replace

from integer_spell.content.wording import refusal_text
from integer_spell.rules.dungeon.corpses import strength_to_raise, why_not_heal
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.commands import AtCorpse, AtDoor, Cast
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.graves import Corpse
from integer_spell.rules.state.plan import RuneDoor
from integer_spell.rules.vocabulary import STEPS
from integer_spell.ui.kit import Pick, Row
from integer_spell.ui.shared.casting.screen import CastScreen
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.portraits import portrait_of
from integer_spell.ui.shared.words import integer_of_cast, signed

CastTarget = int | AtCorpse | AtDoor | None


def doors_in_touch(floor: Floor) -> list[RuneDoor]:
    """The shut rune doors, with the one that the master faces first."""
    ahead = floor.cell[0] + STEPS[floor.facing][0], floor.cell[1] + STEPS[floor.facing][1]
    doors = [f.thing for f in floor.fixtures if isinstance(f.thing, RuneDoor) and not f.used]
    return sorted((door for door in doors if floor.within_touch(door.cell)), key=lambda d: d.cell != ahead)


class TargetPick(Pick):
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
            weakest = min(run.party.heroes, key=lambda hero: hero.hp / hero.max_hp)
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


def open_casting(
    screen: PlayScreen, on_cast: Callable[[Cast], object], slot: int | None = None, resume: Cast | None = None
) -> None:
    run = screen.run
    if slot is not None and (slot >= len(run.book.slots) or run.book.slots[slot] is None):
        screen.refuse(screen.tr("refusal.empty_slot"))
        return

    def aim(cast: Cast) -> None:
        screen.open(
            TargetPick(
                screen.game,
                integer_of_cast(run, cast),
                lambda target: on_cast(replace(cast, target=target)),
                lambda: open_casting(screen, on_cast, resume=cast),
            )
        )

    riddles = [
        (screen.tr("explore.thing.rune_door.name"), door.condition) for door in doors_in_touch(run.floor)
    ]
    screen.open(CastScreen(run.party.master, aim, slot=slot, riddles=riddles, resume=resume, either=True))


def open_rune_door(screen: PlayScreen, on_cast: Callable[[Cast], object], door: RuneDoor) -> None:
    """Only the integer matters to a door, so the least strength is used and no target is asked for."""
    screen.open(
        CastScreen(
            screen.run.party.master,
            lambda cast: on_cast(replace(cast, target=AtDoor(door.cell))),
            riddles=[(screen.tr("explore.thing.rune_door.name"), door.condition)],
            strength=1,
            either=True,
        )
    )
