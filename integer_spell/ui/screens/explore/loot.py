"""What has just been found, and what lies unworn in the pack though it is better than what is worn."""

from collections import Counter
from collections.abc import Iterator, Sequence

from integer_spell.content.locale import Translator
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.dungeon import FloorEntered, Found, Stepped
from integer_spell.ui.base import theme
from integer_spell.ui.screens.explore.facts import Description, Fact
from integer_spell.ui.shared.borne import borne_rule
from integer_spell.ui.shared.finds import count_text, found_picture, found_row, gathered
from integer_spell.ui.shared.fitting import MARKS, Fitting, best_fitting, spare_armaments
from integer_spell.ui.shared.floor.memory import FloorMemory
from integer_spell.ui.shared.words import item_amounts_text

_STEPS_ON_SHOW = 12
_MOST_OTHERS = 3


class Loot:
    def __init__(self, memory: FloorMemory) -> None:
        self._memory = memory
        self.card: Description | None = None
        # What the wear key would put on.
        self.offer: Fitting | None = None
        self.finds: list[Found] = []
        self._steps_left = 0
        self._shown_for: object = None

    def follow(self, tr: Translator, context: Context, events: Sequence[Event]) -> None:
        party, kinds = context.run.party, Counter(map(type, events))
        self._steps_left -= kinds[Stepped]
        if kinds[Found]:
            self.finds, self._steps_left = gathered(events), _STEPS_ON_SHOW
        elif kinds[FloorEntered] or self._steps_left <= 0:
            self.finds = []
        self.finds = [each for each in self.finds if each.kind != "armament" or each.id in party.armaments]
        wardrobe = [(hero.name, hero.max_hp, hero.max_mp, *hero.gear.values()) for hero in party.pair]
        memory = self._memory
        memory.declined -= {each.id for each in self.finds}
        memory.declined &= set(party.armaments)
        state = (tr, tuple(self.finds), wardrobe, frozenset(memory.declined), *party.armaments)
        if state != self._shown_for:
            self._shown_for = state
            self._describe(tr, context)
        if self.offer:
            memory.offered.add(self.offer.armament.id)

    @property
    def is_fresh(self) -> bool:
        """Whether the pair still stand where they found it."""
        return bool(self.finds) and self._steps_left == _STEPS_ON_SHOW

    def forget(self, armament: str) -> None:
        self.finds = [each for each in self.finds if each.id != armament]

    def _describe(self, tr: Translator, context: Context) -> None:
        first = self.finds[0] if self.finds else None
        if first and first.kind == "armament":
            fitting = best_fitting(tr, context, context.content.armaments[first.id])
            self.offer = fitting if fitting.verdict in ("better", "trade") else None
            self.card = self._card(tr, context, tuple(_fitting_facts(tr, context, fitting)))
            return
        spare = (row for row in spare_armaments(context) if row.id not in self._memory.declined)
        fittings = (best_fitting(tr, context, row) for row in spare)
        self.offer = offer = next((each for each in fittings if each.verdict == "better"), None)
        if first:
            self.card = self._card(tr, context, tuple(_supply_facts(tr, context, first)))
        else:
            self.card = None
        if offer:
            title, picture = tr("loot.unworn", thing=tr.name(offer.armament)), f"armament/{offer.armament.id}"
            facts = tuple(_fitting_facts(tr, context, offer))
            if self.card:  # The wear key works now too, so what it would change must be in view.
                self.card = self.card._replace(facts=(*self.card.facts, Fact(title, theme.GOLD), *facts[1:]))
            else:
                self.card = Description(title, picture, facts)

    def _card(self, tr: Translator, context: Context, facts: tuple[Fact, ...]) -> Description:
        first, *rest = self.finds
        others = [Fact(_name(tr, context, each), theme.GOLD, found_picture(each)) for each in rest]
        title = tr("loot.found", thing=_name(tr, context, first))
        return Description(title, found_picture(first), (*facts, *others[:_MOST_OTHERS]))


def wearing_text(tr: Translator, offer: Fitting) -> str:
    return tr("loot.put_on", thing=tr.name(offer.armament), name=offer.hero.name)


def _name(tr: Translator, context: Context, found: Found) -> str:
    row = found_row(context.content, found)
    return (tr.name(row) if row else tr("explore.thing.key.name")) + count_text(found)


def _supply_facts(tr: Translator, context: Context, found: Found) -> Iterator[Fact]:
    row = found_row(context.content, found)
    about = tr.description(row) if row else tr("explore.thing.key.about")
    if about:
        yield Fact(about, theme.MUTED)
    if found.kind == "ingredient":
        yield Fact(tr("party.pantry_tip"))
    if found.kind == "item" and (amounts := item_amounts_text(tr, context.content.items[found.id])):
        yield Fact(amounts)


def _fitting_facts(tr: Translator, context: Context, fitting: Fitting) -> Iterator[Fact]:
    (mark, colour), name = MARKS[fitting.verdict], fitting.hero.name
    worn = tr.name(fitting.worn) if fitting.worn else ""
    against = "itself" if fitting.worn == fitting.armament else fitting.verdict if worn else "nothing"
    yield Fact(f"{mark} {tr(f'loot.against.{against}', worn=worn)}", colour)
    rule = borne_rule(tr, context, fitting.armament.id)
    for change in fitting.changes:
        mark, colour = MARKS[change.verdict]
        text = rule if change.is_theorem and rule else f"{change.name} {change.before} → {change.after}"
        yield Fact(f"{text}\u00a0{mark}", colour, change.icon)
    if fitting.verdict in ("better", "trade"):
        yield Fact(tr("loot.wear_on", name=name), action="wear")
