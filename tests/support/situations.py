"""A run with everything as long and as full as it can be, shown at each of the game's situations."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

from msgspec.structs import replace

from integer_spell.arithmetic.conditions import parse_requirement
from integer_spell.arithmetic.entry import LONGEST_NAME
from integer_spell.content.floor_pool import FloorPool
from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.state.commands import (
    Cast,
    CloseBook,
    Guard,
    MoveOn,
    Rest,
    SayLastWords,
    SetSlot,
    Wait,
    WriteMemo,
)
from integer_spell.rules.state.floor import Fixture
from integer_spell.rules.state.graves import LONGEST_LAST_WORDS, Blow
from integer_spell.rules.state.party import Situation, Tactic
from integer_spell.rules.state.phases import ReachSummit
from integer_spell.rules.state.plan import Lectern
from integer_spell.rules.state.run import MonsterLore
from integer_spell.rules.state.spellbook import LONGEST_MEMO
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import LONGEST_HERO_NAME, MASTER
from integer_spell.rules.theorems.offers import read_lectern
from integer_spell.rules.vocabulary import ELEMENTS
from integer_spell.storage.folder_store import FolderStore
from integer_spell.storage.in_force import InForce
from integer_spell.storage.replays.lines import replay_name
from integer_spell.storage.replays.reading import read_replay
from integer_spell.storage.session import Session
from integer_spell.storage.store import Store
from integer_spell.storage.viewing import Viewing
from integer_spell.ui.base import routes
from integer_spell.ui.modes.replay.screen import ReplayScreen
from integer_spell.ui.screens.battle.layout import THEOREMS
from integer_spell.ui.screens.settings.screen import SettingsScreen
from integer_spell.ui.shared import flow
from integer_spell.ui.shared.introduction import IntroductionScreen
from tests.support.battles import meet, resume
from tests.support.endings import succeed
from tests.support.explore import corpse_at
from tests.support.heirs import grow_old, hold_everything, pass_scenes
from tests.support.phases import pitch_camp

# Among them are a prime, a palindrome, a power of two and a number with many factors.
INTEGERS = (
    -(2**63), 2**63 - 1, 9223372036854775783, -1234567890987654321,
    2**62, -8976124847866176000, 7540113804746346429, -8888888888888888888,
)  # fmt: skip
MASTER_NAME, APPRENTICE_NAME = "鬱" * LONGEST_HERO_NAME, "W" * LONGEST_HERO_NAME
FULL_MEMO = (f"{'W' * 150}\n{'九は効く。' * 30}\nNine works on slimes. {{0}} " * 20)[:LONGEST_MEMO]
LAST_WORDS = "鬱" * LONGEST_LAST_WORDS
WARDS = (
    "between 140 199", "remainder 12 13", "digit_sum 17 and prime", "multiple_of 19", "ends_with 77",
    "factor_of 961", "palindrome and digit_count 3", "digit_product 72", "one_bits 6 and triangular",
)  # fmt: skip


@cache
def _shipped_plans():
    return FloorPool().plans()


def new_session():
    return Session.in_memory(plans=_shipped_plans())


def set_out_laden(ui, seed, depth):
    session = ui.window.session
    ui.window.leave_all()
    dungeon = list(session.content.dungeons)[seed % len(session.content.dungeons)]
    session.start(
        2**63 - 1 - seed, dungeon, master_name=MASTER_NAME, apprentice_name=APPRENTICE_NAME,
        language=ui.window.tr.language, lesson=False,
    )  # fmt: skip
    game, run, content = session.game, session.run, session.content
    for slot, integer in enumerate(INTEGERS):
        session.send(SetSlot(slot, "鬱W"[slot % 2] * LONGEST_NAME, str(integer)))
        session.send(WriteMemo(integer, FULL_MEMO))
    for integer in INTEGERS[:6]:
        run.party.master.mp = run.party.master.max_mp
        session.send(Cast(1, entry=str(integer)))
    game.events = []
    enter_depth(game, depth)
    run.score = 9_999_999
    run.party.items, run.party.armaments = (
        dict.fromkeys(content.items, 99),
        dict.fromkeys(content.armaments, 9),
    )
    run.party.pantry = dict.fromkeys(content.kitchen.ingredients, 9)
    run.bestiary |= dict.fromkeys(content.monsters, MonsterLore(999, 999, ELEMENTS, INTEGERS[:4]))
    run.party.habits = {situation: dict.fromkeys(get_args(Tactic), 999) for situation in get_args(Situation)}
    for hero in run.party.heroes:
        hero.hp = hero.max_hp = hero.mp = hero.max_mp = 1888
    return game


def title(ui, seed=0):
    ui.window.go(routes.Title())


def lesson(ui, seed=0):
    ui.window.leave_all()
    flow.enter(ui.window, ui.window.session.start(seed, language=ui.window.tr.language, lesson=True))


def newcomer(ui, seed=0):
    """A card introduces an idea."""
    skirmish(ui, seed)
    ui.open(IntroductionScreen("theorem", THEOREMS))


def deep_floor(ui, seed=0):
    flow.enter(ui.window, set_out_laden(ui, seed, 27 + seed % 14).events)
    pass_scenes(ui)


def floor_without_magic(ui, seed=0):
    """As in the first edition, where a spell's targets are a list."""
    deep_floor(ui, seed)
    game = ui.window.session.game
    game.tuning = replace(game.tuning, floor_magic=False)


def lectern(ui, seed=0):
    """Every place is taken, by theorems with long conditions. With an odd seed the offer is a rare one."""
    game = set_out_laden(ui, seed, 8)
    party, floor = game.run.party, game.run.floor
    names = "hilbert", "semiprime", "zigzag", "all_different", "zeckendorf", "sieve", "lower_bound"
    rows = [game.content.theorems[name] for name in names]
    party.theorems = tuple(Theorem(row.id, max(row.rolls, default=0)) for row in rows)
    party.bosses_beaten, party.ink = 2, 999
    floor.fixtures.insert(0, Fixture(Lectern(cell=floor.cell, rare=bool(seed % 2))))
    game.events = []
    read_lectern(game, floor.fixtures[0])
    flow.enter(ui.window, game.events)


def among_corpses(ui, seed=0):
    game = set_out_laden(ui, seed, 3)
    for name, role, look in (
        (MASTER_NAME, "master", "master"),
        (APPRENTICE_NAME, "apprentice", "apprentice1"),
    ):
        corpse_at(
            game, game.run.floor.cell, name=name, role=role, look=look, generation=9999,
            last_words=LAST_WORDS, book=game.run.book.snapshot(),
            last_blow=Blow(99, "ink_slime", role, 9999, INTEGERS[0]),
        )  # fmt: skip
    flow.enter(ui.window)


def battle(ui, seed=0):
    """Nine warded monsters, from those with the longest names on. With an odd seed a boss leads them."""
    game = set_out_laden(ui, seed, 8)
    game.run.floor.monsters.clear()
    rows = sorted(game.content.monsters.values(), key=lambda row: -len(ui.window.tr.name(row)))
    bosses = [row.id for row in rows if row.kind == "boss"]
    others = [row.id for row in rows if row.kind != "boss"]
    kinds = [others[(seed // 2 + place) % len(others)] for place in range(len(WARDS))]
    if seed % 2:
        kinds[0] = bosses[seed // 2 % len(bosses)]
    meet(ui, *kinds, wards=[parse_requirement(ward) for ward in WARDS])


def skirmish(ui, seed=0):
    """A battle that one blow will win."""
    set_out_laden(ui, seed, 2).run.floor.monsters.clear()
    meet(ui, "ink_slime", hp=1)


def aftermath(ui, seed=0):
    """The master is down if the seed is even, and the apprentice if it is odd."""
    run = set_out_laden(ui, seed, 4).run
    run.party.heroes[seed % 2].hp, run.phase = -1888, "aftermath"
    flow.enter(ui.window)


def camp(ui, seed=0):
    """With an odd seed the master is alone, and the candidates wait."""
    game = set_out_laden(ui, seed, 30)
    if seed % 2:
        game.run.party.apprentice = None
    pitch_camp(game)
    flow.enter(ui.window)


def kitchen(ui, seed=0):
    camp(ui, seed)
    if seed % 2:
        ui.press("escape")  # The candidates.
    ui.window.session.send(Rest())
    ui.top.buttons["cook"].press()


def last_night(ui, seed=0):
    """The master has just died in bed."""
    game = set_out_laden(ui, seed, 30)
    hold_everything(game)
    grow_old(game, 1)
    pitch_camp(game)
    flow.enter(ui.window, ui.window.session.send(MoveOn()))


def last_theorem(ui, seed=0):
    """It is being weighed against nine monsters."""
    battle(ui, seed)
    run = ui.window.session.run
    run.party.candle_ends, run.battle.turn = run.depth, run.battle.order.index(MASTER)
    resume(ui)
    ui.press("c")
    ui.click(ui.top.switch.button)
    ui.type(f"{INTEGERS[0]}\n")


def game_over(ui, seed=0):
    battle(ui, seed)
    ui.window.leave_all()
    session = ui.window.session
    for monster in session.run.battle.monsters:
        monster.ability = 99_999
    for hero in session.run.party.heroes:
        hero.hp = 1
    while session.run.phase != "fallen":
        session.send(Guard() if session.run.battle else MoveOn())
    session.send(SayLastWords(LAST_WORDS))
    flow.enter(ui.window)


def summit(ui, seed=0):
    game = set_out_laden(ui, seed, 20)
    game.change_phase(ReachSummit())
    flow.enter(ui.window)


def closed_book(ui, seed=0):
    summit(ui, seed)
    ui.window.session.run.won = True  # Whichever depth is this dungeon's last.
    flow.enter(ui.window, ui.window.session.send(CloseBook()))


def succession(ui, seed=0):
    set_out_laden(ui, seed, 4)
    flow.enter(ui.window, succeed(ui.window.session))


def rebinding(ui, seed=0):
    title(ui)
    ui.open(SettingsScreen())
    ui.press("qe"[seed % 2])


def replay(ui, seed=0):
    """Of a pair who turn on the spot."""
    with TemporaryDirectory() as folder:
        with Session(
            FolderStore(Path(folder)), InForce(Path(folder), plans=_shipped_plans()), autosave=True
        ) as session:
            session.start(seed, master_name=MASTER_NAME, apprentice_name=APPRENTICE_NAME, lesson=False)
            for facing in ("left", "right") * 5:
                session.send(Wait(facing))
        recorded = read_replay(Path(folder, replay_name(1)))
    ui.window.leave_all()
    ui.window.session = viewing = Viewing(recorded, Store(), InForce(None))
    ui.open(ReplayScreen(viewing.playback))


# Each situation, and the screens that random input must reach from it.
TO_REACH = {
    title: "Title Scenes NewGeneration Feats Packs Codex Chronicle",
    rebinding: "Settings Capture",
    lesson: "Story Explore Pause Help CommandMenu",
    newcomer: "Introduction Battle",
    deep_floor: "Look History Spellbook SlotEditor Memo PagePicker Party Cast Aim Pad",
    floor_without_magic: "TargetPick",
    lectern: "Lectern Request",
    among_corpses: "Corpse CorpseBook CorpsePack",
    battle: "Battle Cast History Spellbook",
    skirmish: "Spoils Explore",
    aftermath: "Battle Confirm",
    succession: "Succession",
    camp: "Camp Candidates Prompt Spellbook Party",
    last_night: "CandleOut Succession",
    last_theorem: "LastTheorem Cast",
    kitchen: "Kitchen Result Cast Camp",
    summit: "Summit",
    closed_book: "ClosedBook",
    game_over: "GameOver Chronicle Title",
    replay: "Replay",
}
