"""Death records made to order."""

from integer_spell.rules.engine.recruits import new_hero
from integer_spell.rules.state.graves import Corpse, DeathRecord
from integer_spell.rules.state.spellbook import Page, Spell, Spellbook
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Nemesis


def corpse(name="Ada", cell=(5, 5), law="standard", gear=None):
    """One who is 30 HP from rising, and knew 17 but had only seen 23."""
    pages = {17: Page("stuns\nand burns", ("heat", "damage")), 23: Page("seen once", hints=("stun",))}
    return Corpse(
        id=name, name=name, role="master", look="master", temperament="bold", generation=1, level=9,
        cell=cell, hp=-29, gear=gear or {"right_hand": "spear", "accessory": "charm"}, killer="dummy",
        book=Spellbook(law, [Spell("spark", 17, 12)], pages),
    )  # fmt: skip


def record_of(plan, *corpses, depth=1):
    return DeathRecord(dungeon="tower", depth=depth, plan=plan, corpses=list(corpses))


def raise_guest(game):
    """As fit as the master, and sharing their rank."""
    guest = game.run.party.guest = new_hero(game.content, game.dice, "guest", "Emmy")
    for stat in ("hp", "max_hp", "mp", "max_mp", "ability"):
        setattr(guest, stat, getattr(game.run.party.master, stat))
    return guest


def make_nemesis(monster, victim="Milo", corpses=()):
    monster.nemesis = Nemesis(victim, tuple(each.id for each in corpses), Theorem("euclid", 0))
    return monster
