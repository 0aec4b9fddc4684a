"""Writes the measured part of docs/speed.md."""

import os
import platform
import re
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

PAGE = Path(__file__).resolve().parents[2] / "docs" / "speed.md"
BLOCK = re.compile(r"(<!-- measured -->\n).*(<!-- /measured -->)", re.DOTALL)


class Row(NamedTuple):
    measure: str
    game: float
    bare: float | None  # Without it, the limit is on the game's own figure.
    unit: str
    limit: float
    note: str = ""

    @property
    def met(self):
        return self.game < self.limit if self.bare is None else self.game / self.bare <= self.limit

    def cells(self):
        verdict = "met" if self.met else "**missed**"
        if self.bare is None:
            return self.measure, self._amount(self.game), "", "", f"< {self.limit} {self.unit}", verdict
        amounts = self._amount(self.game), self._amount(self.bare)
        return self.measure, *amounts, f"{self.game / self.bare:.2f}×", f"≤ {self.limit}×", verdict

    def _amount(self, value):
        return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f} {self.unit}"


def table(rows):
    header = ("Measure", "Game", "Bare scene", "Ratio", "Target", "Result")
    lines = [f"| {' | '.join(cells)} |" for cells in (header, ["---"] * len(header), *map(Row.cells, rows))]
    return "\n".join([*lines, "", *(row.note for row in rows if row.note)]).strip()


def machine():
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"On {len(os.sched_getaffinity(0))} cores of {processor[1] if processor else platform.machine()}, "
        f"with software OpenGL, Python {platform.python_version()} and arcade {version('arcade')}, "
        f"at a load average of {os.getloadavg()[1]:.1f}, the benchmark's own included:"
    )


def write_page(figures):
    text = f"{machine()}\n\n{figures}\n"
    filled = BLOCK.sub(lambda block: block[1] + text + block[2], PAGE.read_text(encoding="utf-8"))
    PAGE.write_text(filled, encoding="utf-8")
