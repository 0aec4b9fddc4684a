"""Writes the measured part of docs/balance.md, and its two plots."""

import re
from collections import Counter
from pathlib import Path
from statistics import median

from matplotlib.figure import Figure

DOCS = Path(__file__).resolve().parents[2] / "docs"
BLOCK = re.compile(r"(<!-- measured -->\n).*(<!-- /measured -->)", re.DOTALL)
BLUE, GOLD = "#2f74b5", "#f2a93b"


def plot_depths(measured):
    figure = Figure(figsize=(11, 6), layout="constrained")
    for axes, (dungeon, found) in zip(
        figure.subplots(1, len(measured), sharex=True), measured.items(), strict=True
    ):
        depths = {policy: [run.depth for run in runs] for policy, runs in found["results"].items()}
        order = sorted(depths, key=lambda policy: median(depths[policy]))
        style = {
            "patch_artist": True,
            "boxprops": {"facecolor": BLUE},
            "medianprops": {"color": GOLD, "lw": 3},
        }
        axes.boxplot(
            [depths[policy] for policy in order], tick_labels=order, orientation="horizontal", **style
        )
        axes.set(title=dungeon, xlabel="depth reached")
    figure.savefig(DOCS / "images" / "balance-depths.png", dpi=80)


def plot_deaths(measured):
    figure = Figure(figsize=(11, 3.5), layout="constrained")
    for axes, (dungeon, found) in zip(
        figure.subplots(1, len(measured), sharey=True), measured.items(), strict=True
    ):
        for policy, colour, shift in (("beginner", GOLD, -0.2), ("skilled", BLUE, 0.2)):
            deaths = Counter(run.depth for run in found["results"][policy])
            axes.bar([depth + shift for depth in deaths], deaths.values(), 0.6, color=colour, label=policy)
        axes.set(title=dungeon, xlabel="floor", ylabel="wipes")
        axes.legend()
    figure.savefig(DOCS / "images" / "balance-deaths.png", dpi=80)


def table(header, rows):
    return "\n".join("| " + " | ".join(row) + " |" for row in [header, ["---"] * len(header), *rows])


def write_page(measured, verdicts, options):
    dungeons = [dungeon.capitalize() for dungeon in measured]
    targets = [
        [row[0][0], *(figure if met else f"**{figure}: missed**" for _, figure, met in row)]
        for row in zip(*verdicts.values(), strict=True)
    ]
    policies = dict.fromkeys(policy for found in measured.values() for policy in found["results"])

    def medians(runs):
        return (
            f"{median(run.depth for run in runs):g} / {median(run.score for run in runs):,.0f}"
            if runs
            else "–"
        )

    rows = [
        [f"`{name}`", *(medians(found["results"].get(name)) for found in measured.values())]
        for name in policies
    ]
    sets = " and ".join(str(found["sets"]) for found in measured.values())
    text = "\n\n".join(
        [
            f"In each dungeon, over {options.seeds} seeds. Handicaps, schools, rigour and exploits play "
            f"the first {options.varied_seeds}, and one-note rivals and farmers the first "
            f"{options.minor_seeds}. A ± is one standard error.",
            table(["Target", *dungeons], targets),
            f"The search for the best `spam:N` covered {sets} sets of effects.",
            table(["Median depth / score", *dungeons], rows),
        ]
    )
    page = DOCS / "balance.md"
    filled = BLOCK.sub(lambda block: f"{block[1]}{text}\n{block[2]}", page.read_text(encoding="utf-8"))
    page.write_text(filled, encoding="utf-8")
    plot_depths(measured)
    plot_deaths(measured)
    return text
