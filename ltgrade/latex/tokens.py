"""LaTeX as tokens, and the reading of a command's arguments."""

import re
from collections.abc import Iterable, Iterator, Sequence

MAX_NESTING = 50  # of groups and environments; the engines recurse on them

_TOKEN = re.compile(r"\\[A-Za-z@]+|\\.|\s+|.", re.DOTALL)
_OPENERS, _CLOSERS = ("{", r"\left", r"\begin"), ("}", r"\right", r"\end")


class LatexError(ValueError):
    def __init__(self, what: str, cure: str, command: str = "") -> None:
        super().__init__(what)
        self.what, self.cure, self.command = what, cure, command


def tokenize(latex: str) -> list[str]:
    return _TOKEN.findall(latex)


def commands(names: str) -> tuple[str, ...]:
    """The commands with these names, which spaces separate."""
    return tuple(f"\\{name}" for name in names.split())


def is_word(token: str) -> bool:
    """Whether it is a command such as `\\alpha`, which a letter may not follow directly."""
    return token[:1] == "\\" and token[-1].isalpha()


def joined(tokens: Iterable[str]) -> str:
    parts, after_word = [], False
    for token in filter(None, tokens):
        parts.append(" " + token if after_word and token[0].isascii() and token[0].isalpha() else token)
        after_word = is_word(token)
    return "".join(parts)


def stripped(tokens: Sequence[str]) -> list[str]:
    solid = [index for index, token in enumerate(tokens) if not token.isspace()]
    return list(tokens[solid[0] : solid[-1] + 1]) if solid else []


def with_depths(tokens: Iterable[str]) -> Iterator[tuple[str, int]]:
    """Each token, and how many groups, environments and `\\left`s are open after it."""
    depth = 0
    for token in tokens:
        depth += (token in _OPENERS) - (token in _CLOSERS)
        yield token, depth


def split(tokens: Iterable[str], separator: str) -> list[list[str]]:
    """Cuts at each `separator` that is in no group or environment."""
    parts: list[list[str]] = [[]]
    for token, depth in with_depths(tokens):
        if token == separator and depth == 0:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


class Reader:
    """Tokens still to be read. More can be put back in front of them, as TeX does with a macro's body."""

    def __init__(self, tokens: Sequence[str]) -> None:
        self._stack = list(reversed(tokens))

    def __len__(self) -> int:
        return len(self._stack)

    def next(self) -> str:
        return self._stack.pop() if self._stack else ""

    def peek(self) -> str:
        """The next token that is no space."""
        return next((token for token in reversed(self._stack) if not token.isspace()), "")

    def adjacent(self) -> str:
        """The next token, even if it is a space."""
        return self._stack[-1] if self._stack else ""

    def push(self, tokens: Sequence[str]) -> None:
        self._stack.extend(reversed(tokens))

    def rest(self) -> list[str]:
        tokens, self._stack = self._stack[::-1], []
        return tokens

    def skip_space(self) -> None:
        while self._stack and self._stack[-1].isspace():
            self._stack.pop()

    def take(self, token: str) -> bool:
        """Reads `token` if it comes next."""
        if found := self.peek() == token:
            self.skip_space()
            self.next()
        return found

    def until(self, *end: str) -> list[str]:
        """Reads up to the tokens `end`, outside braces, and drops those."""
        tokens: list[str] = []
        depth = 0
        while token := self.next():
            tokens.append(token)
            if depth == 0 and token == end[-1] and tuple(tokens[-len(end) :]) == end:
                return tokens[: -len(end)]
            depth += (token == "{") - (token == "}")
        raise LatexError(f"a `{joined(end)}` is missing", "Add it.")

    def argument(self) -> list[str]:
        """A group without its braces, or else one token."""
        if self.peek() in ("", "}"):
            raise LatexError("an argument is missing", "Give each argument in braces.")
        self.skip_space()
        token = self.next()
        return self.until("}") if token == "{" else [token]

    def optional(self) -> list[str] | None:
        return self.until("]") if self.take("[") else None

    def word(self) -> str:
        """An argument that is a name."""
        return "".join(self.argument()).strip()

    def environment(self, name: str) -> list[str]:
        """Reads up to the `\\end` of an environment that has begun."""
        tokens: list[str] = []
        depth = 0
        while token := self.next():
            depth += (token == r"\begin") - (token == r"\end")
            if depth < 0:
                if self.word() == name:
                    return tokens
                break
            tokens.append(token)
        raise LatexError(rf"`\begin{{{name}}}` is never closed", rf"Add `\end{{{name}}}`.")
