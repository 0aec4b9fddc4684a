"""Describes a unit or an item, from what the pair have discovered."""

from collections.abc import Iterator
from fractions import Fraction

from integer_spell.content.locale import Translator
from integer_spell.content.wording import requirement_text, signed
from integer_spell.rules.battle.appraisal import blows_to_fall
from integer_spell.rules.battle.intents import announces
from integer_spell.rules.battle.threats import threat_of
from integer_spell.rules.engine.bestiary import has_hidden_nature, known_resistances
from integer_spell.rules.engine.holding import is_guarding
from integer_spell.rules.engine.powers import statuses_of
from integer_spell.rules.engine.questions import ability_of
from integer_spell.rules.engine.sizing import resistance
from integer_spell.rules.state.units import GUEST, Monster, Unit
from integer_spell.rules.vocabulary import ELEMENTS
from integer_spell.ui.kit import theme
from integer_spell.ui.screens.battle.clues import crack_text
from integer_spell.ui.screens.battle.intent_words import threat_text
from integer_spell.ui.screens.battle.roster import Roster
from integer_spell.ui.screens.battle.statuses import status_text
from integer_spell.ui.shared.log_line import LogLine
from integer_spell.ui.shared.nemesis import holding_text
from integer_spell.ui.shared.words import (
    effects_text,
    item_amounts_text,
    signed_percent,
)


def note(tr: Translator, key: str, colour: theme.Colour = theme.TEXT, /, **values: object) -> LogLine:
    return LogLine(tr(f"battle.look.{key}", **values), colour)


class Look:
    def __init__(self, roster: Roster, tr: Translator) -> None:
        self._roster, self._tr, self._context = roster, tr, roster.context

    def unit(self, unit: Unit) -> Iterator[LogLine]:
        tr, context = self._tr, self._context
        stats = tr(
            "battle.look.stats", hp=signed(unit.hp), max_hp=unit.max_hp, ability=ability_of(context, unit),
            rank=tr(f"battle.rank.{unit.rank}"), reach=unit.reach,
        )  # fmt: skip
        yield LogLine(self._roster.name(tr, unit.id), theme.GOLD, stats)
        if isinstance(unit, Monster):
            if holding := holding_text(tr, context, unit):
                yield LogLine(holding, theme.PINK)
            yield LogLine(tr.description(context.row(unit)), theme.PARCHMENT)
            yield from self._ways(unit)
        elif unit.id == GUEST:
            yield LogLine(tr("guest.about"), theme.ICE)
        elif unit.is_beyond_raising:
            yield LogLine(tr("battle.spent_about", name=self._roster.name(tr, unit.id)), theme.BAD)
        if unit.ward:
            yield note(tr, "ward", theme.PINK, ward=requirement_text(tr, unit.ward))
            if crack := crack_text(tr, self._roster.masked(), unit):
                yield LogLine(crack, theme.GOLD)
        yield from self.resistances_and_threat(unit)
        if isinstance(unit, Monster):
            lore = context.run.bestiary.get(unit.tag)
            spells = tr.listed(map(signed, lore.spells if lore else ()))
            yield note(tr, "spells" if spells else "no_spells", spells=spells)
        for row, held in statuses_of(context.content, unit):
            yield LogLine(status_text(tr, row, held), theme.MUTED)

    def _ways(self, monster: Monster) -> Iterator[LogLine]:
        tr, masked = self._tr, self._roster.masked()
        if not monster.down:
            yield note(tr, "next", plan=threat_text(self._roster, tr, threat_of(masked, monster)))
        if has_hidden_nature(masked, monster):
            yield LogLine(tr("battle.nature.unseen"), theme.MUTED)
        elif row := masked.content.powers.get(masked.row(monster).nature):
            yield note(tr, "nature", theme.AMBER, nature=tr.name(row), about=tr.description(row))
            if row.kind == "game":
                yield LogLine(tr("battle.game.rules"), theme.AMBER)

    def item(self, item_id: str) -> Iterator[LogLine]:
        tr, content = self._tr, self._context.content
        row = content.items[item_id]
        yield LogLine(tr.name(row), theme.GOLD, effects_text(tr, content, (*row.elements, *row.traits)))
        if amounts := item_amounts_text(tr, row):
            yield LogLine(amounts)
        yield LogLine(tr.description(row), theme.PARCHMENT)

    def resistances_and_threat(self, unit: Unit) -> Iterator[LogLine]:
        tr, context = self._tr, self._context
        masked = self._roster.masked()
        tried = known_resistances(context, unit.tag) if isinstance(unit, Monster) else ELEMENTS
        known = {element: resistance(masked, masked.twin(unit), element) for element in tried}
        parts = []
        for element in ELEMENTS:
            part = known.get(element)
            key = "unknown" if part is None else "weak" if part < 0 else "known"
            name = tr.name(context.content.effects[element])
            parts.append(tr(f"battle.look.{key}", element=name, part=signed_percent(part or Fraction(0))))
        yield note(
            tr, "resistances_guarded" if is_guarding(context, unit) else "resistances", parts=tr.listed(parts)
        )
        if isinstance(unit, Monster) and not unit.down and not announces(context.row(unit)):
            hero = context.standing("party")[0]
            name = self._roster.name(tr, hero.id)
            blows = blows_to_fall(context, unit, hero)
            yield note(tr, "blows", theme.BAD if blows <= 3 else theme.TEXT, name=name, count=blows)
