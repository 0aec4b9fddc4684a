import random
import shutil
import subprocess
import sys
import time
from copy import deepcopy
from itertools import count
from pathlib import Path

import pytest

from integer_spell.rules.state.commands import TakeArmament
from integer_spell.storage.notices import NewerFileError
from tests.support.faults import failing
from tests.support.saves import (
    doom,
    folder_with_a_grave,
    next_command,
    open_session,
    play_until,
    set_out,
    snapshot,
    walk_to_the_dead,
)


def after_each_interruption(folder, command):
    """The folder, reopened, after the save of `command` has stopped dead at each of its steps in turn."""
    for step in count():
        copy = shutil.copytree(folder, folder.with_name(f"step {step}"))
        session = open_session(copy)
        with failing(step) as fault:
            session.send(command)
            session.close()
        with open_session(copy) as reopened:
            assert reopened.take_notices() == []
            yield reopened
        if not fault.struck:
            return


def test_a_death_and_its_record_are_one_commit(folder):
    with open_session(folder.with_name("rehearsal")) as rehearsal:
        set_out(rehearsal)
        doom(rehearsal)
        commands = []
        while rehearsal.run.phase != "fallen":
            commands.append(next_command(rehearsal, fighting=False))
            rehearsal.send(commands[-1])
    with open_session(folder) as session:
        set_out(session)
        doom(session)
        for command in commands[:-1]:
            session.send(command)
    outcomes = {
        (session.can_continue, len(session.graveyard.records()), len(session.chronicle.entries()))
        for session in after_each_interruption(folder, commands[-1])
    }
    assert outcomes == {(True, 0, 0), (False, 1, 1)}


def test_taking_from_a_corpse_is_one_commit(folder):
    with open_session(folder_with_a_grave(folder)) as session:
        set_out(session)
        corpse = walk_to_the_dead(session)
    outcomes = {
        (
            len(session.run.party.armaments),
            sum(dead.taken for dead in session.graveyard.records()[0].corpses),
        )
        for session in after_each_interruption(folder, TakeArmament(corpse.id, next(iter(corpse.gear))))
    }
    assert outcomes == {(0, 0), (1, 1)}


DIE_FOR_EVER = """
import sys, pathlib
from tests.support.saves import *
session = open_session(pathlib.Path(sys.argv[1]))
while True:
    if not session.can_continue:
        set_out(session)
    session.flush()
    print(flush=True)
    fall(session)
    session.flush()
"""


def test_a_process_killed_while_it_saves_leaves_a_sound_folder(folder):
    dice = random.Random(4)
    for _ in range(5):
        command = [sys.executable, "-c", DIE_FOR_EVER, folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as process:
            assert process.stdout.readline()
            assert process.stdout.readline()
            time.sleep(dice.random() / 20)
            process.kill()
        with open_session(folder) as session:
            dead = {corpse.generation for corpse in session.graveyard.record_at("tower", 1).corpses}
            living = {session.run.generation} if session.can_continue else set()
            assert dead == {entry.number for entry in session.chronicle.entries()}
            assert dead ^ living == set(range(1, session.profile.generation + 1))
            assert session.take_notices() == []


def mutated(content, dice):
    start = dice.randrange(len(content) - 1)
    end = start + dice.choice([1, 1, 1, 8, len(content)])
    return content[:start] + dice.choice([b"", b"7", b'"', b"\xff", b"\0" * 9, b"[" * 5000]) + content[end:]


@pytest.mark.parametrize("seed", range(3))
def test_a_mutated_file_is_set_aside_and_nothing_is_lost(folder, seed):
    def everything(session):
        return session.run, session.codex(), session.chronicle.entries(), session.graveyard.records()

    with open_session(folder_with_a_grave(folder)) as session:
        set_out(session)
        play_until(session, lambda run: run.phase == "battle")
        session.flush()
        expected = deepcopy(everything(session))
    dice, sound = random.Random(seed), snapshot(folder)
    for name in sorted(name for name in sound if name.suffix == ".json" and name.parts[0] != "kept") * 3:
        damage = mutated(sound[name], dice)
        (folder / name).unlink()
        (folder / name).write_bytes(damage)
        try:
            with open_session(folder) as session:
                assert everything(session) == expected
                told = session.take_notices()
        except NewerFileError:
            (folder / name).write_bytes(sound[name])
            continue
        if damage.strip() != sound[name].strip():
            assert [(notice.kind, Path(notice.file).read_bytes()) for notice in told] == [
                ("backup_used", damage)
            ]


def test_a_damaged_piece_of_the_archive_gives_way_to_its_twin(folder):
    with open_session(folder_with_a_grave(folder)) as session:
        set_out(session)
    pieces = sorted(folder.glob("kept/*.json"))
    contents = [path.read_bytes() for path in pieces]
    for path, other in zip(pieces, [b"junk", *contents], strict=False):
        path.write_bytes(other)
    with open_session(folder) as reopened:
        assert reopened.run == session.run
        assert {notice.kind for notice in reopened.take_notices()} == {"backup_used"}
