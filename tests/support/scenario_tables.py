"""The fixed tables and the room that rule scenarios are played with.

Nothing in them is announced or chanted. `skirmish.py` lays focus, moves and natures over them.
"""

from fractions import Fraction as F
from functools import cache

from msgspec.structs import replace

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.content.editions import FIRST
from integer_spell.content.library import load_content
from integer_spell.rules.state.plan import SIZE, FloorPlan
from integer_spell.rules.tables.rows import (
    ArmamentRow,
    ChainRow,
    DungeonRow,
    ItemRow,
    LawRow,
    MonsterRow,
    RegionRow,
)

TUNING = {
    "familiar_factor": F(1), "joining_depth": 1, "swift_counter_theorems": 0,
    "three_puzzles_depth": 0, "thin_ward_depth": 0, "wards_crack": False, "returning_boss_hp": F(0),
    "slots": 8, "will": F(1, 4), "boss_will": F(1, 2), "poison_will": 3, "resistance_gain": F(1, 2),
    "resistance_turns": 3, "tempted_turns": 2, "drowsy_turns": 3, "asleep_turns": 3, "burn_turns": 3,
    "burn_share": F(1, 4), "frozen_turns": 3, "terrified_turns": 2, "blind_turns": 3, "dot_turns": 3,
    "ground_factor": F(5, 4), "guard_least": F(1, 5), "guard_most": F(4, 5), "flee_cost": F(3),
    "flee_cost_growth": F(1, 2), "dazed_steps": 3, "far_struggle": F(1, 2), "ward_share": F(1, 3),
    "ward_damage": F(1, 4), "ward_break": F(3, 2), "double_ward_depth": 8, "double_ward_share": F(1, 2),
    "master_hp": 100, "master_mp": 200, "master_ability": 20,
    "apprentice_hp": 100, "apprentice_mp": 200, "apprentice_ability": 15,
    "level_hp": 5, "level_mp": 6, "level_ability": 1, "level_experience": 100, "recruit_levels_behind": 2,
    "step_mp": F(1, 100), "steps_per_turn": 5,
    "starting_mood": 60, "adopt_mood": 3, "decline_mood": 4, "decline_chance": F(1, 2), "hiding_mood": 4,
    "alone_chance": F(3, 5), "willing_mood": 101,
    "strongest_habit": 12, "battle_bond": 1, "steps_per_bond": 10, "floor_bond": 2,
    "ward_bond": 30, "rescue_chance": F(3, 5), "pinch_hp": F(3, 10), "burial_bond": 5, "burial_mood": 10,
    "growth": F(1, 10), "growth_squared": F(0), "extra_monsters": F(0), "most_extra_monsters": 6,
    "pace": F(1), "pace_growth": F(0), "fastest_pace": F(2), "linger_steps": 300, "wanderer_steps": 40,
    "most_wanderers": 2, "spike_damage": F(1, 10), "drain_mp": F(1, 10),
    "monster_food": F(0), "chest_food": F(0),
    "depth_score": 100, "ward_score": 40, "effect_score": 20, "chain_score": 30,
    "focus": F(1), "guard_mp": F(0), "flee_round": 1,
    "phase_mp": F(0), "fled_foes_recover": False, "statuses_enter_battle": True,
    "judgement": "first_edition", "fights": 0, "two_puzzles_depth": 11, "hp_growth": F(0),
    "theorem_places": 3, "boss_places": 2, "lectern_share": F(0), "most_growth": 3, "three_wishes_bond": 40,
    "pass_ink": 0, "boss_ink": 0, "chest_ink": 0, "melt_ink": 0, "redraw_ink": 0, "temper_ink": 0,
    "master_regions": 0, "heirs_inherit": False, "faces": 4, "candidates": 1, "candidates_on_floors": False,
    "hp_growth_squared": F(0), "linger_cells": 0, "chasing": "first_edition", "floor_magic": False,
    "pastimes": 0, "sleep_hp": 0, "study_boost": 0, "teaching_bond": 0, "corpse_takes": 1, "guests": False,
    "corpses_keep_packs": False, "nemesis_hp": F(0), "inherited_floors_change": False,
    "proposal_bond": 0, "shielding_bond": 0, "healing_bond": 0, "meal_bond": 0,
}  # fmt: skip
STANDARD_LAW = {
    "heat": "leyland", "cold": "leyland2", "confusion": "multiple_of 10", "temptation": "multiple_of 1001",
    "vampire": "vampire", "drowsiness": "strobogrammatic", "sleep": "strobogrammatic_prime",
    "random_elements": "four_primes", "stun": "prime", "dispel": "multiple_of 666",
    "purify": "multiple_of 999", "poison": "pentatope",
}  # fmt: skip
RESISTANCES = {
    "salamander": {"heat": F(1, 2), "cold": F(-1, 2), "light": F(1, 4)},
    "furnace": {"heat": F(3, 4), "void": F(1, 2)},
}
CHAINS = {
    "shatter": ("heat damage", "cold damage", "damage", None, F(1, 2)),
    "scald": ("cold damage", "heat damage", "dot", None, F(1, 5)),
    "eclipse": ("light damage", "dark damage", "pierce", "void", F(2, 5)),
    "dawn": ("dark damage", "light damage", "mana", None, F(1, 4)),
    "spellblade": ("spell damage", "struggle", "imbue", None, F(1, 2)),
    "duet": ("spell heal", "spell heal", "cure", None, F(1, 4)),
    "opening": ("struggle", "spell damage", "stun", None, F(1)),
}


def _rows(row_type, rows, **shared):
    return {key: row_type(id=key, name_en=key, **{**shared, **columns}) for key, columns in rows.items()}


@cache
def content():
    shipped = load_content()
    monsters = {
        "dummy": {"weight": 10},
        "archer": {"rank": 3, "reach": 3},
        "squire": {"rank": 2},
        "viper": {"dot": 4},
        "mage": {"behaviour": "caster", "spells": ("heat",), "strength": 12},
        "priest": {"behaviour": "healer", "spells": (4,), "strength": 12},
        "jester": {"behaviour": "caster", "spells": (20,), "strength": 12},
        "clerk": {"behaviour": "caster", "spells": (666,), "strength": 12},
        "clock": {"behaviour": "caster", "spells": (6,)},
        "sentry": {"behaviour": "guardian"},
        "wolf": {"behaviour": "hunter"},
        "boss": {"kind": "boss", "spells": (3,), "phase2_spells": (9,)},
        **RESISTANCES,
    }
    items = {
        "pebble": {"starting": 99},
        "potion": {"traits": ("heal",), "power": 30},
        "ether": {"mp": 25},
        "bomb": {"elements": ("heat",), "traits": ("damage",), "power": 20},
        "ice": {"elements": ("cold",), "traits": ("damage",), "power": 20},
        "acid": {"dot": 6},
    }
    armaments = {
        "spear": {"slot": "right_hand", "reach": 2, "ability": 3, "hp": 10, "mp": 4},
        "blade": {"slot": "right_hand", "inscription": 57, "power": 6},
        "fang": {"slot": "right_hand", "inscription": 1395, "power": 6},
        "charm": {"slot": "accessory", "inscription": -9990, "power": 25},
        "hourglass": {"slot": "accessory", "inscription": 6, "power": 4},
        **{name: {"slot": "body", **parts} for name, parts in RESISTANCES.items()},
    }
    chains = {
        key: {
            "first": tuple(a.split()),
            "second": tuple(b.split()),
            "effect": how,
            "element": e,
            "size": size,
        }
        for key, (a, b, how, e, size) in CHAINS.items()
    }
    regions = {"hall": {"pages": F(0)}, "attic": {"mp_return": F(1, 2), "spike_beat": 2}}
    return replace(
        shipped,
        monsters=_rows(
            MonsterRow, monsters, hp=100, mp=200, ability=10, experience=10, weight=0, movement="still"
        ),
        moves={},
        encounters={},
        theorems={},
        schools={},
        rigours={},
        gifts={},
        feats={},
        items=_rows(ItemRow, items),
        armaments=_rows(ArmamentRow, armaments),
        chains=_rows(ChainRow, chains),
        powers=load_content(edition=FIRST).powers,
        laws=tuple(
            LawRow(law="standard", effect=effect, condition=parse_requirement(text))
            for effect, text in STANDARD_LAW.items()
        ),
        regions=_rows(RegionRow, regions, boss="boss"),
        dungeons=_rows(
            DungeonRow, {"tower": {}, "labyrinth": {"dealt": True}}, law="standard", regions=tuple(regions)
        ),
        tuning=replace(shipped.tuning, **TUNING),
    )


def room(*things, tiles=None, name="room", **fields):
    """Open floor inside a wall. The start is at (5, 5), with the stairs just above it."""
    marks = {(5, 5): "@", (5, 4): ">", **(tiles or {})}
    rows = tuple(
        "".join(marks.get((x, y), "#" if {x, y} & {0, SIZE - 1} else ".") for x in range(SIZE))
        for y in range(SIZE)
    )
    return FloorPlan(id=name, rows=rows, things=things, **fields)
