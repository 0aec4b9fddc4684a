"""The questions that come before an item is used, or anything is melted down."""

from functools import partial

from integer_spell.content.wording import signed
from integer_spell.rules.engine.aftereffects import is_harmful
from integer_spell.rules.engine.ink import melting_value
from integer_spell.rules.engine.targets import item_targets
from integer_spell.rules.state.commands import Melt, UseItem
from integer_spell.rules.state.events.magic import HpChanged, MpChanged
from integer_spell.rules.state.units import Hero
from integer_spell.rules.tables.rows import ItemRow
from integer_spell.ui.kit import Confirm, Pick, Row
from integer_spell.ui.screens.party.base import PartyTab
from integer_spell.ui.shared.borne import borne_rule
from integer_spell.ui.shared.portraits import portrait_of
from integer_spell.ui.shared.words import change_text


def offer_use(tab: PartyTab, row: ItemRow) -> None:
    screen, tr, ask = tab.screen, tab.screen.tr, partial(_ask_whom, tab, row)
    if is_harmful(screen.game, row.traits) or row.dot:
        screen.open(
            Confirm(tr("party.harmful", item=tr.name(row)), ask, yes=tr("party.use_anyway"), risky=True)
        )
    else:
        ask()


def _ask_whom(tab: PartyTab, row: ItemRow) -> None:
    screen, tr = tab.screen, tab.screen.tr
    allowed = item_targets(screen.game, screen.game.standing("party")[0], row.id)

    def row_of(hero: Hero) -> Row:
        vitals = tr("party.vitals", hp=signed(hero.hp), max_hp=hero.max_hp, mp=hero.mp, max_mp=hero.max_mp)
        why_not, face = (
            "" if hero in allowed else tr("refusal.target_down"),
            portrait_of(screen.run.party, hero),
        )
        return Row(hero.name, hero.id, icon=face, note=vitals, enabled=not why_not, tooltip=why_not)

    rows = [row_of(hero) for hero in screen.run.party.heroes]
    pick = Pick(tr("party.on_whom", item=tr.name(row)), rows, partial(_use, tab, row), width=600)
    screen.open(pick)
    neediest = min(allowed, key=lambda u: u.hp / u.max_hp if "heal" in row.traits else u.mp / u.max_mp)
    pick.menu.select(neediest.id)


def _use(tab: PartyTab, row: ItemRow, target: int) -> None:
    screen, tr = tab.screen, tab.screen.tr
    if (events := tab.send(UseItem(row.id, target))) is None:
        return
    screen.sound.play("item")
    gauges = {HpChanged: tr("party.stat.max_hp"), MpChanged: tr("party.stat.max_mp")}
    changes = [
        f"{gauges[type(event)]} {change_text(event.change)}"
        for event in events
        if isinstance(event, HpChanged | MpChanged) and event.unit == target
    ]
    name = next(hero.name for hero in screen.run.party.heroes if hero.id == target)
    screen.toast("  ".join([tr("party.used", item=tr.name(row), name=name), *changes]))


def offer_melting(tab: PartyTab, thing: str, name: str) -> None:
    screen, tr, party = tab.screen, tab.screen.tr, tab.screen.run.party

    def melt() -> None:
        before = party.ink
        if tab.send(Melt(thing)) is not None:
            screen.sound.play("item")
            screen.toast(tr("ink.melt.done", thing=name, before=before, ink=party.ink))

    lines = [tr("ink.melt.sure", thing=name, value=melting_value(screen.game, thing))]
    if rule := borne_rule(tr, screen.game, thing):
        lines.append(tr("ink.melt.theorem", rule=rule))
    screen.open(Confirm("\n".join(lines), melt, yes=tr("ink.melt.yes"), risky=True))
