"""The package's code as syntax trees, for the checks that read it without running it."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "fish_classroom"
Function = ast.FunctionDef | ast.AsyncFunctionDef


class Source:
    """Files by their path in the package, such as `games/record.py`."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self.trees = {path: ast.parse(text) for path, text in texts.items()}
        self.nodes = [(path, node) for path, tree in self.trees.items() for node in ast.walk(tree)]
        self._parents = {child: node for _, node in self.nodes for child in ast.iter_child_nodes(node)}
        self._calls: dict[str, list[tuple[str, ast.Call]]] = defaultdict(list)
        for path, node in self.nodes:
            if isinstance(node, ast.Call):
                self._calls[last_name(node.func)].append((path, node))

    def calls(self, name: str) -> list[tuple[str, ast.Call]]:
        """Of every function and method of this name."""
        return self._calls[name]

    def scopes(self, node: ast.AST) -> Iterator[Function | ast.Module]:
        """From the innermost outwards."""
        while node in self._parents:
            node = self._parents[node]
            if isinstance(node, Function | ast.Module):
                yield node

    def origins(self, node: ast.expr) -> list[ast.expr]:
        """What an expression may come to, through `if`, `or` and the variables of its own file."""
        return list(self._origins(node, frozenset()))

    def _origins(self, node: ast.expr, seen: frozenset[ast.expr]) -> Iterator[ast.expr]:
        choices: list[ast.expr] = []
        if isinstance(node, ast.IfExp):
            choices = [node.body, node.orelse]
        elif isinstance(node, ast.BoolOp) and isinstance(node.op, ast.Or):
            choices = node.values
        elif isinstance(node, ast.Name) and node not in seen:
            choices = self._given_to(node)
        if not choices:
            yield node
        for choice in choices:
            yield from self._origins(choice, seen | {node})

    def _given_to(self, name: ast.Name) -> list[ast.expr]:
        """Empty unless all that it is given can be seen, which a parameter's values cannot."""
        for scope in self.scopes(name):
            own = [node for node in ast.walk(scope) if next(self.scopes(node), None) is scope]
            if any(isinstance(node, ast.arg) and node.arg == name.id for node in own):
                return []
            stores = [
                self._stored_in(node)
                for node in own
                if isinstance(node, ast.Name) and node.id == name.id and isinstance(node.ctx, ast.Store)
            ]
            if stores:
                return [value for values in stores for value in values] if all(stores) else []
        return []

    def _stored_in(self, target: ast.expr) -> list[ast.expr]:
        match self._parents[target]:
            case ast.Assign(value=value) | ast.AnnAssign(value=ast.expr() as value):
                return [value]
            case ast.For(iter=ast.expr() as items) | ast.comprehension(iter=items):
                return [item for row in self._rows([items]) for item in row]
            case ast.Tuple(elts=targets) as unpacked:
                match self._parents[unpacked]:
                    case ast.For(iter=ast.Call(func=ast.Name(id="zip"), args=columns)):
                        return [item for row in self._rows([columns[targets.index(target)]]) for item in row]
                rows = self._rows(self._stored_in(unpacked))
                return [row[targets.index(target)] for row in rows if len(row) == len(targets)]
        return []

    def _rows(self, values: list[ast.expr]) -> list[list[ast.expr]]:
        origins = [origin for value in values for origin in self.origins(value)]
        rows = [origin.elts for origin in origins if isinstance(origin, ast.Tuple | ast.List)]
        return rows if len(rows) == len(origins) else []


def last_name(node: ast.AST) -> str:
    """`text`, of both `text` and `scene.text`."""
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else ""


def argument(call: ast.Call, place: int | None, name: str) -> ast.expr | None:
    if place is not None and place < len(call.args):
        return call.args[place]
    return next((keyword.value for keyword in call.keywords if keyword.arg == name), None)


@cache
def package() -> Source:
    paths = sorted(PACKAGE.rglob("*.py"))
    return Source({path.relative_to(PACKAGE).as_posix(): path.read_text(encoding="utf-8") for path in paths})
