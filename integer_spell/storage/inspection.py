"""Says what the game would open from a save folder, and what is wrong with it. It changes nothing."""

from collections import deque
from pathlib import Path
from typing import NamedTuple

from integer_spell.rules.state.commands import SayLastWords
from integer_spell.rules.state.graves import DeathRecord
from integer_spell.rules.state.run import Run
from integer_spell.storage.archive import kept_name
from integer_spell.storage.chronicle import Generation
from integer_spell.storage.codices import CODEX
from integer_spell.storage.floor_art import art_listing
from integer_spell.storage.folder_store import FolderStore
from integer_spell.storage.in_force import InForce
from integer_spell.storage.layout import format_of
from integer_spell.storage.messages import MESSAGES, MESSAGES_NAME
from integer_spell.storage.notices import Notice
from integer_spell.storage.replays.lines import Checkpoint, checkpoint_of, replay_name
from integer_spell.storage.replays.reading import ReplayError, read_replay
from integer_spell.storage.session import Session
from integer_spell.storage.store import Store


class Inspection(NamedTuple):
    run: Run | None
    generations: int
    records: int
    notices: list[Notice]


def inspect_folder(folder: Path) -> Inspection:
    """Raises StorageError if the game would refuse the folder."""
    store, in_force = FolderStore(folder, look_only=True), InForce(folder)
    with Session(store, in_force, autosave=True) as session:
        generations, records = session.chronicle.entries(), session.graveyard.records()
        store.read_or_skip(MESSAGES_NAME, MESSAGES)
        for name in (*store.names("codex"), *store.names("kept")):
            store.read_or_skip(name, format_of(name) or CODEX)
        for digest in _pointed_at(session, records):
            if not session.graveyard.archive.has(digest):
                store.tell(Notice("file_missing", kept_name(digest)))
        for entry in generations:
            _inspect_replay(store, folder, entry)
        in_force.plans()
        _ = in_force.story
        run = session.run if session.can_continue else None
        return Inspection(run, len(generations), len(records), session.take_notices())


def _pointed_at(session: Session, records: list[DeathRecord]) -> set[str]:
    plans = [record.plan for record in records]
    if session.can_continue:
        plans += [session.run.floor.plan, *session.game.world.plans()]
    digests = {plan.art for plan in plans if plan.art} - session.in_force.pool.art.keys()
    archive = session.graveyard.archive
    listings = [art_listing(archive.get_or_skip(digest)) for digest in digests if archive.has(digest)]
    graves = (session.graveyard.grave_at(record.dungeon, record.depth) for record in records)
    pages = {digest for grave in graves for digest in grave.corpse_pages.values()}
    return pages | {digest for art in listings if art for digest in art.files}


def _inspect_replay(store: Store, folder: Path, entry: Generation) -> None:
    """A player may delete a replay, but one that is there should reach its generation's end."""
    name = replay_name(entry.number)
    if not store.has(name):
        return
    try:
        replay = read_replay(folder / name)
        if replay.sittings:
            ((_, frame),) = deque(replay.frames_of(replay.sittings[-1]), maxlen=1)
            last, spoken = checkpoint_of(frame.run), bool(frame.run.last_words)
        else:
            last = next(line for line in reversed(replay.released) if isinstance(line, Checkpoint))
            spoken = any(isinstance(line, SayLastWords) for line in replay.released)
    except (ReplayError, ValueError) as error:
        store.tell(Notice("replay_unreadable", name, str(error)))
        return
    fallen = all(hp <= 0 for hp in last.pair[2::2])
    for notice in replay.notices:
        store.tell(notice)
    ended = (last.depth, last.score, fallen) == (entry.depth, entry.score, entry.outcome == "fell")
    if not ended or (entry.last_words and not spoken):
        store.tell(Notice("replay_gap", name))
