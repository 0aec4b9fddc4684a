"""The tables as a run's school and rigour leave them."""

from itertools import islice

from msgspec.structs import replace

from integer_spell.rules.state.run import Run
from integer_spell.rules.tables.content import Content


def content_for(run: Run, content: Content) -> Content:
    rows = (content.schools.get(run.school), *islice(content.rigours.values(), run.rigour))
    changes = {
        row.setting: type(getattr(content.tuning, row.setting))(row.value)
        for row in rows
        if row and row.setting
    }
    return replace(content, tuning=replace(content.tuning, **changes)) if changes else content
