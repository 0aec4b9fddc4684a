"""Fits a saved run to today's tables, which a designer may have edited since."""

from integer_spell.rules.engine.heroes import hold_inscriptions, refresh_stats
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import Run
from integer_spell.rules.tables.content import Content


def fit_to_tables(run: Run, content: Content) -> None:
    """Drop the things that have left the tables. A monster that has keeps its stats, in another's shape."""
    if run.dungeon not in content.dungeons:
        raise Refused("unknown_dungeon", dungeon=run.dungeon)
    party, battle, camp = run.party, run.battle, run.camp
    if run.floor.region not in content.regions:
        run.floor.region = content.dungeons[run.dungeon].regions[0]
    party.items = {item: count for item, count in party.items.items() if item in content.items}
    party.armaments = {name: count for name, count in party.armaments.items() if name in content.armaments}
    kitchen = content.kitchen
    party.pantry = {name: count for name, count in party.pantry.items() if name in kitchen.ingredients}

    heroes, monsters = party.heroes, list(run.floor.monsters)
    if battle:
        monsters += battle.monsters
        for start in battle.history:
            heroes += start.heroes
            monsters += start.monsters
    if camp and camp.newcomer:
        heroes.append(camp.newcomer)
    for hero in heroes:
        if any(worn not in content.armaments for worn in hero.gear.values()):
            hero.gear = {slot: worn for slot, worn in hero.gear.items() if worn in content.armaments}
            refresh_stats(content, hero, party.meal)
        hold_inscriptions(content, hero)
    for unit in (*heroes, *monsters):
        unit.powers = tuple(held for held in unit.powers if held.id in content.powers)
    for monster in monsters:
        if monster.tag not in content.monsters:
            monster.tag = next(iter(content.monsters))
    if (
        battle
        and battle.proposal
        and getattr(battle.proposal.action, "item", None) not in (None, *party.items)
    ):
        battle.proposal = None
    if camp and (puzzle := camp.puzzle):
        known = {
            *puzzle.stock,
            *puzzle.used,
        } <= kitchen.ingredients.keys() and puzzle.recipe in kitchen.recipes
        if not known or any(station.kind not in kitchen.stations for station in puzzle.stations):
            camp.puzzle = None
