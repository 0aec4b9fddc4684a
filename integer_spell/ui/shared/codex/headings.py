"""Headings and ruled lines for a parchment page."""

from integer_spell.ui.kit import Box, Fill, Icon, Label, Panel, Widget, theme

NAME = theme.Style(34, serif=True)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def add_heading(page: Widget, box: Box, icon: str, name: str, about: str) -> Box:
    """Add an icon, a name and a description. Returns the box that is left beneath."""
    head, rest = box.cut_top(96, gap=10)
    seal, head = head.cut_left(96, gap=18)
    page.add(Panel(seal, frame="well")).add(Icon(seal.inset(12), icon))
    title, line = head.cut_top(44)
    page.add(Label(title, name, NAME, theme.WINE))
    page.add(Label(line, about, colour=theme.SEPIA))
    return rest


def add_section(page: Widget, box: Box, title: str) -> Box:
    """Add a small title followed by a ruled line. Returns the box that is left beneath."""
    line, rest = box.cut_top(26, gap=4)
    words, rule = line.cut_left(page.font(theme.SMALL).width(title) + 2, gap=10)
    page.add(Label(words, title, theme.SMALL, theme.BROWN))
    page.add(Fill(rule.centred(rule.width, 2), theme.TAN))
    return rest
