"""The powers table, made ready for play: tuning values filled in, and the order of answers worked out."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from msgspec import Struct

from integer_spell.rules.state.units import Held, Unit
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.powers import GIVERS, POWER_KINDS, UNTIMED, PowerRow
from integer_spell.rules.tuning import Tuning
from integer_spell.rules.vocabulary import ELEMENTS

_NOTHING = Fraction(0)


class Power(Struct, frozen=True, kw_only=True):
    """A row whose cells are all numbers. See PowerRow for what they mean."""

    row: PowerRow
    # 0 if time does not end it.
    turns: int
    odds: Fraction
    share: Fraction
    will: Fraction
    amount: Fraction
    amount2: Fraction

    @property
    def id(self) -> str:
        return self.row.id


def ready(row: PowerRow, tuning: Tuning) -> Power:
    def number(cell: Fraction | int | str | None) -> Fraction:
        value = getattr(tuning, cell) if isinstance(cell, str) else cell
        return _NOTHING if value is None else value if type(value) is Fraction else Fraction(value)

    amounts = {column: number(getattr(row, column)) for column in AMOUNT_COLUMNS}
    return Power(row=row, turns=0 if row.turns == UNTIMED else int(number(row.turns)), **amounts)


AMOUNT_COLUMNS = ("odds", "share", "will", "amount", "amount2")


class PowerTable:
    # The mechanics are typed as Any because each is a Mechanic, which is handed the context that holds this.
    def __init__(self, content: Content, mechanics: Mapping[str, Any]) -> None:
        self.by_id = {row.id: ready(row, content.tuning) for row in content.powers.values()}
        self.mechanic_of = {row.id: mechanics[row.mechanic] for row in content.powers.values()}
        # For each hook, the powers that have it, with their stage and their place within a stage.
        self.answering: dict[str, dict[str, tuple[int, int]]] = {}
        rows = sorted(content.powers.values(), key=lambda row: (POWER_KINDS.index(row.kind), row.id))
        for place, row in enumerate(rows):
            for hook, stage in self.mechanic_of[row.id].stages.items():
                self.answering.setdefault(hook, {})[row.id] = (stage, place)
        self._given_by: dict[str, list[Power]] = {}
        for power in self.by_id.values():
            self._given_by.setdefault(power.row.given_by, []).append(power)
        others = ("", *GIVERS, *ELEMENTS)
        of_traits = [power for power in self.by_id.values() if power.row.given_by not in others]
        # What traits give. An affliction must overcome will, and a blessing always lands.
        self.afflictions = [power for power in of_traits if power.row.kind != "buff"]
        self.blessings = [power for power in of_traits if power.row.kind == "buff"]

    def __getitem__(self, power_id: str) -> Power:
        return self.by_id[power_id]

    def given_by(self, source: str) -> Sequence[Power]:
        return self._given_by.get(source, ())


def statuses_of(content: Content, unit: Unit) -> list[tuple[PowerRow, Held]]:
    """The unit's powers that show as statuses, in the order in which it gained them."""
    return [(row, held) for held in unit.powers if (row := content.powers[held.id]).is_status]
