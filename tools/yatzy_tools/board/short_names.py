"""Let the modules share a few short names, in place of those that only one of them can see.

A board keeps every name until a reset. Functions and classes keep theirs, for tracebacks.
"""

import ast
from collections import Counter
from collections.abc import Collection, Iterator

from yatzy_tools.board.modules import Module, bound_in


def shorten_attributes(modules: Collection[Module]) -> None:
    """The private ones that stand in one module only, unless another extends a class of it."""
    nodes = [(module, node) for module in modules for node in ast.walk(module.tree)]
    extended = {
        module.imports[base.id].module
        for module, node in nodes
        if isinstance(node, ast.ClassDef)
        for base in node.bases
        if isinstance(base, ast.Name) and base.id in module.imports
    }
    users = Counter(name for module in modules for name in set(_private_attributes(module.tree)))
    in_classes = {
        name for _, node in nodes if isinstance(node, ast.ClassDef) for name in bound_in(node)
    }
    for module in modules:
        if module.name not in extended:
            own = dict.fromkeys(_private_attributes(module.tree))
            names = [name for name in own if users[name] == 1 and name not in in_classes]
            for node in ast.walk(module.tree):
                if isinstance(node, ast.Attribute) and node.attr in names:
                    node.attr = f"_{names.index(node.attr)}"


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
    nodes = list(ast.walk(tree))
    kept = imported_elsewhere | {
        getattr(node, "name", "") or getattr(node, "arg", "") for node in nodes
    }
    kept |= {name for node in nodes if isinstance(node, ast.ClassDef) for name in bound_in(node)}
    names = [name for name in dict.fromkeys(bound_in(tree)) if name not in kept and name[-1] != "_"]
    _rename(tree, names, "G")


def _rename(tree: ast.AST, names: list[str], prefix: str) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in names:
            node.id = f"{prefix}{names.index(node.id)}"
        elif isinstance(node, ast.arg) and node.arg in names:
            node.arg = f"{prefix}{names.index(node.arg)}"
