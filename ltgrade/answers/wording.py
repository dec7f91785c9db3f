"""What the paper shows of a part. It supplies the words that may stand around an answer."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ltgrade.answers.notation.plain import plain

WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?")
_FIGURE = re.compile(r"```.*?```", re.DOTALL)
_MATHS = re.compile(r"\$+([^$]*)\$+")
_ASKS = r"(?:what is|what's|give|write|find|compute) (?:the|that|this)"
_DIRECTION = re.compile(
    rf"(?P<upper>(?:what|{_ASKS} \w+) upper bound|{_ASKS} smallest bound|(?:what is|evaluate) this bound"
    rf"|at most how|how (?:large|big) can|{_ASKS} (?:largest|greatest|maximum|most) (?!lower|likel))"
    rf"|(?P<lower>(?:what|{_ASKS} \w+) lower bound|at least how|how (?:small|few) can"
    rf"|{_ASKS} (?:smallest|least|minimum|fewest) (?!upper|squares))",
    re.IGNORECASE,
)


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """The same for `label`, `labels` and `labelling`."""
    root = re.sub(r"(?<=...)(?:'s|ings?|ed|[ei]s|s|e)$", "", word.lower())
    return re.sub(r"(?<=..)(.)\1$", r"\1", root)


def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, WORD.findall(text)))


@dataclass(frozen=True)
class Wording:
    """Markdown. With less of it, as an answer file has, fewer answers are read, but none differently."""

    ask: str = ""
    text: str | None = None  # the problem's; None if the paper is not at hand, and `ask` may be cut short
    options: tuple[str, ...] = ()

    @cached_property
    def _shown(self) -> str:
        return f"{self.ask}\n{_FIGURE.sub('', self.text or '')}"

    @cached_property
    def words(self) -> list[str]:
        """The stems of its prose, with repeats. Short words are too often signs or prepositions."""
        return [stem(word) for word in WORD.findall(_MATHS.sub(" ", self._shown)) if len(word) > 3]

    @cached_property
    def question(self) -> str:
        return " ".join(plain(self.ask).split())

    @cached_property
    def everything(self) -> str:
        return " ".join(plain(self._shown).split())

    @cached_property
    def symbols(self) -> frozenset[str]:
        """The letters in the question's maths."""
        return frozenset(WORD.findall(plain(" ".join(f"${m}$" for m in _MATHS.findall(self.ask)))))

    @cached_property
    def direction(self) -> str:
        """`upper` if what is asked for is a limit from above, as "the largest H" is; `lower`; or nothing."""
        found = _DIRECTION.search(self.question)
        return found.lastgroup or "" if found else ""

    def asks(self, pattern: str) -> bool:
        return bool(re.search(rf"\b(?:{pattern})", self.question, re.IGNORECASE))


NO_WORDING = Wording()
