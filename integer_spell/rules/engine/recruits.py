"""New heroes: their names and faces, the candidates for apprentice, and their joining."""

from collections.abc import Collection, Iterator
from itertools import count
from typing import get_args

from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.heroes import refresh_stats
from integer_spell.rules.engine.notebook import checked_text
from integer_spell.rules.state.commands import TakeApprentice
from integer_spell.rules.state.events.dungeon import SceneReached
from integer_spell.rules.state.events.party import ApprenticeJoined, CandidatesCame
from integer_spell.rules.state.meal import Meal
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import Run
from integer_spell.rules.state.units import APPRENTICE, GUEST, LONGEST_HERO_NAME, MASTER, Hero
from integer_spell.rules.tables.content import Content
from integer_spell.rules.vocabulary import TEMPERAMENTS, Language, Look, Role

_IDS: dict[Role, int] = {"master": MASTER, "apprentice": APPRENTICE, "guest": GUEST}
_APPRENTICE_LOOKS: tuple[Look, ...] = get_args(Look)[1:]


def names_in_line(run: Run) -> set[str]:
    return {hero.name for hero in run.party.heroes} | {dead.name for dead in run.annals.line}


def draw_name(
    content: Content, dice: Dice, language: Language, taken: Collection[str] = (), worn: Collection[str] = ()
) -> str:
    """Never one that is `taken`, in either language, and one that is `worn` only if no other is left."""
    rows = list(content.names.values())
    # One roll whatever the names, so that the language never changes the run.
    first = dice.roll(len(rows) - 1) if rows else 0
    rows = rows[first:] + rows[:first]
    for shunned in ({*taken, *worn}, set(taken)):
        for row in rows:
            if shunned.isdisjoint(name[:LONGEST_HERO_NAME] for name in (row.name_en, row.name_ja)):
                return row.name_in(language)[:LONGEST_HERO_NAME]
    return unlike(rows[0].name_in(language) if rows else "?", taken)


def unlike(name: str, taken: Collection[str]) -> str:
    """The name, with a number after it if it needs one."""
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (name[: LONGEST_HERO_NAME - len(ending)] + ending for ending in endings)
    return next(each for each in names if each not in taken)


def new_hero(
    content: Content, dice: Dice, role: Role, name: str, level: int = 1, faces_seen: Collection[Look] = ()
) -> Hero:
    """Fresh, and in the starting gear. An apprentice has a face that has not been seen, if one is left."""
    looks = _APPRENTICE_LOOKS[: content.tuning.faces]
    hero = Hero(
        id=_IDS[role],
        tag=role,
        name=name,
        look="master" if role == "master" else dice.pick([k for k in looks if k not in faces_seen] or looks),
        temperament=dice.pick(TEMPERAMENTS),
        level=level,
        gear={row.slot: row.id for row in content.armaments.values() if _starts_with(row.starting, role)},
        gift=dice.pick(list(content.gifts)) if content.gifts and role == "apprentice" else "",
        hp=0, max_hp=0, mp=0, max_mp=0, ability=0,
    )  # fmt: skip
    return refreshed(content, hero, Meal())


def _starts_with(starting: str | None, role: Role) -> bool:
    return starting in ("both", "master" if role == "master" else "apprentice")


def refreshed(content: Content, hero: Hero, meal: Meal) -> Hero:
    refresh_stats(content, hero, meal)
    hero.hp, hero.mp = hero.max_hp, hero.max_mp
    return hero


def recruit_level(context: Context) -> int:
    return max(1, context.run.party.master.level - context.tuning.recruit_levels_behind)


def call_candidates(context: Context) -> None:
    """For a master who has no apprentice, and nobody to choose from yet."""
    party = context.run.party
    if party.apprentice is None and not party.candidates:
        party.candidates = tuple(_draw_candidates(context))
        if len(party.candidates) > 1:
            context.emit(CandidatesCame())
            context.emit(SceneReached("candidates", cast=(party.master.snapshot(),)))


def _draw_candidates(context: Context) -> Iterator[Hero]:
    """No two share a name, a face, a temperament or a gift."""
    run, content, dice = context.run, context.content, context.dice
    drawn: list[Hero] = []
    for _ in range(context.tuning.candidates):
        taken = names_in_line(run) | {each.name for each in drawn}
        name = draw_name(content, dice, run.language, taken, run.worn_names)
        hero = new_hero(
            content, dice, "apprentice", name, recruit_level(context), _faces_seen(context, drawn)
        )
        if hero.temperament in (others := [each.temperament for each in drawn]):
            hero.temperament = dice.pick([each for each in TEMPERAMENTS if each not in others])
        if gifts := [gift for gift in content.gifts if gift not in (each.gift for each in drawn)]:
            hero.gift = dice.pick(gifts)
        drawn.append(hero)
        yield refreshed(content, hero, Meal())


def _faces_seen(context: Context, drawn: list[Hero]) -> list[Look]:
    """The living, and as many of the latest dead as leaves a choice. With few faces, none of the dead."""
    living = [each.look for each in (*context.run.party.heroes, *drawn)]
    spare = context.tuning.faces - context.tuning.candidates - 3
    return living + [each.look for each in context.run.annals.line[::-1][: max(0, spare)]]


def why_not_named(context: Context, name: str) -> Refused | None:
    is_taken = context.tuning.heirs_inherit and name in names_in_line(context.run)
    return Refused("name_taken", name=name) if is_taken else None


def take_apprentice(context: Context, command: TakeApprentice) -> None:
    party = context.run.party
    if not 0 <= command.candidate < len(party.candidates):
        raise Refused("has_apprentice" if party.apprentice else "no_such_candidate")
    chosen, name = party.candidates[command.candidate], checked_text(command.name, LONGEST_HERO_NAME)
    if refusal := why_not_named(context, name):
        raise refusal
    chosen.name = name or chosen.name
    had_a_choice = len(party.candidates) > 1
    welcome(context, chosen, risen=False)
    if had_a_choice:
        context.emit(SceneReached("newcomer"))


def starting_bond(content: Content, apprentice: Hero) -> int:
    gift = content.gifts.get(apprentice.gift)
    return gift.bond if gift else 0


def welcome(context: Context, apprentice: Hero, risen: bool) -> None:
    """Mood, bond and habits were the last apprentice's, and start again."""
    party = context.run.party
    party.apprentice, party.candidates, apprentice.last_heard = apprentice, (), party.master.last_heard
    party.mood, party.habits = context.tuning.starting_mood, {}
    party.bond = starting_bond(context.content, apprentice)
    refresh_stats(context.content, apprentice, party.meal)
    context.emit(ApprenticeJoined(apprentice.snapshot(), risen))
