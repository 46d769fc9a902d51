"""Give a module the names, constants and imports that it needs once it is linked."""

import ast
from typing import Any

from yatzy_tools.board.modules import Module, Symbol, bound_in, is_ours
from yatzy_tools.board.program import Program


class Rewriter(ast.NodeTransformer):
    def __init__(self, program: Program, module: Module) -> None:
        self._program = program
        self._module = module
        self._locals: list[set[str]] = []
        self._in_a_class = False
        self._used: dict[str, set[Symbol]] = {}  # by the imported name that they are reached by
        for node in ast.walk(module.tree):
            symbol = program.symbol_at(module, node)
            if symbol and symbol.name and symbol not in program.constants:
                self._used.setdefault(ast.unparse(node).partition(".")[0], set()).add(symbol)

    def visit(self, node: ast.AST) -> Any:
        program, at_the_top = self._program, not self._locals
        match node:
            case ast.Import(names) if is_ours(names[0].name):
                return self._import(program.home.get(names[0].name, names[0].name), [])
            case ast.ImportFrom(source, names) if is_ours(source):
                return self._import_from([alias.asname or alias.name for alias in names])
            case ast.Assign() if at_the_top and self._sets_only_constants(node):
                return None
            case ast.Name(name) | ast.Attribute(ast.Name(name)) if not self._is_local(name):
                symbol = program.symbol_at(self._module, node)
                if symbol in program.constants:
                    return ast.parse(str(program.constants[symbol]), mode="eval").body
                if symbol and symbol.name:
                    return ast.Name(program.name_of(symbol), node.ctx)
            case (
                ast.FunctionDef()
                | ast.ClassDef()
                | ast.Lambda()
                | ast.ListComp()
                | ast.DictComp()
                | ast.GeneratorExp()
            ):
                return self._visit_scope(node)
        return self.generic_visit(node)

    def _visit_scope(self, node: Any) -> Any:
        if not self._locals and hasattr(node, "name"):
            node.name = self._program.name_of(Symbol(self._module.name, node.name))
        outer = self._locals, self._in_a_class
        # A class's own names are not seen from inside its methods.
        seen = self._locals[:-1] if self._in_a_class else self._locals
        self._locals, self._in_a_class = (
            [*seen, set(bound_in(node))],
            isinstance(node, ast.ClassDef),
        )
        self.generic_visit(node)
        self._locals, self._in_a_class = outer
        return node

    def _is_local(self, name: str) -> bool:
        return any(name in scope for scope in self._locals)

    def _sets_only_constants(self, node: ast.Assign) -> bool:
        symbols = [Symbol(self._module.name, name) for name in bound_in(node)]
        return bool(symbols) and all(symbol in self._program.constants for symbol in symbols)

    def _import_from(self, names: list[str]) -> list[ast.stmt]:
        program, by_home = self._program, dict[str, set[str]]()
        for symbol in set().union(*(self._used.get(name, ()) for name in names)):
            by_home.setdefault(program.home.get(symbol.module, symbol.module), set()).add(
                program.name_of(symbol)
            )
        imports = [self._import(home, sorted(wanted)) for home, wanted in sorted(by_home.items())]
        return imports or [ast.Pass()]

    def _import(self, home: str, names: list[str]) -> ast.stmt:
        if home == self._program.home[self._module.name]:
            return ast.Pass()
        aliases = [ast.alias(name) for name in names]
        return ast.ImportFrom(home, aliases, 0) if names else ast.Import([ast.alias(home)])
