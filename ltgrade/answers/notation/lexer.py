"""Plain text to tokens. Names depend on the declared variables, and commas on the kind of answer."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from ltgrade.answers.notation.characters import GREEK
from ltgrade.answers.notation.plain import CLOSERS, INNER_COMMA, OPENERS, pointing, quoted
from ltgrade.answers.notation.series import HOW, SIGN, indices_in
from ltgrade.answers.notation.tree import Node, number
from ltgrade.answers.verdicts import Unreadable

MAX_LITERAL_EXPONENT = 4_000  # beyond it, `1e5000` is left as a power, for the evaluator to guard

FUNCTIONS = {
    **{name: name for name in ("ln", "log", "log2", "log10", "exp", "sqrt", "abs", "ceil", "floor")},
    **{name: name for name in ("min", "max", "factorial", "binomial")},
    **{"lg": "log2", "binom": "binomial", "C": "binomial", "ceiling": "ceil"},
}
_COMMANDS = ("\\frac", "\\binom", "\\root", "\\over", "\\choose")
_NUMBER = re.compile(r"([0-9]+(?:\.[0-9]+|\.(?=[eE][-+]?[0-9]))?|\.[0-9]+)(?:[eE]([-+]?[0-9]+))?")
_NUMBER_WITH_COMMAS, _NUMBER_WITH_INNER_COMMAS = (
    re.compile(rf"([0-9][0-9.]*(?:[{commas}][0-9]+)+(?:\.[0-9]+)?)(?:[eE]([-+]?[0-9]+))?")
    for commas in ("," + INNER_COMMA, INNER_COMMA)
)
_REPEATING = re.compile(r"([0-9]*)\.([0-9]*)\\(?:overline|bar|dot)\{([0-9]+)\}")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")
_LOOSE_EXPONENT = re.compile(r" +[eE][-+]?[0-9]")
_WORD = re.compile(r"[^\W\d_]+")
_COMMAND = re.compile(r"\\[A-Za-z]*")
_TIMES = re.compile(r"[xX] *(?=[-0-9.(\[{]|\\frac|(?:ln|log|exp|sqrt|e|pi|π)(?![a-z]))")
_PERCENT = re.compile(r"per ?cent(?![A-Za-z])", re.IGNORECASE)
_SEVERAL = "Give one answer, not several."
_REFUSED = {
    **dict.fromkeys(("±", "∓", "+-", "-+", ";", "\n", "or", "and"), _SEVERAL),
    **dict.fromkeys(("not", "no", "to"), "Give the answer alone, with no words."),
    "∞": "Infinity cannot be used here.",
    ".": "This full stop is not part of a number.",
}


@dataclass(frozen=True)
class Dialect:
    variables: tuple[str, ...] = ()
    commas: Literal["thousands", "either", "none"] = "either"  # what a comma inside a number may be
    latex: bool = False  # then `x^2y` shows, and so means, x squared times y
    log_products: bool = False  # `log n log m` is a product, as in orders of growth
    log_base: str = ""  # of a bare `log`, if it is not e
    spellings: tuple[str, ...] = ()  # such as `VC(H)`, for the variable VC


class Token(NamedTuple):
    kind: str  # "number", "name", "function", "end", or the sign or command itself
    start: int
    end: int
    node: Node = Node("")


def tokens(text: str, dialect: Dialect) -> list[Token]:
    return _Lexer(text, dialect).all()


@lru_cache(maxsize=512)
def _vocabulary(
    variables: tuple[str, ...], spellings: tuple[str, ...]
) -> tuple[re.Pattern[str], dict[str, Node]]:
    known = {spelling: Node("function", name=name) for spelling, name in FUNCTIONS.items()}
    for spelling in FUNCTIONS:  # editors capitalise the first word
        known[spelling.capitalize()] = known[spelling.upper()] = known[spelling]
    known |= {
        spelling: Node("constant", name=name) for spelling, name in (("e", "e"), ("pi", "pi"), ("π", "pi"))
    }
    known |= {spelling: Node("variable", name=name) for name in variables for spelling in _spellings(name)}
    known |= {name: Node("variable", name=name) for name in variables}
    for name, bracket, argument in (spelling.partition("(") for spelling in spellings):
        if name in variables:
            known |= {
                stem + gap + bracket + argument: known[name] for stem in _spellings(name) for gap in ("", " ")
            }
    return re.compile("|".join(map(re.escape, sorted(known, key=len, reverse=True)))), known


def _spellings(name: str) -> list[str]:
    parts = re.fullmatch(r"(.+?)(?:_(\w+)|([0-9]+))?", name)
    stem, index = (parts[1], parts[2] or parts[3]) if parts else (name, None)
    stem = next(
        (word for word, letter in GREEK.items() if letter == stem), "epsilon" if stem == "eps" else stem
    )
    stems = [stem, GREEK.get(stem, stem), *["eps", "∈"] * (stem == "epsilon")]
    if not index:
        return stems
    endings = [f"_{index}", f"_{{{index}}}", f"_{{{{{index}}}}}", *[index] * index.isdigit()]
    return [stem + ending for stem in stems for ending in endings]


class _Lexer:
    def __init__(self, text: str, dialect: Dialect) -> None:
        self.text, self.dialect = text, dialect
        self.indices = indices_in(text)
        self.names, self.known = _vocabulary((*dialect.variables, *self.indices), dialect.spellings)
        self.found: list[Token] = []
        self.in_call = [False]  # for each open bracket: does a comma separate arguments?

    def all(self) -> list[Token]:
        index, text = 0, self.text
        while index < len(text):
            if text[index] == " ":
                index += 1
                continue
            token = self.token(index)
            self.found.append(token)
            index = token.end
        return [*self.found, Token("end", index, index)]

    def refuse(self, index: int, what: str) -> Unreadable:
        return Unreadable(pointing(self.text, index, what))

    def token(self, index: int) -> Token:
        character, pair = self.text[index], self.text[index : index + 2]
        if character in "0123456789." and (token := self.number(index)):
            return token
        if sign := SIGN.match(self.text, index):
            if not self.indices:
                raise self.refuse(index, HOW)
            return Token("function", index, sign.end(), Node("function", name="series"))
        if character.isalpha() or character in self.known:
            return self.name(index)
        if why := _REFUSED.get(pair) or _REFUSED.get(character):
            raise self.refuse(index, why)
        if pair == "**":
            return Token("^", index, index + 2)
        if command := _COMMAND.match(self.text, index):
            if command[0] not in _COMMANDS:
                raise self.refuse(index, f"The command {quoted(command[0])} is not known.")
            return Token(command[0], index, command.end())
        if character in OPENERS:
            self.in_call.append(self.in_call[-1] or self.opens_call(character))
        elif character in CLOSERS:
            self.in_call = self.in_call[:-1] or [False]
        elif character not in "+-*/^!%|,_" + "=" * bool(self.indices):
            shown = quoted(character) if character.isprintable() else f"U+{ord(character):04X}"
            raise self.refuse(index, f"The sign {shown} cannot be used here.")
        return Token(character, index, index + 1)

    def opens_call(self, bracket: str) -> bool:
        kinds = [token.kind for token in self.found[-5:]]
        if kinds[-1:] == ["function"]:
            return bracket != "{" or self.found[-1].node.name in ("min", "max", "binomial")
        has_base = kinds[-3:-1] == ["function", "_"] or kinds[:3] == ["function", "_", "{"]
        return has_base and bracket != "{"

    def number(self, index: int) -> Token | None:
        if repeating := _REPEATING.match(self.text, index):
            whole, fixed, period = repeating.groups()
            value = Fraction(int(f"0{whole}{fixed}")) + Fraction(int(period), 10 ** len(period) - 1)
            return Token("number", index, repeating.end(), number(value / 10 ** len(fixed)))
        commas = self.dialect.commas != "none" and not self.in_call[-1]
        with_commas = _NUMBER_WITH_COMMAS if commas else _NUMBER_WITH_INNER_COMMAS
        match = with_commas.match(self.text, index) or _NUMBER.match(self.text, index)
        if not match:
            return None
        digits = match[1].replace(INNER_COMMA, ",")
        digits = self.without_commas(digits, index) if "," in digits else digits
        if self.text.startswith(".", match.end()):
            raise self.refuse(match.end(), _REFUSED["."])
        if _LOOSE_EXPONENT.match(self.text, match.end()):
            raise self.refuse(
                match.end(), "Write a power of ten with no space, as in 4.1e-9, or put * before e."
            )
        return Token("number", index, match.end(), _literal(digits, int(match[2] or 0)))

    def without_commas(self, digits: str, index: int) -> str:
        groups = _THOUSANDS.fullmatch(digits)
        decimal = self.dialect.commas == "either" and digits.count(",") == 1 and "." not in digits
        as_whole, as_decimal = digits.replace(",", ""), digits.replace(",", ".")
        if groups and decimal:
            error = self.refuse(
                index, f"This is ambiguous: write {quoted(as_whole)} or {quoted(as_decimal)}."
            )
            error.meanings = [(digits, as_whole), (digits, as_decimal)]
            raise error
        if not groups and not decimal and len(self.in_call) > 1:
            raise self.refuse(index, "These brackets hold several numbers. Give each by itself, in order.")
        if not groups and not decimal:
            raise self.refuse(index, "These commas do not group thousands. Give one number, without commas.")
        return as_whole if groups else as_decimal

    def name(self, index: int) -> Token:
        text = self.text
        letters = _WORD.match(text, index)
        word = letters[0] if letters else text[index]
        starts_word = not text[index - 1 : index].isalpha()
        if starts_word and word.lower() in _REFUSED and word not in self.known:
            raise self.refuse(index, _REFUSED[word.lower()])
        if percent := _PERCENT.match(text, index):
            return Token("%", index, percent.end())
        if match := self.names.match(text, index):
            node = self.known[match[0]]
            if node.op != "function":
                return Token("name", index, match.end(), node)
            if node.name in ("log2", "log10") and match[0][-1].isdigit():
                self.check_base(match)
            if match[0] != "C" or text[match.end() :].lstrip().startswith("("):
                return Token("function", index, match.end(), node)
        after_value = self.found and self.found[-1].kind in ("number", ")", "]", "}", "%", "!")
        if after_value and _TIMES.match(text, index) and text[self.found[-1].start : index + 1] != "0x":
            return Token("*", index, index + 1)
        raise self.unknown(index, word)

    def check_base(self, match: re.Match[str]) -> None:
        following = self.text[match.end() : match.end() + 1]
        if following.isalnum() or following == ".":
            raise self.refuse(match.start(), "The base is unclear: write log2(x), log10(x) or ln(x).")

    def unknown(self, index: int, rest: str) -> Unreadable:
        start = index
        while start and self.text[start - 1].isalpha():
            start -= 1
        word = self.text[start:index] + rest
        if word in ("sum", "Σ") or self.text[:start].endswith("sum("):
            cure = HOW
        elif not self.dialect.variables:
            cure = "Give a value, with no words or variables."
        else:
            cure = f"The variables are {', '.join(self.dialect.variables)}."
            if word.swapcase() in self.dialect.variables or word.lower() in self.dialect.variables:
                cure += " Capitals matter."
        return self.refuse(start, f"{quoted(word)} is not known here. {cure}")


def _literal(digits: str, exponent: int) -> Node:
    whole, _, decimals = digits.partition(".")
    mantissa = Fraction(int(whole + decimals), 10 ** len(decimals))
    written = (whole.lstrip("0") or "0") + (f".{decimals}" if decimals else "")
    if not exponent:
        return number(mantissa, written)
    if abs(exponent) <= MAX_LITERAL_EXPONENT:
        return number(mantissa * Fraction(10) ** exponent, f"{written}e{exponent}")
    return Node("product", (number(mantissa, written), Node("power", (number(10), number(exponent)))))
