"""All of a board's modules: where each goes when they are linked, and what its names become."""

import ast
import graphlib
import itertools
from collections.abc import Iterable, Mapping

from yatzy_tools.board.modules import Module, Symbol, bound_in


class Program:
    def __init__(
        self,
        sources: Mapping[str, bytes],
        groups: Iterable[tuple[str, ...]],
        public: tuple[str, ...],
    ) -> None:
        modules = {name: Module(name, source, set(sources)) for name, source in sources.items()}
        order = graphlib.TopologicalSorter({name: module.needs for name, module in modules.items()})
        self.modules = modules
        self.in_order = [modules[name] for name in order.static_order()]
        self.constants: dict[Symbol, int] = {}
        for module in self.in_order:
            self.constants |= module.constants(self.constants)
        self.home: dict[str, str] = {}
        for group in groups:
            for name in filter(modules.__contains__, group):
                self._move(name, group[0])
        self.home = {name: name for name in modules} | self.home
        self._names = self._unique_names(public)

    def _move(self, name: str, home: str) -> None:
        if name not in self.home and name.partition(".")[0] == home.partition(".")[0]:
            self.home[name] = home
            for other in self.modules[name].needs:
                self._move(other, home)

    def _unique_names(self, public: tuple[str, ...]) -> dict[Symbol, str]:
        """A name gets a number if it is taken, or if `module.name` would be hidden by a local."""
        taken = {name for module in self.in_order for name in module.foreign}
        hidden = set()
        for module in self.in_order:
            nodes = list(ast.walk(module.tree))
            local = {name for node in nodes[1:] if hasattr(node, "args") for name in bound_in(node)}
            for node in nodes:
                if isinstance(node, ast.Attribute) and node.attr in local:
                    hidden.add(self.symbol_at(module, node))
        names = {}
        for module in sorted(self.in_order, key=lambda module: not module.name.startswith(public)):
            for name in dict.fromkeys(module.defines):
                symbol = Symbol(module.name, name)
                if symbol not in self.constants and name not in module.foreign | {"__all__"}:
                    numbered = (f"{name}{number}" for number in itertools.count(2))
                    choices = itertools.chain([name] * (symbol not in hidden), numbered)
                    names[symbol] = next(choice for choice in choices if choice not in taken)
                    taken.add(names[symbol])
        return names

    def symbol_at(self, module: Module, node: ast.AST) -> Symbol | None:
        """What `name` or `module.name` stands for, if no local name hides it."""
        match node:
            case ast.Name(name) if name in module.defines:
                return Symbol(module.name, name)
            case ast.Name(name) if name in module.imports:
                symbol = module.imports[name]
                if symbol.module not in self.modules:
                    return symbol
                return self.symbol_at(self.modules[symbol.module], ast.Name(symbol.name)) or symbol
            case ast.Attribute(ast.Name(name), attribute) if name in module.imports:
                outer = module.imports[name]
                if not outer.name:
                    return self.symbol_at(self.modules[outer.module], ast.Name(attribute))
        return None

    def name_of(self, symbol: Symbol) -> str:
        return self._names.get(symbol, symbol.name)

    def exports(self, module: Module) -> list[ast.stmt]:
        names = [name for name in module.defines if not name.startswith("_")]
        lines = []
        for name in names + list(module.imports if "__all__" in module.defines else ()):
            symbol = self.symbol_at(module, ast.Name(name))
            if symbol in self.constants:
                lines.append(f"{name} = {self.constants[symbol]}")
            elif symbol and symbol.name and self.home[symbol.module] != module.name:
                lines.append(
                    f"from {self.home[symbol.module]} import {self.name_of(symbol)} as {name}"
                )
            elif symbol and symbol.name and self.name_of(symbol) != name:
                lines.append(f"{name} = {self.name_of(symbol)}")
        return ast.parse("\n".join(lines)).body
