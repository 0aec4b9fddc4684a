from threading import Event

import pytest
from msgspec.structs import replace

from integer_spell.rules.kitchen.hint import hint
from integer_spell.rules.kitchen.offer import meal_per_star
from integer_spell.rules.state.commands import Cook, SetSlot
from integer_spell.rules.state.meal import Meal
from integer_spell.rules.state.puzzle import Course, GiveUp, Place, Serve, Wait
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.vocabulary import TEMPERAMENTS
from integer_spell.storage.session import Session
from integer_spell.ui.base import pictures
from integer_spell.ui.screens.camp.screen import CampScreen
from integer_spell.ui.screens.kitchen import hint_search
from integer_spell.ui.screens.kitchen.hand import FromBoard, gesture_for
from integer_spell.ui.screens.kitchen.result import ResultScreen
from integer_spell.ui.screens.kitchen.screen import KitchenScreen
from integer_spell.ui.shared import flow
from integer_spell.ui.shared.casting.screen import DIALOG
from tests.support.camp import await_hint, camp_in, kitchen_in
from tests.support.kitchen import COMMON, TABLES, WILD, cook, kitchen, station


def supper():
    stations = [station(2, capacity=1), station(3, accepts=("beef", "pork"), kind="grill")]
    return kitchen("chicken", "beef", stations=stations, limit=8)


def item(screen, name):
    return next(view for view in screen.table.board if view.ingredient == name)


def test_a_feast_by_dragging_buffs_the_pair_and_lifts_the_mood(ui, session):
    puzzle = replace(supper(), buff_per_star=Meal(hp=3, focus=2, family="digits", family_boost=5))
    puzzle.courses = (puzzle.courses[0], Course("beef", "well_done"))
    puzzle.star_scores = (15, 18)
    screen = kitchen_in(ui, session, puzzle=puzzle)
    assert ui.sees("Each star: digit theorems +5%, focus +2%, max HP +3%")
    table, party = screen.table, session.run.party
    mood, max_hp = party.mood, party.master.max_hp
    ui.drag(item(screen, "pepper"), table.stations[1])
    ui.drag(item(screen, "chicken"), table.stations[0])
    ui.drag(item(screen, "beef"), table.stations[1])
    assert ui.sees("Ready, but off middle") and ui.sees("Flavour +3") and ui.sees("Rest it now")
    ui.drag(table.pieces[0], table.resting)
    assert ui.sees("Keeps at 5") and ui.sees("Ready for course 1")
    ui.drag(table.pieces[1], table.stations[0])
    ui.drag(table.pieces[0], table.recipe)
    ui.drag(table.pieces[1].handle.centre, table.recipe)
    assert ui.sees("A feast!") and ui.sees("digit theorems +15%, focus +6%, max HP +9%")
    assert party.meal == Meal(hp=9, focus=6, family="digits", family_boost=15)
    assert party.mood == mood + 3 * session.content.tuning.meal_mood
    assert party.master.max_hp > max_hp
    assert (party.pantry["beef"], "pepper" in party.pantry) == (1, False)
    assert ("play", "kitchen_served") in ui.window.sound.heard
    ui.click("Back to camp")
    assert isinstance(ui.top, CampScreen)


@pytest.mark.parametrize(
    ("device", "inputs"),
    [
        ("press", "enter enter  right enter enter  up enter down left enter  t t"),
        ("pad", "a a  right a a  up a down left a  righttrigger righttrigger"),
    ],
)
def test_the_dish_can_be_cooked_by_keyboard_or_gamepad_alone(ui, session, device, inputs):
    screen = kitchen_in(ui, session, puzzle=supper())
    getattr(ui, device)(*inputs.split())
    assert screen.puzzle.served and screen.puzzle.marks[0] == 10


def test_two_clicks_do_what_a_drag_does_and_show_the_outcome_first(ui, session):
    screen = kitchen_in(ui, session, puzzle=supper())
    ui.click(item(screen, "beef"))
    assert ui.sees("+2 a move") and ui.sees("+3 a move") and ui.sees("Will skip the middle")
    ui.click(screen.table.stations[1])
    assert [(piece.meat, piece.station) for piece in screen.puzzle.pieces] == [("beef", 1)]
    ui.drag(screen.table.pieces[0], screen.table.stations[0])
    assert (screen.puzzle.pieces[0].station, screen.puzzle.pieces[0].progress) == (0, 5)


def test_an_illegal_drop_says_why_and_costs_no_move(ui, session):
    screen = kitchen_in(ui, session, puzzle=supper())
    table = screen.table
    ui.drag(item(screen, "beef"), table.stations[0])
    for source, target, why in [
        (item(screen, "chicken"), table.stations[0], "This station is full."),
        (item(screen, "chicken"), table.stations[1], "does not take that meat"),
        (item(screen, "chicken"), table.recipe, "has to go on a station first"),
        (table.pieces[0], table.recipe, "wants another meat first"),
    ]:
        assert not ui.sees(why)
        ui.drag(source, target)
        assert ui.sees(why)
    ui.drag(item(screen, "chicken"), (1000, 600))
    assert (screen.puzzle.moves, screen.held) == (1, None)


def test_a_meat_outside_the_recipe_is_warned_of_and_then_fails_the_dish(ui, session):
    screen = kitchen_in(ui, session, puzzle=supper())
    ui.click(item(screen, "pork"))
    assert ui.sees("Not in the recipe")
    ui.press("escape")
    assert ui.top is screen and not ui.sees("Not in the recipe")
    ui.drag(item(screen, "pork"), screen.table.stations[0])
    assert ui.sees("No supper") and ui.sees("Lost: Pork ×1")
    assert session.run.party.pantry == {**supper().stock, "pork": 1}


def test_the_apprentice_hints_until_the_dish_is_past_saving(ui, session):
    screen = kitchen_in(ui, session, puzzle=supper())
    session.run.party.apprentice.temperament = "bold"
    food, _ = gesture_for(hint(TABLES, screen.puzzle))
    ui.click("Hint")
    await_hint(ui)
    assert ui.sees(food.ingredient.title() + " next") and screen.puzzle.moves == 0
    ui.drag(item(screen, "chicken"), screen.table.stations[0])
    ui.press("z", "z", "z")
    assert ui.sees("About to burn!") and ui.sees("cannot be served")
    ui.press("h")
    await_hint(ui)
    assert ui.sees("lost this one")
    ui.click("Give up")
    ui.click("Yes")
    assert screen.puzzle.outcome == "given_up"


@pytest.fixture
def slow_hint(monkeypatch):
    """The search ends only once this is set."""
    may_end = Event()
    monkeypatch.setattr(hint_search, "hint", lambda *position: may_end.wait(20) and hint(*position))
    yield may_end
    may_end.set()


def test_frames_go_on_while_a_hint_is_being_found(ui, session, slow_hint):
    screen = kitchen_in(ui, session, puzzle=supper())
    ui.press("h")
    ui.step(3)
    assert screen.hinted is None
    slow_hint.set()
    await_hint(ui)
    assert screen.hinted == gesture_for(hint(TABLES, screen.puzzle))


def test_keys_pressed_before_the_hint_has_come_follow_it(ui, session, slow_hint):
    screen = kitchen_in(ui, session, puzzle=supper())
    advised = hint(TABLES, screen.puzzle)
    ui.press("right", "h")
    slow_hint.set()
    ui.hold("enter")
    assert screen.held == gesture_for(advised)[0]


def test_holding_the_wait_key_waits_once(ui, session):
    screen = kitchen_in(ui, session, puzzle=supper())
    ui.hold("z")
    ui.wait(1)
    assert screen.puzzle.moves == 1


def test_a_slot_heats_a_station_and_an_ad_lib_spell_cools_one(ui, session):
    screen = kitchen_in(ui, session, puzzle=supper())
    master, stations = session.run.party.master, screen.puzzle.stations
    session.send(SetSlot(2, "Ember", "57"))
    ui.press("3")
    assert ui.sees("57 (Untried)") and ui.sees("1 MP")
    ui.press("right", "enter")
    assert [each.heat for each in stations] == [2, 4]
    ui.click("Spell")
    ui.type("7\n")
    ui.click(screen.table.stations[0])
    assert [each.heat for each in stations] == [1, 4]
    assert (screen.puzzle.moves, master.max_mp - master.mp) == (2, 1 + 2)
    assert "cold" in session.run.book.known(7) and ui.sees("A discovery! 7")


def test_quitting_in_the_middle_resumes_the_puzzle(ui, tmp_path):
    with Session.open(tmp_path) as ui.window.session:
        screen = kitchen_in(ui, ui.window.session, puzzle=supper())
        ui.drag(item(screen, "beef"), screen.table.stations[0])
        ui.press("z")
        ui.window.leave_all()
    with Session.open(tmp_path) as ui.window.session:
        ui.window.start(ui.window.settings)
        flow.carry_on(ui.window)
        ui.step()
        expected = supper()
        cook(expected, Place("beef", 0), Wait())
        assert isinstance(ui.top, KitchenScreen)
        assert ui.top.puzzle == expected


@pytest.mark.parametrize(
    "ending", [(Place("beef", 0), Wait(), Wait(), Serve(0)), (Place("beef", 0), GiveUp())]
)
def test_a_finished_kitchen_that_is_saved_and_reopened_keeps_its_result_and_stays_shut(ui, tmp_path, ending):
    with Session.open(tmp_path) as ui.window.session:
        session = ui.window.session
        screen = kitchen_in(ui, session, puzzle=kitchen("beef", stations=[station(2)]))
        for move in ending:
            screen.show_outcome(session.send(Cook(move)))
        assert isinstance(ui.top, ResultScreen)
        dish, party = screen.puzzle, session.run.party
        ui.window.leave_all()
    with Session.open(tmp_path) as ui.window.session:
        session = ui.window.session
        ui.window.start(ui.window.settings)
        flow.carry_on(ui.window)
        ui.step()
        assert isinstance(ui.top, CampScreen)
        ui.click(ui.top.buttons["cook"])
        assert isinstance(ui.top, CampScreen)
        with pytest.raises(Refused):
            session.send(Cook(Wait()))
        assert (session.run.camp.puzzle, session.run.party) == (dish, party)
        assert (party.meal.hp, party.pantry["beef"]) == (3 if dish.served else 0, 1)


def test_a_piece_is_called_ready_only_for_the_course_that_it_will_serve(ui, session):
    screen = kitchen_in(ui, session, puzzle=kitchen("chicken well_done", "chicken", stations=[station(1)]))
    ui.drag(item(screen, "chicken"), screen.table.stations[0])
    ui.press(*"zzzz")
    (timer,) = screen.table.stations[0].timers
    assert (timer.landings[0], timer.course, timer.wanted) == (5, 1, range(7, 10))
    assert ui.sees("Middle in 3 moves") and not ui.sees("Ready") and not ui.sees("Serve it now")
    assert ("play", "kitchen_ready") not in ui.window.sound.heard
    ui.press(*"zzz")
    assert ui.sees("Serve it now!") and ("play", "kitchen_ready") in ui.window.sound.heard


def test_game_is_not_called_ready_before_it_has_met_its_key(ui, session):
    puzzle = kitchen("game cooked pepper", stations=[station(1, accepts=WILD)], limit=14)
    screen = kitchen_in(ui, session, puzzle=puzzle)
    ui.drag(item(screen, "game"), screen.table.stations[0])
    ui.press(*"z" * 10)
    assert ui.sees("Needs Pepper") and ui.sees("Pepper is the key") and not ui.sees("Serve it now")
    ui.click(item(screen, "ginger"))
    assert ui.sees("shut out the key")


def test_holding_a_piece_shows_what_sharing_would_do_to_both(ui, session):
    screen = kitchen_in(ui, session, puzzle=kitchen("beef", "pork", stations=[station(2)]))
    ui.drag(item(screen, "beef"), screen.table.stations[0])
    assert not ui.sees("shared")
    ui.click(item(screen, "pork"))
    assert [timer.pace for timer in screen.table.stations[0].timers] == ["+3 (shared +1)", "+1 (shared −1)"]


def test_a_dish_of_the_first_edition_shows_its_own_goals_and_no_resting_board(ui, session):
    old = {"rules": "first_edition", "resting_places": 0, "star_scores": (), "par": 3, "flavour_goal": 3}
    screen = kitchen_in(ui, session, puzzle=kitchen("beef", stations=[station(3)], **old))
    ui.drag(item(screen, "beef"), screen.table.stations[0])
    assert ui.sees("Moves within par") and ui.sees("Ready in 1 move") and not ui.sees("Resting")
    ui.press("z", "t")
    assert ui.sees("A fine meal") and ui.audit() == []


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_recipe_ingredient_and_voice_fits_at_the_larger_size(ui, session, language):
    ui.configure(language=language, larger_text=True)
    puzzle = kitchen("game cooked mushroom", *COMMON, stations=[station(1, kind="stone_oven")] * 3)
    puzzle.stock = dict.fromkeys(TABLES.ingredients, 1)
    screen = kitchen_in(ui, session, puzzle=puzzle)
    for row in TABLES.recipes.values():
        puzzle.recipe, puzzle.buff_per_star = row.id, meal_per_star(row)
        screen.refresh()
        assert ui.cut_texts() == []
    for view in screen.table.board:
        ui.hover(view)
        assert ui.cut_texts() == []
    lines = [
        ui.window.tr(f"kitchen.voice.{temperament}.{topic}", food="ローズマリー", station="Stone oven")
        for temperament in TEMPERAMENTS
        for topic in (
            "place",
            "shift",
            "rest",
            "serve",
            "wait",
            "past_saving",
            *(f"stars_{n}" for n in range(4)),
        )
    ]
    assert len(set(lines)) == len(lines)
    for line in lines:
        screen.refuse(line)
        assert ui.cut_texts() == []
    assert ui.audit() == []


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("larger_text", [False, True])
def test_a_deep_puzzle_follows_the_hints_and_reads_well_throughout(ui, session, language, larger_text):
    ui.configure(language=language, larger_text=larger_text)
    pictures.missing.clear()
    screen = kitchen_in(
        ui, session, depth=25, pantry=dict.fromkeys(TABLES.ingredients, 3), seed=2 + larger_text
    )
    for view in screen.table.board:
        ui.click(view)
        assert screen.held == FromBoard(view.ingredient)
        assert ui.cut_texts() == ui.overlaps() == []
    while not screen.puzzle.over:
        ui.press("h")
        await_hint(ui)
        assert ui.cut_texts() == ui.overlaps() == []
        ui.press(*(("enter", "enter") if screen.hinted else ("z",)))
    assert screen.puzzle.served and isinstance(ui.top, ResultScreen)
    assert ui.audit() == ui.cut_texts() == []
    assert not pictures.missing


def test_every_row_of_the_tables_has_its_pictures():
    meats = [row.id for row in TABLES.ingredients.values() if row.is_meat]
    sides = [row.id for row in TABLES.ingredients.values() if row.side]
    keys = [
        *(f"ingredient/{name}" for name in TABLES.ingredients),
        *(f"meat/{meat}/{state}" for meat in meats for state in ("raw", "cooked", "well_done", "burnt")),
        *(
            f"station/{kind}/{heat}/{frame}"
            for kind in TABLES.stations
            for heat in range(6)
            for frame in (0, 1)
        ),
        *(f"side/{side}/{state}" for side in sides for state in ("raw", "cooked")),
        *(f"dish/{recipe.picture}" for recipe in TABLES.recipes.values()),
    ]
    assert [key for key in keys if not pictures.has_picture(key)] == []


def test_every_timer_stays_above_the_spell_dialog(ui, session):
    station = kitchen_in(ui, session).table.stations[0]
    resting = station.timer_box(0)
    ui.press("c")
    station.station = replace(station.station, capacity=3)
    assert resting.y > station.timer_box(0).y and station.timer_box(2).bottom <= DIALOG.y
    ui.press("escape")
    assert station.timer_box(0) == resting


def test_the_camps_notice_does_not_follow_into_the_kitchen(ui, session):
    camp_in(ui, session, puzzle=supper()).toast("Studied")
    ui.click(ui.top.buttons["cook"])
    await_hint(ui)
    assert isinstance(ui.top, KitchenScreen) and not ui.sees("Studied")
