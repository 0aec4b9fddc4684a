"""Describes a cell, using only what the pair have found out."""

from integer_spell.content.locale import Translator
from integer_spell.content.wording import requirement_text, signed
from integer_spell.rules.battle.appraisal import blows_to_fall
from integer_spell.rules.dungeon.aiming import monster_aimed_at
from integer_spell.rules.dungeon.hazards import spikes_up
from integer_spell.rules.dungeon.nemesis import guard_of
from integer_spell.rules.engine.bestiary import known_resistances
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.cells import has
from integer_spell.rules.state.floor import Fixture
from integer_spell.rules.state.graves import Corpse
from integer_spell.rules.state.plan import (
    GROUND_ELEMENT,
    IMPASSABLE,
    Gate,
    Input,
    LooseItem,
    RuneDoor,
    RuneStone,
    Sign,
)
from integer_spell.rules.state.units import Monster, Unit
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.base import theme
from integer_spell.ui.map.figure import state_of
from integer_spell.ui.map.props import fixture_picture, tile_picture
from integer_spell.ui.screens.explore.facts import Description, Fact
from integer_spell.ui.screens.explore.outlook import would_be_joined
from integer_spell.ui.screens.explore.puzzles import demand_text, gates_of, input_facts, puzzle_facts
from integer_spell.ui.shared.borne import borne_rule, losses
from integer_spell.ui.shared.floor.narration import rune_door_near, sign_text
from integer_spell.ui.shared.nemesis import holding_text, titled
from integer_spell.ui.shared.record_words import corpse_role_text

_FEW_BLOWS = 4


def describe(tr: Translator, context: Context, cell: Cell) -> Description | None:
    """None for plain ground, walls and the unseen."""
    floor = context.run.floor
    if not has(floor.seen, cell):
        return None
    if monster := monster_aimed_at(context, cell):
        return _monster(tr, context, monster)
    if dead := [corpse for corpse in (*floor.corpses, *floor.bodies) if corpse.cell == cell]:
        return _dead(tr, context, dead)
    fixtures = (describe_fixture(tr, context, fixture) for fixture in floor.fixtures_at(cell))
    return next(filter(None, fixtures), None) or _tile(tr, context, cell)


def describe_fixture(tr: Translator, context: Context, fixture: Fixture) -> Description | None:
    picture, content = fixture_picture(context, fixture), context.content
    match fixture.thing:
        case _ if picture is None:
            return None
        case Sign() as sign if fixture.used:
            text = sign_text(tr, content, sign, fixture.integer, rune_door_near(context.run.floor, sign))
            return Description(tr("explore.thing.sign.name"), picture, (Fact(text, theme.SEPIA),), True)
        case Gate() | Input() if not fixture.used:
            return _device(tr, context, fixture, picture)
        case RuneDoor() as door if not fixture.used:
            facts = Fact(demand_text(tr, door), theme.GOLD), _about(tr, "rune_door")
            return Description(tr("explore.thing.rune_door.name"), picture, facts)
        case LooseItem(item=item) if row := content.items.get(item) or content.armaments.get(item):
            flavour = Fact(tr.description(row), theme.MUTED)
            return Description(tr.name(row), picture, (*_theorem_facts(tr, context, item), flavour))
    return _thing(tr, picture)


def _device(tr: Translator, context: Context, device: Fixture, picture: str) -> Description:
    floor, kind = context.run.floor, device.thing.kind
    name = tr(f"explore.thing.{kind}.{'name_on' if device.on else 'name'}")
    puzzle = [fact for gate in gates_of(floor, device)[:1] for fact in puzzle_facts(tr, floor, gate, device)]
    # A stone's rule and integer are among its gate's facts.
    own = [] if puzzle and isinstance(device.thing, RuneStone) else input_facts(tr, device)
    return Description(name, picture, (_about(tr, kind), *own, *puzzle))


def _theorem_facts(tr: Translator, context: Context, thing: str) -> list[Fact]:
    if (armament := context.content.armaments.get(thing)) is None:
        return []
    rule = borne_rule(tr, context, thing)
    lost = [Fact(f"▼ {loss}", theme.AMBER) for loss in losses(tr, context, armament)]
    return [Fact(rule, theme.GOLD, "icon/theorem"), *lost] if rule else lost


def _about(tr: Translator, name: str) -> Fact:
    return Fact(tr(f"explore.thing.{name}.about"), theme.MUTED)


def _thing(tr: Translator, picture: str, *more: Fact) -> Description:
    """Props and tiles are described under their pictures' names."""
    name = picture.split("/")[1]
    return Description(tr(f"explore.thing.{name}.name"), picture, (_about(tr, name), *more))


def _tile(tr: Translator, context: Context, cell: Cell) -> Description | None:
    floor = context.run.floor
    tile = floor.tile(cell)
    if has(floor.flames | floor.embers, cell):
        return _thing(tr, "prop/flames/0")
    # What a spell would do there.
    acts = f"explore.thing.{tile}.spell"
    more = [Fact(tr(acts), theme.SKY, "icon/spell")] if context.tuning.floor_magic and tr.has(acts) else []
    if tile == "spikes":
        danger = spikes_up(context, steps_ahead=1)
        timing = Fact(tr("explore.look.spikes_up" if danger else "explore.look.spikes_down"))
        return _thing(tr, "prop/spikes", timing._replace(colour=theme.BAD if danger else theme.GOOD), *more)
    if picture := tile_picture(context, cell):
        return _thing(tr, picture)
    return (
        _thing(tr, f"tile/{tile}", *more)
        if tile in {*GROUND_ELEMENT, *IMPASSABLE} - {"wall", "blocked"}
        else None
    )


def _dead(tr: Translator, context: Context, dead: list[Corpse]) -> Description:
    facts = [Fact(corpse_role_text(tr, dead[0]), theme.ICE)]
    if len(dead) > 1:
        facts.append(Fact(tr("explore.look.more_dead", count=len(dead) - 1), theme.MUTED))
    if guard := next(filter(None, (guard_of(context, corpse) for corpse in dead)), None):
        name = titled(tr, tr.name(context.row(guard)), guard)
        facts.append(Fact(tr("corpse.guard.by", name=name), theme.BAD, "mark/nemesis"))
    return Description(dead[0].name, f"prop/corpse_{dead[0].role}", tuple(facts))


def hp_fact(tr: Translator, unit: Unit) -> Fact:
    return Fact(tr("explore.look.hp", hp=unit.hp, most=unit.max_hp), icon="icon/hp")


def ward_facts(tr: Translator, monster: Monster) -> list[Fact]:
    if not monster.ward:
        return []
    return [Fact(tr("explore.look.ward", ward=requirement_text(tr, monster.ward)), theme.GOLD, "icon/ward")]


def _monster(tr: Translator, context: Context, monster: Monster) -> Description:
    row, master = context.row(monster), context.run.party.master
    lore = context.run.bestiary.get(monster.tag)
    blows = blows_to_fall(context, monster, master)
    state = "wanderer" if monster.wanderer and not monster.dazed else state_of(monster) or monster.movement
    state = "poised" if monster.poised else monster.charm or state
    joined = tr("explore.look.joined") if would_be_joined(context, monster) else ""
    facts = [
        Fact(holding_text(tr, context, monster), theme.PINK, "mark/nemesis"),
        Fact(joined, theme.BAD, "icon/danger"),
        Fact(tr.description(row) if lore else tr("explore.look.unmet"), theme.MUTED),
        hp_fact(tr, monster),
        Fact(
            tr("explore.look.blows", count=blows, name=master.name),
            theme.BAD if blows <= _FEW_BLOWS else theme.TEXT,
            "icon/struggle",
        ),
        *ward_facts(tr, monster),
    ]
    for element, resistance in known_resistances(context, monster.tag).items():
        if resistance:
            key, colour = ("resists", theme.AMBER) if resistance > 0 else ("weak", theme.GOOD)
            name, percent = tr.name(context.content.effects[element]), round(abs(resistance) * 100)
            facts.append(
                Fact(tr(f"explore.look.{key}", element=name, percent=percent), colour, f"effect/{element}")
            )
    if lore and lore.spells:
        spells = tr.listed(signed(integer) for integer in lore.spells)
        facts.append(Fact(tr("explore.look.spells", spells=spells), theme.SKY, "icon/spell"))
    facts.append(Fact(tr(f"explore.look.state.{state}", count=monster.charm_steps), theme.PARCHMENT))
    name = titled(tr, tr.name(row), monster)
    return Description(name, f"map/{row.look}/down/0", tuple(fact for fact in facts if fact.text))
