"""The grammar, by recursive descent. What could be read in two ways is refused, with both readings.

sum     = term {("+" | "-") term}
term    = signed {("*" | "/") signed | power}       a power alone is an unwritten product
signed  = ["+" | "-"] power
power   = postfix ["^" signed]
postfix = atom ["!" | "%"]
atom    = number | name | group | bars | fraction | function (group | signed) | series
series  = "sum" "_" "{" name "=" sum "}" "^" atom term | "sum" "(" sum "," name "," sum "," sum ")"
"""

from fractions import Fraction
from functools import lru_cache

from ltgrade.answers.notation.lexer import Dialect, Token, tokens
from ltgrade.answers.notation.plain import CLOSERS, OPENERS, closing, pointing, quoted
from ltgrade.answers.notation.series import ENCLOSE, HOW, series
from ltgrade.answers.notation.tree import LOGARITHMS, E, Node, number, quotient, variables_in
from ltgrade.answers.verdicts import Unreadable

MAX_CHARACTERS = 1_000
MAX_DEPTH = 50

_GROUPS = {"(": ")", "[": "]", "{": "}"}
_ROUNDINGS = {"⌈": ("⌉", "ceil"), "⌊": ("⌋", "floor")}
_STARTS = {"number", "name", "function", "\\frac", "\\binom", "\\root", *_GROUPS, *_ROUNDINGS}
_ARITY = {"min": (2, 50), "max": (2, 50), "binomial": (2, 2)}


def parse(text: str, dialect: Dialect, most: int = MAX_CHARACTERS) -> Node:
    """The tree of plain text that holds one formula and nothing else."""
    if len(text) > most:
        raise Unreadable(f"This is too long: a number or formula may have {most:,} characters.")
    return _parse(text, dialect)


@lru_cache(maxsize=4096)
def _parse(text: str, dialect: Dialect) -> Node:
    return _Parser(text, dialect).whole()


class _Parser:
    def __init__(self, text: str, dialect: Dialect) -> None:
        self.text, self.dialect = text, dialect
        self.tokens = tokens(text, dialect)
        self.at = 0
        self.depth = -1
        self.in_bars = False

    @property
    def next(self) -> Token:
        return self.tokens[self.at]

    @property
    def last(self) -> Token:
        return self.tokens[self.at - 1]

    def take(self, kind: str) -> bool:
        found = self.tokens[self.at].kind == kind
        self.at += found
        return found

    def refuse(self, what: str, token: Token | None = None) -> Unreadable:
        return Unreadable(pointing(self.text, (token or self.next).start, what))

    def whole(self) -> Node:
        tree = self.stacked()
        if self.next.kind != "end":
            raise self.unexpected()
        if free := variables_in(tree).difference(self.dialect.variables):
            raise Unreadable(f"{quoted(min(free))} stands outside any sum over it. {ENCLOSE}")
        return tree

    def unexpected(self) -> Unreadable:
        kind = self.next.kind
        if kind == ",":
            return self.refuse("Give one answer, not a list.")
        if kind in CLOSERS:
            return self.refuse(f"This {quoted(kind)} closes no bracket of its kind.")
        return self.refuse(f"{quoted(self.text[self.next.start : self.next.end])} is out of place.")

    def stacked(self) -> Node:
        """A sum, or TeX's `a \\over b` or `n \\choose k`."""
        tree = self.sum()
        if self.take("\\over"):
            return quotient(tree, self.sum())
        return Node("binomial", (tree, self.sum())) if self.take("\\choose") else tree

    def sum(self) -> Node:
        terms = [self.term()]
        while (sign := self.next.kind) in ("+", "-"):
            self.at += 1
            if self.next.kind == "+":
                raise self.refuse("There are two signs in a row.")
            terms.append(self.term() if sign == "+" else Node("negative", (self.term(),)))
        return terms[0] if len(terms) == 1 else Node("sum", tuple(terms))

    def term(self) -> Node:
        negative = not self.take("+") and self.take("-")
        began = self.at
        factors = [self.power()]
        while True:
            if self.take("*"):
                began = self.at
                factors.append(self.signed())
            elif self.take("/"):
                factors.append(self.divisor())
            elif self.starts_factor():
                previous, began = began, self.at
                factors.append(self.power())
                self.check_side_by_side(previous, began)
            else:
                break
        tree = factors[0] if len(factors) == 1 else Node("product", tuple(factors))
        return Node("negative", (tree,)) if negative else tree

    def divisor(self) -> Node:
        began = self.at
        below = self.signed()
        if self.starts_factor():
            raise self.ambiguous(began, stop=("*", "/"))
        if self.last.kind == "%":
            raise self.refuse("It is unclear what the % applies to: add brackets.", self.last)
        return Node("reciprocal", (below,))

    def starts_factor(self) -> bool:
        return self.next.kind in _STARTS or (self.next.kind == "|" and not self.in_bars)

    def check_side_by_side(self, previous: int, began: int) -> None:
        before, first = self.tokens[began - 1], self.tokens[began]
        left, right = self.shape(previous, began), self.shape(began, self.at)
        touching = before.end == first.start
        if (
            (first.kind == "number" and (before.kind in ("number", "%") or left in ("{9}", "\\frac{9}{9}")))
            or (left in ("9", "{9}") and right in ("{9}", "\\frac{9}{9}", "\\frac{9}{9}%"))
            or (left in ("9", "9%", "\\frac{9}{9}") and right in ("(9)", "(9%)", "(9/9)") and not touching)
        ):
            raise self.refuse("Two numbers stand side by side. Join them, or put a sign between them.", first)
        if first.kind == "number" and before.kind == "name" and touching and not right.startswith("9^"):
            raise self.refuse("Put * or ^ between a name and a number.", first)

    def shape(self, start: int, end: int) -> str:
        """The tokens as text, with 9 for any number."""
        return "".join("9" if token.kind == "number" else token.kind for token in self.tokens[start:end][:9])

    def signed(self) -> Node:
        if self.take("-"):
            return Node("negative", (self.power(),))
        self.take("+")
        return self.power()

    def power(self) -> Node:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise self.refuse(f"This is nested more than {MAX_DEPTH} deep.")
        tree = self.postfix()
        if self.take("^"):
            tree = Node("power", (tree, self.exponent(tree)))
        self.depth -= 1
        return tree

    def exponent(self, base: Node) -> Node:
        began, first = self.at, self.next
        tree = self.signed()
        signed = first.kind in ("+", "-")
        if self.starts_factor() and self.tokens[began + signed].kind not in _GROUPS:
            spaced = self.last.end < self.next.start
            one_character = self.dialect.latex and self.last.end - first.start == 1
            if (signed and base == E) or not (spaced or one_character):
                raise self.ambiguous(began, stop=("*", "/"))
        return tree

    def postfix(self) -> Node:
        tree = self.atom()
        if self.take("!"):
            if self.next.kind == "!":
                raise self.refuse("A double factorial is not known. For a factorial twice, add brackets.")
            return Node("factorial", (tree,))
        if not self.take("%"):
            return tree
        if tree.op == "number":
            return number(Fraction(tree.value, 100), tree.name and f"{tree.name}%")
        return quotient(tree, number(100))

    def atom(self) -> Node:
        token = self.next
        kind = token.kind
        if kind not in _STARTS and kind != "|":
            raise self.refuse("The answer stops short." if kind == "end" else "A value is missing here.")
        self.at += 1
        if kind in ("number", "name"):
            return token.node
        if kind in _GROUPS:
            return self.enclosed(token, _GROUPS[kind])[0]
        if kind in _ROUNDINGS:
            return Node(_ROUNDINGS[kind][1], self.enclosed(token, _ROUNDINGS[kind][0]))
        if kind == "|":
            return Node("abs", self.enclosed(token, "|"))
        if kind == "\\frac":
            return quotient(self.tex_argument(), self.tex_argument())
        if kind == "\\binom":
            return Node("binomial", (self.tex_argument(), self.tex_argument()))
        if kind == "\\root":
            index = self.small_argument()
            return Node("power", (self.arguments(token, "sqrt")[0], quotient(number(1), index)))
        return self.series(token) if token.node.name == "series" else self.call(token)

    def series(self, sign: Token) -> Node:
        if self.take("("):
            found = self.enclosed(self.last, ")", commas=True)
            if len(found) != 4 or found[1].op != "variable":
                raise self.refuse(HOW, sign)
            return series(found[1].name, found[2], found[3], found[0])
        high = self.upper_limit() if self.take("^") else None
        ahead = [token.kind for token in self.tokens[self.at : self.at + 4]]
        if ahead not in (["_", "{", "name", "="], ["_", "(", "name", "="]):
            raise self.refuse(HOW, sign)
        opener, index = self.tokens[self.at + 1], self.tokens[self.at + 2].node
        self.at += 4
        (low,) = self.enclosed(opener, _GROUPS[opener.kind])
        if index.op != "variable" or (high is None and not self.take("^")):
            raise self.refuse(HOW, sign)
        return series(index.name, low, high or self.upper_limit(), self.summed())

    def upper_limit(self) -> Node:
        first, limit = self.next, self.small_argument()
        one_character = self.dialect.latex and first.end - first.start == 1
        is_apart = first.end < self.next.start or one_character or self.next.kind in (*_GROUPS, "_")
        if first.kind not in _GROUPS and (not is_apart or self.next.kind in ("+", "-")):
            raise self.refuse("Put the upper limit in braces, as in ^{d-1}.", first)
        return limit

    def summed(self) -> Node:
        """A product. Whether a term after it is summed too is clear only from brackets, or a second sum."""
        first, tree = self.next, self.term()
        is_enclosed = first.kind in _GROUPS and closing(self.text, first.start) == self.last.start
        if (
            self.next.kind in ("+", "-")
            and not is_enclosed
            and self.tokens[self.at + 1].node.name != "series"
        ):
            before, term, rest = (
                self.text[: first.start],
                self.text[first.start : self.last.end],
                self.text[self.last.end :],
            )
            error = self.refuse(f"It is unclear where the sum ends. {ENCLOSE}")
            error.meanings = [(self.text, f"{before}({term}){rest}"), (self.text, f"{before}({term}{rest})")]
            raise error
        return tree

    def enclosed(self, opener: Token, closer: str, commas: bool = False) -> tuple[Node, ...]:
        outer, self.in_bars = self.in_bars, closer == "|"
        items = [self.stacked()]
        while commas and self.take(","):
            items.append(self.stacked())
        if self.next.kind == "end":
            raise self.refuse(f"This {quoted(opener.kind)} is never closed.", opener)
        if not self.take(closer):
            raise self.unexpected()
        self.in_bars = outer
        return tuple(items)

    def tex_argument(self) -> Node:
        token = self.next
        if token.kind == "{" or (token.kind in ("number", "name") and token.end - token.start == 1):
            return self.atom()
        raise self.refuse("Put each part in braces, as in \\frac{1}{2}.")

    def small_argument(self) -> Node:
        """A logarithm's base or power, or a root's index."""
        if self.next.kind not in ("number", "name", *_GROUPS):
            raise self.refuse("A value is missing here.")
        return self.atom()

    def call(self, token: Token) -> Node:
        name = token.node.name
        base = self.small_argument() if name == "log" and self.take("_") else None
        raised = self.small_argument() if name in LOGARITHMS and self.take("^") else None
        if raised is not None and raised.op != "number":
            raise self.refuse("Put this power after the argument, as in ln(x)^k.", token)
        arguments = self.arguments(token, name)
        if name != "log":
            tree = Node(name, arguments)
        elif base is None and self.dialect.log_base:
            tree = Node(f"log{self.dialect.log_base}", arguments)
        elif base is None or base == E:
            tree = Node("ln", arguments)
        elif base.op == "number" and base.value in (2, 10):
            tree = Node(f"log{base.value}", arguments)
        else:
            tree = Node("log", (*arguments, base))
        return tree if raised is None else Node("power", (tree, raised))

    def arguments(self, function: Token, name: str) -> tuple[Node, ...]:
        opener = self.next
        if opener.kind == "end":
            raise self.refuse(f"{name} is a function, and has no argument. If it is a unit, leave it out.")
        if opener.kind in _GROUPS:
            self.at += 1
            found = self.enclosed(opener, _GROUPS[opener.kind], commas=True)
        else:
            found = (self.bare_argument(name),)
        least, most = _ARITY.get(name, (1, 1))
        if not least <= len(found) <= most:
            takes = "one argument; in its brackets, write numbers without commas"
            takes = takes if most == 1 else "two arguments" if most == 2 else f"{least} to {most} arguments"
            raise self.refuse(f"{name} takes {takes}.", function)
        return found

    def bare_argument(self, name: str) -> Node:
        began = self.at
        tree = self.signed()
        following = self.tokens[self.at + (self.next.kind in ("*", "/"))]
        is_log = following.kind == "function" and following.node.name in LOGARITHMS
        if self.dialect.log_products and is_log and name in (*LOGARITHMS, "sqrt"):
            return tree
        if self.starts_factor() or self.next.kind in ("*", "/"):
            raise self.ambiguous(began, stop=())
        return tree

    def ambiguous(self, began: int, stop: tuple[str, ...]) -> Unreadable:
        """The operand that began at that token may end here, or with the product that runs on."""
        if self.last.kind == self.next.kind == "number":
            return self.refuse("Two numbers stand side by side. Join them, or put a sign between them.")
        text, start, short, long = self.text, self.tokens[began].start, self.last.end, self.run_end(stop)
        before = text[max(0, start - 24) : start].rstrip()
        before = "…" + before if start > 24 else before
        times = "*" if self.starts_factor() else ""
        rest = text[long:] if len(text) - long <= 24 else "…"
        is_open = sum((c in OPENERS) - (c in CLOSERS) for c in before) > 0
        after = rest if is_open else ""  # so that no reading has a bracket left unclosed
        wide = f"{before}({text[start:long]}){after}"
        narrow = f"{before}({text[start:short]}){times}{text[short:long].lstrip()}{after}"
        error = self.refuse(f"This is ambiguous: write {quoted(wide, 90)} or {quoted(narrow, 90)}.")
        ends = (f"({text[start:long]}){text[long:]}", f"({text[start:short]}){times}{text[short:].lstrip()}")
        error.meanings = [(text, text[:start] + end) for end in ends]
        return error

    def run_end(self, stop: tuple[str, ...]) -> int:
        depth, previous = 0, self.last
        for token in self.tokens[self.at : -1]:
            ends = token.kind in ("+", "-", ",", *stop) and previous.kind not in ("^", "*", "/")
            if depth == 0 and (ends or token.kind in CLOSERS or (token.kind == "|" and self.in_bars)):
                break
            depth += (token.kind in OPENERS) - (token.kind in CLOSERS)
            previous = token
        return previous.end
