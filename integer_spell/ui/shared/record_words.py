"""Words and pictures that the title, the pause menu, game over and the chronicle share."""

from collections.abc import Sequence
from typing import get_args

from integer_spell.content.locale import Translator
from integer_spell.rules.state.graves import Blow, Corpse
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.rules.tables.content import Content
from integer_spell.rules.vocabulary import Role


def _counting(content: Content, dungeon: str, depth: int) -> str:
    """A record may name a dungeon that has since left the tables."""
    row = content.dungeons.get(dungeon)
    return "lesson" if depth == LESSON_DEPTH else row.stairs if row else "up"


def depth_text(tr: Translator, content: Content, dungeon: str, depth: int) -> str:
    """Such as "Floor 5" where the stairs go up, and "Depth 5" where they go down."""
    return tr(f"explore.depth.{_counting(content, dungeon, depth)}", depth=depth)


def place_text(tr: Translator, content: Content, dungeon: str, depth: int) -> str:
    name = tr.name(content.dungeons[dungeon]) if dungeon in content.dungeons else dungeon
    return tr(f"chronicle.place.{_counting(content, dungeon, depth)}", dungeon=name, depth=depth)


def monster_name(tr: Translator, content: Content, monster: str) -> str:
    row = content.monsters.get(monster)
    return tr.name(row) if row else tr("chronicle.unknown_killer")


def own_hand(blow: Blow | None) -> Role | None:
    """Which of the heroes dealt the last blow, if it was one of them who felled one of them."""
    roles: tuple[Role, ...] = get_args(Role)
    return next((role for role in roles if blow and blow.source == role and blow.target in roles), None)


def culprit_text(
    tr: Translator, content: Content, killer: str, blow: Blow | None, names: Sequence[str]
) -> str:
    """Who ended a run. `names` has the master's first."""
    if (role := own_hand(blow)) and names:
        key = "own_blow" if blow and blow.integer is None else "own_spell"
        by_role = {"master": names[0], "apprentice": names[:2][-1], "guest": tr("guest.somebody")}
        return tr(f"chronicle.{key}", name=by_role[role])
    return monster_name(tr, content, killer)


def names_text(tr: Translator, names: list[str] | tuple[str, ...]) -> str:
    if len(names) < 2:
        return "".join(names)
    return tr("chronicle.pair", master=tr.listed(names[:-1]), apprentice=names[-1])


def corpse_role_text(tr: Translator, corpse: Corpse) -> str:
    return tr(f"corpse.{corpse.role}", generation=corpse.generation, level=corpse.level)
