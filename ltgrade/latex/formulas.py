"""A formula in the LaTeX that both engines, and an LMS's MathJax, set alike."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from ltgrade.latex.characters import ACCENTS, CHARACTERS, SIZES, accented
from ltgrade.latex.definitions import Defined
from ltgrade.latex.expansion import expand
from ltgrade.latex.preamble import read_preamble
from ltgrade.latex.tokens import (
    MAX_NESTING,
    LatexError,
    Reader,
    commands,
    joined,
    split,
    stripped,
    tokenize,
    with_depths,
)

_SYNONYMS = """
mathbbm=mathbb mathbbmss=mathbb mathds=mathbb Bbb=mathbb bm=boldsymbol pmb=boldsymbol bold=mathbf
mathnormal=mathit dotsc=ldots dotso=ldots mathellipsis=ldots dotsb=cdots dotsm=cdots dotsi=cdots cdotp=cdot
centerdot=cdot smallsetminus=setminus varpropto=propto thicksim=sim thickapprox=approx smallint=int
enskip=enspace hfill=quad hfil=quad qed=square qedsymbol=square strut=mathstrut underbar=underline
arrowvert=vert Arrowvert=Vert mathdollar=$ mathunderscore=_ cr=\\ newline=\\ And=&
"""
_UNPRINTED = "nonumber notag qedhere allowbreak nobreak protect relax xspace boldmath unboldmath / -"
_UNWRAPPED = "ensuremath cramped vcenter lefteqn shoveleft shoveright mathclap mathllap mathrlap"
_CAPITALS = "Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"
_DEFINITIONS = r"""
\def\lparen{(} \def\rparen{)} \def\ldotp{.} \def\space{\ } \def\nobreakspace{\ }
\def\vcentcolon{\mathrel{:}} \def\dblcolon{\mathrel{::}} \def\bigtimes{\mathop{⨉}}
\def\varliminf{\mathop{\underline{\lim}}} \def\varlimsup{\mathop{\overline{\lim}}}
\def\injlim{\operatorname*{inj\,lim}} \def\projlim{\operatorname*{proj\,lim}}
\def\operatornamewithlimits{\operatorname*} \def\substack#1{\begin{subarray}{c}#1\end{subarray}}
\def\nicefrac#1#2{{}^{#1}\!/_{#2}} \let\sfrac\nicefrac \def\mathchoice#1#2#3#4{#2}
\def\splitfrac#1#2{\begin{gathered}#1\\#2\end{gathered}} \let\splitdfrac\splitfrac
\newcommand\smash[2][]{{#2}} \newcommand\displaybreak[1][]{} \def\colorbox#1#2{\boxed{\text{#2}}}
\def\fbox#1{\boxed{\text{#1}}} \NewDocumentCommand\vspace{sm}{} \def\label#1{}
"""
_TEXT = dict.fromkeys(commands("text mbox hbox textup textnormal textmd textrm clap llap rlap"), "")
_TEXT |= {font: font for font in commands("textbf textit textsf texttt textsc")}
_TEXT |= {r"\emph": r"\textit", r"\textsl": r"\textit"}
_FONTS = {r"\bf": r"\textbf", r"\it": r"\textit", r"\em": r"\textit", r"\sf": r"\textsf", r"\tt": r"\texttt"}
_FONTS |= {r"\bfseries": r"\textbf", r"\itshape": r"\textit", r"\sc": r"\textsc"}
_FONTS |= dict.fromkeys((r"\rm", r"\normalfont"), r"\text")
_UPRIGHT = (r"\text", r"\textup", r"\textrm", r"\textnormal", r"\mathrm", r"\rm", r"\mbox", "{", "}")
_NAME = re.compile(r"(?:[A-Za-z0-9 .-]|\\[, ;!])+")
_SIZED = re.compile(r"\\(left|right|middle|[bB]igg?[lrm]?)")
_DELIMITERS = {"<": r"\langle", ">": r"\rangle", r"\mid": "|"}
_ALIGNED = ("align", "flalign", "alignat", "alignedat", "aligned", "split", "eqnarray")
_GATHERED = ("gather", "gathered", "multline", "multlined")
_COMMAND = re.compile(r"\\[A-Za-z]+|\\.|&")
# All that is rewritten, apart from the macros above and the sizes.
_REWRITTEN = {*_TEXT, *SIZES, r"\begin", r"\tag", r"\mathop", r"\operatorname", r"\hspace", r"\\", "&"}
_ODD_DELIMITER = re.compile(r"\\(?:left|right|middle|[bB]igg?[lrm]?)\s*(?:[<>{]|\\mid)|\\[bB]igg?[lrm]?\s*\.")


@lru_cache(maxsize=16384)
def core_latex(latex: str, display: bool = False) -> str:
    """Raises LatexError only for a formula that is too deep to give to the engines."""
    if len(latex) > MAX_NESTING and max(depth for _, depth in with_depths(tokenize(latex))) > MAX_NESTING:
        raise LatexError(f"it is nested more than {MAX_NESTING} deep", "Split it into several formulas.")
    used = set(_COMMAND.findall(latex))
    if used.isdisjoint(_REWRITTEN) and used.isdisjoint(_macros()) and not _ODD_DELIMITER.search(latex):
        return latex
    try:
        tokens = tokenize(expand(latex, dict(_macros())))
        if len(split(tokens, "&")) > 1:
            return _table("aligned", tokens, display)
        return (
            _table("gathered", tokens, display)
            if r"\tag" in tokens or r"\\" in tokens
            else _maths(tokens, display)
        )
    except (LatexError, RecursionError):
        return latex  # the engines say what is wrong with it


@cache
def _macros() -> Defined:
    lines = [rf"\let\{pair.partition('=')[0]}\{pair.partition('=')[2]} " for pair in _SYNONYMS.split()]
    lines += [rf"\def\{name}{{}}" for name in _UNPRINTED.split()]
    lines += [rf"\def\{name}#1{{{{#1}}}}" for name in _UNWRAPPED.split()]
    lines += [
        rf"\def\var{name}{{{italic}}}" for name, italic in zip(_CAPITALS.split(), "𝛤𝛥𝛩𝛬𝛯𝛱𝛴𝛶𝛷𝛹𝛺", strict=True)
    ]
    return read_preamble("".join(lines) + _DEFINITIONS).macros


def _maths(tokens: list[str], display: bool) -> str:
    reader, output = Reader(tokens), []
    while token := reader.next():
        if token in _TEXT:
            runs = list(_runs(reader.argument(), _TEXT[token] or r"\text"))
            output.append(runs[0] if len(runs) == 1 and runs[0][0] == "\\" else f"{{{''.join(runs)}}}")
        elif token in (r"\operatorname", r"\mathop"):
            output.append(_operator(token == r"\mathop" or reader.take("*"), reader, display))
        elif token == r"\begin":
            output.append(_environment(reader.word(), reader, display))
        elif _SIZED.fullmatch(token) and (delimiter := reader.word()):
            if delimiter != "." or token[1] not in "bB":
                output += [token, _DELIMITERS.get(delimiter, delimiter)]
        elif token not in SIZES:
            output.append(token)
            if token == r"\hspace":
                reader.take("*")
    return joined(output)


def _runs(tokens: list[str], font: str) -> Iterator[str]:
    """Text as a row of `\\text{}` and maths, neither inside the other."""
    reader, run = Reader(tokens), list[str]()
    while token := reader.next():
        if token in _FONTS:
            reader.skip_space()
            inner = list(_runs(reader.rest(), _FONTS[token]))
        elif token in _TEXT:
            inner = list(_runs(reader.argument(), _TEXT[token] or font))
        elif token == "{":
            inner = list(_runs(reader.until("}"), font))
        elif token in ("$", r"\("):
            inner = ["{" + _maths(reader.until("$" if token == "$" else r"\)"), False) + "}"]
        else:
            run.append(_character(token, reader))
            continue
        yield from [f"{font}{{{joined(run)}}}"] * any(run) + inner
        run = []
    yield from [f"{font}{{{joined(run)}}}"] * any(run)


def _character(token: str, reader: Reader) -> str:
    if token in ACCENTS:
        return accented(token, reader.word())
    if token in SIZES:
        reader.skip_space()
        return ""
    return " " if token.isspace() else CHARACTERS.get(token, token)


def _operator(takes_limits: bool, reader: Reader, display: bool) -> str:
    body = reader.argument()
    is_forced = reader.take(r"\limits")
    takes_limits = is_forced or (takes_limits and not reader.take(r"\nolimits"))
    name = joined(token for token in body if token not in _UPRIGHT).strip()
    is_upright = len(name) != 1 and _NAME.fullmatch(name)
    if is_upright or (not takes_limits and _NAME.fullmatch(name)):
        return rf"\operatorname{'*' * takes_limits}{{{name}}}" + r"\limits " * is_forced
    # Neither engine takes maths in an operator's name, so its limits are placed here.
    symbol = "{" + _maths(body, display) + "}"
    while (script := reader.peek()) in ("_", "^"):
        reader.take(script)
        limit = _maths(_script(reader), False)
        if takes_limits and (display or is_forced):
            symbol = rf"\{'under' if script == '_' else 'over'}set{{{limit}}}{{{symbol}}}"
        else:
            symbol += f"{script}{{{limit}}}"
    return rf"\mathop{{{symbol}}}"


def _script(reader: Reader) -> list[str]:
    """A subscript, which may be such as `\\mathcal{D}` without braces of its own."""
    first = reader.peek()
    tokens = reader.argument()
    if first.startswith((r"\math", r"\text", r"\bold", r"\hat", r"\bar", r"\tilde")):
        tokens += ["{", *reader.argument(), "}"]
    return tokens


def _environment(name: str, reader: Reader, display: bool) -> str:
    kind = name.rstrip("*")
    if kind in ("aligned", "gathered", "alignedat", "array", "multlined") or name.endswith("matrix*"):
        position = reader.optional()
        if position is not None and "".join(position) not in tuple("tbclr"):
            reader.push(["[", *position, "]"])
    columns = reader.word() if kind in ("alignat", "alignedat", "array", "subarray") else ""
    tokens = reader.environment(name)
    if kind == "eqnarray":
        tokens = [token for row in split(tokens, r"\\") for token in (*_two_columns(row), r"\\")]
    if kind in _ALIGNED or kind in (*_GATHERED, "equation", "displaymath"):
        return _table("aligned" if kind in _ALIGNED else "gathered", tokens, display)
    if name.endswith("cases*"):
        rows = (split(row, "&") for row in split(tokens, r"\\"))
        cases = (joined(a) + "".join(rf"&\text{{{joined(stripped(b))}}}" for b in rest) for a, *rest in rows)
        tokens = tokenize(r"\\".join(cases))
    kind = kind.replace("smallmatrix", "matrix")
    columns = columns and "{" + re.sub(r"@\{[^{}]*\}", "", columns) + "}"
    return rf"\begin{{{kind}}}{columns}{_maths(tokens, False)}\end{{{kind}}}"


def _two_columns(row: list[str]) -> list[str]:
    """`a & = & b` as `a & = b`."""
    first, *rest = split(row, "&")
    return [*first, *"&" * bool(rest), *(token for cell in rest for token in cell)]


def _table(kind: str, tokens: list[str], display: bool) -> str:
    """Rows, each with its tag at the end."""
    rows: list[tuple[list[str], str]] = []
    for row in split(tokens, r"\\"):
        row, tag = _without_tag(row)
        text = re.sub(r"^\*?\s*\[\s*-?[\d.]+\s*[a-z]{2}\s*\]" if rows else "^", "", joined(row))
        rows.append(([_maths(cell, display).strip() for cell in split(tokenize(text), "&")], tag))
    rows = [(cells, tag) for cells, tag in rows if tag or any(cells)]
    width = max((len(cells) for cells, _ in rows), default=0)
    if width <= 1:
        lines = [cells[0] + (tag and rf"\qquad{tag}") for cells, tag in rows]
        if len(lines) <= 1:
            return "".join(lines)
    else:
        kind, width = "aligned", width + width % 2 + 1
        lines = [
            " & ".join([*cells, *[""] * (width - len(cells)), tag] if tag else cells) for cells, tag in rows
        ]
    body = r" \\ ".join("{}" * line.startswith("[") + line for line in lines)
    return rf"\begin{{{kind}}}{body}\end{{{kind}}}"


def _without_tag(row: list[str]) -> tuple[list[str], str]:
    before, *tagged = split(row, r"\tag")
    if len(tagged) != 1:
        return row, ""
    reader = Reader(tagged[0])
    words = reader.argument() if reader.take("*") else ["(", *reader.argument(), ")"]
    return [*before, *reader.rest()], "".join(_runs(words, r"\text"))
