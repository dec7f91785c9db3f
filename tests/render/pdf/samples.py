"""Sheets to print, and ways to look at a PDF."""

import io
import json
import random
from fractions import Fraction

import pypdf
import pypdfium2
from PIL import ImageChops, ImageFilter

from ltgrade.answers.spec import Spec, Variable
from ltgrade.bank.outcomes import RubricItem, WorkedPart
from ltgrade.bank.shown import ShownOption, ShownPart, ShownProblem
from ltgrade.release.sheet import Sheet
from ltgrade.render.pdf.typefaces import typefaces_for


def fence(figure):
    return f"```figure\n{json.dumps(figure)}\n```"


def part(label, ask, kind, *options, points=1, **settings):
    shown = tuple(
        ShownOption(letter, text.rstrip("!"), Fraction(1) if text.endswith("!") else None)
        for letter, text in zip("ABCDEF", options, strict=False)
    )
    spec = Spec(kind, options=len(shown) or None, **settings)
    return ShownPart(f"part{label}", label, ask, spec, Fraction(points), shown)


def sheet_of(*problems, **settings):
    usual = {"assignment": "hw1", "title": "Homework 1: learning theory", "course": "Machine Learning"}
    usual |= {
        "student": "s017",
        "name": "Ada Example",
        "paper": "7F3K-9QXA",
        "due": "Mon 1 Feb 2027, 23:59 EST",
    }
    return Sheet(problems=problems, **(usual | settings))


def saying(text, **settings):
    """A sheet of one problem with this text."""
    return sheet_of(ShownProblem(1, "A problem", text, (part("1a", "How many?", "integer"),)), **settings)


def homework(seed=0, **settings):
    """Every kind of answer, with maths, a table and a figure. The numbers depend on the seed."""
    draw = random.Random(seed)
    n, epsilon, heads = draw.randint(6, 40), draw.choice([0.01, 0.02, 0.044, 0.1]), draw.randint(2, 9)
    points = [[x, draw.randint(1, 7)] for x in draw.sample(range(1, 9), 5)]
    layers = [
        {"type": "line", "at": [1, -1, draw.randint(-2, 2)], "shade": True, "style": "dashed", "name": "h"},
        {"type": "points", "at": points, "labels": [1, -1, 1, -1, 0], "names": list("ABCDE")},
    ]
    figure = {"alt": f"Five points at {points}.", "x": [0, 9], "y": [0, 8], "layers": layers, "grid": True}
    m = (Variable("m", Fraction(10), Fraction(5000)),)
    texts = [
        f"A learner returns a conjunction over {n} Boolean attributes that fits *all* of its training data. "
        "Each attribute appears plain, negated or not at all. With probability at least $1-\\delta$, a "
        "consistent hypothesis has a true error of at most $\\epsilon$ once\n"
        "$$M \\ge \\frac{1}{\\epsilon}\\left(\\ln|\\mathcal{H}| + \\ln\\frac{1}{\\delta}\\right).$$",
        f"The figure shows five points and a separator $h$.\n\n{fence(figure | {'caption': 'The sample.'})}",
        f"A coin is tossed 10 times and shows {heads} heads. Three models are **compared**.\n\n"
        f"| Model | $|H|$ | Training error |\n|:--|--:|--:|\n| stumps | $2^{{{n}}}$ | 0.{n} |\n"
        f"| trees | $3^{{{n}}}$ | {epsilon} |",
    ]
    parts = [
        (
            part("1a", "How many hypotheses $|\\mathcal{H}|$ are there?", "integer"),
            part(
                "1b",
                f"What is the bound for $\\epsilon = {epsilon}$ and $\\delta = 0.05$?",
                "number",
                points=2,
                digits=4,
            ),
            part("1c", "Halving $\\epsilon$ multiplies that bound by:", "choice", "2", "4", "$\\sqrt{2}$"),
            part("1d", "Write the error $\\sqrt{\\frac{1}{2m}}$ in terms of $m$.", "expression", variables=m),
            part("1e", "How does it fall with $m$?", "order", variables=m),
        ),
        (
            part("2a", "Can a line shatter these points?", "boolean"),
            part("2b", "Give a labelling that no line gives.", "labelling", names=tuple("ABCDE")),
            part("2c", "Give three points that lines shatter.", "points", size=3, dimension=2),
            part(
                "2d",
                "Which statements hold?",
                "choices",
                "Some set of three points in the plane is shattered by linear separators, and no set of "
                "four is, wherever its points are placed.",
                "Every set of three points is shattered.",
                "The growth function is at most $\\sum_{i=0}^{3} \\binom{m}{i}$.",
            ),
        ),
        (
            part("3a", "What is $\\hat\\theta$?", "poll", f"{heads}/10", "1/2", "1.5!"),
            part("3b", "List the training errors.", "list", size=2),
            part("3c", "Which sizes are possible?", "set", of="integer"),
            part("3d", "Explain which model you would choose.", "text", points=3),
        ),
    ]
    titles = ["How many examples does a consistent learner need?", "Shattering in $\\mathbb{R}^2$", "A coin"]
    rows = zip(titles, texts, parts, strict=True)
    return sheet_of(*(ShownProblem(number, *row) for number, row in enumerate(rows, 1)), **settings)


def worked(sheet):
    solution = "Substitute, and round up: $$\\left\\lceil \\frac{\\ln 531441}{0.05} \\right\\rceil = 264.$$"
    rubric = (RubricItem("why", "Names overfitting", Fraction(1, 2)),)
    return {
        shown.label: WorkedPart(
            shown.name, "264", "$264$", solution, rubric=rubric * (shown.spec.kind == "text")
        )
        for shown in sheet.parts()
    }


def plain_pdf(document):
    """By the plain route, with nothing kept from any other document."""
    from ltgrade.render.pdf.plain import Renderer

    typefaces = typefaces_for(document.html + document.course_css)
    return Renderer(document.css, document.course_css, typefaces).write_pdf(document)


def reader(pdf):
    return pypdf.PdfReader(io.BytesIO(pdf))


def page_texts(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def text_of(pdf):
    return " ".join(page_texts(pdf))


def pictures(pdf, scale=3):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.render(scale=scale).to_pil().convert("L") for page in document]


def sharp_differences(one, other):
    """How many pixels differ by more than a different smoothing of edges explains."""
    blurred = (picture.filter(ImageFilter.BoxBlur(1)) for picture in (one, other))
    return sum(ImageChops.difference(*blurred).histogram()[110:])


def tags(pdf):
    """The structure elements, in reading order."""

    def walk(item):
        item = item.get_object()
        if isinstance(item, list):
            for child in item:
                yield from walk(child)
        elif isinstance(item, dict) and "/S" in item:
            yield item
            yield from walk(item["/K"])

    return list(walk(reader(pdf).root_object["/StructTreeRoot"]["/K"]))
