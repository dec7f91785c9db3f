"""The texts of one problem, which share macros and labels."""

import re
from dataclasses import dataclass, field

from ltgrade.latex.definitions import DEFINERS, Defined
from ltgrade.latex.expansion import expand
from ltgrade.latex.labels import Labels
from ltgrade.latex.prose import to_markdown
from ltgrade.latex.spans import Span, spans

_DEFINER = re.compile("|".join(rf"{re.escape(command)}\b" for command in DEFINERS))
_FIRST_CODE = 0xF0000
_CODE = re.compile("[\U000f0000-\U000ffffd]")


@dataclass
class Document:
    """`prepare` is for each text as it is read, and may change this. `finish` and `inserted` never do."""

    macros: Defined = field(default_factory=dict)
    labels: Labels = field(default_factory=Labels)

    def prepare(self, text: str) -> str:
        """Drops the comments, expands the macros and numbers the labels. Raises LatexError."""
        expands = "\\" in text and bool(self.macros or _DEFINER.search(text))
        if expands or "%" in text:
            code: list[str] = []
            text = "".join(self._bare(span, code) for span in spans(_CODE.sub("\ufffd", text)))
            text = expand(text, self.macros) if expands else text
            text = _CODE.sub(lambda mark: code[ord(mark[0]) - _FIRST_CODE], text)
        if r"\label" in text:
            to_markdown(text, self.labels)
        return text

    def inserted(self, latex: str) -> str:
        """Expands a string that is put into a text. Raises LatexError."""
        return expand(latex, dict(self.macros)) if self.macros and "\\" in latex else latex

    def finish(self, text: str) -> str:
        """A prepared text, with its values filled in, as Markdown."""
        return to_markdown(text, self.labels.copy() if r"\label" in text else self.labels)

    def _bare(self, span: Span, code: list[str]) -> str:
        if span.kind == "code" and len(code) < 0xFFFE:
            code.append(span.source)
            return chr(_FIRST_CODE + len(code) - 1)
        if span.kind != "maths":
            return "" if span.kind == "comment" else span.source
        if _DEFINER.match(span.body.strip()) and not expand(span.body, dict(self.macros)).strip():
            return span.body  # nothing but definitions, as in a notebook
        return span.opener + span.body + span.closer
