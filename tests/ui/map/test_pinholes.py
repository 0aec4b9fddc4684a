from integer_spell.rules.state.cells import mask_of
from integer_spell.ui.map.lighting import without_pinholes

ROOM = mask_of((x, y) for x in range(3, 9) for y in range(3, 9))


def test_a_lone_unseen_cell_in_a_seen_room_is_not_a_blot():
    assert without_pinholes(ROOM & ~mask_of([(5, 5)])) == ROOM


def test_larger_unseen_places_stay_dark():
    seen = ROOM & ~mask_of([(5, 5), (5, 6)])
    assert without_pinholes(seen) == seen
