"""The same paper as a LaTeX document, and what one pass of pdflatex over it costs.

It is as light as such a document can be: standard packages, and figures as ready-made PDF operators with
their labels, so that it does not even pay for loading TikZ.
"""

import re
import resource
import subprocess
from pathlib import Path
from unicodedata import name
from xml.etree.ElementTree import Element, fromstring

from ltgrade.bank.outcomes import WorkedPart
from ltgrade.release.sheet import Sheet
from ltgrade.render.pdf import documents
from ltgrade.render.pdf.operators import figure_operators
from ltgrade.render.pdf.pictures import picture_at, source_at, svg_at

PREAMBLE = r"""\documentclass[11pt]{article}
\usepackage[letterpaper,hmargin=25mm,top=22mm,bottom=25mm]{geometry}
\usepackage{amsmath,amssymb,booktabs,fancyhdr}
\pagestyle{fancy}\fancyhf{}\renewcommand\headrulewidth{0pt}
\setlength\parindent{0pt}\setlength\parskip{0.45em}\raggedbottom
\pdfpageresources{/ExtGState<</shade<</ca 0.13>>/solid<</ca 1>>>>}
"""
_POINTS_PER_PIXEL = 11 / 16
_GREEK = map(ord, "αβγδεηθλμπρστφχψω")
_SPECIAL = {
    **{character: "\\" + character for character in "#$%&_"},
    **{"^": r"\^{}", "~": r"\~{}", "\\": r"\textbackslash{}", "\xa0": "~", "\u2002": r"\enspace{}"},
    **{chr(0x2080 + digit): f"$_{digit}$" for digit in range(10)},
    **{"·": r"$\cdot$", "<": "$<$", ">": "$>$", "|": "$|$", "{": r"$\{$", "}": r"$\}$"},
    **{"−": "$-$", "≤": r"$\le$", "≥": r"$\ge$"},
    **{chr(code): f"$\\{name(chr(code)).split()[-1].lower().replace('lamda', 'lambda')}$" for code in _GREEK},
}
# What surrounds an element's content, by its first class or else its tag.
_AROUND = {
    "header": (r"\begin{center}", r"\end{center}\hrule\medskip "),
    "h1": (r"{\Large\bfseries ", r"\par}"),
    "h2": (r"\subsection*{", "}"),
    "p": ("", "\\par\n"),
    **dict.fromkeys(("b", "strong"), (r"\textbf{", "}")),
    **dict.fromkeys(("em", "hint"), (r"\emph{", "}")),
    "code": (r"\texttt{", "}"),
    "worth": (r"{\normalfont\normalsize ", "}"),
    "fact": (r"\quad ", r"\quad "),
    "how": (r"\fbox{\parbox{0.98\linewidth}{\small ", "}}\\par\n"),
    "part": (r"{\leftskip2.2em\parskip0.3em ", "\\par}\n"),
    "option": (r"{\advance\leftskip1.9em\parskip0.1em ", "\\par}\n"),
    "solution": (r"{\leftskip3em\parskip0.3em ", "\\par}\n"),
    "label": (r"\leavevmode\llap{\makebox[2.2em][l]{\bfseries ", "}}"),
    "letter": (r"\leavevmode\llap{\makebox[1.9em][l]{", "}}"),
    "figure": (r"\begin{center}", r"\end{center}"),
    "figcaption": (r"\par{\small ", "}"),
    "ul": (r"\begin{itemize}", r"\end{itemize}"),
    "ol": (r"\begin{enumerate}", r"\end{enumerate}"),
    "li": (r"\item{} ", ""),
}


def latex_source(sheet: Sheet, worked: dict[str, WorkedPart] | None = None) -> str:
    """The paper, or with `worked` its solutions."""
    document = documents.paper(sheet, "file") if worked is None else documents.solutions(sheet, worked)
    body = fromstring(document.html).find("body")
    if body is None:
        raise ValueError("the paper has no body")
    left, right = (_escaped(body.attrib[key]) for key in ("data-title", "data-owner"))
    footer = (
        rf"\lfoot{{\footnotesize {left}}}\cfoot{{\footnotesize Page \thepage}}\rfoot{{\footnotesize {right}}}"
    )
    return f"{PREAMBLE}{footer}\n\\begin{{document}}\n{_latex(body)}\n\\end{{document}}\n"


def one_pass(source: str, folder: Path) -> float:
    """CPU seconds for pdflatex to write `folder`/paper.pdf."""
    (folder / "paper.tex").write_text(source, encoding="utf-8")
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper.tex"]
    result = subprocess.run(
        command, cwd=folder, capture_output=True, text=True, errors="replace", check=False
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if result.returncode:
        raise RuntimeError(f"pdflatex failed:\n{result.stdout[-1500:]}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _latex(element: Element) -> str:
    if element.tag == "img":
        return _picture(element.attrib["src"])
    if element.tag == "table":
        return _table(element)
    gap = r"\qquad " if element.get("class") == "options" else ""
    inner = _escaped(element.text) + "".join(_latex(child) + gap + _escaped(child.tail) for child in element)
    before, after = _AROUND.get(element.get("class", "").partition(" ")[0]) or _AROUND.get(
        element.tag, ("", "")
    )
    return before + inner + after


def _escaped(text: str | None) -> str:
    return re.sub(r"[ \n]+", " ", "".join(_SPECIAL.get(character, character) for character in text or ""))


def _table(table: Element) -> str:
    head, *rows = (" & ".join("{" + _latex(cell) + "}" for cell in row) + r"\\" for row in table.iter("tr"))
    columns = "c" * len(next(table.iter("tr")))
    ruled = rf"\toprule {head}\midrule {' '.join(rows)}\bottomrule"
    return rf"\begin{{center}}\begin{{tabular}}{{{columns}}}{ruled}\end{{tabular}}\end{{center}}"


def _picture(address: str) -> str:
    scheme, source = source_at(address)
    if scheme != "figure":
        return f"${source}$" if scheme == "inline-formula" else rf"\[{source}\]"
    svg, (_, _, width, height) = svg_at(address), picture_at(address).view
    shapes = "".join(
        ("/solid gs " if opacity == 1 else "/shade gs ") + operators.decode().replace("\n", " ") + " "
        for opacity, operators in figure_operators(re.sub("<text.*?</text>", "", svg)).runs
    )
    labels = "".join(
        rf"\put({label.attrib['x']},-{label.attrib['y']}){{\makebox(0,0)"
        rf"[b{ {'start': 'l', 'middle': '', 'end': 'r'}[label.attrib['text-anchor']] }]"
        rf"{{\scriptsize {_escaped(label.text)}}}}}"
        for label in fromstring(svg).iterfind("{*}text")
    )
    return (
        rf"\setlength\unitlength{{{_POINTS_PER_PIXEL}bp}}\begin{{picture}}({width},{height})(0,-{height})"
        rf"\put(0,0){{\pdfliteral{{q {_POINTS_PER_PIXEL} 0 0 -{_POINTS_PER_PIXEL} 0 0 cm {shapes}Q}}}}"
        rf"{labels}\end{{picture}}"
    )
