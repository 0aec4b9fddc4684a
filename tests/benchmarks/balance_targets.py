"""The balance report's targets. Each is its wording, its figure and whether it is met."""

from collections import Counter
from itertools import permutations
from math import sqrt
from statistics import mean, median, stdev

from integer_spell.bots.simulator import shipped_world

ONE_NOTE = ("struggle", "guard", "flee", "random")
WINS = {"skilled": (0.45, 0.75), "amateur": (0.05, 0.25), "routine": (0, 0.01)}
# The points of wins that doing without a system must cost. The others need only cost something.
LEAST_LOSS = {"theorems": 30, "counters": 10}


def win_rate(played):
    return mean(run.detail.won for run in played)


def wins_of(played):
    share = win_rate(played)
    return f"{share:.1%} ± {100 * sqrt(share * (1 - share) / len(played)):.1f}"


def points_ahead(one, other):
    """In wins, over the seeds that both played, with the standard error."""
    differences = [100 * (a.detail.won - b.detail.won) for a, b in zip(one, other, strict=False)]
    return mean(differences), stdev(differences) / sqrt(len(differences))


def shared_casts(played):
    """Of one run's casts, the share whose integers another run cast too. The mean over pairs of runs."""
    casts = [run.casts for run in played if run.casts]
    return mean(
        sum(times for integer, times in one.items() if integer in other) / one.total()
        for one, other in permutations(casts, 2)
    )


def depth_targets(results):
    """Those for what fights are like, and for how much runs differ."""
    skilled = results["skilled"]
    fights = [fight for run in skilled for fight in run.detail.fights]
    ordinary, bosses = ([fight for fight in fights if fight.boss == boss] for boss in (False, True))
    unopposed = mean(fight.monster_turns == 0 for fight in ordinary)
    decisions = median(fight.decisions for fight in ordinary)
    answers = sum(fight.answers for fight in ordinary) / sum(fight.decisions for fight in ordinary)
    per_floor = len(fights) / sum(len(run.detail.floors) for run in skilled)
    crowded = mean(fight.foes > 1 for fight in ordinary)
    lasting = mean(fight.monster_turns >= 3 for fight in bosses)
    shared = shared_casts(skilled)
    size = median(abs(cast.integer) for run in skilled for cast in run.detail.casts if cast.depth >= 10)
    rote = median(run.depth for run in results["routine"]) / median(run.depth for run in skilled)
    return [
        ("Ordinary fights in which no monster acts or is countered: at most 20%", f"{unopposed:.1%}",
         unopposed <= 0.2),
        ("Median decisions in one: 3 to 7", f"{decisions:g}", 3 <= decisions <= 7),
        ("Those that break a ward, counter or guard: 30 to 50%", f"{answers:.1%}", 0.3 <= answers <= 0.5),
        ("Fights on a floor: at most 3.5", f"{per_floor:.2f}", per_floor <= 3.5),
        ("Ordinary fights with two or more foes: at least 55%", f"{crowded:.1%}", crowded >= 0.55),
        ("Boss fights in which the boss has three or more turns: at least 90%", f"{lasting:.1%}",
         lasting >= 0.9),
        ("Casts that two runs share: at most 20%", f"{shared:.1%}", shared <= 0.2),
        ("Median size of the integers cast from depth 10 on: at least 100", f"{size:,.0f}", size >= 100),
        ("Median depth of `routine` against `skilled`: at most 0.6", f"{rote:.2f}", rote <= 0.6),
    ]  # fmt: skip


def line_targets(results):
    """Those for the floors, the line and the summit."""
    skilled, amateur = results["skilled"], results["amateur"]
    floors = mean(
        mean(floor in other.detail.floors for floor in one.detail.floors)
        for one, other in permutations(skilled, 2)
    )
    behind = mean(fight.from_behind for run in amateur for fight in run.detail.fights)
    deep = [run for run in (*skilled, *amateur) if run.depth > 15]
    passed_on = sum(any(each.depth <= 15 for each in run.detail.successions) for run in deep)
    heirs = [run.depth - each.depth >= 5 for run in skilled for each in run.detail.successions]
    return [
        ("Floors, with their variants, that two runs share: at most 25%", f"{floors:.1%}", floors <= 0.25),
        ("Fights that start from behind, for `amateur`: 3 to 15%", f"{behind:.1%}", 0.03 <= behind <= 0.15),
        ("Runs past depth 15 that had a succession: all", f"{passed_on} of {len(deep)}",
         passed_on == len(deep)),
        ("Heirs who last 5 more floors: at least 60%", f"{mean(heirs):.1%}", mean(heirs) >= 0.6),
        *(
            (f"Wins of `{name}`: {low:.0%} to {high:.0%}", wins_of(results[name]),
             low <= win_rate(results[name]) <= high)
            for name, (low, high) in WINS.items()
        ),
    ]  # fmt: skip


def targets(measured):
    """All of them, for one dungeon."""
    results = measured["results"]
    depth = {policy: median(run.depth for run in played) for policy, played in results.items()}
    score = {policy: median(run.score for run in played) for policy, played in results.items()}
    skilled = results["skilled"]
    rivals = [policy for policy in results if policy in ONE_NOTE or policy.startswith("spam:")]
    deepest, richest = max(rivals, key=depth.get), max(rivals, key=score.get)
    casts = sum((Counter(run.casts) for run in skilled), Counter())
    favourite, times = casts.most_common(1)[0]
    killer, kills = Counter(run.killer for run in skilled).most_common(1)[0]
    early = sum(run.depth <= 3 for run in skilled) / len(skilled)
    farmers = [policy for policy in results if policy.startswith("farm:")]
    farmer = max(farmers, key=depth.get)
    idle = sum(run.idle_score for policy in farmers for run in results[policy])
    ended = sum(run.outcome == "wiped" for run in skilled)
    depth_lead, score_lead = depth["skilled"] / depth[deepest], score["skilled"] / score[richest]
    farming_gain = depth[farmer] / median(run.depth for run in skilled[: len(results[farmer])])
    return [
        *depth_targets(results),
        *line_targets(results),
        *theorem_targets(skilled),
        *variation_targets(skilled, measured["varied"]),
        ("Median depth of `skilled`: 15 to 40", f"{depth['skilled']:g}", 15 <= depth["skilled"] <= 40),
        ("Its runs that end: all", f"{ended} of {len(skilled)}", ended == len(skilled)),
        ("Its depth against the best rival's: 2× or more", f"{depth_lead:.1f}× `{deepest}`", depth_lead >= 2),
        ("Its score against the best rival's: 3× or more", f"{score_lead:.1f}× `{richest}`", score_lead >= 3),
        ("Its most used integer: under 25% of casts", f"{times / casts.total():.1%} ({favourite})",
         4 * times < casts.total()),
        ("Its wipes on floors 1 to 3: under 2%", f"{early:.1%}", early < 0.02),
        ("Its wipes to any one monster: under 30%", f"{kills / ended:.1%} (`{killer}`)", kills < 0.3 * ended),
        ("Median depth of `beginner`: 4 to 10", f"{depth['beginner']:g}", 4 <= depth["beginner"] <= 10),
        ("Depth by farming: at most 1.2×", f"{farming_gain:.2f}× (`{farmer}`)", farming_gain <= 1.2),
        ("Score from wanderers or the air: none", str(idle), idle == 0),
    ]  # fmt: skip


def theorem_targets(skilled):
    builds = [run.detail.theorems for run in skilled if run.detail.won]
    held = Counter(theorem for build in builds for theorem in build)
    offered = [row.id for row in shipped_world().content.theorems.values() if row.weight]
    (commonest, times), unused = held.most_common(1)[0], [name for name in offered if name not in held]
    return [
        ("Winning builds that hold any one theorem: at most 35%",
         f"{times / len(builds):.1%} (`{commonest}`)", times <= 0.35 * len(builds)),
        ("Theorems in no winning build: at most 10%", f"{len(unused) / len(offered):.1%}",
         len(unused) <= 0.1 * len(offered)),
    ]  # fmt: skip


def variation_targets(skilled, varied):
    """`varied` has runs by trial: without a system, in another school, at a rigour, or by an exploit."""
    for trial, played in varied.items():
        lost, error = points_ahead(skilled, played)
        if trial.policy != "skilled":
            least_skilled = WINS["skilled"][0]
            wording = f"Wins of `{trial.policy}`: under the least for `skilled`, {least_skilled:.0%}"
            yield wording, wins_of(played), win_rate(played) < least_skilled
        elif trial.without:
            least = LEAST_LOSS.get(trial.without)
            wanted = f"at least {least}" if least else "more than 0"
            met = lost >= least if least else lost > 0
            yield f"Points of wins lost without `{trial.without}`: {wanted}", f"{lost:.0f} ± {error:.0f}", met
        elif trial.school:
            wording = f"Points of wins of the school `{trial.school}` against the first: within 15"
            yield wording, f"{0 - lost:+.0f} ± {error:.0f}", abs(lost) <= 15
        else:
            yield "Wins at the top rigour: 2% to 20%", wins_of(played), 0.02 <= win_rate(played) <= 0.2
