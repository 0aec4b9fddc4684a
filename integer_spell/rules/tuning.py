"""The numbers that balance the game. tuning.csv gives each its value and says what it does."""

from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, Struct

from integer_spell.rules.vocabulary import Chance, Count, KitchenRules, Multiplier, Positive

Slots = Annotated[int, Meta(ge=1, le=8)]
Scale = Annotated[int, Meta(ge=0, le=100)]


class Tuning(Struct, frozen=True, kw_only=True):
    """A value with a default came after the first edition, and its default plays as that did."""

    # Magic
    slots: Slots
    will: Chance
    boss_will: Chance
    poison_will: Positive
    resistance_gain: Chance
    resistance_turns: Positive
    tempted_turns: Positive
    drowsy_turns: Positive
    asleep_turns: Positive
    burn_turns: Positive
    burn_share: Multiplier
    frozen_turns: Positive
    terrified_turns: Positive
    blind_turns: Positive
    dot_turns: Positive
    ground_factor: Multiplier
    focus: Chance = Fraction(1)

    # Battle
    familiar_factor: Chance = Fraction(1)
    swift_counter_theorems: Count = 0
    guard_least: Chance
    guard_most: Chance
    guard_mp: Chance = Fraction(0)
    flee_cost: Multiplier
    flee_cost_growth: Multiplier
    flee_round: Positive = 1
    dazed_steps: Count
    far_struggle: Chance
    ward_share: Chance
    ward_damage: Chance
    wards_crack: bool = False
    thin_ward_depth: Count = 0
    thin_ward_factor: Multiplier = Fraction(1)
    ward_break: Multiplier
    double_ward_depth: Positive
    double_ward_share: Chance
    phase_mp: Chance = Fraction(0)
    fled_foes_recover: bool = False
    statuses_enter_battle: bool = True

    # Theorems and ink
    theorem_places: Annotated[int, Meta(ge=1, le=5)] = 3
    boss_places: Annotated[int, Meta(ge=0, le=3)] = 2
    lectern_share: Chance = Fraction(0)
    theorem_digits: Annotated[int, Meta(ge=3, le=19)] = 19
    most_growth: Count = 40
    three_wishes_bond: Scale = 40
    pass_ink: Count = 0
    boss_ink: Count = 0
    chest_ink: Count = 0
    melt_ink: Count = 0
    redraw_ink: Count = 0
    temper_ink: Count = 0
    study_ink: Count = 0
    stake_ink: Annotated[int, Meta(ge=0, le=8)] = 0
    stake_depth: Positive = 1
    joining_depth: Positive = 1
    plain_lessons: bool = False
    requests: Positive = 1

    # The pair
    master_hp: Positive
    master_mp: Positive
    master_ability: Positive
    apprentice_hp: Positive
    apprentice_mp: Positive
    apprentice_ability: Positive
    level_hp: Count
    level_mp: Count
    level_ability: Count
    level_experience: Positive
    recruit_levels_behind: Count
    step_mp: Chance
    steps_per_turn: Positive

    blade_share: Chance = Fraction(0)

    # The line
    master_regions: Count = 0
    age_hp: Annotated[int, Meta(ge=0, le=40)] = 0
    age_focus: Scale = 0
    heirs_inherit: bool = False
    least_legacy: Count = 0
    greatest_legacy: Count = 0
    last_theorem_legacy: Chance = Fraction(0)
    faces: Annotated[int, Meta(ge=2, le=8)] = 4
    candidates: Annotated[int, Meta(ge=1, le=3)] = 1
    candidates_on_floors: bool = False

    # Camp
    pastimes: Annotated[int, Meta(ge=0, le=4)] = 0
    sleep_hp: Scale = 0
    study_boost: Scale = 0
    studied_share: Chance = Fraction(0)

    # The dead
    corpse_takes: Positive = 1
    corpses_keep_packs: bool = False
    guests: bool = False
    nemesis_hp: Multiplier = Fraction(0)
    nemesis_depths: Count = 0
    inherited_floors_change: bool = False

    # Mood and bond, each from 0 to 100
    starting_mood: Scale
    adopt_mood: Scale
    decline_mood: Scale
    decline_chance: Chance
    hiding_mood: Scale
    alone_chance: Chance
    willing_mood: Count = 101
    strongest_habit: Positive
    battle_bond: Scale
    steps_per_bond: Positive
    floor_bond: Scale
    ward_bond: Scale
    rescue_chance: Chance
    pinch_hp: Chance
    burial_bond: Scale
    burial_mood: Scale
    meal_mood: Scale
    proposal_bond: Scale = 0
    shielding_bond: Scale = 0
    healing_bond: Scale = 0
    meal_bond: Scale = 0
    teaching_bond: Scale = 0
    judgement: Literal["first_edition", "forecast"] = "first_edition"

    # Floors
    growth: Multiplier
    growth_squared: Multiplier
    hp_growth: Multiplier = Fraction(0)
    hp_growth_squared: Multiplier = Fraction(0)
    returning_boss_hp: Multiplier = Fraction(0)
    fights: Annotated[int, Meta(ge=0, le=30)] = 0
    two_puzzles_depth: Positive = 11
    three_puzzles_depth: Count = 0
    extra_monsters: Multiplier
    most_extra_monsters: Count
    pace: Multiplier
    pace_growth: Multiplier
    fastest_pace: Multiplier
    linger_steps: Positive
    linger_cells: Count = 0
    wanderer_steps: Positive
    chasing: Literal["first_edition", "stalking"] = "first_edition"
    flank_pace: Multiplier = Fraction(1)
    floor_magic: bool = False
    charm_steps: Positive = 1
    hiding_steps: Positive = 1
    most_wanderers: Count
    spike_damage: Chance
    drain_mp: Chance
    armament_share: Chance
    monster_food: Chance
    chest_food: Chance
    boss_meats: Annotated[int, Meta(ge=0, le=9)] = 0
    boss_sides: Annotated[int, Meta(ge=0, le=9)] = 0
    kitchen: KitchenRules = "first_edition"

    # Score
    depth_score: Count
    ward_score: Count
    effect_score: Count
    chain_score: Count
    nemesis_score: Count = 0
    summit_score: Count = 0
