"""LaTeX in prose as Markdown, with every formula between dollar signs.

Markdown comes out as it went in. So does what cannot be converted, which `verify` then reports.
"""

import re
from collections.abc import Iterator
from textwrap import dedent, indent

from ltgrade.latex.characters import ACCENTS, CHARACTERS, SIZES, accented
from ltgrade.latex.labels import Labels
from ltgrade.latex.spans import Span, spans
from ltgrade.latex.tokens import (
    MAX_NESTING,
    LatexError,
    Reader,
    commands,
    joined,
    split,
    tokenize,
    with_depths,
)

# The n-th formula or piece of code is kept aside as the n-th character of a private plane.
_FIRST_MARK, _MOST_MARKS = 0xF0000, 0xFFFE
_MARK = re.compile("[\U000f0000-\U000ffffd]")
_FIGURE = re.compile(r"^```figure\n.*\n```$", re.MULTILINE)
_PLAIN_MATHS = re.compile(r"\$\$[^$]+\$\$|\$[^$]+\$")
_LATEX_IN_MATHS = re.compile(
    r"\\label|ref\s*\{|intertext|\\(?:text\w*|[mhf]box)\s*\{(?:[^{}$]|\{[^{}]*\})*\$"
)
_LATEX_IN_PROSE = re.compile(r"""\\[A-Za-z(\[ ,'"`^~]|``|[a-z.]~|\\\\\s*$""", re.MULTILINE)
_INNER_MATHS = re.compile(r"(\\.)|\$((?:\\.|[^$\\])*)\$", re.DOTALL)
_INTERTEXT = (r"\intertext", r"\shortintertext")
_TIE = re.compile(r"(?:(?<=[a-z]{2})|(?<=[a-z]\.))~(?=[\d\U000f0000-\U000ffffd])")  # "Theorem~2"
_DASH = re.compile(r"(?<=[\w.,)”\U000f0000-\U000ffffd])( ?)(---?)(?=\1[\w(“\U000f0000-\U000ffffd])")
_BREAK, _PARAGRAPH = "\ufdd0", "\ufdd1"  # not characters, so that no text has them
_SPACES, _PUNCTUATION = f" \t\n\xa0{_BREAK}", ".,:;!?()“”-"


def _commands(names: str, value: str) -> dict[str, str]:
    return dict.fromkeys(commands(names), value)


_STYLES = _commands("textbf", "**") | _commands("emph textit textsl underline uline", "*")
_STYLES |= _commands("text textrm textsf textsc textup textnormal textmd mbox hbox fbox centerline", "")
_DECLARATIONS = _commands("bf bfseries", "**") | _commands("it em sl itshape", "*")
_DECLARATIONS |= _commands("tt ttfamily", "`")
_DECLARATIONS |= _commands("rm sf sc normalfont upshape scshape", "") | dict.fromkeys(SIZES, "")
_REPLACED = _commands(
    "noindent indent centering xspace relax protect sloppy nobreak allowbreak qedhere @ /", ""
)
_REPLACED |= _commands("newpage clearpage pagebreak vfill par smallskip medskip bigskip", _PARAGRAPH)
_REPLACED |= _commands("hfill quad qquad enspace ;", " ") | _commands("newline linebreak", _BREAK)
_REPLACED |= {"\\ ": " ", r"\,": "\xa0", r"\qed": "∎", r"\textbackslash": r"\\", **CHARACTERS}
_UNPRINTED = (r"\vspace", r"\hspace", r"\label", r"\index", r"\color")
_HEADINGS = (r"\section", r"\subsection", r"\subsubsection", r"\paragraph")
_REFERENCES = (r"\ref", r"\eqref", r"\cref", r"\Cref", r"\autoref")
_RULES = (r"\hline", r"\toprule", r"\midrule", r"\bottomrule")
_LISTS = ("itemize", "enumerate", "description", "compactitem", "compactenum")
_THEOREMS = "theorem lemma corollary proposition definition remark example claim fact hint note proof"
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx"
_COUNTERS = {"a": list("abcdefghijklmnopqrstuvwxyz"), "i": _ROMAN.split()}


def to_markdown(text: str, labels: Labels) -> str:
    """`text` has no macros or comments left. Its labels are added to `labels`."""
    bare = _FIGURE.sub("", text) if "```" in text else text
    if not _LATEX_IN_PROSE.search(_PLAIN_MATHS.sub("$", bare)) and not _LATEX_IN_MATHS.search(bare):
        return text
    return _Conversion(labels).run(text)


class _Conversion:
    def __init__(self, labels: Labels) -> None:
        self.labels = labels
        self.kept: list[str] = []
        self.is_latex = False  # only then do `--` and `~` mean what they do in LaTeX
        self.depth = 0

    def run(self, text: str) -> str:
        outline = "".join(self.lifted(span) for span in spans(_MARK.sub("\ufffd", text)))
        self.is_latex |= bool(re.search(r"\\[A-Za-z]", outline))
        try:
            markdown = self.convert(tokenize(outline))
        except LatexError:
            markdown = outline
        markdown = re.sub("(“[^“]*?)(?:''|\")", r"\1”", markdown)
        if self.is_latex:
            markdown = _DASH.sub(lambda dash: dash[1] + "–—"[len(dash[2]) - 2], markdown)
        markdown = _laid_out(_TIE.sub("\xa0", markdown))
        return _MARK.sub(lambda mark: self.kept[ord(mark[0]) - _FIRST_MARK], markdown)

    def keep(self, markdown: str) -> str:
        if len(self.kept) >= _MOST_MARKS:
            return markdown
        self.kept.append(markdown)
        return chr(_FIRST_MARK + len(self.kept) - 1)

    def lifted(self, span: Span) -> str:
        if span.kind == "quote":
            return "“"
        if span.kind == "maths":
            self.is_latex |= span.opener[0] != "$"
            return "".join(self.formulas(span))
        if span.kind != "code":
            return span.source
        if found := re.fullmatch(r"\\begin\{\w+\}(?:\[.*?\])?(.*)\\end\{\w+\}", span.source, re.DOTALL):
            return _PARAGRAPH + self.keep(f"```\n{dedent(found[1]).strip()}\n```") + _PARAGRAPH
        if found := re.fullmatch(r"\\(url|href)\{(.*)\}", span.source, re.DOTALL):
            address = self.keep("<" + re.sub(r"\\(?=\W)", "", found[2]) + ">")
            return address if found[1] == "url" else rf"\href{address}"
        return self.keep(f"`{span.source[6:-1]}`" if span.source.startswith(r"\verb") else span.source)

    def formulas(self, span: Span) -> Iterator[str]:
        """One formula, or several with the `\\intertext` between them."""
        reader, body = Reader(tokenize(span.body)), list[str]()
        while token := reader.next():
            if token in _INTERTEXT and reader.peek() == "{" and _is_balanced(span.body):
                yield self.formula(span._replace(body=joined(body)))
                yield "".join(self.lifted(inner) for inner in spans(f" {joined(reader.argument())} "))
                body = []
            else:
                body.append(token)
        yield self.formula(span._replace(body=joined(body)))

    def formula(self, span: Span) -> str:
        body = _INNER_MATHS.sub(lambda found: found[1] or rf"\({found[2]}\)", self.labels.resolve(span.body))
        if span.opener[0] == "$" and span.opener + body + span.closer == span.source:
            return self.keep(span.source)
        body = " ".join(body.split())
        body += " {}" if not body or body.endswith("\\") else ""  # or it would escape the closing sign
        if span.opener in ("$", r"\(", r"\begin{math}", r"\ensuremath{"):
            return self.keep(f"${body}$")
        is_plain = span.opener in ("$$", r"\[") or "equation" in span.opener or "displaymath" in span.opener
        return self.keep(f"$${body}$$" if is_plain else f"$${span.opener}{body}{span.closer}$$")

    def convert(self, tokens: list[str]) -> str:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise LatexError("it is nested too deeply", "Flatten it.")
        reader, pieces = Reader(tokens), [""]
        while token := reader.next():
            piece = self.group(reader) if token == "{" else self.command(token, reader, pieces[-1])
            pieces += [piece] if piece else []
        self.depth -= 1
        return "".join(pieces)

    def group(self, reader: Reader) -> str:
        """Braces are text in Markdown, as in {0, 1}. They are a group only around a command."""
        first = reader.peek()
        is_group = first in _DECLARATIONS or first in ACCENTS or first in CHARACTERS or first == r"\color"
        if is_group or (self.is_latex and first in ("[", "]", "}")):
            return self.convert(reader.until("}"))
        return "{"

    def command(self, token: str, reader: Reader, before: str) -> str:
        if token[0] != "\\":
            return "\xa0" if token == "~" and self.is_latex else token
        if token in _STYLES:
            return _styled(_STYLES[token], self.convert(reader.argument()), before, reader.adjacent())
        if token in _DECLARATIONS:
            reader.skip_space()
            rest = reader.rest()
            return _styled(_DECLARATIONS[token], self.convert(rest), before, reader.adjacent())
        if token == r"\texttt":
            return _styled("`", self.convert(reader.argument()), before, reader.adjacent())
        if token in ACCENTS and (self.is_latex or before[-1:].isalpha()) and reader.peek() not in ("", "}"):
            return accented(token, reader.word() or " ")
        if token == r"\\" and (self.is_latex or "\n" in reader.adjacent()):
            _skip_length(reader)
            return _BREAK
        if token == r"\begin":
            return self.environment(reader.word(), reader)
        return _REPLACED[token] if token in _REPLACED else self.with_arguments(token, reader)

    def with_arguments(self, token: str, reader: Reader) -> str:
        if token in _UNPRINTED:
            reader.take("*")
            reader.argument()
            return " " * (token == r"\hspace")
        if token in _HEADINGS:
            reader.take("*")
            heading = _styled("**", self.convert(reader.argument()))
            return _PARAGRAPH + heading + ("" if token == r"\paragraph" else _PARAGRAPH)
        if token in _REFERENCES:
            label = reader.word()
            text = self.labels.reference(token[1:], label)
            return self.keep(f"{token}{{{label}}}") if text is None else text
        if token == r"\footnote":
            return f" ({self.convert(reader.argument()).strip()})"
        if token == r"\href":
            address = reader.word()
            return f"[{self.convert(reader.argument())}]({address})"
        if token == r"\textcolor":
            reader.argument()
            return self.convert(reader.argument())
        return token

    def environment(self, name: str, reader: Reader) -> str:
        if name in _LISTS:
            option = joined(reader.optional() or [])
            markdown = "\n\n".join(self.items(name, option, reader.environment(name)))
        elif name == "namedtheorem" or name.rstrip("*") in _THEOREMS.split():
            title = self.convert(reader.argument()) if name == "namedtheorem" else name.rstrip("*").title()
            note = reader.optional()
            markdown = self.theorem(title, note, reader.environment(name))
        elif name == "tabular":
            reader.optional()
            reader.argument()
            markdown = self.table(reader.environment(name))
        elif name in ("center", "flushleft", "quote", "quotation"):
            markdown = self.block(reader.environment(name))
            markdown = indent(markdown, "> ", lambda line: True) if name.startswith("quot") else markdown
        elif name == "comment":
            reader.environment(name)
            return ""
        else:
            return rf"\begin{{{name}}}"
        return f"{_PARAGRAPH}{markdown}{_PARAGRAPH}"

    def block(self, tokens: list[str]) -> str:
        """Indentation means nothing in LaTeX, and much in Markdown."""
        flush = ["\n" * token.count("\n") if token.isspace() and "\n" in token else token for token in tokens]
        return _laid_out(self.convert(flush)).strip()

    def items(self, name: str, option: str, tokens: list[str]) -> Iterator[str]:
        before, *items = split(tokens, r"\item")
        yield from filter(None, [self.block(before)])
        for number, item in enumerate(items, 1):
            reader = Reader(item)
            own = reader.optional()
            counted = _item_mark(option, number) if "enum" in name else ""
            if label := _own_label(item):
                self.labels.number(label, "Item", counted.rstrip(".") or str(number))
            text = self.block(reader.rest())
            if own is not None:
                mark = self.convert(own)
                yield f"{_styled('**', mark) if name == 'description' else mark} {text}"
            elif counted and counted != f"{number}.":
                yield f"{counted} {text}"
            else:
                mark = f"{counted or '-'} "
                yield mark + indent(text, " " * len(mark)).lstrip()

    def theorem(self, title: str, note: list[str] | None, tokens: list[str]) -> str:
        if label := _own_label(tokens):
            title += f" {self.labels.number(label, title)}"
        if note is not None:
            title = self.convert(note) if title == "Proof" else f"{title} ({self.convert(note)})"
        text = self.block(tokens)
        gap = "\n\n" if text.startswith(("- ", "1. ", "| ")) else " "
        return _styled("**", f"{title}.") + gap + text

    def table(self, tokens: list[str]) -> str:
        rows = []
        for row in split([token for token in tokens if token not in _RULES], r"\\"):
            cells = [" ".join(self.convert(cell).split()).replace("|", r"\|") for cell in split(row, "&")]
            rows += [cells] if any(cells) else []
        width = max(map(len, rows), default=0)
        lines = [f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in rows]
        return "\n".join([*lines[:1], "|" + ":-:|" * width, *lines[1:]]) if rows else ""


def _is_balanced(latex: str) -> bool:
    tokens = tokenize(latex)
    return tokens.count("{") == tokens.count("}") and all(depth >= 0 for _, depth in with_depths(tokens))


def _skip_length(reader: Reader) -> None:
    if (inside := reader.optional()) is not None and not re.fullmatch(r"[-\d. ]+\w\w", "".join(inside)):
        reader.push(["[", *inside, "]"])


def _own_label(tokens: list[str]) -> str:
    """The first label that is in no inner environment."""
    _, *labelled = split(tokens, r"\label")
    return Reader(labelled[0]).word() if labelled else ""


def _item_mark(option: str, number: int) -> str:
    """`(b)` for the second item under `[(a)]` or `[label=(\\alph*)]`."""
    for command, sample in (("alph", "a"), ("Alph", "A"), ("roman", "i"), ("Roman", "I"), ("arabic", "1")):
        option = option.replace(rf"\{command}*", sample)
    found = re.search(r"(?:^|label\s*=)\W*?(\(?)([aAiI1])([.)]?)[\s}]*(?:,|$)", option)
    if not found or found[2] == "1" or number > len(_COUNTERS[found[2].lower()]):
        return f"({number})" if found and found[1] else f"{number}."
    letter = _COUNTERS[found[2].lower()][number - 1]
    return found[1] + (letter.upper() if found[2].isupper() else letter) + found[3]


def _styled(sign: str, text: str, before: str = "", after: str = "") -> str:
    paragraphs = re.split(
        rf"(\n\s*\n|{_PARAGRAPH})", re.sub(r"\\([\W_])", r"\1", text) if sign == "`" else text
    )
    paragraphs[::2] = [_between_signs(sign, part, before, after) for part in paragraphs[::2]]
    return "".join(paragraphs)


def _between_signs(sign: str, text: str, before: str, after: str) -> str:
    """Markdown takes no space inside its signs, nor punctuation there if a letter is outside."""
    inside = text.strip(_SPACES)
    if sign != "`" and (before + text[:1].strip(_PUNCTUATION))[-1:].isalnum():
        inside = inside.lstrip(_PUNCTUATION + _SPACES)
    if sign != "`" and (text[-1:].strip(_PUNCTUATION) + after)[:1].isalnum():
        inside = inside.rstrip(_PUNCTUATION + _SPACES)
    return text.replace(inside, sign + inside + sign, 1) if inside else text


def _laid_out(markdown: str) -> str:
    """Writes out the line and paragraph breaks."""

    def gap(found: re.Match[str]) -> str:
        if _BREAK not in found[0] and _PARAGRAPH not in found[0]:
            return found[0]
        if found.start() == 0 or found.end() == len(markdown):
            return ""
        is_paragraph = _PARAGRAPH in found[0] or found[0].count("\n") > 1 or found[0].count(_BREAK) > 1
        return "\n\n" if is_paragraph else "\\\n"

    return re.sub(rf"[\s{_BREAK}{_PARAGRAPH}]+", gap, markdown)
