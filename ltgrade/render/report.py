"""report.html: one offline page for the staff, about the class and about the assignment."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import floor, inf

from markupsafe import Markup

from ltgrade.grading.marks import Grades
from ltgrade.grading.statistics import fairness, items, keys, mistakes, polls, proofs, scores, similarity
from ltgrade.grading.statistics.papers import by_column
from ltgrade.release.versions import Versions
from ltgrade.render.figures import screen_svg
from ltgrade.render.figures.scales import round_steps
from ltgrade.render.templates import template
from ltgrade.support.wording import format_fixed

SMALL_CHANCE = 1e-6  # no model of a class is good for more
CROWDED = 16  # with more parts than this, their labels need a larger plot, which a phone scrolls


def report_html(
    grades: Grades,
    draws: fairness.Draws | None = None,
    versions: Versions | None = None,
    analysis: keys.ItemAnalysis | None = None,
) -> str:
    """The whole page. With `draws`, variants are also compared by each value that was drawn."""
    analysis, versions = analysis or keys.analyse_items(grades), versions or Versions()
    papers, parts = analysis.papers, list(analysis.parts)
    columns = by_column(papers)
    parts.sort(key=lambda part: (len(part.label), part.label[:-1], part.column.question, part.label))
    tags = _tags(parts)
    final = [student for student in grades.students if student.status == "graded"]
    provisional = [student for student in grades.students if student.status == "review"]
    bins = list(zip(scores.histogram(final), scores.histogram(provisional), strict=True))
    return template("report/report.html").render(
        grades=grades,
        statuses=Counter(student.status for student in grades.students),
        maxima=sorted({student.max for student in grades.students}),
        marked=len(papers),
        final=scores.summarise(final),
        so_far=scores.summarise(grades.students),
        bins=bins,
        step=int(next(round_steps(max(5, *map(sum, bins)) / 5))),
        parts=parts,
        suspects=analysis.suspects,
        tags=tags,
        scatter=_scatter(parts, tags),
        titles={column.question: column.title for column in grades.columns},
        few_students=items.FEW_STUDENTS,
        by_problem=items.reliability_by_problem(papers),
        by_part=items.reliability_by_part(papers),
        named=mistakes.named_mistakes(columns, grades.columns),
        unnamed=mistakes.unnamed_mistakes(columns, grades.columns),
        rejected=proofs.rejected_orders(columns, grades.columns),
        pays_wrong_votes=any(part.credit < 1 == part.mark.credit for paper in papers for part in paper.parts),
        polls=polls.polls(columns, grades.columns),
        objectives=scores.mastery(papers, grades.columns),
        comparisons=_by_subject(fairness.compare_versions(papers, draws)),
        similarity=similarity.find_matches(papers, versions.problems),
        versions=versions,
        timing=Counter(student.lateness.state for student in grades.students if student.lateness),
        late=[student for student in grades.students if student.lateness and student.lateness.days],
        outcomes=Counter(file.outcome for file in grades.files),
        decimal=_decimal,
        odds=_odds,
    )


def _tags(parts: Sequence[items.PartStatistics]) -> dict[str, str]:
    """Short names by column: `1b`, or `3b.2` for the second of the picked problems that stand at 3."""
    questions_at: dict[str, list[str]] = defaultdict(list)
    for place, question in dict.fromkeys((part.label[:-1], part.column.question) for part in parts):
        questions_at[place].append(question)
    tags = {}
    for part in parts:
        questions = questions_at[part.label[:-1]]
        suffix = f".{questions.index(part.column.question) + 1}" if len(questions) > 1 else ""
        tags[part.column.name] = part.label + suffix
    return tags


def _scatter(parts: Sequence[items.PartStatistics], tags: Mapping[str, str]) -> Markup | None:
    """Plots each part's discrimination against its mean credit; None if no part has both."""
    points = {
        tags[part.column.name]: (100 * part.credit, part.discrimination)
        for part in parts
        if part.credit is not None and part.discrimination is not None
    }
    layers = [{"type": "points", "at": list(points.values()), "names": _point_names(points)}]
    if inverted := [points[tags[part.column.name]] for part in parts if part.is_inverted]:
        layers.append({"type": "rings", "at": inverted, "name": "stronger students did worse"})
    figure = {
        "x": (40, 100),  # the ranges widen to hold every point
        "y": (-0.1, max([0.4, *(y + 0.12 for _, y in points.values())])),
        "xlabel": "Mean credit (%): harder parts to the left",
        "ylabel": "Discrimination",
        "alt": "Each part's discrimination against its mean credit. The table below has the numbers.",
        "size": "page" if len(points) > CROWDED else "large",
        "grid": True,
        "layers": layers,
    }
    if not points:
        return None
    return Markup(screen_svg(figure, room=inf) if len(points) > CROWDED else screen_svg(figure))


def _point_names(points: Mapping[str, tuple[float, float]]) -> list[str]:
    """Points that cover each other, as many do in a small class, share one label."""
    groups: dict[str, list[str]] = {}
    for tag, (x, y) in points.items():
        near = (
            first for first in groups if abs(points[first][0] - x) < 1.5 and abs(points[first][1] - y) < 0.03
        )
        groups.setdefault(next(near, tag), []).append(tag)
    shared = [groups.get(tag, []) for tag in points]
    return [f"{tags[0]} and {len(tags) - 1} more" if tags[4:] else ", ".join(tags) for tags in shared]


def _by_subject(comparisons: Sequence[fairness.Comparison]) -> list[list[fairness.Comparison]]:
    """Groups the comparisons of each problem or place, the most telling first."""
    subjects: dict[tuple[str, str], list[fairness.Comparison]] = {}
    for comparison in comparisons:
        subjects.setdefault((comparison.question, comparison.number), []).append(comparison)
    return [sorted(own, key=lambda found: (found.p_value or 2, not found.drawn)) for own in subjects.values()]


def _decimal(value: float | None, places: int = 2) -> str:
    return "–" if value is None else format_fixed(value, places).replace("-", "−")


def _odds(chance: float) -> str:
    """A probability as "1 in 340", rounded so that it never looks smaller than it is."""
    if chance < SMALL_CHANCE:
        return "under 1 in a million"
    if chance > 0.5:
        return "likely"
    times = floor(1 / chance + 1e-9)
    unit = 10 ** max(0, len(str(times)) - 2)
    return f"1 in {times // unit * unit:,}"
