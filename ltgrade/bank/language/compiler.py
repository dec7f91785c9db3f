"""Python's syntax tree to closures, for a whitelist of nodes. Nothing is handed to `eval`."""

import ast
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from ltgrade.bank.language.limits import MAX_NESTING, LanguageError, check_bits, check_items
from ltgrade.bank.language.operators import BINARY, COMPARISONS, UNARY, comparable, tidy, whole
from ltgrade.bank.language.randomness import RANDOM_FUNCTIONS
from ltgrade.bank.language.scopes import extended
from ltgrade.support.errors import suggestion
from ltgrade.support.work import spend

Scope = Mapping[str, Any]
Code = Callable[[Scope], Any]
Binder = Callable[[dict[str, Any], Any], None]

STREAM = "<random stream>"  # its name in a scope; no expression can spell it
_NODES_A_STEP = 4
_REFUSED = {
    ast.BitXor: "`^` is not a power here; write `**`",
    ast.BitOr: "there are no filters; call a function, as in `round(x, 2)`, or write `or`",
    ast.Set: "there are no sets; write a list in [ ]",
    ast.SetComp: "there are no sets; write `distinct([...])`",
    ast.JoinedStr: "there are no f-strings; use `join` or `+`",
}


class UnknownName(LanguageError):
    def __init__(self, name: str) -> None:
        super().__init__(f"`{name}` is not defined here")
        self.name = name


def binder(target: ast.expr) -> tuple[Binder, list[str]]:
    """What assigns to a loop's names, and those names."""
    if isinstance(target, ast.Name):
        name = target.id
        return lambda scope, value: scope.__setitem__(name, value), [name]
    if not isinstance(target, (ast.Tuple, ast.List)):
        raise LanguageError("a loop needs plain names before `in`")
    inner = [binder(element) for element in target.elts]

    def unpack(scope: dict[str, Any], value: Any) -> None:
        if len(value) != len(inner):
            raise LanguageError(f"{len(value)} values cannot be unpacked into {len(inner)} names")
        for (bind, _), item in zip(inner, value, strict=True):
            bind(scope, item)

    return unpack, [name for _, names in inner for name in names]


def steps_of(*nodes: ast.AST) -> int:
    """What it costs to evaluate these once, apart from the size of their values."""
    return max(
        1, sum(isinstance(part, ast.expr) for node in nodes for part in ast.walk(node)) // _NODES_A_STEP
    )


class Compiler:
    def __init__(
        self, source: str, values: frozenset[str], functions: Mapping[str, Any], random: bool
    ) -> None:
        self.source, self.values, self.functions, self.random = source, values, functions, random
        self.bound: list[str] = []
        self.used: set[str] = set()
        self.depth = 0

    def compile(self, node: ast.expr) -> Code:
        method = getattr(self, f"_{type(node).__name__.lower()}", None)
        if method is None:
            raise LanguageError(
                _REFUSED.get(type(node), f"`{ast.unparse(node)}` is not part of the language")
            )
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise LanguageError(f"it is nested more than {MAX_NESTING} deep")
        code: Code = method(node)
        self.depth -= 1
        return code

    def _constant(self, node: ast.Constant) -> Code:
        value: Any = node.value
        if isinstance(value, float):
            digits = (ast.get_source_segment(self.source, node) or "").replace("_", "").lower()
            check_bits(4 * abs(int(digits.partition("e")[2] or 0)))
            value = tidy(Fraction(digits))
        elif not isinstance(value, (int, str, type(None))):
            raise LanguageError(f"`{ast.unparse(node)}` is not part of the language")
        return lambda _: value

    def _is_value(self, name: str) -> bool:
        if name not in self.bound and name in self.values:
            self.used.add(name)
        return name in self.bound or name in self.values

    def _name(self, node: ast.Name) -> Code:
        name = node.id
        return (lambda scope: scope[name]) if self._is_value(name) else self._function(name)

    def _function(self, name: str) -> Code:
        if name in RANDOM_FUNCTIONS:
            if not self.random:
                raise LanguageError(f"`{name}` is random, so it belongs under `draw`")
            return lambda scope: getattr(scope[STREAM], name)
        if name not in self.functions:
            raise UnknownName(name)
        function = self.functions[name]
        return lambda _: function

    def _callee(self, node: ast.expr) -> Code:
        if isinstance(node, ast.Attribute):
            raise LanguageError(f"there are no methods such as `.{node.attr}()`; use a function")
        name = node.id if isinstance(node, ast.Name) else ""
        if name not in self.functions and not (self.random and name in RANDOM_FUNCTIONS):
            return self.compile(node)
        standard = self._function(name)
        if not self._is_value(name):
            return standard
        # A value that took a function's name hides it only if it can be called itself.
        return lambda scope: scope[name] if callable(scope.get(name)) else standard(scope)

    def _call(self, node: ast.Call) -> Code:
        callee = self._callee(node.func)
        if any(keyword.arg is None for keyword in node.keywords):
            raise LanguageError("`**` cannot unpack keywords")
        keywords = [(str(keyword.arg), self.compile(keyword.value)) for keyword in node.keywords]
        if not keywords and len(node.args) == 1 and not isinstance(node.args[0], ast.Starred):
            only = self.compile(node.args[0])
            return lambda scope: tidy(callee(scope)(only(scope)))
        arguments = self._elements(node.args)
        if not keywords:
            return lambda scope: tidy(callee(scope)(*arguments(scope)))
        return lambda scope: tidy(
            callee(scope)(*arguments(scope), **{key: code(scope) for key, code in keywords})
        )

    def _elements(self, nodes: Sequence[ast.expr]) -> Callable[[Scope], list[Any]]:
        starred = [isinstance(node, ast.Starred) for node in nodes]
        codes = [self.compile(node.value if isinstance(node, ast.Starred) else node) for node in nodes]
        if len(codes) == 2 and not any(starred):  # points and most calls
            first, second = codes
            return lambda scope: [first(scope), second(scope)]
        if not any(starred):
            return lambda scope: [code(scope) for code in codes]

        def spread(scope: Scope) -> list[Any]:
            items: list[Any] = []
            for code, many in zip(codes, starred, strict=True):
                items.extend(code(scope) if many else [code(scope)])
                check_items(len(items))
            spend(len(items) // 4)
            return items

        return spread

    def _list(self, node: ast.List) -> Code:
        return self._elements(node.elts)

    def _tuple(self, node: ast.Tuple) -> Code:
        elements = self._elements(node.elts)
        return lambda scope: tuple(elements(scope))

    def _dict(self, node: ast.Dict) -> Code:
        if None in node.keys:
            raise LanguageError("`**` cannot unpack a dict")
        keys, values = self._elements([key for key in node.keys if key]), self._elements(node.values)
        return lambda scope: dict(zip(comparable(keys(scope)), values(scope), strict=True))

    def _binop(self, node: ast.BinOp) -> Code:
        if (apply := BINARY.get(type(node.op))) is None:
            raise LanguageError(_REFUSED.get(type(node.op), "the operators are + - * / // % and **"))
        left, right = self.compile(node.left), self.compile(node.right)
        return lambda scope: apply(left(scope), right(scope))

    def _unaryop(self, node: ast.UnaryOp) -> Code:
        if (apply := UNARY.get(type(node.op))) is None:
            raise LanguageError("`~` is not part of the language; write `not`")
        operand = self.compile(node.operand)
        return lambda scope: apply(operand(scope))

    def _boolop(self, node: ast.BoolOp) -> Code:
        codes, stop_at = [self.compile(value) for value in node.values], isinstance(node.op, ast.Or)

        def decide(scope: Scope) -> Any:
            for code in codes:
                if bool(value := code(scope)) == stop_at:
                    break
            return value

        return decide

    def _compare(self, node: ast.Compare) -> Code:
        first = self.compile(node.left)
        links = [
            (COMPARISONS[type(op)], self.compile(n)) for op, n in zip(node.ops, node.comparators, strict=True)
        ]

        if len(links) == 1:
            ((compare, second),) = links
            return lambda scope: bool(compare(first(scope), second(scope)))

        def chain(scope: Scope) -> bool:
            left = first(scope)
            for holds, code in links:
                if not holds(left, right := code(scope)):
                    return False
                left = right
            return True

        return chain

    def _ifexp(self, node: ast.IfExp) -> Code:
        test, then, otherwise = self.compile(node.test), self.compile(node.body), self.compile(node.orelse)
        return lambda scope: then(scope) if test(scope) else otherwise(scope)

    def _attribute(self, node: ast.Attribute) -> Code:
        record, field = self.compile(node.value), node.attr
        return lambda scope: _field(record(scope), field)

    def _slice(self, node: ast.Slice) -> Code:
        ends = [end and self.compile(end) for end in (node.lower, node.upper, node.step)]
        return lambda scope: slice(*(end and whole(end(scope)) for end in ends))

    def _subscript(self, node: ast.Subscript) -> Code:
        items, index = self.compile(node.value), self.compile(node.slice)
        return lambda scope: _item(items(scope), index(scope))

    def _lambda(self, node: ast.Lambda) -> Code:
        if node.args.defaults or node.args.vararg or node.args.kwarg or node.args.kwonlyargs:
            raise LanguageError("a lambda takes plain names only")
        names = [argument.arg for argument in node.args.args]
        outer, self.bound = self.bound, self.bound + names
        body, steps = self.compile(node.body), 1 + steps_of(node.body)
        self.bound = outer

        def close_over(scope: Scope) -> Callable[..., Any]:
            def function(*arguments: Any) -> Any:
                spend(steps)
                if len(arguments) != len(names):
                    raise LanguageError(f"the lambda takes {len(names)} arguments, not {len(arguments)}")
                return body(extended(scope, dict(zip(names, arguments, strict=True))))

            return function

        return close_over

    def _loop(
        self, element: ast.expr, generators: list[ast.comprehension]
    ) -> Callable[[Scope], Iterator[Any]]:
        outer = self.bound
        levels = []
        inner = [*(generator.iter for generator in generators[1:]), element]
        for generator, following in zip(generators, inner, strict=True):
            items = self.compile(generator.iter)
            bind, names = binder(generator.target)
            self.bound = self.bound + names
            steps = steps_of(generator.target, following, *generator.ifs)
            levels.append((items, bind, [self.compile(test) for test in generator.ifs], steps))
        produce = self.compile(element)
        self.bound = outer

        def run(scope: dict[str, Any], level: int) -> Iterator[Any]:
            items, bind, tests, steps = levels[level]
            is_innermost = level + 1 == len(levels)
            for item in items(scope):
                spend(steps)
                bind(scope, item)
                for test in tests:
                    if not test(scope):
                        break
                else:
                    if is_innermost:
                        yield produce(scope)
                    else:
                        yield from run(scope, level + 1)

        def start(scope: Scope) -> Iterator[Any]:
            spend(2)
            return run(extended(scope), 0)

        return start

    def _listcomp(self, node: ast.ListComp | ast.GeneratorExp) -> Code:
        loop = self._loop(node.elt, node.generators)

        def collect(scope: Scope) -> list[Any]:
            items = list(loop(scope))
            check_items(len(items))
            return items

        return collect

    def _generatorexp(self, node: ast.GeneratorExp) -> Code:
        # Lazy only where stopping early is the point; elsewhere a generator could be used up unnoticed.
        return (
            self._loop(node.elt, node.generators) if getattr(node, "is_lazy", False) else self._listcomp(node)
        )

    def _dictcomp(self, node: ast.DictComp) -> Code:
        loop = self._loop(ast.Tuple([node.key, node.value], ast.Load()), node.generators)
        return lambda scope: {comparable(key): value for key, value in loop(scope)}


def mark_lazy_generators(tree: ast.AST) -> None:
    for node in ast.walk(tree):
        if (
            isinstance(node, ast.Call)
            and getattr(node.func, "id", "") in ("all", "any", "first")
            and node.args
        ):
            vars(node.args[0])["is_lazy"] = True


def _field(record: Any, name: str) -> Any:
    if not isinstance(record, dict):
        raise LanguageError(f"only a record has fields such as `.{name}`")
    if name not in record:
        raise LanguageError(f"the record has no field `{name}`. {suggestion(name, map(str, record))}")
    return tidy(record[name])


def _item(items: Any, index: Any) -> Any:
    if isinstance(items, dict):
        if comparable(index) not in items:
            raise LanguageError(f"the dict has no key {index!r}")
        return tidy(items[comparable(index)])
    if isinstance(index, slice):
        spend(len(piece := items[index]) // 4)
        return piece
    return tidy(items[whole(index)])
