"""What a move needs in order to be made, and an encounter to stay within the player's budget for thought."""

from collections.abc import Iterable, Iterator, Mapping

from integer_spell.content.tables.power_checks import Fault
from integer_spell.rules.battle.intents import announces
from integer_spell.rules.dungeon.bands import most_puzzles
from integer_spell.rules.mechanics.table import MECHANICS
from integer_spell.rules.tables.powers import PowerRow
from integer_spell.rules.tables.rows import EncounterRow, MonsterRow, MoveRow
from integer_spell.rules.tuning import Tuning

_NEEDS = {"spell": "effect", "call": "calls", "bolster": "gives"}


def faults_of_move(move: MoveRow) -> Iterator[Fault]:
    if (column := _NEEDS.get(move.kind)) and not getattr(move, column):
        yield Fault(column, f"a move of the kind {move.kind} needs this cell filled in")
    if move.kind == "blow" and move.is_friendly:
        yield Fault("aim", "a blow is aimed at one of the pair: any, weakest or chanter")
    if move.kind == "spell" and move.effect in ("heal", "rewind") and not move.is_friendly:
        yield Fault("aim", f"a spell of {move.effect} is aimed at self or ally")


def faults_of_boss(row: MonsterRow) -> Iterator[Fault]:
    if row.kind == "boss" and row.movement == "wander":
        yield Fault(
            "movement", "this boss wanders away from its place; write still to keep it there", "warning"
        )


def faults_of_repertoire(monster: MonsterRow, moves: Iterable[MoveRow]) -> Iterator[Fault]:
    """Only one monster of a band may intend a spell at a time, so each needs something else to do."""

    def is_always_open(move: MoveRow) -> bool:
        return move.kind != "spell" and (move.when, move.cooldown, move.from_phase) == ("always", 0, 1)

    if announces(monster) and not any(
        m.monster == monster.id and m.weight and is_always_open(m) for m in moves
    ):
        wanted = "with a weight, that is no spell, and that has no when, from_phase or cooldown"
        yield Fault("behaviour", f"moves has no row for {monster.id} {wanted}")


def faults_of_encounter(
    encounter: EncounterRow,
    monsters: Mapping[str, MonsterRow],
    powers: Mapping[str, PowerRow],
    tuning: Tuning,
) -> Iterator[Fault]:
    natures = {powers.get(monsters[member].nature) for member in encounter.members if member in monsters}
    puzzles = sorted(
        row.id for row in natures if row and row.mechanic in MECHANICS and MECHANICS[row.mechanic].is_puzzle
    )
    if len(puzzles) > (most := most_puzzles(tuning, encounter.min_depth)):
        yield Fault(
            "members",
            f"{len(puzzles)} of its natures concern the integer ({', '.join(puzzles)}), and a fight at depth "
            f"{encounter.min_depth} may have {most}; see two_puzzles_depth and three_puzzles_depth",
        )
