"""One problem in one course's notation.

A problem is written, drawn and worked out in its own symbols. They change only at the edge: in the text that
is shown, and in the variables of the formulas that are typed.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ltgrade.answers import derivations
from ltgrade.answers.formula import Formula
from ltgrade.answers.kinds.base import LOG_BASE
from ltgrade.answers.kinds.expression import VARIABLES
from ltgrade.answers.notation.plain import plain
from ltgrade.answers.parts import kind_of
from ltgrade.answers.spec import Spec
from ltgrade.bank.language.limits import LanguageError
from ltgrade.bank.notation.course import BASES, LOG, ROLES, Notation, read_symbol
from ltgrade.latex.spans import spans
from ltgrade.latex.symbols import Symbol, holds, replaced, symbol
from ltgrade.support.yaml_nodes import Node

PROBLEM_KEYS = (*ROLES, LOG, "if_taken")
# What a problem writes for a role that it only lists. Stored problems rely on these, so none may change.
USUAL_SYMBOLS = {
    "samples": "m",
    "observations": "N",
    "class": r"\mathcal{H}",
    "class_size": "H",
    "true_error": "R",
    "training_error": r"\hat R",
    "vc_dimension": "d",
    "growth_function": r"\Pi",
    "distribution": "D",
}
_ERRORS = ("true_error", "training_error")
_BARE_LOG = re.compile(r"\\log(?![A-Za-z]|\s*_)")
_LOGARITHMS = {"e": r"\ln", "2": r"\log_2", "10": r"\log_{10}"}
_SPELLINGS_OF_LOG = {"e": r"\\ln(?![A-Za-z])", "2": r"\\log\s*_\s*(?:2|\{2\})", "10": r"\\log\s*_\s*\{10\}"}
_ORNATE = re.compile(r"\\math(?:cal|scr|bb|frak)")  # a variable H is not the class \mathcal{H}
_IN_DOLLARS = re.compile(r"\$([^$]+)\$")
_HAT = re.compile(r"\\(?:wide)?hat ?\{?([^\W\d_]+)\}?")


class Clash(LanguageError):
    """The course's symbol already means something else in the problem."""

    def __init__(self, latex: str, role: str) -> None:
        super().__init__(f"the course writes `{latex}` for `{role}`, but here it stands for something else")
        self.cure = (
            f"Choose another symbol, or give the problem's own a spare under its `notation`: "
            f"`if_taken: {{{_head(latex)}: ...}}`."
        )


@dataclass(frozen=True)
class Translation:
    symbols: Mapping[str, str] = field(default_factory=dict)  # the course's for each of the problem's own
    roles: Mapping[str, str] = field(default_factory=dict)  # of the course's symbols that come in
    own_log: str = ""  # the base of `log` as the problem writes it
    log: str = ""  # and as students read and type it

    @cached_property
    def _table(self) -> dict[Symbol, str]:
        table = {symbol(own): new for own, new in self.symbols.items()}
        # An error that the problem applies to a hypothesis of its own, as in `R(g)`, keeps that one.
        errors = {own: new for own, new in self.symbols.items() if self.roles.get(new) in _ERRORS}
        return table | {
            symbol(own + bracket): _head(new) + bracket
            for own, new in errors.items()
            for bracket in ("(", r"\left(")
        }

    @cached_property
    def _is_idle(self) -> bool:
        return not self.roles and not self.log

    @cached_property
    def _heads(self) -> dict[Symbol, str]:
        return {symbol(_head(new)): new for new in self.roles}

    def markdown(self, text: str) -> str:
        """Raises `Clash`."""
        if self._is_idle:
            return text
        return "".join(
            span.opener + self._maths(span.body) + span.closer if span.kind == "maths" else span.source
            for span in spans(text)
        )

    def _maths(self, latex: str) -> str:
        if self.own_log != self.log:
            latex = _BARE_LOG.sub(lambda _: _LOGARITHMS[self.own_log], latex)
        if self.log:
            latex = re.sub(
                rf"(?:{_SPELLINGS_OF_LOG[self.log]})([A-Za-z]?)",
                lambda found: f"\\log {found[1]}".rstrip(),
                latex,
            )
        return replaced(latex, self._table, self._refuse_clash)

    def _refuse_clash(self, rest: Symbol) -> None:
        for head, new in self._heads.items():
            if holds(rest, head):
                raise Clash(new, self.roles[new])

    def label(self, text: str) -> str:
        """A figure's text or a box's name, which is plain: a symbol is marked by dollar signs, which go."""

        def shown(found: re.Match[str]) -> str:
            new = self._table.get(symbol(found[1]))
            return found[0] if new is None else re.sub("[{}]", "", _HAT.sub("\\1\u0302", plain(new)))

        return _IN_DOLLARS.sub(shown, text) if self.symbols else text

    def log_note(self, texts: list[str]) -> str:
        """A paragraph to end a problem's text, if `log` is in these."""
        if not self.log or not any(map(_BARE_LOG.search, texts)):
            return ""
        meaning = "the natural logarithm" if self.log == "e" else f"to base {self.log}"
        return f"\n\nIn this problem, $\\log$ is {meaning}."

    @cached_property
    def _variables(self) -> dict[str, str]:
        """The course's symbol for each variable that changes, by the variable's own name."""
        changed = {own: new for own, new in self.symbols.items() if new != own}
        return {_name(own): new for own, new in changed.items() if not _ORNATE.match(own)}

    def spec(self, own: Spec) -> Spec:
        """The spec under which a student's answer is read. Raises `Clash`, or else `LanguageError`."""
        kind = kind_of(own)
        return kind.relabelled(kind.restated(self.own_spec(own), self._with_symbols(own)), self.label)

    def _with_symbols(self, own: Spec) -> Spec:
        spec = _with_base(own, self.log)
        if not (
            changed := {v.name: self._variables[v.name] for v in own[VARIABLES] if v.name in self._variables}
        ):
            return spec
        for new in changed.values():
            if not _name(new).isidentifier():
                raise LanguageError(f"a student could not type the course's `{new}`; choose a plainer symbol")
            if _name(new) in {variable.name for variable in own[VARIABLES]} - changed.keys():
                raise Clash(new, self.roles[new])
        variables = (
            replace(v, name=_name(changed[v.name])) if v.name in changed else v for v in own[VARIABLES]
        )
        spellings = tuple(_typed(new) for new in changed.values() if _typed(new) != _name(new))
        return spec.replace(variables=tuple(variables), spellings=spellings or None)

    def own_spec(self, own: Spec) -> Spec:
        """The spec under which the problem's keys are read."""
        return _with_base(own, self.own_log)


def renamed(value: Any, old: Spec, new: Spec) -> Any:
    """An answer under one of a part's two specs, as an answer under the other."""
    if old[VARIABLES] == new[VARIABLES]:
        return value
    if isinstance(value, tuple):
        return type(value)(renamed(item, old, new) for item in value)
    if not isinstance(value, Formula | derivations.chains.Derivation | derivations.routes.Routes):
        return value
    return value.renamed(
        {was.name: now.name for was, now in zip(old[VARIABLES], new[VARIABLES], strict=True)}
    )


def read_translation(node: Node, course: Notation) -> Translation:
    """`node` is a problem's `notation`: the symbol that it writes for each role."""
    fields = _own_symbols(node)
    symbols: dict[str, str] = {}
    roles: dict[str, str] = {}
    for role in (role for role in ROLES if role in fields):
        own = _head(read_symbol(fields[role])) if role in _ERRORS else read_symbol(fields[role])
        if symbol(own) in map(symbol, symbols):
            raise fields[role].place.error(f"`{own}` has two roles", "Give each its own symbol.")
        new = course.get(role, own)
        symbols[own] = own if symbol(new) == symbol(own) else new
        if symbols[own] != own:
            roles[new] = role
    changed = {symbol(own): new for own, new in symbols.items() if new != own}
    # One that stays may hold one that changes, as VC(H) holds H.
    symbols = {own: replaced(own, changed) if new == own else new for own, new in symbols.items()}
    taken = [symbol(_head(new)) for new in roles]
    for own, spare in fields["if_taken"].entries("n: p").items() if "if_taken" in fields else ():
        # A symbol that has a role keeps it, and so moves aside only if the course has none for that role.
        if symbol(own) in taken and symbols.get(own, own) == own:
            symbols[own] = read_symbol(spare)
            roles.setdefault(symbols[own], "if_taken")
    heads = [symbol(_head(new)) for new in symbols.values()]
    for new, role in roles.items():
        if heads.count(symbol(_head(new))) > 1:
            clash = Clash(new, role)
            raise node.place.error(str(clash), clash.cure)
    own_log = fields[LOG].one_of(BASES) if LOG in fields else course.get(LOG, "")
    return Translation(symbols, roles, own_log, course.get(LOG, own_log))


def _own_symbols(node: Node) -> dict[str, Node]:
    if not isinstance(node.content, list):
        return node.fields("a problem's `notation`", (), PROBLEM_KEYS)
    listed = {item.one_of(USUAL_SYMBOLS): item.place for item in node.content}
    return {role: Node(place, USUAL_SYMBOLS[role], "'") for role, place in listed.items()}


def _with_base(spec: Spec, base: str) -> Spec:
    return spec.replace(log=base) if base in LOG_BASE.words and kind_of(spec).has_arithmetic(spec) else spec


def _head(latex: str) -> str:
    """`R(h)` without its argument."""
    return re.split(r"(?:\\left)?\(", latex)[0]


def _typed(latex: str) -> str:
    return re.sub("[{} ]", "", plain(latex))


def _name(latex: str) -> str:
    return _typed(_head(latex)).strip("|")
