"""What must hold of the shipped tables and floors, however their values are tuned."""

from hashlib import sha256

import pytest

from integer_spell.arithmetic.conditions import format_requirement, meets
from integer_spell.bots.policies import make_policy
from integer_spell.bots.simulator import shipped_world
from integer_spell.content.library import load_content
from integer_spell.rules.battle.intended_integers import intended_integer
from integer_spell.rules.dice import Dice
from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.engine.context import World
from integer_spell.rules.engine.death import death_record
from integer_spell.rules.engine.law import law_of
from integer_spell.rules.engine.loot import draw_hint
from integer_spell.rules.engine.natures import game_of
from integer_spell.rules.engine.riddles import roll_requirement
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.plan import MonsterSpot
from integer_spell.rules.state.run import Setup
from integer_spell.rules.state.variants import draw_form
from integer_spell.rules.tables.powers import COUNTERING, GUARDING, WOUND
from integer_spell.rules.vocabulary import EFFECTS, GEAR_SLOTS, TRAITS
from tests.support.graves import corpse, record_of

DUNGEONS = ("tower", "underground", "labyrinth")


def new_game(dungeon="tower", seed=0, world=None):
    return start_game(world or shipped_world(), Setup(seed=seed, dungeon=dungeon))[0]


def has_odd_answer(ward):
    return any(meets(ward, n) for n in range(1, 1000, 2))


def test_there_is_enough_of_everything_and_it_is_named_in_both_languages():
    content = load_content()
    kinds = [row.kind for row in content.monsters.values() if row.region]
    assert (len(kinds) - kinds.count("boss") >= 30, kinds.count("boss") >= 6) == (True, True)
    least = {"dungeons": 3, "regions": 6, "items": 20, "armaments": 36, "chains": 8, "monsters": 36}
    for table, count in least.items():
        rows = getattr(content, table).values()
        assert len(rows) >= count
        assert all(row.name_en and row.name_ja and row.description_en and row.description_ja for row in rows)
    assert len({row.kind for row in content.wards.values()}) >= 10
    assert {row.slot for row in content.armaments.values()} == set(GEAR_SLOTS)
    assert len({plan.rows for plan in shipped_world().plans() if plan.role != "lesson"}) >= 36
    assert all(content.monsters[region.boss].phases > 1 for region in content.regions.values())


def test_every_trait_and_status_is_in_some_monsters_hands():
    traits, sources, given = set(), set(), set()
    for dungeon in ("tower", "underground"):
        game = new_game(dungeon)
        game.run.depth, content = 15, game.content
        for move in content.moves.values():
            row = content.monsters[move.monster]
            if row.region not in content.dungeons[dungeon].regions:
                continue
            nature = content.powers[row.nature]
            given |= {move.gives, nature.gives}
            sources |= {WOUND} if row.dot else set()
            sources |= {GUARDING} if move.kind == "guard" else set()
            sources |= {COUNTERING} if nature.mechanic == "heckle" else set()
            for _ in range(60 if move.kind == "spell" and row.mp else 0):
                magic = game.law.magic(intended_integer(game, move, game.dice))
                traits |= set(magic.traits)
                if "damage" in magic.traits:
                    sources |= set(magic.elements)
    assert traits == set(TRAITS)
    statuses = [row for row in content.powers.values() if row.is_status and row.id not in given]
    # These two are never given, but follow from frostbite and from sleep.
    assert {row.id for row in statuses if row.given_by not in traits | sources} == {"frozen", "sleepless"}


@pytest.mark.parametrize(
    ("dungeon", "seed"), [("tower", 0), ("underground", 0), *(("labyrinth", seed) for seed in range(30))]
)
def test_every_effect_can_be_found_and_its_hints_are_true(dungeon, seed):
    game = new_game(dungeon, seed)
    law = game.law
    for effect in EFFECTS:
        assert law.examples(effect)
        hinted = draw_hint(game, game.dice, effect)
        for integer in (hinted, law.least_attack_with(effect), *law.examples(effect)):
            assert effect in law.magic(integer).effects
    assert [effect for effect in EFFECTS if law.least_attack_with(effect) == 6] == ["rewind"]
    assert "damage" in law.magic(law.least_attack_with("vampire")).traits
    assert law.magic(0).effects == ("void", "heal")
    assert {"light", "heal", "rewind"} <= set(law.magic(6).effects)
    assert {"dark", "damage", "heat_resistance"} <= set(law.magic(-9).effects)


def test_the_underground_gives_at_least_six_effects_new_conditions():
    tower, below = (law_of(load_content(), dungeon) for dungeon in ("tower", "underground"))
    assert tower.conditions.keys() == below.conditions.keys()
    assert sum(tower.conditions[effect] != below.conditions[effect] for effect in tower.conditions) >= 6
    assert tower.key != below.key


def test_each_labyrinth_seed_deals_the_same_conditions_its_own_way():
    content = load_content()
    laws = [law_of(content, "labyrinth", seed) for seed in range(100)]
    assert len({tuple(law.conditions.values()) for law in laws}) == len({law.key for law in laws}) == 100
    assert all(law.is_playable() for law in laws)
    assert all(
        set(law.conditions.values()) == set(law_of(content, "tower").conditions.values()) for law in laws
    )
    assert law_of(content, "labyrinth", 7).conditions == laws[7].conditions


def test_every_ward_has_an_odd_answer_below_1000():
    content, dice, kinds = load_content(), Dice(1), set()
    for favoured in [(), *((ward,) for ward in content.wards)]:
        for depth in range(1, 41):
            for double in (False, True):
                ward = roll_requirement(content, dice, depth, favoured, double)
                assert has_odd_answer(ward), ward
                kinds.add((ward[0].kind, len(ward)))
    assert kinds == {(row.kind, size) for row in content.wards.values() for size in (1, 2)}
    spots = [
        thing for plan in shipped_world().plans() for thing in plan.things if isinstance(thing, MonsterSpot)
    ]
    assert all(has_odd_answer(spot.ward) for spot in spots)


@pytest.mark.parametrize("dungeon", DUNGEONS)
def test_floors_suit_their_region_and_none_repeats_within_ten(dungeon):
    for seed in range(3):
        game = new_game(dungeon, seed)
        names = [game.run.floor.plan.id]
        for depth in range(2, 46):
            enter_depth(game, depth)
            floor = game.run.floor
            assert floor.plan.id not in names[-10:]
            names.append(floor.plan.id)
            bosses = [monster for monster in floor.monsters if monster.boss]
            assert [boss.tag for boss in bosses] == [game.region.boss] * (depth % 5 == 0)
            assert all(game_of(game, boss) and not boss.ward for boss in bosses)
            assert floor.region in (
                ("limit",) if 16 <= depth <= 20 else game.content.dungeons[dungeon].regions
            )


@pytest.mark.parametrize("dungeon", DUNGEONS)
def test_an_inherited_floor_always_comes_whatever_its_region_and_depth(dungeon):
    shipped = shipped_world()
    plans = shipped.plans()

    def record_at(_, depth):
        plan = draw_form(plans[depth * 7 % len(plans)], Dice.seeded(depth))
        return record_of(plan, corpse(cell=plan.cells_of("start")[0]))

    game = new_game(dungeon, world=World(shipped.content, shipped.plans, record_at))
    for depth in range(2, 40):
        enter_depth(game, depth)
        floor, record = game.run.floor, record_at(dungeon, depth)
        assert (floor.plan, floor.corpses, floor.sealed) == (record.plan, record.corpses, depth % 5 == 0)


@pytest.mark.parametrize("dungeon", DUNGEONS)
def test_depth_1000_plays_to_a_death_record(dungeon):
    game, policy = new_game(dungeon), make_policy("struggle", 0)
    enter_depth(game, 1000)
    for _ in range(3000):
        if game.run.phase != "fallen":
            game.send(policy.choose(game))
    assert game.run.phase == "fallen"
    assert (death_record(game.run, None).depth, len(game.run.floor.bodies)) == (1000, 2)


def test_every_labyrinth_is_dealt_as_the_first_release_dealt_it():
    """Codices and corpses' books name a dealt law by its seed."""
    laws = (law_of(load_content(), "labyrinth", seed).conditions for seed in range(100))
    deals = [[(e, format_requirement(needs)) for e, needs in law.items() if e in EFFECTS] for law in laws]
    assert len(set(map(repr, deals))) == 100
    assert sha256(repr(deals).encode()).hexdigest()[:16] == "5065a34b5e9dbf97"
