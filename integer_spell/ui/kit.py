"""Everything that a view is made of, in one import."""

from integer_spell.ui import theme
from integer_spell.ui.animation import ease_out
from integer_spell.ui.geometry import CANVAS, PAGE, Box
from integer_spell.ui.input.actions import DIRECTIONS, SLOT_ACTIONS, Action
from integer_spell.ui.overlays.dialogs import Confirm, Dialog, Pick, Prompt
from integer_spell.ui.pictures import has_picture, picture
from integer_spell.ui.render.painter import Painter, Picture
from integer_spell.ui.screen import Screen
from integer_spell.ui.sigil import sigil
from integer_spell.ui.text.spans import Span, Text
from integer_spell.ui.widgets.bar import Bar
from integer_spell.ui.widgets.base import Tip, Widget
from integer_spell.ui.widgets.button import Button, Hotspot
from integer_spell.ui.widgets.icon import Backdrop, Icon, Raster
from integer_spell.ui.widgets.label import Label
from integer_spell.ui.widgets.menu import Menu, Row
from integer_spell.ui.widgets.panel import Fill, Panel
from integer_spell.ui.widgets.scroll_text import ScrollText
from integer_spell.ui.widgets.sigil import Sigil
from integer_spell.ui.widgets.stepper import Choice, Stepper
from integer_spell.ui.widgets.tabs import Tabs
from integer_spell.ui.widgets.text_field import TextField

__all__ = [
    "CANVAS", "DIRECTIONS", "PAGE", "SLOT_ACTIONS", "Action", "Backdrop", "Bar", "Box", "Button",
    "Choice", "Confirm", "Dialog", "Fill", "Hotspot", "Icon", "Label", "Menu", "Painter", "Panel",
    "Pick", "Picture", "Prompt", "Raster", "Row", "Screen", "ScrollText", "Sigil", "Span", "Stepper",
    "Tabs", "Text", "TextField", "Tip", "Widget", "ease_out", "has_picture", "picture", "sigil", "theme",
]  # fmt: skip
