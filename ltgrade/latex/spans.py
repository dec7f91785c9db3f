"""Where a text has code, maths and comments."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ltgrade.latex.tokens import MAX_NESTING

# Stands for a `<< >>` or `<% %>` while the text around it is read.
TAG = "[\U00100000-\U0010fffd]"
DISPLAYS = r"(?:equation|align|alignat|flalign|gather|multline|eqnarray|displaymath)\*?"

_LONGEST_FORMULA = 20_000  # characters
# `\[1\]` and `\[2 points\]` within a line are Markdown's way to write brackets.
_BRACKETED = rf"\\\[(?=\S)(?:[^\W_]|[.,;:/ −]|(?<=[\[ ])-|{TAG}|<<.*?>>)*\\\]"
_BRACKETED += r"|\\\[(?=\S)(?=[^\\]*?(?:\$|[A-Za-z]{3} [A-Za-z]{2}))[^\\]*\\\]"
_OPENING = rf"\$\$?|\\\(|(?!{_BRACKETED})\\\[|(?<![^\n])[ \t]*\\\[(?=[^\n]*\\\][ \t]*$)"
_OPENING += rf"|\\begin\s*\{{(?:{DISPLAYS}|math)\}}|\\ensuremath\s*\{{"
# A percent sign is common in Markdown, so only one that can be nothing else starts a comment.
_BEFORE_COMMENT = rf"(?<=[^\W\d][.?!])|(?<=[$)}}][.?!])|(?<=\\[\\\]])|(?<=\D\}})(?<!{TAG}\}})"
_COMMENT = rf"^[ \t]*%[^\n]*\n?|(?:{_BEFORE_COMMENT})[ \t]*%[^\n]*"
_SPAN = re.compile(
    rf"""
      (?P<code>^[ \t]*(?P<fence>`{{3,}}|~{{3,}})[^`\n]*\n(?s:.*?)^[ \t]*(?P=fence)[`~]*[ \t]*$
        | \\begin\{{(?P<listing>verbatim|lstlisting)\}}(?s:.*?)\\end\{{(?P=listing)\}}
        | \\verb(?P<bar>[^\w\s]).*?(?P=bar)
        | \\(?:url|href)\{{[^{{}}]*\}})
    | (?P<quote>``(?=\S)(?=[^`]*?(?:''|")(?![^`]*[^\s(`]``)))
    | (?P<ticks>(?<!`)(?P<run>`+)(?!`)(?:(?!\n[ \t]*\n)[\s\S])+?(?<!`)(?P=run)(?!`))
    | (?P<comment>{_COMMENT})
    | (?P<maths>{_OPENING})
    | \\.
    """,
    re.VERBOSE | re.MULTILINE,
)
_SIGN = re.compile(r"\\(?:begin|end)\s*\{[A-Za-z*]+\}|\\.|\$|[{}]|%[^\n]*\n?[ \t]*|\n[ \t]*\n", re.DOTALL)
_AFTER_NUMBER = re.compile(rf"\d|{TAG}")


class Span(NamedTuple):
    kind: Literal["prose", "code", "quote", "comment", "maths"]
    source: str
    opener: str = ""  # of maths
    body: str = ""  # of maths, without its comments

    @property
    def closer(self) -> str:
        return closer_of(self.opener)


def closer_of(opener: str) -> str:
    if opener.startswith(r"\ensuremath"):
        return "}"
    return {r"\(": r"\)", r"\[": r"\]"}.get(opener) or opener.replace(r"\begin", r"\end")


def spans(text: str) -> Iterator[Span]:
    """Together their sources are the text. What is opened and never closed counts as prose."""
    done = position = failures = 0
    while found := _SPAN.search(text, position):
        start, position = found.span()
        kind = found.lastgroup
        if kind == "maths":
            opener = "".join(found[0].split())
            start += len(found[0]) - len(found[0].lstrip())
            formula = _formula(text, position, opener) if failures < MAX_NESTING else None
            if formula is None:
                failures += 1
                continue
            body, position = formula
            span = Span("maths", text[start:position], opener, body)
        elif kind:
            span = Span("quote" if kind == "quote" else "comment" if kind == "comment" else "code", found[0])
        else:
            continue
        yield Span("prose", text[done:start])
        yield span
        done = position
    yield Span("prose", text[done:])


def _formula(text: str, start: int, opener: str) -> tuple[str, int] | None:
    """The body of the formula that opens before `start`, and where the formula ends."""
    closer = closer_of(opener)
    pieces, kept, position, depth = list[str](), start, start, 0
    while sign := _SIGN.search(text, position, start + _LONGEST_FORMULA):
        token, position = "".join(sign[0].split()), sign.end()
        if token == "$" and closer == "$$" and text.startswith("$", position):
            token, position = "$$", position + 1
        if token == closer and (depth <= 0 or closer not in ("$", "}")):
            return "".join([*pieces, text[kept : sign.start()]]), position
        if not token and closer == "$" and sign[0][0] == "\n":
            break
        if token.startswith("%"):
            starts_line = not text[text.rfind("\n", 0, sign.start()) + 1 : sign.start()].strip()
            # Left in, a percent sign is reported: it may have been meant as one.
            if not starts_line and (closer in token or _AFTER_NUMBER.match(text, sign.start() - 1)):
                position = sign.start() + 1
                continue
            pieces.append(text[kept : sign.start()] + " ")
            kept = position
        depth += (token == "{") - (token == "}")
    return None


class Mode(NamedTuple):
    """Whether a point in a text is in maths. It follows a text in pieces, whose blocks may have branches."""

    closer: str = ""  # of the formula that is open
    depth: int = 0

    def after(self, text: str, start: int, end: int) -> "Mode":
        closer, depth = self
        while sign := (_SIGN if closer else _SPAN).search(text, start):
            if sign.start() >= end:
                break
            token, start = "".join(sign[0].split()), sign.end()
            if not closer:
                closer, depth = closer_of(token) if sign.lastgroup == "maths" else "", 0
            elif token == "$" and closer == "$$" and text.startswith("$", start):
                closer, start = "", start + 1
            elif token == closer and (depth <= 0 or closer not in ("$", "}")):
                closer = ""
            elif token.startswith("%"):
                start = sign.start() + 1
            else:
                depth += (token == "{") - (token == "}")
        return Mode(closer, depth)
