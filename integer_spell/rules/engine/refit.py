"""Fits a run to other tables than those it has played by."""

from msgspec.structs import replace

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.heroes import refresh_stats
from integer_spell.rules.engine.monsters import hold_nature
from integer_spell.rules.engine.notebook import crossed_out
from integer_spell.rules.engine.retuning import content_for
from integer_spell.rules.state.plan import Lectern
from integer_spell.rules.state.puzzle import Puzzle
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import Run
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Intent, Monster
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.theorems import LEGACY


def lost_under(run: Run, content: Content) -> list[str]:
    """The ids of what the pair carry, wear or are cooking that the tables do not allow."""
    party = run.party
    armaments = [*party.armaments, *(worn for hero in party.heroes for worn in hero.gear.values())]
    held = (
        (party.items, content.items),
        (armaments, content.armaments),
        ([held.id for held in (*party.theorems, party.legacy) if held], content.theorems),
        (party.pantry, content.kitchen.ingredients),
    )
    lost = [name for names, table in held for name in names if name not in table]
    if run.camp and run.camp.puzzle and not _can_be_finished(run.camp.puzzle, content):
        lost.append(run.camp.puzzle.recipe)
    return list(dict.fromkeys(lost))


def fit_to_law(context: Context) -> int:
    """Forget what the law no longer bears out, and give the number of pages that changed."""
    book, law, changed = context.run.book, context.law, 0
    for integer, page in book.pages.items() if book.law_digest != law.digest else ():
        true = law.magic(integer).effects
        fitted = replace(
            page, hints=tuple(hint for hint in page.hints if hint in true or "random_elements" in true)
        )
        if page.effects not in ((), true):
            fitted = replace(fitted, effects=(), memo=crossed_out(context.content, page))
        book.pages[integer] = fitted
        changed += fitted != page
    book.law, book.law_digest = law.key, law.digest
    return changed


def fit_to_tables(run: Run, content: Content) -> None:
    """Drop the things that have left the tables. A monster that has keeps its stats, in another's shape."""
    if run.dungeon not in content.dungeons:
        raise Refused("unknown_dungeon", dungeon=run.dungeon)
    party, battle, camp, content = run.party, run.battle, run.camp, content_for(run, content)
    if run.floor.region not in content.regions:
        run.floor.region = content.dungeons[run.dungeon].regions[0]
    party.items = {item: count for item, count in party.items.items() if item in content.items}
    party.armaments = {name: count for name, count in party.armaments.items() if name in content.armaments}
    party.theorems = fitted_theorems(content, party.theorems)
    party.legacy = party.legacy if LEGACY in content.theorems else None
    party.school_rule = party.school_rule if party.school_rule in content.theorems else ""
    for fixture in run.floor.fixtures:
        if fixture.offer and fitted_theorems(content, fixture.offer.theorems) != fixture.offer.theorems:
            fixture.offer = None
        fixture.used |= isinstance(fixture.thing, Lectern) and not content.theorems
    kitchen = content.kitchen
    party.pantry = {name: count for name, count in party.pantry.items() if name in kitchen.ingredients}

    heroes, monsters = [*party.heroes, *party.candidates], list(run.floor.monsters)
    if battle:
        monsters += battle.monsters
        for start in battle.history:
            heroes += start.heroes
            monsters += start.monsters
    for hero in heroes:
        hero.gear = {slot: worn for slot, worn in hero.gear.items() if worn in content.armaments}
        refresh_stats(content, hero, party.meal)
    for unit in (*heroes, *monsters):
        unit.powers = tuple(held for held in unit.powers if held.id in content.powers)
        if unit.chant:
            unit.chant = replace(unit.chant, proofs=fitted_theorems(content, unit.chant.proofs))
    for monster in monsters:
        if monster.tag not in content.monsters:
            monster.tag = next(iter(content.monsters))
        hold_nature(content, monster)
        if (nemesis := monster.nemesis) and nemesis.theorem:
            prize = next(iter(fitted_theorems(content, (nemesis.theorem,))), None)
            monster.nemesis = replace(nemesis, theorem=prize)
        if monster.intent and not _still_intends(content, monster, monster.intent):
            monster.intent = None
    if (
        battle
        and battle.proposal
        and getattr(battle.proposal.action, "item", None) not in (None, *party.items)
    ):
        battle.proposal = None
    if camp and camp.puzzle and not _can_be_finished(camp.puzzle, content):
        camp.puzzle = None


def fitted_theorems(content: Content, theorems: tuple[Theorem, ...]) -> tuple[Theorem, ...]:
    """A number that the row no longer rolls may make no sense in its condition, and becomes its first."""
    kept = (
        (held, content.theorems[held.id].rolls or (0,)) for held in theorems if held.id in content.theorems
    )
    return tuple(
        held if held.number in rolls or held.id == LEGACY else replace(held, number=rolls[0])
        for held, rolls in kept
    )


def _still_intends(content: Content, monster: Monster, intent: Intent) -> bool:
    if intent.cancelled_by not in ("", *content.powers):
        return False
    move = content.moves.get(intent.move)
    return not intent.move or (move is not None and (move.monster, move.kind) == (monster.tag, intent.kind))


def _can_be_finished(puzzle: Puzzle, content: Content) -> bool:
    kitchen = content.kitchen
    return (
        puzzle.recipe in kitchen.recipes
        and (puzzle.over or puzzle.rules == content.tuning.kitchen)
        and {*puzzle.stock, *puzzle.used} <= kitchen.ingredients.keys()
        and all(station.kind in kitchen.stations for station in puzzle.stations)
    )
