"""A course's `macros.tex`. A problem's source ends with the definitions that it uses.

So whatever freezes, ships or compares a source does the same with its macros, and with no others.
"""

from collections.abc import Sequence
from pathlib import Path

from ltgrade.bank.course_folder import PROBLEMS
from ltgrade.latex.document import Document
from ltgrade.latex.preamble import FILE, Preamble, read_preamble
from ltgrade.latex.tokens import LatexError
from ltgrade.support.resources import data_folder
from ltgrade.support.yaml_nodes import Node, read_source

_DIVIDER = f"\n...\n% From {FILE}:\n"  # `...` ends a YAML document


class CourseMacros:
    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = [folder.resolve() for folder in folders]
        self._read: dict[Path, Preamble] = {}

    def attached(self, source: str, path: Path) -> str:
        """The source of the problem at `path`, with today's definitions. The bank keeps LaTeX's meanings."""
        written, parents = split_source(source)[0], path.absolute().parents
        if data_folder("problems").resolve() in path.resolve().parents:
            return written
        own = (
            folder for folder in parents if folder.resolve() in self.folders or folder.name == PROBLEMS.name
        )
        needed = self._first_in([*own, path.parent, *self.folders]).needed_by(written)
        return written + _DIVIDER + needed if needed else written

    def markdown(self, node: Node) -> str:
        """A text of the course's that belongs to no problem."""
        return plain_markdown(node, Document(dict(self._first_in(self.folders).macros)))

    def expanded(self, latex: str) -> str:
        return Document(dict(self._first_in(self.folders).macros)).inserted(latex)

    def _first_in(self, folders: Sequence[Path]) -> Preamble:
        file = next((folder / FILE for folder in folders if (folder / FILE).is_file()), None)
        if file is None:
            return Preamble()
        if file not in self._read:
            self._read[file] = read_preamble(read_source(file))
        return self._read[file]


def split_source(source: str) -> tuple[str, str]:
    """A problem's YAML, and the definitions that it uses."""
    written, _, definitions = source.partition(_DIVIDER)
    return written, definitions


def document_with(definitions: str) -> Document:
    return Document(read_preamble(definitions).macros)


def plain_markdown(node: Node, document: Document) -> str:
    """A text into which no values are inserted."""
    try:
        return document.finish(document.prepare(node.prose()))
    except LatexError as error:
        raise node.place.error(error.what, error.cure) from None
