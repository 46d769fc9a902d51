"""Let the modules share a few short names, in place of those that only one of them can see.

A board keeps every name until a reset. Public methods and errors keep theirs, for tracebacks.
"""

import ast
from collections import Counter
from collections.abc import Collection, Iterator

from yatzy_tools.board.modules import Module, bound_in


def shorten_attributes(modules: Collection[Module]) -> None:
    """The private ones, and private methods, but for those that another module can reach."""
    nodes = [(module, node) for module in modules for node in ast.walk(module.tree)]
    extended = {
        module.imports[base.id].module
        for module, node in nodes
        if isinstance(node, ast.ClassDef)
        for base in node.bases
        if isinstance(base, ast.Name) and base.id in module.imports
    }
    users = Counter(name for module in modules for name in set(_private_attributes(module.tree)))
    kept = {
        node.attr
        for module, node in nodes
        if isinstance(node, ast.Attribute)
        and (module.name in extended or (users[node.attr] > 1 and not _is_on_self(node)))
    }
    for module, node in nodes:
        if isinstance(node, ast.ClassDef):
            kept |= set(bound_in(node)) - (set() if module.name in extended else _defined_in(node))
    for module in modules:
        names = [
            name for name in dict.fromkeys(_private_attributes(module.tree)) if name not in kept
        ]
        for node in ast.walk(module.tree):
            if isinstance(node, ast.Attribute) and node.attr in names:
                node.attr = f"_{names.index(node.attr)}"
            elif isinstance(node, ast.ClassDef):
                _rename_definitions(node, names, "_")


def _is_on_self(node: ast.Attribute) -> bool:
    return isinstance(node.value, ast.Name) and node.value.id == "self"


def _private_attributes(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and node.attr[0] == "_" and node.attr[-1] != "_":
            yield node.attr


def keywords_in(modules: Collection[Module]) -> set[str | None]:
    nodes = (node for module in modules for node in ast.walk(module.tree))
    return {node.arg for node in nodes if isinstance(node, ast.keyword)}


def shorten_arguments(scope: ast.Module | ast.ClassDef, keywords: set[str | None]) -> None:
    """Those that no call gives by keyword."""
    for function in scope.body:
        if isinstance(function, ast.ClassDef):
            shorten_arguments(function, keywords)
        elif isinstance(function, ast.FunctionDef):
            defaults = [node for value in function.args.defaults for node in ast.walk(value)]
            kept = keywords | {"self"} | {getattr(node, "id", "") for node in defaults}
            _rename(function, [arg.arg for arg in function.args.args if arg.arg not in kept], "_")


def shorten_globals(tree: ast.Module, imported_elsewhere: set[str]) -> None:
    nodes = [node for node in ast.walk(tree) if node not in tree.body]
    kept = imported_elsewhere | {
        getattr(node, "name", "") or getattr(node, "arg", "") for node in nodes
    }
    classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    kept |= {name for node in classes for name in bound_in(node)}
    bound = dict.fromkeys(bound_in(tree))
    names = [name for name in bound if name not in kept and not name.endswith(("_", "Error"))]
    _rename(tree, names, "G")
    _rename_definitions(tree, names, "G")


def _defined_in(scope: ast.Module | ast.ClassDef) -> set[str]:
    return {node.name for node in scope.body if isinstance(node, ast.FunctionDef)}


def _rename_definitions(scope: ast.Module | ast.ClassDef, names: list[str], prefix: str) -> None:
    for node in scope.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name in names:
            node.name = f"{prefix}{names.index(node.name)}"


def _rename(tree: ast.AST, names: list[str], prefix: str) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in names:
            node.id = f"{prefix}{names.index(node.id)}"
        elif isinstance(node, ast.arg) and node.arg in names:
            node.arg = f"{prefix}{names.index(node.arg)}"


class ShortWords(ast.NodeTransformer):
    """The compiler makes a name of any string of up to ten bytes, but not of bytes."""

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        return node

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        words = node.value
        if isinstance(words, str) and 1 < len(words.encode()) <= 10 and words == words.upper():
            return ast.parse(f"{words.encode()!r}.decode()", mode="eval").body
        return node
