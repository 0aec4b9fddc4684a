"""Rewrites the figures and tables of docs/rules.md from assets/tables/: `python -m tests.support.rules_page`.

A figure is a link such as [25%][will], named after its row of tuning.csv. A table lies between
<!-- its name --> and <!-- end -->.
"""

import re
from pathlib import Path

from integer_spell.content.library import load_content
from integer_spell.content.locale import Translator
from integer_spell.content.wording import condition_text, decimal_text
from integer_spell.rules.engine.law import law_of
from integer_spell.rules.vocabulary import ELEMENTS

PAGE = Path(__file__).parents[2] / "docs" / "rules.md"
FIGURE = re.compile(r"\[[0-9.]+(%?)\]\[([a-z_]+)\]")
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
    yield "Monster", "Region", "HP", "MP", "Ability", "Rank", "Behaviour", "Resistances", "Spells, by phase"
    for row in content.monsters.values():
        spells = listed(map(listed, filter(None, (row.spells, row.phase2_spells, row.phase3_spells))), " / ")
        stats = row.hp, row.mp, row.ability, row.rank
        yield row.name_en, row.region, *stats, row.behaviour, resistances(row), spells


def items(content):
    yield "Item", "Elements and traits", "Strength", "MP restored", "Damage each turn", "From depth"
    for row in content.items.values():
        amounts = (amount or "" for amount in (row.power, row.mp, row.dot))
        yield row.name_en, listed((*row.elements, *row.traits)), *amounts, row.min_depth


def armaments(content):
    yield "Armament", "Slot", "HP", "MP", "Ability", "Reach", "Resistances", "Inscription", "From depth"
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
            row.min_depth,
        )


TABLES = {table.__name__: table for table in (laws, chains, wards, regions, monsters, items, armaments)}


def rewritten(page, content):
    def figure(match):
        percent, name = match.groups()
        return f"[{decimal_text(getattr(content.tuning, name) * (100 if percent else 1))}{percent}][{name}]"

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
