"""Battles set up for the view: a run on a bare corridor, and the monsters of a test's choosing."""

from integer_spell.rules.engine.bestiary import note_nature
from integer_spell.rules.engine.monsters import add_monster
from integer_spell.ui.shared import flow
from tests.support.endings import corridor_session
from tests.support.phases import start_battle
from tests.support.powers import give, set_ward
from tests.support.schools import forget_school


def set_out(ui, seed=1, schooled=False, **names):
    ui.window.session = session = corridor_session()
    session.start(seed, lesson=False, **{"master_name": "Ada", "apprentice_name": "Kurt", **names})
    session.run.floor.monsters.clear()
    if not schooled:
        forget_school(session.game)
    # At the height of their mood the apprentice never acts alone.
    session.run.party.mood = 100
    return session


def meet(ui, *kinds, wards=(), initiative="party", **stats):
    """Start a battle with these monsters, each given `stats`, and show it. `wards` go to them in order."""
    game = ui.window.session.game
    cells = [(5, 5), *((x, y) for x in (4, 5, 6) for y in (4, 5, 6) if (x, y) != (5, 5))]
    monsters = [
        add_monster(game, game.content.monsters[kind], cell, 1)
        for kind, cell in zip(kinds, cells, strict=False)
    ]
    for monster, ward in zip(monsters, wards, strict=False):
        set_ward(monster, ward)
    for monster in monsters:
        for name, value in stats.items():
            setattr(monster, name, value)
    game.events, game.run.floor.boss_met = [], True
    start_battle(game, monsters[0], initiative)
    flow.enter(ui.window, game.events)
    ui.window.effects.cover = 0.0
    return ui.window.stack[0]


def set_out_strong(ui, language="en", seen=True, alone=False):
    """A pair with a focus of 20, who act first and outlast the test. `seen` is for the monsters' natures."""
    ui.configure(language=language)
    session = set_out(ui)
    if alone:
        session.run.party.apprentice = None
    for hero in session.run.party.heroes:
        hero.hp = hero.max_hp = hero.ability = 500
        hero.mp = hero.max_mp = 120
    if seen:
        know_natures(session)
    return session.run


def face(ui, *kinds, intents=(), wards=(), hp=900):
    """Meet monsters, and wait for the first turn. `intents` go to them in order."""
    meet(ui, *kinds, wards=wards, hp=hp, max_hp=hp)
    monsters = ui.window.session.run.battle.monsters
    for monster, intent in zip(monsters, intents, strict=False):
        monster.intent = intent
    resume(ui)
    return monsters


def know_natures(session):
    for row in session.content.monsters.values():
        note_nature(session.run, row.id, row.nature)


def resume(ui):
    """Show the battle as Continue would, and so with whatever the test has changed in the run."""
    flow.enter(ui.window)
    ui.window.effects.cover = 0.0
    ui.step()
    return ui.top


def afflict(ui, unit, status, turns=3):
    """In the battle, since a status that is brought from the floor may end as one starts."""
    give(unit, status, turns)
    return resume(ui)


def watch(ui):
    """Let the events play to their end, and give the seconds that took."""
    screen, frames = ui.top, 0
    while ui.top is screen and screen.playback.busy:
        ui.step(seconds=0.1)
        frames += 1
    return frames / 10


def cast(ui, entry, strength):
    """Choose an ad-lib spell by keyboard, and type its strength. Enter then casts it at the chosen target."""
    ui.press("c")
    ui.type(f"{entry}\n{strength}")


def sturdy(ui, hp=500):
    """Meet one harmless monster that will outlast the test, and wait for the first turn."""
    meet(ui, "straw_dummy", hp=hp, max_hp=hp)
    watch(ui)
    return ui.window.session.run.battle.monsters[0]
