"""Pictures and words for schools, steps of rigour, and what a feat opens."""

from collections.abc import Sequence

from integer_spell.content.locale import Translator
from integer_spell.rules.state.units import GROWN
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.feats import FeatRow
from integer_spell.rules.tables.line import SchoolRow
from integer_spell.ui.base.pictures import has_picture
from integer_spell.ui.shared.portraits import portrait_key


def founder_portrait(school: SchoolRow) -> str:
    return portrait_key(school.look, GROWN)


def school_emblem(school: SchoolRow) -> str:
    """A player's own school has none, and shows a medal."""
    return key if has_picture(key := f"school/{school.id}") else "feat/theorem"


def rigour_icon(step: int) -> str:
    return key if has_picture(key := f"rigour/{step}") else "icon/danger"


def feat_icon(feat: FeatRow) -> str:
    return f"feat/{feat.badge}"


def opened_text(tr: Translator, content: Content, feats: Sequence[FeatRow]) -> str:
    """The schools that they open, and then the theorems. Empty if they open nothing."""
    schools = [tr.name(content.schools[feat.school]) for feat in feats if feat.school]
    theorems = [tr.name(content.theorems[name]) for feat in feats for name in feat.theorems]
    if theorems:
        schools.append(tr("feats.theorems", count=len(theorems), names=tr.listed(theorems)))
    return tr.listed(schools)
