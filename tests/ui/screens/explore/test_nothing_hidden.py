"""Nothing lies over a monster or a sign, judged by the very quads that are drawn."""

import random

import numpy as np
import pytest

from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.dungeon.sight import look_around, visible_monsters
from integer_spell.rules.state.cells import cells_in, disc, has, mask_of
from integer_spell.rules.state.events.dungeon import FloorEntered, Found
from integer_spell.rules.state.events.magic import Discovered
from integer_spell.rules.state.plan import SIZE, SPELL_RANGE, Sign
from integer_spell.ui.kit.widgets.screen_effects import ScreenEffects
from integer_spell.ui.map.camera import VIEW, framing
from integer_spell.ui.map.world import CELL, centre_of
from integer_spell.ui.render.painter import CORNERS, QUAD
from integer_spell.ui.screens.explore.banner import BannerText
from integer_spell.ui.screens.explore.floor_effects import FloorEffects
from integer_spell.ui.screens.explore.screen import ExploreScreen
from tests.support import situations
from tests.support.explore import enter
from tests.support.heirs import hold_everything

FLOORS, PLACES = 2, 5


def covers(ui):
    """Left, top, right and bottom of every quad, but for the effects that play on the figures themselves."""
    widgets = [w for w in ui.window.visible_widgets() if not isinstance(w, FloorEffects | ScreenEffects)]
    quads = np.frombuffer(b"".join(widget.painting.quads for widget in widgets), np.float32)
    boxes = quads.reshape(-1, QUAD.size * CORNERS // 4)[:, :4]
    return np.hstack([boxes[:, :2], boxes[:, :2] + boxes[:, 2:]])


def check(ui, screen):
    """Returns how many things were in the view, and how many beyond it."""
    scene, floor = screen.scene, screen.run.floor
    signs = [f for f in floor.fixtures if isinstance(f.thing, Sign) and has(floor.seen, f.thing.cell)]
    things = [(scene.box_of_unit(monster.id), True) for monster in visible_monsters(screen.game)]
    things += [(scene.box_of(f.thing.cell), not f.used and has(scene.in_sight, f.thing.cell)) for f in signs]
    left, top, right, bottom = covers(ui).T
    within = [box for box, _ in things if scene.open_part.holds(box)]
    for box in within:
        assert not ((left < box.right) & (box.x < right) & (top < box.bottom) & (box.y < bottom)).any()
    beyond = sum(is_news and not scene.open_part.holds(box) for box, is_news in things)
    assert len(screen.hud.beacons.badges) == beyond
    return len(within), beyond


@pytest.mark.parametrize("larger_text", [False, True], ids=["usual", "larger"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_monster_and_sign_is_in_plain_view_or_pointed_out(ui, language, larger_text):
    ui.configure(language=language, larger_text=larger_text)
    ui.window.session, dice = situations.new_session(), random.Random(f"{language} {larger_text}")
    ui.window.session.start(dice.randrange(1000), lesson=False)
    game, counts = ui.window.session.game, []
    hold_everything(game)
    # The observatory, where the pair see farther than the view reaches, is always among them.
    for depth in (dice.randint(11, 14), *dice.sample(range(1, 21), FLOORS - 1)):
        game.events = []
        enter_depth(game, depth)
        floor, screen = game.run.floor, ui.show(ExploreScreen())
        screen.present([event for event in game.events if isinstance(event, FloorEntered)])
        marks = [monster.cell for monster in floor.monsters]
        marks += [fixture.thing.cell for fixture in floor.fixtures if isinstance(fixture.thing, Sign)]
        for mark in dice.choices(marks, k=PLACES):
            free = disc(mark, 9) & floor.terrain.walkable & ~mask_of(marks)
            floor.cell = floor.follower_cell = dice.choice(cells_in(free))
            look_around(game)
            screen.present(
                [Discovered(7, ("light",)), Found("armament", dice.choice(list(game.content.armaments)))]
            )
            ui.window.toasts.show(ui.window.tr("outlook.behind.leave", level=1, fair=9), icon="icon/star")
            screen.refuse(ui.window.tr("refusal.empty_slot"))
            for _ in range(4):  # While the camera and the figures are still moving, too.
                ui.window.tooltip.tip = dice.choice([tip for w in screen.root.walk() for tip in w.tips()])
                ui.step(seconds=0.12)
                counts.append(check(ui, screen))
            assert ui.audit(draw=False) == [] and ui.overlaps() == []
        ui.press("c")
        ui.wait(1)
        check(ui, screen)
        assert screen.scene.open_part.holds(screen.box_of(floor.cell))
    assert all(map(any, zip(*counts, strict=True))), "it met nothing in the view, or nothing beyond"


def test_the_camera_shows_every_seen_cell_in_range_of_a_spell():
    dice = random.Random(1)
    for _ in range(300):
        focus, *others = ((dice.randrange(SIZE), dice.randrange(SIZE)) for _ in range(3))
        seen = mask_of(others) | disc(focus, dice.randrange(9))
        x, y = framing(focus, seen)
        for across, up in map(centre_of, cells_in(seen & disc(focus, SPELL_RANGE))):
            assert max(abs(across - x), abs(up - y)) + CELL / 2 <= VIEW.width / 2


def test_the_camera_leans_towards_the_nearest_monsters_that_fit():
    everywhere = disc((16, 16), SIZE)
    assert framing((16, 16), everywhere, [(20, 16)]) == centre_of((16, 16))
    assert framing((16, 16), everywhere, [(25, 16), (6, 16), (31, 16)]) == centre_of((19, 16))


def test_the_banner_leaves_the_edge_to_the_beacons(ui):
    screen = enter(ui, *["." * 9] * 14, "....@....")
    screen.scene.beyond_view = lambda: [(VIEW.centred(48, 48).moved(0, -VIEW.height), "prop/sign")]
    screen.hud.banner.show(BannerText("Floor 5", "A title", "A line"), screen.scene)
    ui.wait(1)
    ((badge, _, _),) = screen.hud.beacons.badges
    assert screen.hud.banner.greeting and not badge.overlaps(screen.hud.banner.box)


def test_a_toast_lies_in_the_log_and_the_newest_message_stays_beneath_it(ui):
    screen = enter(ui, "@....>")
    for steps in range(9):
        screen.note("explore.clock.hidden", count=steps)
    screen.toast("Feat earned")
    ui.step()
    ui.texts()
    messages, toasts = screen.hud.messages, ui.window.toasts
    (toast,), lines = toasts.painting.texts, messages.painting.texts
    assert messages.box.holds(toast.room) and lines
    assert not any(line.room.overlaps(toast.room) for line in lines)
