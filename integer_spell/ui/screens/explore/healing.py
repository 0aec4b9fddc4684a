"""Heals the pair with what they know, by trying casts on a preview, and rests to pay for it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from msgspec.structs import replace

from integer_spell.rules.dungeon.field_casting import cast_in_field
from integer_spell.rules.dungeon.passing_time import steps_until_wanderer
from integer_spell.rules.dungeon.sight import visible_monsters
from integer_spell.rules.dungeon.travel import in_danger, is_harmless
from integer_spell.rules.engine.casting import casting_of, field_caster
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.engine.price import strongest_affordable
from integer_spell.rules.state.commands import Cast, Rest
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.units import Hero
from integer_spell.rules.vocabulary import ELEMENTS

_HARMLESS = {*ELEMENTS, "heal", "heat_resistance", "cold_resistance", "purify"}
_MOST_RESTS = 24
# The share of MP that a rest keeps for whatever cuts it short, and the share of HP that cannot wait.
_RESERVE, _NEAR_FALLING = Fraction(2, 3), Fraction(1, 4)


def wounded(context: Context) -> list[Hero]:
    """The worst hurt first."""
    hurt = (hero for hero in context.run.party.heroes if hero.hp < hero.max_hp)
    return sorted(hurt, key=lambda hero: hero.hp / hero.max_hp)


def harmless_heals(context: Context) -> Iterator[Cast]:
    """Those in slots, and then one discovered integer for each other set of effects."""
    book = context.run.book
    slotted = [
        (Cast(1, slot=slot), {*book.known(spell.integer), spell.kept} - {""})
        for slot, spell in enumerate(book.slots)
        if spell and book.known(spell.integer)
    ]
    by_effects = {page.effects: integer for integer, page in book.pages.items()}
    ad_lib = [(Cast(1, entry=str(integer)), set(effects)) for effects, integer in by_effects.items()]
    return (cast for cast, effects in (*slotted, *ad_lib) if "heal" in effects and effects <= _HARMLESS)


def hp_gained(context: Context, cast: Cast, hero: Hero) -> int:
    """As far as the pair know. 0 if the cast would be refused, or would cost anyone HP."""
    preview = Preview(context)
    try:
        cast_in_field(preview, replace(cast, target=hero.id))
    except Refused:
        return 0
    if any(preview.twin(each).hp < each.hp for each in context.run.party.heroes):
        return 0
    return preview.twin(hero).hp - hero.hp


def enough_to_heal(context: Context, cast: Cast, hero: Hero, reserve: Fraction = Fraction(0)) -> int:
    """The least strength that does as much as the caster could, and leaves them `reserve` of their MP."""
    caster = field_caster(context, cast)
    most = max(1, strongest_affordable(context, caster, cast.slot is None))

    def cost(strength: int) -> int:
        return casting_of(context, caster, replace(cast, strength=strength)).cost

    if reserve:
        most = max(1, bisect_right(range(1, most + 1), _spare_mp(caster, reserve), key=cost))

    def gain(strength: int) -> int:
        return hp_gained(context, replace(cast, strength=strength), hero)

    return 1 + bisect_left(range(1, most), gain(most), key=gain)


def _spare_mp(caster: Hero, reserve: Fraction) -> int:
    return caster.mp - ceil(caster.max_mp * reserve)


def best_heal(context: Context, hero: Hero, reserve: Fraction = Fraction(0)) -> Cast | None:
    """The one that heals most, and of those the cheapest, from whoever has more MP."""
    options = []
    for caster in (each for each in context.run.party.heroes if not each.down):
        for heal in harmless_heals(context):
            cast = replace(heal, caster=caster.role, target=hero.id)
            cast = replace(cast, strength=enough_to_heal(context, cast, hero, reserve))
            if gain := hp_gained(context, cast, hero):
                cost = casting_of(context, caster, cast).cost
                # Resting can add nothing to full MP, so the weakest cast is then always allowed.
                if not reserve or cost <= _spare_mp(caster, reserve) or caster.mp == caster.max_mp:
                    options.append(((gain, -cost, caster.mp), cast))
    return max(options, key=lambda option: option[0])[1] if options else None


def heals(context: Context) -> Iterator[Cast]:
    """One for each who is hurt, and more if its caster runs dry. Send each before asking for the next."""
    for hero in wounded(context):
        for _ in context.run.party.heroes:
            if hero.hp < hero.max_hp and (heal := best_heal(context, hero)):
                yield heal


def _sparing_heals(context: Context) -> Iterator[Cast]:
    """Only one who is near falling is healed before MP is full, or out of the reserve."""
    party = context.run.party
    is_rested = party.has_full_mp
    for hero in wounded(context):
        for _ in party.heroes:
            is_urgent = hero.hp <= hero.max_hp * _NEAR_FALLING
            is_due = is_urgent or (is_rested and hero.hp < hero.max_hp)
            if is_due and (heal := best_heal(context, hero, Fraction(0) if is_urgent else _RESERVE)):
                yield heal


def recovery(context: Context) -> Iterator[Cast | Rest]:
    """Rests and heals by turns, until the pair are whole, can do no more, or have company."""
    run = context.run
    wanderers, known = run.floor.wanderers_come, _awake_in_sight(context)
    for command in _heals_and_rests(context):
        has_company = run.floor.wanderers_come > wanderers or _awake_in_sight(context) - known
        if has_company or in_danger(context):
            return
        yield command


def _heals_and_rests(context: Context) -> Iterator[Cast | Rest]:
    party, floor, last_rest = context.run.party, context.run.floor, 0
    for _ in range(_MOST_RESTS):
        yield from _sparing_heals(context)
        # Whether another such rest is worth a wanderer is for the player to say, by asking again.
        if party.has_full_mp or 0 < (steps_until_wanderer(context) or 0) <= last_rest:
            return
        first_step = floor.steps
        yield Rest()
        last_rest = floor.steps - first_step
        if not party.has_full_mp:  # It was cut short.
            return


def _awake_in_sight(context: Context) -> set[int]:
    return {monster.id for monster in visible_monsters(context) if not is_harmless(monster)}
