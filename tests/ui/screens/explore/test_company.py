from math import dist

from integer_spell.rules.engine.monsters import add_monster
from integer_spell.rules.state.units import APPRENTICE, GUEST, MASTER
from integer_spell.ui.map.world import cell_at
from tests.support.explore import corpse_at, enter
from tests.support.graves import make_nemesis, raise_guest


def places(ui, screen):
    ui.wait(0.3)
    return {unit: figure.position for unit, figure in screen.scene.figures.by_unit.items()}


def test_the_guest_walks_last_and_nobody_is_ever_hidden_or_in_a_wall(ui):
    screen = enter(ui, "@..#", "##.#", "##.>")
    raise_guest(screen.game)
    for key in ("z", "right", "right", "down", "up", "down", "down"):
        ui.press(key)
        where = places(ui, screen)
        assert len({where[unit] for unit in (MASTER, APPRENTICE, GUEST)}) == 3
        if screen.run.floor.rear_cell not in (None, screen.run.floor.cell):
            assert all(screen.run.floor.plan.tile(cell_at(point)) != "wall" for point in where.values())
    assert [cell_at(where[unit]) for unit in (MASTER, APPRENTICE, GUEST)] == [(3, 3), (3, 2), (3, 1)]


def test_the_apprentice_follows_closer_at_each_step_of_bond(ui):
    screen, gaps = enter(ui, "@........>"), []
    ui.press("right", "right")
    for bond in (0, 20, 50, 90):
        screen.run.party.bond = bond
        ui.press("right")
        where = places(ui, screen)
        gaps.append(dist(where[MASTER], where[APPRENTICE]))
    assert gaps == sorted(set(gaps), reverse=True)


def test_a_nemesis_is_larger_than_its_twin_and_both_it_and_its_corpse_say_what_it_is(ui):
    screen = enter(ui, "@....", "....>")
    corpse = corpse_at(screen.game, (3, 2))
    nemesis, twin = (
        add_monster(screen.game, screen.content.monsters["ink_slime"], (x, 1), 1) for x in (4, 5)
    )
    nemesis.movement = twin.movement = "still"
    make_nemesis(nemesis, corpses=[corpse])
    ui.press("z")
    figures = screen.scene.figures.by_unit
    assert figures[nemesis.id].body.width > figures[twin.id].body.width
    ui.hover(screen.box_of(nemesis.cell).centre)
    assert ui.sees("Ink Slime, Bane of Milo") and ui.sees("Holds Euclid's Primes")
    ui.hover(screen.box_of(corpse.cell).centre)
    assert ui.sees("Guarded by Ink Slime, Bane of Milo")


def test_each_of_three_can_cast_and_be_healed_on_the_floor(ui):
    screen = enter(ui, "@...>")
    guest = raise_guest(screen.game)
    guest.hp = 1
    ui.press("2", "p", "p", "enter")
    assert guest.hp > 1 and guest.mp < guest.max_mp


def test_the_lost_are_no_target(ui):
    screen = enter(ui, "@...>")
    corpse_at(screen.game, (1, 1), lost=True)
    corpse_at(screen.game, (1, 1), name="Emmy")
    ui.press("2")
    assert ui.sees("A heal of strength 8 raises them")
    ui.click("Hypatia")
    assert screen.run.party.master.mp == screen.run.party.master.max_mp
