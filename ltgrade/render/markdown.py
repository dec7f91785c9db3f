"""Markdown with `$maths$`, tables and figures, as HTML or as plain text.

Formulas, figures and numbers are lifted out before the Markdown is parsed. So a `|` or `*` in a formula is
never taken for markup, and the outline that is left, being the same for most students, is parsed only once.
"""

import json
import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from html import escape, unescape
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from markupsafe import Markup

from ltgrade.latex.formulas import core_latex
from ltgrade.latex.tokens import LatexError
from ltgrade.render.attachments import SCHEME, described, download_html, embedded, picture_html
from ltgrade.render.faults import Fault, formula_fault, prose_faults
from ltgrade.render.line_breaks import PHONE_COLUMN, display_lines, inline_pieces
from ltgrade.render.maths import as_source, linear_text, mathml

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

Figure = dict[str, Any]

# The n-th lifted piece leaves the n-th character of a private plane behind.
_FIRST_MARK = 0xF0000
_MARK = re.compile("([\U000f0000-\U0010ffff])")
_PIECE = re.compile(
    r"""
      (?=[`~\\$0-9]|^[ \t])  # at most places, no alternative need be tried
      (?: ^(?P<indent>[ \t]*)(?P<fence>`{3,}|~{3,})[ ]*(?P<info>[^`\n]*)\n
        (?P<body>.*?)^[ \t]*(?P=fence)[`~]*[ \t]*$
    | \\[\\$`]
    | (?<!`)(?P<ticks>`+)(?!`)(?:(?!\n[ \t]*\n).)+?(?<!`)(?P=ticks)(?!`)
    | \$\$(?P<display>(?:\\.|[^\\])+?)\$\$
    | \$(?P<inline>(?:\\.|[^$\\\n]|\n(?![ \t]*\n))+)\$
    | (?<=[a-z,|][ ])(?P<number>[0-9]+(?:\.[0-9]+)?)
    | (?P<stray>\$) )
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
_LINK_DEFINITION = "]:"  # its label must match the link's, numbers and all
_NEEDS_BLOCKS = re.compile(r"\n[ \t]*(\n|[|>]|[-*+] |```|\d+\. )")
_BREAKS = {"</p>": "\0", "</li>": "\0", "</tr>": "\0", "<li>": "- ", "</td>": " |", "</th>": " |"}
_TAG = re.compile(r"<[^>]*>")
_CODE = re.compile(r"(?<![\\`])(`+|~{3,})(?!`).*?(?<!`)\1(?!`)|<https?:[^\s>]*>|\]\([^\s)]*\)", re.DOTALL)
_PRICES = re.compile(r"(?:^|(?<=[\s(]))\$\d[\d.,]*\s[^$\\^_={}]*[A-Za-z]{2}[^$\\^_={}]*\s\$\d")
_DOLLAR = "Write a dollar sign as `\\$`."


class _Piece(NamedTuple):
    kind: Literal["inline", "display", "figure", "text", "stray"]
    source: str


def screen_html(markdown: str, inline: bool = False) -> Markup:
    """HTML for a browser: MathML and inline SVG, with nothing to fetch."""
    html = _screen_html(markdown, inline)
    return Markup(embedded(html)) if SCHEME in html else html


@lru_cache(maxsize=4096)
def _screen_html(markdown: str, inline: bool) -> Markup:
    return Markup(_render(markdown, inline, _screen_formula, _screen_figure))


def to_html(
    markdown: str, maths: Callable[[str, bool], str], figure: Callable[[Figure], str], inline: bool = False
) -> str:
    """HTML in which `maths(latex, display)` and `figure(description)` give the markup for those.

    With `inline`, text of one paragraph gets no `<p>`, and "+ - +" or "1." is not taken for a list.
    """
    return _render(markdown, inline, maths, lambda source: figure(json.loads(source)))


@lru_cache(maxsize=4096)
def plain_text(markdown: str) -> str:
    """One line without markup: formulas as linear text, figures as their alt text."""
    return " ".join(unescape(_TAG.sub("", _linear_html(markdown))).split())


def plain_lines(markdown: str) -> str:
    """Like `plain_text`, with a line for each paragraph, item or row."""
    text = unescape(_TAG.sub(lambda tag: _BREAKS.get(tag[0], ""), _linear_html(markdown)))
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.split("\0"))))


def _linear_html(markdown: str) -> str:
    return to_html(
        markdown,
        lambda latex, _: escape(linear_text(latex)),
        lambda figure: f"<p> {escape(described(figure))} </p>",
        inline=True,
    )


@lru_cache(maxsize=4096)
def typesetting_faults(markdown: str) -> tuple[Fault, ...]:
    """What would be set wrongly, on the screen or in the PDF, each with its cure."""
    outline, pieces = _lift(markdown)
    faults: list[Fault] = []
    if _PRICES.search(markdown) and (prices := _PRICES.search(_CODE.sub("\0", markdown))):
        what = f"`{' '.join(prices[0].split())}` would be set as a formula"
        faults.append(Fault(what, _DOLLAR, prices[0][:3]))
    for kind, source in pieces:
        if kind == "stray":
            faults.append(Fault("a `$` is never closed", f"Close it in the same paragraph. {_DOLLAR}"))
        elif kind == "figure":
            faults.extend(_figure_faults(source.partition('"csv":')[0]))  # a table's data is not typeset
        elif kind in ("inline", "display") and (fault := formula_fault(source, kind == "display")):
            faults.append(fault)
    return tuple(dict.fromkeys([*faults, *_outline_faults(outline)]))


@lru_cache(maxsize=4096)
def _outline_faults(outline: str) -> tuple[Fault, ...]:
    faults = list(prose_faults(_CODE.sub("\0", outline)))
    if "![" in outline and 'class="missing-image"' in "".join(map(str, _parse(outline, False, ()))):
        faults.append(
            Fault("images are not fetched", "Name the file under `figures`, with `file:` and `alt:`.", "![")
        )
    return tuple(faults)


def _figure_faults(source: str) -> Iterator[Fault]:
    if found := re.search(r'\\\\[A-Za-z]+|\$[^$"\d][^$"]*\$', source):
        written = found[0].replace("\\\\", "\\")
        cure = "A figure's words are plain text: type the sign itself, such as ε or x₁."
        yield Fault(f"a figure would show `{written}` as it stands", cure, written)


def _render(
    markdown: str, inline: bool, maths: Callable[[str, bool], str], figure: Callable[[str], str]
) -> str:
    outline, pieces = _lift(markdown)
    figures = tuple(index for index, piece in enumerate(pieces) if piece.kind == "figure")
    html = []
    for segment in _parse(outline, inline, figures):
        if isinstance(segment, str):
            html.append(segment)
            continue
        kind, source = pieces[segment.piece]
        if segment.in_tag or kind in ("text", "stray"):
            html.append(escape(source))
        else:
            html.append(figure(source) if kind == "figure" else _formula(source, kind == "display", maths))
    return "".join(html)


def _formula(latex: str, display: bool, maths: Callable[[str, bool], str]) -> str:
    try:
        return maths(core_latex(latex, display), display)
    except LatexError:
        return as_source(latex)


@lru_cache(maxsize=8192)
def _screen_formula(latex: str, display: bool) -> str:
    lines = display_lines(latex, PHONE_COLUMN) if display else (inline_pieces(latex),)
    if lines != ((latex,),):
        style = r"\displaystyle " * display
        html = ["<wbr>".join(mathml(style + piece) for piece in line) for line in lines]
        if not any("maths-source" in line for line in html):
            return displayed_lines(html) if display else html[0]
    return mathml(latex, display)


def displayed_lines(lines: list[str]) -> str:
    """The markup of a displayed formula's lines. One is centred; several start at one margin."""
    kind = "display" if len(lines) == 1 else "display row"
    return "".join(f'<span class="{kind}">{line}</span>' for line in lines)


def _lift(markdown: str) -> tuple[str, list[_Piece]]:
    pieces: list[_Piece] = []
    lifts_numbers = _LINK_DEFINITION not in markdown

    def mark(piece: _Piece) -> str:
        pieces.append(piece)
        return chr(_FIRST_MARK + len(pieces) - 1)

    def lift(match: re.Match[str]) -> str:
        found = match.lastgroup
        if found == "inline":
            return mark(_Piece("inline", match[found].strip()))
        if found == "display":
            return mark(_Piece("display", match[found].strip()))
        if found == "number" and lifts_numbers:
            return mark(_Piece("text", match[0]))
        if found == "stray":
            return mark(_Piece("stray", "$"))
        if found == "body" and match["info"].strip() == "figure":
            return f"\n{match['indent']}{mark(_Piece('figure', match['body']))}\n"
        return match[0]

    return _PIECE.sub(lift, _MARK.sub("\ufffd", markdown)), pieces


class _Gap(NamedTuple):
    piece: int
    in_tag: bool  # in an attribute, where only text may go


@lru_cache(maxsize=4096)
def _parse(outline: str, inline: bool, figures: tuple[int, ...]) -> tuple[str | _Gap, ...]:
    if inline and not figures and not _NEEDS_BLOCKS.search(outline.strip()):
        html = _parser().renderInline(outline.strip())
    else:
        html = _parser().render(outline)
    for index in figures:
        html = html.replace(f"<p>{chr(_FIRST_MARK + index)}</p>", chr(_FIRST_MARK + index))
    segments: list[str | _Gap] = []
    in_tag = False
    for position, text in enumerate(_MARK.split(html)):
        if position % 2:
            segments.append(_Gap(ord(text) - _FIRST_MARK, in_tag))
        elif text:
            segments.append(text)
            if "<" in text or ">" in text:
                in_tag = text.rfind("<") > text.rfind(">")
    return tuple(segments)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False, "typographer": True})
    # Indented lines are common in YAML and never meant as code; an entity could spell one of our marks.
    parser.enable(["table", "smartquotes"]).disable("code")
    parser.add_render_rule("image", _embedded_image_only)
    parser.add_render_rule("text_special", _unmarked)
    parser.core.ruler.disable("text_join")
    return parser


def _embedded_image_only(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    image = tokens[index]
    if image.attrs["src"].startswith("data:image/"):
        return str(renderer.image(tokens, index, options, env))
    return f'<span class="missing-image">{escape(image.content)}</span>'


def _unmarked(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    return escape(_MARK.sub("\ufffd", tokens[index].content))


@lru_cache(maxsize=256)
def _screen_figure(source: str) -> str:
    from ltgrade.render.figures import screen_svg
    from ltgrade.render.figures.compact import compact

    figure = json.loads(source)
    if "csv" in figure:
        return download_html(figure)
    return captioned(picture_html(figure) if "picture" in figure else compact(screen_svg(figure)), figure)


def captioned(picture: str, figure: Figure) -> str:
    """A `<figure>` around the markup of a picture."""
    caption = f"<figcaption>{escape(figure['caption'])}</figcaption>" if figure.get("caption") else ""
    return f"<figure>{picture}{caption}</figure>"
