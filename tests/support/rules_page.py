"""Rewrites the figures and tables of docs/rules.md from assets/tables/: `python -m tests.support.rules_page`.

A figure is a link such as [25%][will] or [yes][fled_foes_recover], named after its row of tuning.csv.
A table lies between <!-- its name --> and <!-- end -->.
"""

import re
from pathlib import Path

from integer_spell.content.library import load_content
from integer_spell.content.locale import Translator
from integer_spell.content.wording import condition_text, decimal_text
from integer_spell.rules.engine.law import law_of
from integer_spell.rules.engine.powers import ready
from integer_spell.rules.mechanics.table import MECHANICS
from integer_spell.rules.tables.theorems import PLACELESS
from integer_spell.rules.vocabulary import ELEMENTS

PAGE = Path(__file__).parents[2] / "docs" / "rules.md"
FIGURE = re.compile(r"\[[0-9a-z._]+(%?)\]\[([a-z_]+)\]")
BLOCK = re.compile(r"<!-- ([a-z]+) -->\n.*?<!-- end -->", re.DOTALL)


def listed(values, between=", "):
    return between.join(map(str, values))


def resistances(row):
    return listed(
        f"{element} {decimal_text(part)}" for element in ELEMENTS if (part := getattr(row, element))
    )


def laws(content):
    tr, tower, below = Translator("en"), law_of(content, "tower"), law_of(content, "underground")

    def cell(law, effect):
        words = listed((condition_text(tr, condition) for condition in law.conditions[effect]), " and ")
        return f"{words.split(' (')[0]}: {listed(law.examples(effect)[:3])}"

    yield "Effect", "In the Tower, a number that", "In the Underground, a number that"
    for effect in tower.conditions:
        yield f"`{effect}`", cell(tower, effect), cell(below, effect)


def chains(content):
    yield "Chain", "First action", "Second action", "Effect", "Share"
    for row in content.chains.values():
        effect = f"`{row.effect}` {row.element or ''}"
        yield row.name_en, listed(row.first, " + "), listed(row.second, " + "), effect, decimal_text(row.size)


def wards(content):
    yield "Condition", "From depth", "Has an odd answer up to"
    for row in content.wards.values():
        yield f"`{row.kind}`", row.min_depth, row.largest


def regions(content):
    yield "Region", "Boss", "Sight", "Monsters notice within", "Ground", "MP return", "Spikes rise every"
    for row in content.regions.values():
        boss, beat = content.monsters[row.boss].name_en, f"{row.spike_beat} steps".replace("1 steps", "step")
        yield (
            row.name_en,
            boss,
            row.sight,
            row.notice,
            row.ground or "",
            f"× {decimal_text(row.mp_return)}",
            beat,
        )


def monsters(content):
    yield "Monster", "Region", "HP", "MP", "Ability", "Strength", "Will", "Rank", "Reach", "Resistances"
    for row in content.monsters.values():
        stats = row.hp, row.mp, row.ability, row.strength, row.will, row.rank, row.reach
        yield row.name_en, row.region, *stats, resistances(row)


def inborn(content, kind):
    """Each monster that has a power of that kind, with the power."""
    pairs = ((row, content.powers[row.nature]) for row in content.monsters.values() if row.nature)
    return [(row, power) for row, power in pairs if power.kind == kind]


def natures(content):
    yield "Monster", "Nature", "Rule", "Concerns the integer"
    for row, power in inborn(content, "nature"):
        is_puzzle = "yes" if MECHANICS[power.mechanic].is_puzzle else ""
        yield row.name_en, f"{power.name_en} (`{power.id}`)", power.description_en, is_puzzle


def games(content):
    yield "Boss", "Phases", "Game", "Rule", "Damage while shut", "Damage of a solution"
    for row, power in inborn(content, "game"):
        numbers = ready(power, content.tuning)
        shares = (f"× {decimal_text(share)}" for share in (numbers.amount, numbers.amount2))
        yield row.name_en, row.phases, f"{power.name_en} (`{power.id}`)", power.description_en, *shares


def moves(content):
    yield "Monster", "Move", "Kind", "Size", "Aim", "When", "Weight", "Cooldown"
    for row in content.moves.values():
        what = content.monsters[row.calls].name_en if row.calls else row.effect or row.gives
        size = f"× {decimal_text(row.size)}" if row.kind in ("blow", "spell") else ""
        aim = "" if row.aim == "any" else row.aim
        when = (row.when != "always" and row.when, row.from_phase > 1 and f"from phase {row.from_phase}")
        yield (
            content.monsters[row.monster].name_en, row.name_en, listed(filter(None, (row.kind, what)), ": "),
            size, aim, listed(filter(None, when)).replace("_", " "), row.weight, row.cooldown or "",
        )  # fmt: skip


def encounters(content):
    yield "Encounter", "Region", "Band, leader first", "From depth", "Weight"
    for row in content.encounters.values():
        band = listed(content.monsters[member].name_en for member in row.members)
        yield f"`{row.id}`", row.region, band, row.min_depth, row.weight


def theorem_rule(row):
    """Its condition and its reward, by the names that docs/tables.md explains."""
    when = (
        f"`{row.when}`",
        listed(row.rolls, "/"),
        row.divisor and f"by {row.divisor}",
        row.least and f"from {row.least}",
        row.effect,
    )
    amounts = (decimal_text(amount) for amount in (row.amount, row.amount2) if amount is not None)
    prices = (
        f"{name} price {decimal_text(share)}"
        for name, share in (("HP", row.hp_price), ("MP", row.mp_price))
        if share
    )
    return listed(filter(None, when), " "), f"`{row.reward}` " + listed(
        filter(None, (*amounts, row.gives, *prices))
    )


def theorems(content):
    yield "Theorem", "Family", "Condition", "Reward", "Study counts", "From depth"
    for row in content.theorems.values():
        if row.family not in PLACELESS:
            yield row.name_en, row.family, *theorem_rule(row), row.study, row.min_depth


def items(content):
    yield "Item", "Elements and traits", "Strength", "MP restored", "Damage each turn", "From depth"
    for row in content.items.values():
        amounts = (amount or "" for amount in (row.power, row.mp, row.dot))
        yield row.name_en, listed((*row.elements, *row.traits)), *amounts, row.min_depth


def armaments(content):
    yield (
        "Armament",
        "Slot",
        "HP",
        "MP",
        "Ability",
        "Reach",
        "Resistances",
        "Inscription",
        "Theorem",
        "From depth",
    )
    for row in content.armaments.values():
        bonuses = (f"{bonus:+}" if bonus else "" for bonus in (row.hp, row.mp, row.ability))
        reach = row.reach if row.reach > 1 else ""
        inscription = "" if row.inscription is None else f"{row.inscription} at strength {row.power}"
        yield (
            row.name_en,
            row.slot.replace("_", " "),
            *bonuses,
            reach,
            resistances(row),
            inscription,
            listed(theorem_rule(content.theorems[row.theorem]), ": ") if row.theorem else "",
            row.min_depth,
        )


def gifts(content):
    yield "Gift", "Gives"
    for row in content.gifts.values():
        yield row.name_en, row.description_en


def schools(content):
    yield "School", "Theorem", "Spells", "The master's armaments", "Rule"
    for row in content.schools.values():
        armaments = listed(content.armaments[name].name_en for name in row.armaments)
        yield (
            row.name_en,
            content.theorems[row.theorem].name_en,
            listed(row.spells),
            armaments,
            row.description_en,
        )


def rigours(content):
    yield "Step", "Hardship", "Sets"
    for step, row in enumerate(content.rigours.values(), 1):
        yield step, f"{row.name_en}. {row.description_en}", f"`{row.setting}` to {decimal_text(row.value)}"


TABLES = {
    table.__name__: table
    for table in (
        laws, chains, wards, regions, monsters, natures, games, moves, encounters, theorems, items, armaments,
        gifts, schools, rigours,
    )
}  # fmt: skip


def rewritten(page, content):
    def figure(match):
        percent, name = match.groups()
        value = getattr(content.tuning, name)
        if isinstance(value, bool):
            value = "yes" if value else "no"
        text = value if isinstance(value, str) else decimal_text(value * (100 if percent else 1))
        return f"[{text}{percent}][{name}]"

    def block(match):
        if match[1] == "links":
            names = sorted({name for _, name in FIGURE.findall(page)})
            lines = ["", *(f'[{name}]: ../assets/tables/tuning.csv "{name}"' for name in names)]
        else:
            header, *rows = TABLES[match[1]](content)
            lines = ["", *(f"| {listed(row, ' | ')} |" for row in (header, ["---"] * len(header), *rows))]
        return "\n".join([f"<!-- {match[1]} -->", *lines, "", "<!-- end -->"])

    return BLOCK.sub(block, FIGURE.sub(figure, page))


if __name__ == "__main__":
    PAGE.write_text(rewritten(PAGE.read_text(encoding="utf-8"), load_content()), encoding="utf-8")
