"""Every look has a picture for every age, mood and bond, and they can be told apart."""

import hashlib
from itertools import combinations, product
from typing import get_args

import numpy as np
import pytest

from integer_spell.rules.state.party import CLOSENESS, Closeness, Party
from integer_spell.rules.state.units import APPRENTICE, FRAIL, GREY, GROWN, MASTER, YOUNG, Hero, Look
from integer_spell.rules.vocabulary import STEPS
from integer_spell.ui.base.likeness import likeness
from integer_spell.ui.base.pictures import has_picture
from integer_spell.ui.shared.portraits import EXPRESSIONS, Pose, figure_key, portrait_key, portrait_of
from tests.art.test_figures import pictures

LOOKS, BONDS, POSES = get_args(Look), get_args(Closeness), get_args(Pose)
AGES = (YOUNG, GROWN, GREY, FRAIL)


def walking_key(look, age, facing="down", step=0):
    return f"map/{likeness(look, age)}/{facing}/{step}"


# How many pixels two pictures of each kind must differ in.
VIEWS = pytest.mark.parametrize(("key", "least"), [(portrait_key, 40), (figure_key, 20), (walking_key, 5)])


def alike(keys, least):
    drawn = {key: np.array(pictures()[key]) for key in keys}
    return [(a, b) for a, b in combinations(keys, 2) if (drawn[a] != drawn[b]).any(axis=2).sum() < least]


@pytest.mark.parametrize("look", LOOKS)
def test_the_game_finds_every_picture_at_its_size(look):
    sizes = {
        **{portrait_key(look, *how): (32, 32) for how in product(AGES, EXPRESSIONS, BONDS)},
        **{figure_key(look, *how): (32, 40) for how in product(AGES, POSES)},
        **{walking_key(look, *how): (16, 16) for how in product(AGES, STEPS, range(3))},
    }
    assert {key: pictures()[key].size for key in sizes if has_picture(key)} == sizes


@VIEWS
def test_each_age_shows(key, least):
    for look in LOOKS:
        # The founder of a line where nobody ages is grey from the start.
        ages = AGES[1:] if look == "master" else AGES
        assert alike([key(look, age) for age in ages], least) == []


@VIEWS
def test_people_of_one_age_differ_far_more_than_that(key, least):
    for age in AGES:
        assert alike([key(look, age) for look in LOOKS], 8 * least) == []


def test_people_differ_in_outline_and_not_only_in_colour():
    for key, age in product((portrait_key, figure_key, walking_key), AGES):
        assert len({pictures()[key(look, age)].getchannel("A").tobytes() for look in LOOKS}) == len(LOOKS)


def test_the_frail_stoop():
    for look in LOOKS:
        tops = {age: pictures()[figure_key(look, age)].getbbox()[1] for age in (GREY, FRAIL)}
        assert tops[FRAIL] >= tops[GREY] + 3, look


def test_every_mood_pose_and_step_shows():
    for look, age in product(LOOKS, AGES):
        assert alike([figure_key(look, age, pose) for pose in POSES], 20) == []
        assert alike([walking_key(look, age, *how) for how in product(STEPS, range(3))], 1) == []
        if (look, age) != ("master", YOUNG):
            assert alike([portrait_key(look, age, mood) for mood in EXPRESSIONS], 20) == []


def test_bond_shows_in_every_waking_face_of_an_apprentice():
    for look, mood in product(LOOKS[1:], set(EXPRESSIONS) - {"asleep"}):
        assert alike([portrait_key(look, YOUNG, mood, bond) for bond in BONDS], 10) == []


def test_the_people_of_the_first_edition_look_as_they_were_released():
    moods, digest = ("joyful", "content", "uneasy", "sulking", "grieving"), hashlib.sha256()
    for look in LOOKS[:5]:
        for key in (
            *(portrait_key(look, YOUNG, mood) for mood in moods),
            *(figure_key(look, YOUNG, pose) for pose in POSES),
            *(walking_key(look, YOUNG, *how) for how in product(sorted(STEPS), range(3))),
        ):
            digest.update(pictures()[key].tobytes())
    assert digest.hexdigest()[:16] == "6ba1725ba7b677ad"


@pytest.mark.parametrize(("bond", "closeness"), CLOSENESS)
def test_only_the_apprentice_wears_the_mood_and_the_bond(bond, closeness):
    def hero(unit_id, look, age):
        stats = dict.fromkeys(("hp", "max_hp", "mp", "max_mp", "ability"), 1)
        return Hero(id=unit_id, tag="", name="", look=look, age=age, temperament="bold", **stats)

    master, apprentice = hero(MASTER, "apprentice5", GREY), hero(APPRENTICE, "apprentice6", YOUNG)
    party = Party(master=master, apprentice=apprentice, mood=0, bond=bond)
    assert portrait_of(party, master) == "portrait/apprentice5_grey/content"
    assert portrait_of(party, master, "asleep") == "portrait/apprentice5_grey/asleep"
    assert portrait_of(party, apprentice) == portrait_key("apprentice6", YOUNG, "sulking", closeness)
