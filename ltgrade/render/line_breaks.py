"""Cutting a long formula into pieces, between which a line may break. Neither engine breaks one itself."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from ltgrade.latex.tokens import LatexError, Reader, commands, joined, split, stripped, tokenize, with_depths
from ltgrade.render.maths import width_of

COLUMN_POINTS = 415  # the narrowest column of text: within a solution, on A4
SMALLEST_POINTS = 8
PHONE_COLUMN = 19  # ems

_COLUMN = COLUMN_POINTS / 11  # ems
_LARGE_PRINT_COLUMN = 24
_WIDEST_PIECE = 17  # what a phone has room for
_ROUGHNESS = 0.5  # digits differ a little in height, and so a bracket or a root may differ in size
_DIGIT = re.compile(r"[0-9](?![0-9.]*\s*[a-z]{2})")  # but not of a length, such as 20pt
_SHORTEST_PIECE = 8  # characters of LaTeX
_RELATIONS = {*"=<>,", *commands("le leq ge geq approx ne neq implies iff lesssim gtrsim equiv quad qquad")}
_OPERATORS = {*"+-:;", *commands("cdot times pm cup cap wedge vee land lor mid")}
_DECLARATIONS = set(commands("displaystyle textstyle scriptstyle color bf rm cal over choose"))
_TAKES_NEXT = re.compile(r"[_^]|\\(left|right|middle|not|[bB]igg?[lrm]?)")
_TABLE = re.compile(r"\\begin\{(aligned|gathered)\}(.*)\\end\{\1\}((?:\\qquad.*)?)", re.DOTALL)


@lru_cache(maxsize=4096)
def inline_pieces(latex: str, widest_whole: float = _WIDEST_PIECE) -> tuple[str, ...]:
    """A formula of up to `widest_whole` ems is one piece."""
    return _pieces(latex, False) if _is_wider(latex, False, widest_whole) else (latex,)


@lru_cache(maxsize=4096)
def display_lines(latex: str, widest_whole: float = _LARGE_PRINT_COLUMN) -> tuple[tuple[str, ...], ...]:
    """The pieces of each line. Rows that are too wide to stay aligned are set one under the other."""
    if not _is_wider(latex, True, widest_whole):
        return ((latex,),)
    table = _TABLE.fullmatch(latex)
    if not table or any(depth < 0 for _, depth in with_depths(tokenize(table[2]))):
        return (_pieces(latex, True),)
    if not _is_wider(latex, True, _COLUMN):
        return ((latex,),)
    lines = []
    for row in split(tokenize(table[2] + table[3]), r"\\"):
        cells = [joined(stripped(cell)) for cell in split(row, "&")]
        line = r"\qquad ".join(filter(None, [" ".join(cells[:2]).strip(), *cells[2:]]))
        first, *others = _pieces(line, True)
        lines.append((first if cells[0] else rf"\quad{{}}{first}", *others))
    return tuple(lines)


def smallest_points(latex: str, display: bool) -> float:
    """The size to which a PDF may shrink the formula, so that its widest piece fits."""
    if not _is_wider(latex, display, _COLUMN):
        return 11
    lines = display_lines(latex) if display else (inline_pieces(latex),)
    return min(11, COLUMN_POINTS / max(1, *(width_of(piece, display) for line in lines for piece in line)))


def _is_wider(latex: str, display: bool, ems: float) -> bool:
    # Hardly any character of LaTeX gives more than an em, so most formulas need not be drawn to tell.
    if len(latex) <= ems and "hspace" not in latex:
        return False
    rough = _rough_width(latex, display)
    return (rough if abs(rough - ems) > _ROUGHNESS else width_of(latex, display)) > ems


def _rough_width(latex: str, display: bool) -> float:
    """All digits are equally wide, so one drawing serves every student's numbers. 0 if there is none."""
    return width_of(_DIGIT.sub("1", latex), display) or width_of(latex, display)


def _pieces(latex: str, display: bool) -> tuple[str, ...]:
    pieces = tuple(fine for piece in _cut(latex, _RELATIONS, False) for fine in _narrowed(piece, display))
    return pieces if all(_rough_width(piece, display) for piece in pieces) else (latex,)


def _narrowed(latex: str, display: bool) -> Iterator[str]:
    """Cuts at ever less natural places, for as long as a piece is too wide."""
    if _is_wider(latex, display, _WIDEST_PIECE):
        pieces = _cut(latex, _OPERATORS, False)
        pieces = pieces if len(pieces) > 1 else _cut(latex, _OPERATORS | _RELATIONS, True)
        if len(pieces) == 1 and _is_wider(latex, display, _LARGE_PRINT_COLUMN):
            pieces = _cut_in_brackets(latex, display)
            if len(pieces) > 1:
                yield from pieces
                return
        if len(pieces) > 1:
            yield from (fine for piece in pieces for fine in _narrowed(piece, display))
            return
    yield latex


def _cut(latex: str, signs: set[str], in_brackets: bool) -> list[str]:
    """Cuts after each of `signs` that is in no group."""
    tokens, ends = tokenize(latex), [0]
    brackets = position = 0
    before = ""
    for token, depth in with_depths(tokens):
        position += len(token)
        if token in _DECLARATIONS and depth == 0:
            return [latex]
        brackets += (token in ("(", "[", r"\langle")) - (token in (")", "]", r"\rangle"))
        is_sign = token in signs and depth == 0 and (in_brackets or brackets <= 0)
        is_long = min(position - ends[-1], len(latex) - position) >= _SHORTEST_PIECE
        if (
            is_sign
            and is_long
            and not _TAKES_NEXT.fullmatch(before)
            and before not in ("(", "[", *_RELATIONS)
        ):
            is_whole = not latex[position : position + 20].lstrip().startswith(("^", "_", "=", r"\limits"))
            # `\overset{d}=` and `\frac{1}-`: after a group, a sign may be an argument.
            ends += [position] * (is_whole and not _is_argument(latex, position - len(token)))
        before = before if token.isspace() else token
    # The empty group keeps the space that follows a sign.
    return [latex[start:end] + "{}" for start, end in pairwise(ends)] + [latex[ends[-1] :]]


def _is_argument(latex: str, position: int) -> bool:
    return bool(
        re.search(r"(set|stackrel)\{(?:[^{}]|\{[^{}]*\})*\}\s*$", latex[max(0, position - 80) : position])
    )


def _cut_in_brackets(latex: str, display: bool) -> list[str]:
    """Cuts within the longest `\\left ... \\right`. An unseen copy of its inside keeps both ends as tall."""
    tokens = tokenize(latex)
    depths = [depth for _, depth in with_depths(tokens)]
    starts = [i for i, token in enumerate(tokens) if token == r"\left" and depths[i] == 1]
    ends = [i for i, token in enumerate(tokens) if token == r"\right" and depths[i] == 0]
    if not starts or len(starts) != len(ends) or _DECLARATIONS.intersection(tokens):
        return [latex]
    start, end = max(zip(starts, ends, strict=True), key=lambda pair: pair[1] - pair[0])
    opened, closed = Reader(tokens[start + 1 : end]), Reader(tokens[end + 1 :])
    try:
        left, right = opened.word(), closed.word()
    except LatexError:
        return [latex]
    rest = opened.rest()
    if len(split(rest, r"\middle")) > 1:
        return [latex]
    inside = joined(rest)
    first, *others = _pieces(inside, display)
    if not others:
        return [latex]
    strut = rf"\vphantom{{{inside}}}"
    return [
        rf"{joined(tokens[:start])}\left{left}{strut}{first}\right.\!",
        *others[:-1],
        rf"\!\left.{strut}{others[-1]}\right{right} {joined(closed.rest())}",
    ]
