"""What screens are made of. The parts used most are gathered here, for one import."""

from integer_spell.ui.base import theme
from integer_spell.ui.base.animation import ease_out
from integer_spell.ui.base.geometry import CANVAS, PAGE, Box
from integer_spell.ui.base.pictures import has_picture, picture
from integer_spell.ui.base.sigil import sigil
from integer_spell.ui.base.text.spans import Span, Text
from integer_spell.ui.input.actions import DIRECTIONS, SLOT_ACTIONS, InputAction
from integer_spell.ui.kit.overlays.dialogs import Confirm, Dialog, Pick, Prompt
from integer_spell.ui.kit.screen import Screen
from integer_spell.ui.kit.widgets.bar import Bar
from integer_spell.ui.kit.widgets.base import Tip, Widget
from integer_spell.ui.kit.widgets.button import Button, Hotspot
from integer_spell.ui.kit.widgets.icon import Backdrop, Icon, Raster
from integer_spell.ui.kit.widgets.label import Label
from integer_spell.ui.kit.widgets.menu import Menu, Row
from integer_spell.ui.kit.widgets.panel import Fill, Panel
from integer_spell.ui.kit.widgets.scroll_text import ScrollText
from integer_spell.ui.kit.widgets.sigil import Sigil
from integer_spell.ui.kit.widgets.stepper import Choice, Stepper
from integer_spell.ui.kit.widgets.tabs import Tabs
from integer_spell.ui.kit.widgets.text_field import TextField
from integer_spell.ui.render.painter import Painter, Picture

__all__ = [
    "CANVAS", "DIRECTIONS", "PAGE", "SLOT_ACTIONS", "Backdrop", "Bar", "Box", "Button", "Choice", "Confirm",
    "Dialog", "Fill", "Hotspot", "Icon", "InputAction", "Label", "Menu", "Painter", "Panel", "Pick",
    "Picture", "Prompt", "Raster", "Row", "Screen", "ScrollText", "Sigil", "Span", "Stepper", "Tabs",
    "Text", "TextField", "Tip", "Widget", "ease_out", "has_picture", "picture", "sigil", "theme",
]  # fmt: skip
