"""Plays whole runs by the real rules, on every core."""

import gc
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from typing import Literal

from msgspec import Struct

from integer_spell.bots.detail import Detail, Observer
from integer_spell.bots.policies import make_policy
from integer_spell.content.floor_pool import FloorPool
from integer_spell.content.library import load_content
from integer_spell.platforms.system import most_workers
from integer_spell.rules.engine.context import World
from integer_spell.rules.game import Game
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.commands import Command
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.magic import SpellCast
from integer_spell.rules.state.events.party import Scored
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import Setup
from integer_spell.storage.session import Session

# Far more than any floor takes: wanderers grow until they end a run that lingers.
_MOST_COMMANDS_ON_A_FLOOR = 50_000
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


class Stalled(RuntimeError):
    """A run that neither ends nor goes deeper: a fault in the rules, the tables or a bot."""


class Result(Struct, kw_only=True):
    seed: int
    policy: str
    outcome: Literal["wiped", "alive"]
    depth: int
    score: int
    battles: int
    commands: int
    successions: int
    inherited_floors: list[int]
    # The monster held to blame for a wipe.
    killer: str
    # Score that came from wanderers, or from casting outside battle.
    idle_score: int
    detail: Detail

    @property
    def casts(self) -> Counter[int]:
        """How often the pair cast each integer in battle."""
        return Counter(cast.integer for cast in self.detail.casts)


def play_out(
    game: Game,
    send: Callable[[Command], list[Event]],
    name: str,
    max_depth: int | None,
    without: Collection[str] = (),
) -> Result:
    run, policy = game.run, make_policy(name, game.run.seed, without)
    observer = Observer(run)
    commands = idle_score = on_this_floor = 0
    refused = False
    while not run.is_over and (max_depth is None or run.depth < max_depth):
        depth, battle = run.depth, run.battle
        try:
            events = send(policy.recover(game) if refused else policy.choose(game))
        except Refused:
            refused, events = True, []
        else:
            refused = False
            commands += 1
            policy.hear(events)
            observer.note(events, in_battle=battle is not None)
        for event in events:
            if isinstance(event, Scored) and event.source != "depth":
                idle = not battle.rewarding if battle else isinstance(events[0], SpellCast)
                idle_score += event.points * idle
        on_this_floor = on_this_floor + 1 if run.depth == depth else 0
        if on_this_floor > _MOST_COMMANDS_ON_A_FLOOR:
            raise Stalled(f"{name} is stuck at depth {depth} of seed {run.seed}, in phase {run.phase}")
    wiped = run.phase == "fallen"
    return Result(
        seed=run.seed, policy=name, outcome="wiped" if wiped else "alive", depth=run.depth, score=run.score,
        battles=run.battles, commands=commands, successions=run.successions, idle_score=idle_score,
        inherited_floors=list(run.inherited_depths), killer=run.killer if wiped else "",
        detail=observer.finish(),
    )  # fmt: skip


@cache
def shipped_world() -> World:
    world = World(load_content(), FloorPool().plans)
    world.plans()
    # What has been loaded is never garbage, so later collections need not look through it.
    gc.freeze()
    # A run makes many short-lived objects and few cycles, so it is collected seldom.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    return world


def play_seed(
    name: str,
    dungeon: str,
    max_depth: int | None,
    seed: int,
    without: Collection[str] = (),
    school: str = "",
    rigour: int = 0,
) -> Result:
    game, _ = start_game(shipped_world(), Setup(seed=seed, dungeon=dungeon, school=school, rigour=rigour))
    return play_out(game, game.send, name, max_depth, without)


def simulate(
    name: str,
    seeds: Sequence[int],
    dungeon: str,
    max_depth: int | None = None,
    without: Collection[str] = (),
    school: str = "",
    rigour: int = 0,
) -> Iterator[Result]:
    """Independent first generations, in the order of their seeds. Nothing is read or written."""
    play = partial(play_seed, name, dungeon, max_depth, without=without, school=school, rigour=rigour)
    workers = min(most_workers(), len(seeds))
    if workers < 2:
        yield from map(play, seeds)
        return
    pool = ProcessPoolExecutor(workers)
    try:
        # In batches, so that a billion runs are not all queued before the first is played.
        batch = 256 * workers
        for first in range(0, len(seeds), batch):
            yield from pool.map(play, seeds[first : first + batch])
    finally:
        pool.shutdown(cancel_futures=True)


def simulate_generations(
    session: Session,
    name: str,
    seeds: Sequence[int],
    dungeon: str,
    max_depth: int | None = None,
    without: Collection[str] = (),
    school: str = "",
    rigour: int = 0,
) -> Iterator[Result]:
    """Successive generations, each of which may find the dead of those before."""
    for seed in seeds:
        session.start(seed, dungeon, lesson=False)
        result = play_out(session.game, session.send, name, max_depth, without)
        if result.outcome == "alive":
            session.abandon()
        yield result
