"""What is worth aiming at, and how strongly. Only what the pair know may decide either."""

from collections.abc import Iterator
from math import ceil, dist
from typing import NamedTuple

from integer_spell.rules.dungeon.aiming import cells_in_range, monster_aimed_at
from integer_spell.rules.dungeon.charms import charm_among, charm_chance
from integer_spell.rules.dungeon.corpses import strength_to_raise, why_not_heal
from integer_spell.rules.dungeon.devices import wired_to
from integer_spell.rules.dungeon.doors import shut_rune_door
from integer_spell.rules.dungeon.ground_magic import way_to
from integer_spell.rules.dungeon.sight import visible_monsters
from integer_spell.rules.dungeon.travel import known_ground
from integer_spell.rules.engine.casting import casting_of, field_caster, magic_of
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.focus import focus_of
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.state.cells import bit, cells_in, flood, has, mask_of, spread
from integer_spell.rules.state.commands import AtCell, AtCorpse, AtDoor, Cast
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.graves import Corpse
from integer_spell.rules.state.plan import Brazier, RuneStone
from integer_spell.rules.state.units import Hero
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.map.file import file_of
from integer_spell.ui.map.props import tells
from integer_spell.ui.screens.explore.aim.supposing import hinted_elements
from integer_spell.ui.screens.explore.healing import enough_to_heal, wounded
from integer_spell.ui.screens.explore.puzzles import gates_of
from integer_spell.ui.shared.lesson import in_lesson

# How likely each is to be what the player means. The air is where a spell with no plain use starts.
_AT_HAND, _NEEDED, _USEFUL, _POSSIBLE, _AIR, _UNLIKELY = range(6)
_BY_A_BRAZIER = 4  # Cells. So near, a spell that would switch it is meant for it, whoever is hurt.


class Aim(NamedTuple):
    """`target` is a hero's id, or None for the air. `cell` is where the cursor stands."""

    target: int | AtCorpse | AtDoor | AtCell | None
    cell: Cell


def hero_aimed_at(context: Context, unit: int) -> Hero:
    return next(hero for hero in context.run.party.heroes if hero.id == unit)


def corpse_aimed_at(context: Context, corpse: str) -> Corpse:
    return next(each for each in context.run.floor.corpses if each.id == corpse)


class Targets:
    def __init__(self, context: Context, cast: Cast, faced: Cell | None = None) -> None:
        self._context, self._floor = context, context.run.floor
        casting = casting_of(context, field_caster(context, cast), cast)
        self._is_known = bool(context.run.book.known(casting.integer))
        self._hinted = hinted_elements(context, casting.integer)
        # For an undiscovered integer, what its sign and parity give.
        self._magic = magic_of(Preview(context, by_parity=True), casting.integer, casting.kept)
        self.in_range = cells_in_range(context)
        ranked = sorted(
            self._ranked(), key=lambda each: (each[0], self._distance(each[1].cell), each[1].cell != faced)
        )
        self.aims = list(dict.fromkeys(aim for _, aim in ranked))

    def at(self, cell: Cell) -> Aim:
        """What the cursor means on that cell."""
        heals = "heal" in self._magic.traits and not monster_aimed_at(self._context, cell)
        for aim in self.aims:
            if aim.cell == cell and heals and isinstance(aim.target, int | AtCorpse):
                return aim
        return self._at_ground(cell)

    def enough(self, cast: Cast, aim: Aim, usual: int) -> int:
        """The strength that the job takes, whether or not the caster can pay."""
        context, floor = self._context, self._floor
        match aim.target:
            case int(unit):
                hero = hero_aimed_at(context, unit)
                return enough_to_heal(context, cast, hero) if self._knows("heal") else usual
            case AtCorpse(corpse):
                return strength_to_raise(corpse_aimed_at(context, corpse))
            case AtCell(cell) if monster := monster_aimed_at(context, cell):
                if charm_among(self._magic.traits):
                    each_point = charm_chance(context, monster, 1)
                    return ceil(1 / each_point) if each_point else 1
                return focus_of(context, field_caster(context, cast)) if "damage" in self._magic.traits else 1
            case AtCell(cell) if cell == floor.cell and "dark" in self._magic.elements:
                return context.tuning.hiding_steps
            case AtCell(cell) if self._may_have("cold") and floor.tile(cell) != "blocked":
                return max(1, _on_the_way(floor, cell, "water"), _on_the_way(floor, cell, "spikes"))
        return 1

    def _at_ground(self, cell: Cell) -> Aim:
        """A door within touch is answered without taking a step."""
        is_at_door = shut_rune_door(self._floor, cell) and self._floor.within_touch(cell)
        return Aim(AtDoor(cell) if is_at_door else AtCell(cell), cell)

    def _knows(self, effect: str) -> bool:
        return self._is_known and effect in self._magic.effects

    def _expects(self, element: str) -> bool:
        return self._knows(element) or element in self._hinted

    def _may_have(self, effect: str) -> bool:
        return not self._is_known or effect in self._magic.effects

    def _distance(self, cell: Cell) -> float:
        return dist(cell, self._floor.cell)

    def _ranked(self) -> Iterator[tuple[float, Aim]]:
        yield from self._people()
        yield _AIR, Aim(None, self._floor.cell)
        for rank, cell in (*self._monsters(), *self._devices(), *self._ground()):
            if has(self.in_range, cell):
                yield rank, self._at_ground(cell)

    def _people(self) -> Iterator[tuple[float, Aim]]:
        context, floor = self._context, self._floor
        # The lesson has just said that an even integer heals, and asks for one that is yet to be discovered.
        heals = self._knows("heal") or (in_lesson(context.run) and "heal" in self._magic.traits)
        hurt = wounded(context) if heals else []
        for hero, cell, _, _ in file_of(floor, context.run.party):
            yield (_NEEDED + hero.hp / hero.max_hp if hero in hurt else _UNLIKELY), Aim(hero.id, cell)
        for corpse in floor.corpses:
            if floor.within_touch(corpse.cell):
                can_rise = heals and not why_not_heal(context, corpse)
                yield (_USEFUL if can_rise else _AIR + 0.5), Aim(AtCorpse(corpse.id), corpse.cell)

    def _monsters(self) -> Iterator[tuple[float, Cell]]:
        acts = self._knows("damage") or charm_among(self._magic.traits)
        for monster in visible_monsters(self._context):
            is_needed = monster.alert and (acts or "damage" in self._magic.traits)
            yield (_NEEDED if is_needed else _POSSIBLE if acts else _UNLIKELY), monster.cell
        if "dark" in self._magic.elements:
            yield _UNLIKELY, self._floor.cell

    def _devices(self) -> Iterator[tuple[float, Cell]]:
        floor = self._floor
        for fixture in floor.fixtures:
            thing, cell = fixture.thing, fixture.thing.cell
            if shut_rune_door(floor, cell):
                yield (_AT_HAND if floor.within_touch(cell) else _UNLIKELY), cell
            elif isinstance(thing, RuneStone) and (gates := gates_of(floor, fixture)):
                blank = fixture.integer is None
                fellows = (each for gate in gates for each in wired_to(floor, gate))
                if not blank and any(isinstance(f.thing, RuneStone) and f.integer is None for f in fellows):
                    yield _UNLIKELY, cell
                else:
                    yield (_AT_HAND if floor.within_touch(cell) else _POSSIBLE + (not blank) / 2), cell
            elif isinstance(thing, Brazier):
                acts = self._expects("cold" if fixture.on else "heat") and gates_of(floor, fixture)
                yield (
                    (
                        _UNLIKELY
                        if not acts
                        else _AT_HAND
                        if self._distance(cell) <= _BY_A_BRAZIER
                        else _USEFUL
                    ),
                    cell,
                )

    def _ground(self) -> Iterator[tuple[float, Cell]]:
        """One cell of each patch that the spell might change."""
        floor, fire = self._floor, self._floor.flames | self._floor.embers
        for element, mask, rank in (
            ("heat", floor.terrain.flammable & ~fire, _USEFUL + 0.5),
            ("heat", floor.terrain.ice, _UNLIKELY),
            ("cold", fire, _POSSIBLE),
            ("cold", self._cells_of("spikes"), _POSSIBLE),
        ):
            for patch in _patches(mask & self.in_range) if self._may_have(element) else ():
                yield (
                    (rank if self._expects(element) else _UNLIKELY),
                    min(cells_in(patch), key=self._distance),
                )
        if self._may_have("cold"):
            yield from self._bridges()
        if "light" in self._magic.elements:
            yield from ((_POSSIBLE + 0.5, cell) for cell in cells_in(tells(floor, self.in_range)))

    def _bridges(self) -> Iterator[tuple[float, Cell]]:
        """The shortest crossing of each water to ground that cannot be walked to, or else its near edge."""
        floor, ground = self._floor, known_ground(self._context)
        water = self._cells_of("water")
        far_banks = spread(ground & ~flood(bit(floor.cell), ground))
        for patch in _patches(water):
            ends = [
                cell
                for cell in cells_in(patch & far_banks)
                if not mask_of(way_to(floor.cell, cell)) & ~(ground | water)
            ]
            end = min(ends, key=lambda c: (_on_the_way(floor, c, "water"), self._distance(c)), default=None)
            is_useful = end and self._expects("cold")
            yield (_USEFUL + 0.5 if is_useful else _UNLIKELY), end or min(cells_in(patch), key=self._distance)

    def _cells_of(self, tile: str) -> int:
        return mask_of(cell for cell in cells_in(self.in_range) if self._floor.tile(cell) == tile)


def _on_the_way(floor: Floor, cell: Cell, tile: str) -> int:
    return sum(floor.tile(each) == tile for each in way_to(floor.cell, cell))


def _patches(cells: int) -> Iterator[int]:
    while cells:
        yield (patch := flood(cells & -cells, cells))
        cells &= ~patch
