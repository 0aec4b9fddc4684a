"""Words and pictures that the title, the pause menu, game over and the chronicle share."""

from integer_spell.content.locale import Translator
from integer_spell.rules.state.graves import Corpse
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.rules.tables.content import Content


def place_text(tr: Translator, content: Content, dungeon: str, depth: int) -> str:
    """A record may name a dungeon that has since left the tables."""
    row = content.dungeons.get(dungeon)
    key = "lesson" if depth == LESSON_DEPTH else row.stairs if row else "up"
    return tr(f"chronicle.place.{key}", dungeon=tr.name(row) if row else dungeon, depth=depth)


def monster_name(tr: Translator, content: Content, monster: str) -> str:
    row = content.monsters.get(monster)
    return tr.name(row) if row else tr("chronicle.unknown_killer")


def names_text(tr: Translator, names: list[str] | tuple[str, ...]) -> str:
    return tr("chronicle.pair", master=names[0], apprentice=names[1]) if len(names) > 1 else "".join(names)


def corpse_role_text(tr: Translator, corpse: Corpse) -> str:
    return tr(f"corpse.{corpse.role}", generation=corpse.generation, level=corpse.level)
