"""Says what a cast would do. It tells no secret, no undiscovered effect, and no verdict on a riddle."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from integer_spell.arithmetic.conditions import unmet_by
from integer_spell.content.locale import Translator
from integer_spell.content.wording import miss_text, refusal_text, signed, theorem_name
from integer_spell.rules.dungeon.aiming import Foresight, foresee, monster_aimed_at
from integer_spell.rules.dungeon.charms import charm_among
from integer_spell.rules.dungeon.corpses import strength_to_raise, why_not_heal
from integer_spell.rules.dungeon.devices import setting_of
from integer_spell.rules.dungeon.doors import shut_rune_door
from integer_spell.rules.dungeon.ground_magic import LIGHT_REACH
from integer_spell.rules.dungeon.sight import visible, visible_monsters
from integer_spell.rules.engine.casting import check_cast, field_caster
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.state.cells import bit, disc, flood, has, mask_of
from integer_spell.rules.state.commands import AtCell, AtCorpse, AtDoor, Cast
from integer_spell.rules.state.events import floor_magic
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.floor import Fixture
from integer_spell.rules.state.plan import Gate, Input, RuneDoor, RuneStone, Switch
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.theorems.conditions import Moment, need_of
from integer_spell.rules.theorems.proving import theorems_of
from integer_spell.rules.vocabulary import Cell, Effect
from integer_spell.ui.base import theme
from integer_spell.ui.map.props import tells
from integer_spell.ui.screens.explore.aim.supposing import GROUND_ELEMENTS, hinted_elements, supposing
from integer_spell.ui.screens.explore.aim.targets import Aim, corpse_aimed_at, hero_aimed_at
from integer_spell.ui.screens.explore.describe import describe, hp_fact, ward_facts
from integer_spell.ui.screens.explore.facts import Description, Fact
from integer_spell.ui.screens.explore.healing import hp_gained
from integer_spell.ui.screens.explore.puzzles import demand_text, gates_of, input_facts, working
from integer_spell.ui.shared.floor.devices import has_riddle
from integer_spell.ui.shared.floor.narration import stone_miss_text
from integer_spell.ui.shared.portraits import portrait_of
from integer_spell.ui.shared.words import effect_name, effects_text, integer_of_cast

_ICONS = {"caught_fire": "effect/heat", "melted": "effect/heat"}


class Outcome(NamedTuple):
    """One thing that would happen. Its icon is also drawn on its cells."""

    fact: Fact
    cells: int = 0


def heading_of(tr: Translator, context: Context, aim: Aim) -> Description:
    """The target's name and picture."""
    floor, party = context.run.floor, context.run.party
    match aim.target:
        case None:
            return Description(tr("explore.target.air"), "icon/spell", ())
        case int(unit):
            hero = hero_aimed_at(context, unit)
            return Description(hero.name, portrait_of(party, hero), ())
        case AtCorpse(corpse):
            dead = corpse_aimed_at(context, corpse)
            return Description(dead.name, f"prop/corpse_{dead.role}", ())
    if aim.cell == floor.cell:
        return Description(tr("aim.underfoot"), "tile/floor", ())
    is_wall = floor.tile(aim.cell) == "wall"
    if about := describe(tr, context, aim.cell):
        number = next(filter(None, map(_number_of, floor.fixtures_at(aim.cell))), None)
        is_numbered = number and not monster_aimed_at(context, aim.cell)
        title = tr("aim.numbered", name=about.title, n=number) if is_numbered else about.title
        return Description(title, about.picture, ())
    if has(tells(floor, visible(context)), aim.cell):
        name = "crack" if is_wall else "glint"
        return Description(tr(f"aim.{name}"), f"prop/{name}/0", ())
    name = "wall" if is_wall else "floor"
    return Description(tr(f"explore.thing.{name}.name"), f"tile/{name}", ())


def _number_of(device: Fixture) -> str:
    """What a switch counts as, or a stone holds."""
    if isinstance(device.thing, RuneStone):
        return "?" if device.integer is None else signed(device.integer)
    return signed(device.thing.value) if isinstance(device.thing, Switch) and device.thing.value else ""


def _work_of_elements(foresight: Foresight) -> list[Event]:
    kinds = floor_magic.GroundChanged, floor_magic.IceHeld, floor_magic.Switched
    return [event for event in foresight.events if isinstance(event, kinds)]


class Forecast:
    def __init__(self, tr: Translator, context: Context, cast: Cast) -> None:
        self._tr, self._context, self._cast = tr, context, cast
        self._floor = context.run.floor
        self._integer = integer_of_cast(context.run, cast)
        self._known = context.run.book.known(self._integer)

    def outcomes(self) -> list[Outcome]:
        try:
            check_cast(self._context, field_caster(self._context, self._cast), self._cast)
            outcomes = list(self._of_target())
        except Refused as refused:
            return [Outcome(Fact(refusal_text(self._tr, refused), theme.BAD))]
        if not self._known:
            outcomes.append(self._say("undiscovered", theme.AMBER, "icon/unknown", n=signed(self._integer)))
        return outcomes

    def _say(
        self, key: str, colour: theme.Colour = theme.TEXT, icon: str = "", cells: int = 0, **values: object
    ) -> Outcome:
        return Outcome(Fact(self._tr(f"aim.would.{key}", **values), colour, icon), cells)

    def _of_target(self) -> Iterator[Outcome]:
        tr, context = self._tr, self._context
        match self._cast.target:
            case None:
                yield Outcome(Fact(tr("explore.target.air_note")))
            case int(unit):
                yield from self._of_hero(unit)
            case AtCorpse(corpse):
                dead = corpse_aimed_at(context, corpse)
                if refused := why_not_heal(context, dead):
                    raise refused
                yield Outcome(Fact(tr("corpse.target", hp=signed(dead.hp), amount=strength_to_raise(dead))))
            case AtDoor(cell):
                yield from self._of_door(cell)
            case AtCell(cell):
                yield from self._of_cell(cell, foresee(context, self._cast, cell))

    def _foresee_with(self, elements: Iterable[Effect], cell: Cell) -> Foresight:
        return foresee(supposing(self._context, self._integer, elements), self._cast, cell)

    def _of_hero(self, unit: int) -> Iterator[Outcome]:
        hero = hero_aimed_at(self._context, unit)
        if gain := hp_gained(self._context, self._cast, hero):
            yield self._say("heal", theme.GOOD, "icon/hp", hp=hero.hp, then=hero.hp + gain, most=hero.max_hp)
        else:
            yield Outcome(hp_fact(self._tr, hero))
        if "damage" in self._known:
            yield self._say("hurt", theme.BAD, name=hero.name)

    def _of_door(self, cell: Cell) -> Iterator[Outcome]:
        fixture = shut_rune_door(self._floor, cell)
        if fixture is None or not isinstance(door := fixture.thing, RuneDoor):
            return
        yield Outcome(Fact(demand_text(self._tr, door), theme.GOLD))
        if has_riddle(door):
            yield self._say("answer", n=signed(self._integer))
        elif unmet := unmet_by(door.condition, self._integer):
            yield Outcome(Fact(miss_text(self._tr, self._integer, unmet), theme.AMBER))
        else:
            yield self._say("door_opens", theme.GOOD, "icon/key", bit(cell))

    def _of_cell(self, cell: Cell, foresight: Foresight) -> Iterator[Outcome]:
        tr, context = self._tr, self._context
        if foresight.starts_fight:
            yield self._say("fight", theme.BAD, "icon/struggle", bit(cell))
            if monster := monster_aimed_at(context, cell):
                yield Outcome(hp_fact(tr, monster))
                yield from map(Outcome, ward_facts(tr, monster))
        elif foresight.chance is not None and (charm := charm_among(self._known)):
            name, percent = effect_name(tr, context.content, charm), int(foresight.chance * 100)
            colour = theme.GOOD if foresight.chance else theme.BAD
            yield self._say("charm", colour, f"effect/{charm}", bit(cell), charm=name, percent=percent)
            if (monster := monster_aimed_at(context, cell)) and monster.wary:
                yield self._say("charm_wary", theme.AMBER)
            if "damage" in self._known:
                yield self._say("charm_instead")
            if foresight.chance < 1:
                yield self._say("charm_fails", theme.AMBER)
        elif "random_elements" in self._known:
            yield from self._of_door(cell)
            yield self._say("random", theme.AMBER, "effect/random_elements")
        else:
            yield from self._of_door(cell)
            yield from self._of_ground(cell, foresight)

    def _of_ground(self, cell: Cell, foresight: Foresight) -> Iterator[Outcome]:
        tr, context = self._tr, self._context
        if hinted := hinted_elements(context, self._integer):
            foresight = self._foresee_with(hinted, cell)
            if _work_of_elements(foresight):
                yield self._say("if_hinted", theme.SKY, effects=effects_text(tr, context.content, hinted))
        struck = next(each for each in foresight.events if isinstance(each, floor_magic.CellStruck))
        in_view = tells(self._floor, visible(context)) if "light" in struck.elements else 0
        lit = in_view & disc(cell, LIGHT_REACH)
        for event in foresight.events:
            if not (lit and isinstance(event, floor_magic.NoiseMade)):
                yield from self._of_event(event, foresight)
        if lit:
            yield self._say("light_shows", theme.GOOD, "effect/light", lit)
        elif in_view:
            yield self._say("light", theme.MUTED, "effect/light", count=LIGHT_REACH)
        if not _work_of_elements(foresight):
            yield from self._of_theorems(cell)

    def _of_theorems(self, cell: Cell) -> Iterator[Outcome]:
        """Why nothing comes of an element that a theorem adds, where it would have done something."""
        tr, context, content = self._tr, self._context, self._context.content
        caster = field_caster(context, self._cast)
        for theorem in theorems_of(context, caster):
            if (element := content.theorems[theorem.id].gives) not in GROUND_ELEMENTS:
                continue
            need = need_of(Moment(Preview(context, by_parity=True), caster), theorem)
            is_met = need and need.is_met_by(self._integer)
            if is_met and _work_of_elements(self._foresee_with([element], cell)):
                name, effect = theorem_name(tr, content, theorem), effect_name(tr, content, element)
                yield self._say("battle_only", theme.AMBER, "icon/theorem", name=name, effect=effect)

    def _of_event(self, event: Event, foresight: Foresight) -> Iterator[Outcome]:
        floor = self._floor
        match event:
            case floor_magic.GroundChanged(how, cells):
                changed = mask_of(cells)
                if how == "caught_fire":
                    changed = flood(changed, floor.terrain.flammable & floor.seen)
                icon = _ICONS.get(how, "effect/cold")
                yield self._say(how, theme.GOOD, icon, changed & floor.seen, count=changed.bit_count())
            case floor_magic.IceHeld():
                yield self._say("ice_holds", theme.AMBER)
            case floor_magic.Hid(steps):
                yield self._say("hide", theme.GOOD, "effect/dark", bit(floor.cell), count=steps)
            case floor_magic.NoiseMade(drawn=drawn):
                hearers = mask_of(m.cell for m in visible_monsters(self._context) if m.id in drawn)
                # An undiscovered integer may well do something there, and then it makes no noise.
                if hearers or self._known:
                    key = "noise" if not hearers else "noise_heard" if self._known else "noise_risked"
                    yield self._say(key, theme.TEXT, "prop/listening", hearers, count=hearers.bit_count())
            case floor_magic.Switched(cell, on) if floor.tile(cell) == "blocked":
                key, icon = ("lit", "effect/heat") if on else ("doused", "effect/cold")
                yield self._say(key, theme.GOOD, icon, bit(cell))
                yield from self._of_gates(cell, on, foresight)
            case floor_magic.StoneStruck(cell, integer, held=True):
                yield self._say("stone", theme.GOOD, "icon/spell", bit(cell), n=signed(integer))
                yield from self._of_gates(cell, integer, foresight)
            case floor_magic.StoneStruck(cell, integer):
                for fixture in floor.fixtures_at(cell):
                    if isinstance(stone := fixture.thing, RuneStone):
                        yield from map(Outcome, input_facts(self._tr, fixture))
                        yield Outcome(Fact(stone_miss_text(self._tr, stone, integer), theme.AMBER))

    def _of_gates(self, cell: Cell, state: int, foresight: Foresight) -> Iterator[Outcome]:
        """What the gate would read, with the input on that cell in a new state."""
        tr, floor = self._tr, self._floor
        for device in floor.fixtures_at(cell):
            for fixture in gates_of(floor, device)[:1]:
                gate = fixture.thing
                if not (isinstance(gate, Gate) and isinstance(device.thing, Input)):
                    continue
                if gate.condition:
                    yield Outcome(Fact(demand_text(tr, gate), theme.GOLD))
                for line in working(tr, gate, {**setting_of(floor, fixture), device.thing: state}):
                    yield Outcome(Fact(line, theme.ICE))
                if floor_magic.GateOpened(gate.cell) in foresight.events and not has_riddle(gate):
                    yield self._say("gate_opens", theme.GOOD, "icon/key", bit(gate.cell) & floor.seen)
