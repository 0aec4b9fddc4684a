"""The apprentice's bond as a meter, and their gift."""

from integer_spell.content.locale import Translator
from integer_spell.rules.state.events.party import BondChanged
from integer_spell.rules.state.party import CLOSENESS, HIGHEST_FEELING, Party
from integer_spell.rules.tables.line import GiftRow
from integer_spell.ui.kit import Bar, Box, Icon, Widget, has_picture, theme


def gift_icon(gift: GiftRow) -> str:
    return key if has_picture(key := f"gift/{gift.icon or gift.id}") else "icon/star"


def bond_gain_text(tr: Translator, event: BondChanged) -> str:
    """Such as "Bond +2 for good advice taken, now 24"."""
    return tr("bond.gain", change=event.change, why=tr(f"bond.for.{event.earned_by}"), bond=event.bond)


class BondMeter(Widget):
    """A heart that fills by steps, beside a gauge that names the step."""

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        heart, gauge = box.cut_left(box.height, gap=4)
        self._heart = self.add(Icon(heart, scale=1 if box.height < 28 else 2))
        self._bar = self.add(Bar(gauge, colour=theme.RED))

    def show(self, party: Party) -> None:
        tr = self.host.tr
        self._heart.picture = f"bond/{party.closeness}"
        self._bar.label = tr("bond.label", step=tr(f"bond.step.{party.closeness}"))
        self._bar.set(party.bond, HIGHEST_FEELING)
        ahead = [(least, step) for least, step in CLOSENESS if least > party.bond]
        next_step = [tr("bond.next", step=tr(f"bond.step.{step}"), bond=least) for least, step in ahead[-1:]]
        self._bar.tooltip = "\n".join([tr("bond.tip"), *next_step])
