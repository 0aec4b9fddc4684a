"""How a monster that announces nothing chooses its action, by the behaviour in its row."""

from fractions import Fraction

from integer_spell.rules.battle.phases import phase_spells
from integer_spell.rules.battle.targets import struggle_targets
from integer_spell.rules.engine.aftereffects import is_harmful
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.focus import strength_of
from integer_spell.rules.engine.holding import removable_by
from integer_spell.rules.engine.price import strongest_affordable
from integer_spell.rules.engine.targets import kept_to_itself
from integer_spell.rules.state.commands import Action, Cast, Guard, Struggle
from integer_spell.rules.state.magic import Magic
from integer_spell.rules.state.units import Monster, Unit
from integer_spell.rules.vocabulary import Behaviour

# How often it casts at the pair when it can.
_CAST_CHANCE: dict[Behaviour, Fraction] = {
    "brute": Fraction(1, 8),
    "caster": Fraction(1),
    "mixed": Fraction(1, 2),
    "healer": Fraction(2, 3),
    "guardian": Fraction(1, 3),
    "hunter": Fraction(1, 3),
    "moves": Fraction(1, 2),
}


def spells_of(context: Context, monster: Monster) -> list[Magic]:
    phases = phase_spells(context.row(monster))
    spells = phases[min(monster.phase, len(phases)) - 1]
    return [
        context.law.magic(spell if isinstance(spell, int) else context.law.least_attack_with(spell))
        for spell in spells
    ]


def choose_action(context: Context, monster: Monster) -> Action:
    row = context.row(monster)
    strength = min(_strongest(context, monster), strength_of(context, monster))
    spells = spells_of(context, monster) if strength else []
    if support := _support(context, monster, spells, strength):
        return support
    if kept_to_itself(context, monster) or (row.behaviour == "guardian" and context.battle.round % 2):
        return Guard()
    foes = context.opponents(monster)
    attacks = [
        (magic, worth) for magic in spells if (worth := _worth_hitting(context, foes, magic, strength))
    ]
    if attacks and context.dice.chance(_CAST_CHANCE[row.behaviour]):
        magic, victims = context.dice.pick(attacks)
        return Cast(strength, _victim(context, row.behaviour, victims).id, entry=str(magic.integer))
    in_reach = [unit for unit in struggle_targets(context, monster) if unit.side == "party"]
    return Struggle(_victim(context, row.behaviour, in_reach).id)


def _strongest(context: Context, monster: Monster) -> int:
    return strongest_affordable(context, monster, ad_lib=False)


def _is_attack(context: Context, magic: Magic) -> bool:
    return "rewind" not in magic.traits and (is_harmful(context, magic.traits) or "dispel" in magic.traits)


def _worth_hitting(context: Context, foes: list[Unit], magic: Magic, strength: int) -> list[Unit]:
    """An even attack heals as well, so it is kept for those whom it would heal little."""
    if not _is_attack(context, magic):
        return []
    if "heal" in magic.traits:
        foes = [foe for foe in foes if 2 * (foe.max_hp - foe.hp) < strength]
    if not is_harmful(context, magic.traits):
        foes = [foe for foe in foes if removable_by(context, foe, "dispel")]
    return foes


def _victim(context: Context, behaviour: Behaviour, options: list[Unit]) -> Unit:
    return min(options, key=lambda unit: unit.hp) if behaviour == "hunter" else context.dice.pick(options)


def _support(context: Context, monster: Monster, spells: list[Magic], strength: int) -> Cast | None:
    """A rewind when it is losing, or help for the worst-off of its side."""
    allies = [monster] if kept_to_itself(context, monster) else context.standing("monsters")
    weakest = min(allies, key=lambda ally: Fraction(ally.hp, ally.max_hp))
    for magic in spells:
        entry = str(magic.integer)
        if "rewind" in magic.traits:
            if "monsters" not in context.battle.rewound and monster.hp * 2 < monster.max_hp:
                # Only one round back: further would undo a whole boss fight.
                return Cast(
                    max(1, min(_strongest(context, monster), context.battle.round - 1)),
                    monster.id,
                    entry=entry,
                )
        elif "heal" in magic.traits and not _is_attack(context, magic):
            if weakest.is_halved:
                return Cast(strength, weakest.id, entry=entry)
        elif "purify" in magic.traits and removable_by(context, weakest, "purify"):
            return Cast(1, weakest.id, entry=entry)
    return None
