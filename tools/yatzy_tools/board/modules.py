"""What the linker knows of a module: what it defines, what it imports, and its constants."""

import ast
import contextlib
from collections.abc import Iterator
from typing import Any, NamedTuple

OUR_PACKAGES = ("yatzy", "yatzy_device")
_SMALL_INTEGERS = range(-(1 << 30), 1 << 30)  # a larger one is an object, and is best made once
_SCOPES = (ast.FunctionDef, ast.Lambda, ast.ClassDef, ast.ListComp, ast.DictComp, ast.GeneratorExp)


class Symbol(NamedTuple):
    """Something at the top of a module or, with no name, that module."""

    module: str
    name: str = ""


def is_ours(module: str | None) -> bool:
    return (module or "").partition(".")[0] in OUR_PACKAGES


def in_scope(node: ast.AST) -> Iterator[ast.AST]:
    """All that is within a node, but not within its inner functions and classes."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, _SCOPES):
            yield from in_scope(child)


def bound_in(scope: ast.AST) -> list[str]:
    """By anything but an import."""
    names = []
    for node in in_scope(scope):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            names.append(node.id)
        elif isinstance(node, ast.arg):
            names.append(node.arg)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler) and node.name:
            names.append(node.name)
    return names


class _WithoutTyping(ast.NodeTransformer):
    """Takes out what is there only for CPython and type checkers, and `const`."""

    def visit(self, node: ast.AST) -> Any:
        match node:
            case ast.If(test=ast.Name("TYPE_CHECKING")) | ast.Assign([ast.Name("TYPE_CHECKING")]):
                return None
            case ast.ImportFrom("__future__") | ast.ImportFrom(names=[ast.alias("const")]):
                return None
            case ast.Call(ast.Name("const"), [value]):
                return self.visit(value)
            case ast.AnnAssign(target, _, value):
                return self.visit(ast.Assign([target], value)) if value else ast.Pass()
            case ast.FunctionDef():
                node.returns = None
            case ast.arg():
                node.annotation = None
        return self.generic_visit(node)


class Module:
    def __init__(self, name: str, source: bytes, all_names: set[str]) -> None:
        self.name = name
        self.tree: ast.Module = _WithoutTyping().visit(ast.parse(source, name))
        self.defines = bound_in(self.tree)
        self.imports: dict[str, Symbol] = {}  # from our own modules, by the name that it has here
        self.foreign: set[str] = set()  # the names that it imports from any other
        self.needs: list[str] = []  # our modules that it imports at the top
        at_the_top = set(in_scope(self.tree))
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    self._note_import(node, alias, all_names, node in at_the_top)

    def _note_import(
        self, node: ast.Import | ast.ImportFrom, alias: ast.alias, modules: set[str], top: bool
    ) -> None:
        symbol = Symbol(alias.name)
        if isinstance(node, ast.ImportFrom):
            inner = f"{node.module}.{alias.name}"
            symbol = Symbol(inner) if inner in modules else Symbol(node.module or "", alias.name)
        if not is_ours(symbol.module):
            self.foreign.add(alias.asname or alias.name)
            return
        if isinstance(node, ast.ImportFrom):
            self.imports[alias.asname or alias.name] = symbol
        if top and symbol.module in modules:
            self.needs.append(symbol.module)

    def constants(self, known: dict[Symbol, int]) -> dict[Symbol, int]:
        """Names in capitals that are set once, to a whole number that can be worked out here."""
        values: dict[str, Any] = {
            name: known[symbol] for name, symbol in self.imports.items() if symbol in known
        }
        for statement in self.tree.body:
            if isinstance(statement, ast.Assign):
                with contextlib.suppress(NameError):  # it takes more than constants
                    code = ast.unparse(ast.fix_missing_locations(statement))
                    exec(code, {"__builtins__": {"range": range, "len": len}}, values)
        return {
            Symbol(self.name, name): value
            for name, value in values.items()
            if name.isupper()
            and self.defines.count(name) == 1
            and type(value) is int
            and value in _SMALL_INTEGERS
        }
