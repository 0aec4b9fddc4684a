"""How a monster chooses its action, by the behaviour in its row."""

from fractions import Fraction

from integer_spell.rules.battle.targets import is_harmful, struggle_targets
from integer_spell.rules.battle.wards import phase_spells
from integer_spell.rules.commands import Action, Cast, Guard, Struggle
from integer_spell.rules.context import Context
from integer_spell.rules.dungeon.monsters import grown
from integer_spell.rules.magic.magic import Magic
from integer_spell.rules.magic.statuses import KIND
from integer_spell.rules.units import Monster, Unit
from integer_spell.rules.vocabulary import Behaviour

# How often it casts at the pair when it can.
_CAST_CHANCE: dict[Behaviour, Fraction] = {
    "brute": Fraction(1, 8),
    "caster": Fraction(1),
    "mixed": Fraction(1, 2),
    "healer": Fraction(2, 3),
    "guardian": Fraction(1, 3),
    "hunter": Fraction(1, 3),
}


def spells_of(game: Context, monster: Monster) -> list[Magic]:
    phases = phase_spells(game.row(monster))
    spells = phases[min(monster.phase, len(phases)) - 1]
    return [
        game.law.magic(spell if isinstance(spell, int) else game.law.weapon_for(spell)) for spell in spells
    ]


def choose_action(game: Context, monster: Monster) -> Action:
    row = game.row(monster)
    strength = min(monster.mp, grown(game.tuning, row.strength, monster.level))
    spells = spells_of(game, monster) if strength else []
    if support := _support(game, monster, spells, strength):
        return support
    if "terrified" in monster.statuses or (row.behaviour == "guardian" and game.battle.round % 2):
        return Guard()
    foes = game.opponents(monster)
    attacks = [(magic, worth) for magic in spells if (worth := _worth_hitting(foes, magic, strength))]
    if attacks and game.dice.chance(_CAST_CHANCE[row.behaviour]):
        magic, victims = game.dice.pick(attacks)
        return Cast(strength, _victim(game, row.behaviour, victims).id, entry=str(magic.integer))
    in_reach = [unit for unit in struggle_targets(game, monster) if unit.side == "party"]
    return Struggle(_victim(game, row.behaviour, in_reach).id)


def _is_attack(magic: Magic) -> bool:
    return "rewind" not in magic.traits and (is_harmful(magic.traits) or "dispel" in magic.traits)


def _worth_hitting(foes: list[Unit], magic: Magic, strength: int) -> list[Unit]:
    """An even attack heals as well, so it is kept for those whom it would heal little."""
    if not _is_attack(magic):
        return []
    if "heal" in magic.traits:
        foes = [foe for foe in foes if 2 * (foe.max_hp - foe.hp) < strength]
    if not is_harmful(magic.traits):
        foes = [foe for foe in foes if any(KIND[status] != "debuff" for status in foe.statuses)]
    return foes


def _victim(game: Context, behaviour: Behaviour, options: list[Unit]) -> Unit:
    return min(options, key=lambda unit: unit.hp) if behaviour == "hunter" else game.dice.pick(options)


def _support(game: Context, monster: Monster, spells: list[Magic], strength: int) -> Cast | None:
    """A rewind when it is losing, or help for the worst-off of its side."""
    allies = [monster] if "terrified" in monster.statuses else game.standing("monsters")
    weakest = min(allies, key=lambda ally: Fraction(ally.hp, ally.max_hp))
    for magic in spells:
        entry = str(magic.integer)
        if "rewind" in magic.traits:
            if "monsters" not in game.battle.rewound and monster.hp * 2 < monster.max_hp:
                # Only one round back: further would undo a whole boss fight.
                return Cast(max(1, min(monster.mp, game.battle.round - 1)), monster.id, entry=entry)
        elif "heal" in magic.traits and not _is_attack(magic):
            if weakest.hp * 2 <= weakest.max_hp:
                return Cast(strength, weakest.id, entry=entry)
        elif "purify" in magic.traits and any(KIND[status] != "buff" for status in weakest.statuses):
            return Cast(1, weakest.id, entry=entry)
    return None
