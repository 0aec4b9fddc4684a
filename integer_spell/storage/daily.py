"""The run of the day, which is drawn from the date alone so that the whole world shares it."""

from datetime import UTC, date, datetime
from typing import NamedTuple

from integer_spell.rules.dice import Dice
from integer_spell.rules.tables.content import Content


class Daily(NamedTuple):
    seed: int
    dungeon: str
    school: str


def today() -> date:
    return datetime.now(UTC).date()


def daily_run(content: Content, day: date) -> Daily:
    """Its seed reads as the date, such as 20270314. It goes to a dungeon that deals its law, if any does."""
    seed, dungeons = int(f"{day:%Y%m%d}"), content.dungeons
    dungeon = next((row.id for row in dungeons.values() if row.dealt), next(iter(dungeons)))
    school = Dice.seeded(seed, "daily").pick(list(content.schools)) if content.schools else ""
    return Daily(seed, dungeon, school)
