"""The solution in a Jupyter notebook, without the experiments around it."""

import ast
import json
import re
import symtable
from dataclasses import dataclass

from grade.settings import ENTRY, LARGEST_CODE

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


@dataclass
class Statement:
    lines: range
    writes: set[str]
    reads: set[str]
    is_entry: bool


def names_written(node: ast.AST) -> set[str]:
    """The globals that a statement binds or changes."""
    if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
        return {node.name}
    if isinstance(node, ast.alias):
        return {node.asname or node.name.partition(".")[0]}
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):  # as in MOVES.append(m)
        owner = getattr(node.value.func, "value", None)
        return {owner.id} if isinstance(owner, ast.Name) else set()
    if isinstance(getattr(node, "ctx", None), ast.Store):
        return set(re.findall(r"^\w+", ast.unparse(node))).union(
            *map(names_written, getattr(node, "elts", []))
        )
    return set().union(*map(names_written, ast.iter_child_nodes(node)))


def names_read(table: symtable.SymbolTable) -> set[str]:
    own = {s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced()}
    return own.union(*map(names_read, table.get_children()))


def statements_of(cell: str, start: int) -> list[Statement]:
    def defines_entry(text: str) -> bool:
        return bool(re.search(rf"def\s+{ENTRY}\b", text))

    found = []
    try:
        for node in ast.parse(cell).body:
            first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
            lines = range(start + first - 1, start + (node.end_lineno or first))
            text = ast.unparse(node)
            reads = names_read(symtable.symtable(text, "cell", "exec"))
            found.append(Statement(lines, names_written(node), reads, defines_entry(text)))
    except SyntaxError:  # a scratch cell, or else the judge will report it
        lines = range(start, start + cell.count("\n") + 1)
        names = set(re.findall(r"(?m)^(?:class|def) +(\w+)", cell))
        return [Statement(lines, names, set(), True)] if defines_entry(cell) else []
    return found


def needed_lines(statements: list[Statement]) -> set[int]:
    """Those of the entry's last definition, and of all that it depends on."""
    kept = list({frozenset(s.writes): s for s in statements if s.is_entry}.values())
    rest = [s for s in statements if not s.is_entry and "*" not in s.writes]
    for statement in kept:  # which grows
        kept += [s for s in rest if s.writes & statement.reads]
        rest = [s for s in rest if not s.writes & statement.reads]
    stars = [s for s in statements if "*" in s.writes] if kept else []
    return {line for statement in kept + stars for line in statement.lines}


def notebook_code(data: bytes) -> str:
    """The code cells, one after another. Magics and experiments become empty lines."""
    notebook = json.loads(data)
    cells = [
        "\n".join("".join(cell["source"]).splitlines())
        for cell in notebook["cells"]
        if cell["cell_type"] == "code"
    ]
    language = notebook.get("metadata", {}).get("kernelspec", {}).get("language", "python")
    if not language.lower().startswith("python") or sum(map(len, cells)) > LARGEST_CODE:
        return "\n".join(cells)
    lines: list[str] = []
    statements = []
    for cell in cells:
        cell = re.sub(r"(?m)^(%+\w|![^=]).*", "", cell)
        cell = re.sub(r"(?m)^([ \t]+)(%time(it)? |!\w).*", r"\1pass", cell)
        statements += statements_of(cell, len(lines))
        lines += cell.split("\n")
    needed = needed_lines(statements) or range(len(lines))
    return "\n".join(line if i in needed else "" for i, line in enumerate(lines))
