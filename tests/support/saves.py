"""Sessions on a corridor, and a player who needs no wits to get along it or to die in it."""

from integer_spell.bots.policies import make_policy
from integer_spell.rules.battle.targets import struggle_targets
from integer_spell.rules.state.commands import Cast, Guard, Move, MoveOn, Struggle, TakeStairs, WriteMemo
from integer_spell.rules.state.plan import SIZE, FloorPlan, MonsterSpot
from integer_spell.rules.state.refusal import Refused
from integer_spell.storage.folder_store import FolderStore
from integer_spell.storage.in_force import InForce
from integer_spell.storage.session import Session
from tests.support.phases import start_battle

MEMO = "九は効く。\n{0} ../ =1+1"


def corridor(row=1, name="corridor"):
    rows = ["#" * SIZE] * SIZE
    rows[row] = f"#@{'.' * 14}>".ljust(SIZE, "#")
    monster = MonsterSpot(cell=(9, row), id="ink_slime", facing="left", movement="still")
    return FloorPlan(id=name, rows=tuple(rows), things=(monster,))


def open_session(folder, plan=None, *, autosave=True, content=None):
    return Session(FolderStore(folder), InForce(folder, content, [plan or corridor()]), autosave=autosave)


def next_command(session, *, fighting=True):
    run, game = session.run, session.game
    if run.phase == "battle":
        foes = [unit for unit in struggle_targets(game, game.actor) if unit.side == "monsters"]
        return Struggle(foes[0].id) if fighting and foes else Guard()
    if run.phase != "explore":
        return MoveOn()
    return TakeStairs() if run.floor.plan.tile(run.floor.cell) == "stairs" else Move("right")


def play_until(session, done, *, fighting=True):
    for _ in range(2000):
        if done(session.run):
            return
        session.send(next_command(session, fighting=fighting))
    raise AssertionError("the run never got there")


def set_out(session, seed=1):
    """Start a run, and write one memo."""
    session.start(seed, master_name="エイダ", lesson=False)
    session.send(Cast(1, entry="9"))
    session.send(WriteMemo(9, MEMO))


def doom(session):
    """Make the next battle the last, whatever the tables say."""
    run = session.run
    for monster in run.battle.monsters if run.battle else run.floor.monsters:
        monster.hp = monster.max_hp = 10_000
        # An announced blow grows with the monster's level, and any other with its ability.
        monster.ability = monster.level = 500


def fall(session):
    doom(session)
    play_until(session, lambda run: run.phase == "fallen", fighting=False)


def folder_with_a_grave(folder, plan=None):
    with open_session(folder, plan) as session:
        set_out(session)
        fall(session)
    return folder


def walk_to_the_dead(session):
    """The corpse of a master, once it can be touched."""

    def masters(run):
        return [corpse for corpse in run.floor.corpses_in_touch() if corpse.role == "master"]

    play_until(session, lambda run: run.phase == "explore" and masters(run))
    return masters(session.run)[0]


def snapshot(folder):
    """Without the lock, which on Windows cannot be read while it is held, and is gone afterwards."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != "lock")
    return {path.relative_to(folder): path.read_bytes() for path in files}


def play_as(session, name, done):
    """By a bot's commands alone, so that the replay holds."""
    policy = make_policy(name, 1)
    while not done(session.run):
        try:
            session.send(policy.choose(session.game))
        except Refused:
            session.send(policy.recover(session.game))


def has_fallen(run):
    return run.phase == "fallen"


def climb(session):
    session.run.floor.cell = session.run.floor.plan.cells_of("stairs")[0]
    session.send(TakeStairs())


def die(session):
    """At once, on any floor that has a monster."""
    start_battle(session.game, session.run.floor.monsters[0], "party")
    fall(session)


def kinds(session):
    return [notice.kind for notice in session.take_notices()]


def feats_this_run(session):
    """The ids of those first earned in it. The game shows them only once the run is in the chronicle."""
    saved = session._saver.saved
    return saved.feats if saved else []
